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
void talk_begin(struct stage *stage, const struct dialogue_node *node, struct thing *person);

/* Where TALK TO would begin; or, given a topic, ASK or TELL. Null if nowhere. */
const struct dialogue_node *talk_entry(struct stage *stage, struct thing *person,
                                       const char *topic);

/* The topics that could be raised with a person now, each by its first name. */
struct strings talk_topics(struct stage *stage, struct thing *person);

/* The open menu's labels. Choices are numbered from 1; one that is not on the menu gives false. */
struct strings talk_menu(struct stage *stage);
bool talk_choose(struct stage *stage, int number);

/* The one choice whose label has all of these words; or, with `whole`, is or begins with them. 0 if
 * none. */
int talk_choice_for(struct stage *stage, const char *words, bool whole);

bool talk_is_with(struct stage *stage, const struct thing *person);
void talk_close(struct stage *stage);

/* After each command: closes a talk whose other party has gone, or whose menu has emptied. */
void talk_review(struct stage *stage);

/* Prints the menu, if one is open. */
void talk_show_menu(struct stage *stage);

/* The value and the direction of the end at which the last talk stopped. */
struct value talk_parting(struct stage *stage, bool direction);

#endif
