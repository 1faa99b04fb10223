/* The solver plays a story with the real engine, in memory, to find a win and to find mistakes.
 * This is its public interface. docs/writing/solving.md tells what can be proved.
 *
 * From the bottom up, its parts are:
 * - static_analysis: what can be told from the story's code without playing it.
 * - move_generator: which commands are worth trying in a given state.
 * - state_table and simulator: storing states, and playing one command from any of them.
 * - exhaustive_search: tries every state, which can prove things about a small story.
 * - heuristic_search: heads for whatever looks like progress, which can win a large one.
 * - solve and deep_check: divide the time between those searches, and report the results. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "engine/game/package.h"
#include "engine/turn/turn.h"

struct solver_progress {
    int seconds;
    long moves, positions; /* the commands tried, and those of them that led somewhere */
    int rooms, all_rooms, score;
};

struct solver_options {
    int seconds;
    long moves;    /* if not 0, a limit in place of `seconds`, which makes the search repeatable */
    size_t memory; /* in bytes, besides the story itself */
    struct turn_options turn;
    uint64_t seed;
    const char *ending; /* the one that counts as a win */
    void (*tell)(
        const struct solver_progress *progress); /* called every few seconds; may be null */
};

enum solution_kind { SOLUTION_NONE, SOLUTION_WON, SOLUTION_UNWINNABLE };

struct solution {
    enum solution_kind kind;
    struct strings commands; /* that win */
    bool by_chance;          /* they may win only with the same seed */
    const char *reason;      /* why it cannot be won; or what forbade a proof, or null */
    double time_used;        /* the share of the time that had gone when the win was found */
    struct solver_progress progress;
};

/* Both of these raise FAULT_STORY if the story's opening is faulty. */
struct solution solver_solve(struct arena *arena, struct package *package,
                             struct solver_options options);

enum finding_kind {
    FINDING_FAULT,    /* `subject` is the fault */
    FINDING_DEAD_END, /* after `commands`, the game goes on but cannot be won */
    FINDING_ROOM,     /* never reached; `subject` is its id */
    FINDING_THING,
    FINDING_FRAME, /* never fired */
    FINDING_LINE,  /* `subject` is its node */
};

struct deep_finding {
    enum finding_kind kind;
    bool proved;
    const char *subject;
    const char *file; /* of a frame or a line */
    int line;
    struct strings commands;
};

struct deep_findings {
    VEC_OF(struct deep_finding);
};

struct deep_check {
    struct solution solution;
    struct deep_findings findings;
};

/* Solves the story, and also looks for faulty code, dead ends and parts that are never reached. */
struct deep_check solver_deep_check(struct arena *arena, struct package *package,
                                    struct solver_options options);

#endif
