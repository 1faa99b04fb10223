/* The workbench of every search: one world in memory, which the real engine plays, and which can be
 * put back to any position that has been met. It notes all that play has touched. */
#ifndef SOLVER_SIMULATOR_H
#define SOLVER_SIMULATOR_H

#include "solver/move_generator.h"
#include "solver/move_variants.h"
#include "solver/solver.h"
#include "solver/state_table.h"

enum game_status { GAME_PLAYING, GAME_WON, GAME_LOST };

/* A state of play, and the way to it. */
struct position {
    const struct position *from; /* null at the start */
    struct move move;
    struct state state;
    enum game_status status;
    int room; /* the player's, as a member */
    int turn, score;
    bool idle;           /* the move itself changed nothing, and only let time pass */
    bool changed_number; /* the move itself changed a number */
    int side_actions;    /* the other actions that the move led to, or stood for */
    struct {
        VEC_OF(int);
    } snippets; /* that the move set off */
};

struct positions {
    VEC_OF(struct position *);
};

/* A faulty fragment, and the first way that was found to it. */
struct found_fault {
    const char *fault;
    const struct position *position;
};

struct simulator {
    struct arena *arena; /* outlasts every search */
    struct solver_options options;
    struct analysis *analysis;
    struct move_generator *generator;
    struct state_table table;
    struct game game;
    const struct position *start;

    unsigned char *reached, *handled; /* members that were ever seen or entered; ever held */
    struct dict faults;               /* by their faults */
    const char *why_unprovable;       /* why no search can be complete, or null */
    bool rolled;                      /* the dice have been used */
    struct dict wordings;             /* what move_variants.c keeps for as long as the bench */
    const char *fault;                /* of the last move that was tried, until the next; or null */
    struct solver_progress progress;

    /* The rest is for simulator.c alone. */
    struct arena scratch; /* the world's */
    struct world *world;
    struct state state; /* the world's, in `held` */
    struct {
        VEC_OF(int);
    } held, ran;
    uint64_t random_state;
    double began, last_report;
};

/* Raises FAULT_STORY if the story's opening is faulty. */
void sim_open(struct simulator *sim, struct arena *arena, struct package *package,
              struct solver_options options);
void sim_close(struct simulator *sim);

/* Where each move leads. Of the moves that only let time pass, one is kept, and one more if
 * it rolled the dice. */
struct positions sim_expand(struct simulator *sim, struct arena *arena, const struct position *from,
                            enum breadth breadth);

/* Where one move leads, or null if it is faulty or takes no turn. */
struct position *sim_try(struct simulator *sim, struct arena *arena, const struct position *from,
                         const struct move *move);

/* The positions after `from`, up to and including `to`. */
struct positions sim_path(struct arena *arena, const struct position *from,
                          const struct position *to);

/* Puts the world in a position. The stage is good until the bench is next used. */
struct turn_context *sim_context(struct simulator *sim, const struct position *position);

/* Copies the way to a position, as far back as one that is kept already, and that position's state.
 * The two must differ. */
struct position *sim_keep(struct arena *arena, const struct position *position,
                          const struct position *kept);

/* The share of the time that has gone, from 0 to 1 and beyond. Also tells of progress. */
double sim_time_used(struct simulator *sim);

/* From 0 to `sides` - 1. The same seed always gives the same luck. */
int sim_random(struct simulator *sim, int sides);

#endif
