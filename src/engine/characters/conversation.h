/* A talk: a walk through the dialogue graphs, which stops whenever the player has a choice.
 *
 * Where it has got to is kept with the play, by the names of nodes, so it outlasts a request, an
 * undo or a save. The player may do other things meanwhile. It ends when they and the other part.
 */
#ifndef ENGINE_CHARACTERS_CONVERSATION_H
#define ENGINE_CHARACTERS_CONVERSATION_H

#include "engine/action/turn_context.h"
#include "engine/game/dialogue_def.h"

/* Drops any talk that was open. `person` is null where the node says whom it is with. */
void conversation_begin(struct turn_context *ctx, const struct dialogue_node *node,
                        struct thing *person);

/* Where TALK TO would begin; or, given a topic, ASK or TELL. Null if nowhere. */
const struct dialogue_node *conversation_entry(struct turn_context *ctx, struct thing *person,
                                               const char *topic);

/* The topics that could be raised with a person now, each by its first name. */
struct strings conversation_topics(struct turn_context *ctx, struct thing *person);

/* The open menu's labels. Choices are numbered from 1; one that is not on the menu gives false. */
struct strings conversation_menu(struct turn_context *ctx);
bool conversation_choose(struct turn_context *ctx, int number);

/* The one choice whose label has all of these words; or, with `whole`, is or begins with them. 0 if
 * none. */
int conversation_choice_for(struct turn_context *ctx, const char *words, bool whole);

bool conversation_is_with(struct turn_context *ctx, const struct thing *person);
void conversation_close(struct turn_context *ctx);

/* After each command: closes a talk whose other party has gone, or whose menu has emptied. */
void conversation_check(struct turn_context *ctx);

/* Prints the menu, if one is open. */
void conversation_show_menu(struct turn_context *ctx);

/* The value and the direction of the end at which the last talk stopped. */
struct value conversation_parting(struct turn_context *ctx, bool direction);

#endif
