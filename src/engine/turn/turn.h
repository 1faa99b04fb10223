/* One turn: a pure function of the game, the play's state and a command. It changes the world that
 * it is given, and leaves storing that to the caller.
 *
 * A faulty fragment is settled here: the world is as it was, and the outcome is OUTCOME_ERROR.
 * Faults of every other kind pass through. */
#ifndef ENGINE_TURN_TURN_H
#define ENGINE_TURN_TURN_H

#include "engine/action/history_request.h"
#include "engine/english/span.h"
#include "engine/world/world.h"

enum outcome {
    OUTCOME_DONE,
    OUTCOME_REFUSED,
    OUTCOME_ASKED,
    OUTCOME_NOT_UNDERSTOOD,
    OUTCOME_META,
    OUTCOME_ERROR,
};

enum reason { REASON_NONE, REASON_UNKNOWN_VERB, REASON_NO_SUCH_THING, REASON_SYNTAX };

struct turn_action {
    const char *actor, *verb;
    struct strings nouns; /* ids */
    bool implied;
};

/* Something to click. */
struct button {
    const char *label, *command;
};

struct buttons {
    VEC_OF(struct button);
};

struct turn {
    enum outcome outcome;
    enum reason reason;
    bool moved;            /* it counted in `moves`, so it is what UNDO takes back */
    const char *echo;      /* the line for showing: as typed, but with names in place of #ids */
    const char *corrected; /* the line as repaired, or null */
    struct spans reply;
    struct {
        VEC_OF(struct turn_action);
    } actions;
    struct strings trace; /* with `debug`, why characters did what they did */
    const char *fault;    /* with OUTCOME_ERROR, "file:line: what went wrong", for the author */

    enum history_request history_request;
    const char *save_name;     /* with HISTORY_SAVE and HISTORY_RESTORE; "" if none was given */
    bool save_name_is_grammar; /* it is only a word of the command, as in SAVE GAME */
};

struct turn_options {
    bool debug; /* a line that starts with `;` is a fragment */
    bool rigged;
    int roll;                        /* if rigged, chance(p) is true exactly when roll < p */
    struct prose_coverage *coverage; /* if set, it is told of the prose that reaches the reply */
};

/* The opening of a play that has not begun. The seed is kept in the world. */
void turn_begin(struct arena *arena, struct world *world, struct turn_options options,
                uint64_t seed, struct turn *turn);

/* The line must be valid UTF-8 within LIMIT_COMMAND_BYTES. */
void turn_play(struct arena *arena, struct world *world, struct turn_options options,
               const char *line, struct turn *turn);

/* The same turn without parsing a line or wording a reply, for the solver, which plays millions.
 * Pronouns and the last command are not kept, and only turn->moved and turn->fault are meaningful.
 * `ctx` is fresh from ctx_open(); run_line.h defines the command. */
struct parsed_command;
struct turn_context;
void turn_play_parsed(struct turn_context *ctx, struct turn_options options,
                      const struct parsed_command *command, struct turn *turn);

/* What became of a wish, with the detail that each takes. */
enum history_result {
    RESULT_UNDONE, /* the command taken back */
    RESULT_NOTHING_TO_UNDO,
    RESULT_SAVED,        /* the save's name */
    RESULT_RESTORED,     /* the save's name */
    RESULT_NO_SUCH_SAVE, /* the name asked for, or "" */
    RESULT_RESTARTED,
    RESULT_RETURNED,   /* the number of the turn gone back to */
    RESULT_FORKED,     /* the number of the turn, in the shared play, that this one goes on from */
    RESULT_CARRIED_ON, /* the number of the release that the play has come into */
    RESULT_SAVES,      /* none but `saves` */
    RESULT_TOO_MANY_SAVES,       /* the name asked for */
    RESULT_TRANSCRIPT_OFFERED,   /* the target of a link that downloads it */
    RESULT_TRANSCRIPT_WRITTEN,   /* where */
    RESULT_TRANSCRIPT_UNWRITTEN, /* why */
};

/* Adds the news to turn->reply. The world is the one that the play is now in, and is not changed.
 * `saves` names the play's saves, newest first, where the news tells of them. */
void turn_announce(struct arena *arena, struct world *world, struct prose_coverage *coverage,
                   enum history_result result, const char *detail, const struct strings *saves,
                   struct turn *turn);

/* Finishes moving a play to a new release, once upgrade_state() has copied its state into `world`.
 * A timer that `old_game` lacked, and that the opening would have set, starts counting from now. A
 * conversation goes on with what is left of its menu, or ends if nothing is. */
void turn_adapt_to_release(struct arena *arena, struct world *world, struct game *old_game);

/* Whether an expression is true, for tests. Changes nothing; raises FAULT_STORY if it is faulty. */
bool turn_holds(struct arena *arena, struct world *world, const char *expression);

/* The words that the JSON API and transcript tests use. REASON_NONE has null. */
const char *outcome_name(enum outcome outcome);
const char *reason_name(enum reason reason);

#endif
