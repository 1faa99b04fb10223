/* The stage: all that one turn is working with. Code runs on it, and actions play out on it. */
#ifndef ENGINE_ACTION_TURN_CONTEXT_H
#define ENGINE_ACTION_TURN_CONTEXT_H

#include "engine/action/history_request.h"
#include "engine/english/prose.h"
#include "engine/lang/run.h"
#include "engine/game/verb_def.h"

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
    bool witnessed;            /* the player could see the actor when it began */
    bool redirected;           /* the command that its code tries stands in for it */
    struct forecast *forecast; /* if set, its code's commands are only noted here */
    int began;                 /* the journal's mark */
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
struct outlook {
    const struct thing *place;
    bool lit;
};

/* Code may turn a typed command aside, for the engine to see to when the action is over. */
enum detour_kind {
    DETOUR_NONE,
    DETOUR_REWORD,  /* forget it, and play `text` instead */
    DETOUR_PUZZLED, /* forget it: it was not understood after all, as `saying` explains */
    DETOUR_ORDER,   /* `person` is to work through `text` */
};

struct detour {
    enum detour_kind kind;
    const char *text;
    struct thing *person;
    struct saying saying;
};

/* What a turn has settled besides the world, the prose and the events. */
struct notes {
    bool apart; /* the next saying begins a paragraph */
    struct outlook shown;
    struct saying last_words;
    enum wish wish;
    const char *save_name;
    bool save_name_is_grammar;
    struct detour detour;
    int choices_made, talks_begun, events_taken_in;
};

struct stage {
    struct run run; /* first, so that a built-in can get from its run to the stage */
    struct arena *arena;
    struct world *world;
    struct game *game;
    bool rigged; /* chance(p) is true exactly when roll < p */
    int roll;
    bool tracing;
    struct strings trace;        /* why characters did what they did. No rollback takes it back. */
    struct ledger *ledger;       /* of what has been printed, or null */
    struct strings *words_asked; /* if set, collects what typed() is asked, unless for printing */

    struct action *action; /* the innermost, and so the top of the goal stack */
    struct action idle;    /* the outermost: the player, doing nothing */
    struct pieces *pieces; /* of the saying being printed */
    struct prose prose;
    struct {
        VEC_OF(struct event);
    } events;
    struct notes notes;
};

/* Marks nest. Rolling back restores the world, the dice, the prose and the events. */
struct mark {
    int journal, sayings, events;
    struct notes notes;
    struct run run;
    struct action *action;
    struct pieces *pieces;
};

/* Opens a turn, with full fuel. */
struct stage *stage_open(struct arena *arena, struct world *world);

struct mark stage_mark(const struct stage *stage);
void stage_rollback(struct stage *stage, const struct mark *mark);

struct stage *stage_of(struct run *run);
struct thing *stage_thing(struct stage *stage, enum role slot);
struct thing *stage_actor(struct stage *stage);

/* Makes an action the innermost, until stage_pop(). */
void stage_push(struct stage *stage, struct action *action);
void stage_pop(struct stage *stage);

/* Runs code, which may be null, with `self` as its owner. False if it refused. */
bool stage_run(struct stage *stage, struct code *code, const struct thing *self);

/* Whether a condition is true. Null is. */
bool stage_holds(struct stage *stage, struct code *condition, const struct thing *self);

/* Calls one of the library's functions, if the game has it. */
struct value stage_call(struct stage *stage, const char *function);

struct outlook stage_outlook(struct stage *stage);
void stage_look_around(struct stage *stage);

/* Adds a line to the trace, if one is being kept. */
void stage_trace(struct stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a person at the end of a list that the story keeps under `key`, or takes them off it. By
 * such lists a turn finds people without looking through the world. */
void stage_enrol(struct stage *stage, const char *key, const struct thing *person, bool listed);

/* A list of those whom code has set to follow someone. */
struct value stage_followers(struct stage *stage);

/* The ending's word, or null. */
const char *stage_ending(struct stage *stage);

#endif
