/* The stage: all that one turn is working with. Code runs on it, and actions play out on it. */
#ifndef ENGINE_ACTION_TURN_CONTEXT_H
#define ENGINE_ACTION_TURN_CONTEXT_H

#include "engine/action/history_request.h"
#include "engine/english/prose.h"
#include "engine/game/verb_def.h"
#include "engine/lang/run.h"

struct action {
    const struct verb *verb; /* null while rules run outside any action */
    struct value slots[SLOT_COUNT];
    unsigned undecided;     /* a bit for each slot that has yet to be chosen */
    struct thing *source;   /* of a rule: what the player must be near to learn of it, or null */
    const char *typed;      /* the command that the player gave for it, or null */
    const char *typed_word; /* what stood in that command's WORD, or null */
    bool implied;           /* it is a step towards another */

    /* Set while it is under way. */
    struct action *outer;
    bool witnessed;          /* the player could see the actor when it began */
    bool redirected;         /* the command that its code tries stands in for it */
    struct dry_run *dry_run; /* if set, its code's commands are only noted here */
    int began;               /* the journal's mark */
};

/* Whether a thing is its actor, or in any other of its slots. */
bool action_involves(const struct action *action, const struct thing *thing);

/* Fills a slot, which is then no longer undecided. */
void action_decide(struct action *action, enum role slot, const struct thing *thing);

/* An action that was carried out or refused. */
struct event {
    struct action action;
    bool done;
};

/* What the player was last shown of where they are. */
struct room_shown {
    const struct thing *place;
    bool lit;
};

/* Code may turn a typed command aside, for the engine to see to when the action is over. */
enum override_kind {
    OVERRIDE_NONE,
    OVERRIDE_REWORD,  /* forget it, and play `text` instead */
    OVERRIDE_PUZZLED, /* forget it: it was not understood after all, as `saying` explains */
    OVERRIDE_ORDER,   /* `person` is to work through `text` */
};

struct command_override {
    enum override_kind kind;
    const char *text;
    struct thing *person;
    struct printout printout;
};

/* What a turn has settled besides the world, the prose and the events. */
struct turn_flags {
    bool apart; /* the next saying begins a paragraph */
    struct room_shown shown;
    struct printout last_words;
    enum history_request history_request;
    const char *save_name;
    bool save_name_is_grammar;
    struct command_override override;
    int choices_made, talks_begun, events_taken_in;
};

struct turn_context {
    struct run run; /* first, so that a built-in can get from its run to the stage */
    struct arena *arena;
    struct world *world;
    struct game *game;
    bool rigged; /* chance(p) is true exactly when roll < p */
    int roll;
    bool tracing;
    struct strings trace; /* why characters did what they did. No rollback takes it back. */
    struct prose_coverage *coverage; /* of what has been printed, or null */
    struct strings *words_asked; /* if set, collects what typed() is asked, unless for printing */

    struct action *action;     /* the innermost, and so the top of the goal stack */
    struct action idle;        /* the outermost: the player, doing nothing */
    struct prose_parts *parts; /* of the saying being printed */
    struct prose prose;
    struct {
        VEC_OF(struct event);
    } events;
    struct turn_flags flags;
};

/* Marks nest. Rolling back restores the world, the dice, the prose and the events. */
struct mark {
    int journal, printouts, events;
    struct turn_flags flags;
    struct run run;
    struct action *action;
    struct prose_parts *parts;
};

/* Opens a turn, with full fuel. */
struct turn_context *ctx_open(struct arena *arena, struct world *world);

struct mark ctx_mark(const struct turn_context *ctx);
void ctx_rollback(struct turn_context *ctx, const struct mark *mark);

struct turn_context *ctx_of(struct run *run);
struct thing *ctx_thing(struct turn_context *ctx, enum role slot);
struct thing *ctx_actor(struct turn_context *ctx);

/* Makes an action the innermost, until ctx_pop(). */
void ctx_push(struct turn_context *ctx, struct action *action);
void ctx_pop(struct turn_context *ctx);

/* Runs code, which may be null, with `self` as its owner. False if it refused. */
bool ctx_run(struct turn_context *ctx, struct code *code, const struct thing *self);

/* Whether a condition is true. Null is. */
bool ctx_holds(struct turn_context *ctx, struct code *condition, const struct thing *self);

/* Calls one of the library's functions, if the game has it. */
struct value ctx_call(struct turn_context *ctx, const char *function);

struct room_shown ctx_room_now(struct turn_context *ctx);
void ctx_show_room(struct turn_context *ctx);

/* Adds a line to the trace, if one is being kept. */
void ctx_trace(struct turn_context *ctx, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a person at the end of a list that the story keeps under `key`, or takes them off it. By
 * such lists a turn finds people without looking through the world. */
void ctx_set_listed(struct turn_context *ctx, const char *key, const struct thing *person,
                    bool listed);

/* A list of those whom code has set to follow someone. */
struct value ctx_followers(struct turn_context *ctx);

/* The ending's word, or null. */
const char *ctx_ending(struct turn_context *ctx);

#endif
