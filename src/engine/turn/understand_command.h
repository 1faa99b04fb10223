/* Works out what the first command of a line asks an actor to do. It is parsed; repaired if it
 * has no complete reading (repair_command.h); and then one reading and its things are chosen
 * (choose_reading.h). A game with two-word grammar tries that as well, and repairs nothing.
 * It changes nothing in the world, except that a remark which is passed over may set the pronouns.
 */
#ifndef ENGINE_TURN_UNDERSTAND_COMMAND_H
#define ENGINE_TURN_UNDERSTAND_COMMAND_H

#include "engine/turn/choose_reading.h"

/* What a line that was not understood seemed to be. */
enum sentence_kind {
    SENTENCE_COMMAND,
    SENTENCE_REMARK,
    SENTENCE_QUESTION,
    SENTENCE_NEGATION,
    SENTENCE_HYPOTHESIS,
};

struct understanding {
    struct parser *parser; /* for the line as repaired; null if parsing ran out of fuel */
    struct parse parse;
    const char *typed; /* the line before any repair, less a leading remark */
    bool repaired;     /* the player should be shown what was understood */
    bool guessed;      /* so it must do nothing drastic: see run_line.h */
    bool supplied;     /* the noun of a `drastic` verb was guessed, so it may not end the story */

    int in_turn; /* if a list was made into a command for each thing, how many there are */

    /* If it came of guess_line.h. */
    bool rewritten;
    bool harmless, opens_menu, spoken, partial; /* as in `struct guess` */
    const char *label;                          /* of the choice that it takes, or null */

    /* If the parse has readings. */
    struct decision decision;
    const char *command, *rest; /* this command, and the rest of the line or null */

    /* If it has none. */
    bool scenery; /* the unknown words are in the prose: see implied_scenery.h */
    enum sentence_kind sentence;
    struct strings suggestions; /* lines that might have been meant, not yet tried */
};

/* The bare parse of another line for the same actor; or of this one, with other words in a range.
 */
struct understanding understanding_read(const struct parser *parser, const char *line);
struct understanding understanding_splice(const struct parser *parser, struct range range,
                                          const char *words);

struct understanding understand(struct turn_context *ctx, struct thing *actor, const char *line);

/* Looks for another meaning of the player's line, whose first has proved to get only a default
 * reply. Returns false if there is no clear one. */
bool understand_otherwise(struct turn_context *ctx, const struct understanding *first,
                          struct understanding *other);

/* Whether a line begins with a complete command as it stands, other than by a loose phrasing. */
bool is_plain_command(struct parser *parser);

/* Whether a line is one complete command as it stands, with no repair. */
bool is_whole_command(struct turn_context *ctx, struct thing *actor, const char *line);

/* Whether a line begins with a command that lacks a slot, which the player would be asked for. */
bool command_stops_short(const struct parser *parser, const char *line);

#endif
