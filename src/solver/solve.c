/* The time is divided as follows. The first step to give an answer ends the search.
 *
 * 1. The exhaustive search has a brief first look, which settles the smallest stories.
 * 2. In a small story, the heuristic search has a few tries, and then the exhaustive search has
 *    most of the time, or up to half of it if no proof is possible.
 * 3. The heuristic search has the rest. */
#include "solver/solve.h"

#include "solver/heuristic_search.h"
#include "solver/walkthrough.h"

/* Shares of the time: for step 1, for the heuristic search in step 2, and for shortening a win. */
static const double first_look = 0.005, few_tries = 0.15, shortening = 0.08;

enum { FEW_BACKTRACKS = 4 };

/* A win counts only if its commands, played through the parser, win too. The shortened path is
 * tried first, and then the path as it was found. */
static bool confirm_win(struct solver *solver)
{
    struct simulator *sim = &solver->sim;
    double now = sim_time_used(sim);
    double until = now + shortening < 1 ? now + shortening : 1;
    const struct position *paths[] = {walkthrough_shorten(sim, solver->win, until), solver->win};

    for (int i = 0; i < COUNT_OF(paths); i++) {
        struct walkthrough walkthrough = walkthrough_write(sim, paths[i]);
        if (walkthrough.end->status == GAME_WON) {
            solver->win = paths[i];
            solver->solution =
                (struct solution){SOLUTION_WON, walkthrough.commands, .time_used = now};
            return true;
        }
    }
    return false;
}

/* Returns true if it has found a win, or proved that there is none. */
static bool try_exhaustive(struct solver *solver, double until)
{
    struct simulator *sim = &solver->sim;
    struct exhaustive_search *search = &solver->exhaustive;

    exhaustive_run(search, until);
    solver->win = search->win;
    if (search->win && search->win != sim->start)
        solver->win = sim_keep(sim->arena, search->win, sim->start);
    if (solver->win || !exhaustive_is_complete(search))
        return solver->win && confirm_win(solver);
    solver->solution.kind = SOLUTION_UNWINNABLE;
    solver->solution.reason =
        text_format(sim->arena, "no command leads to a win from any of its %d state%s",
                    search->states.count, search->states.count == 1 ? "" : "s");
    return true;
}

static bool try_heuristic(struct solver *solver, struct heuristic_search *search, double until)
{
    while ((solver->win = heuristic_run(search, until)))
        if (confirm_win(solver))
            return true;
    return false;
}

static bool try_both(struct solver *solver, double until)
{
    struct simulator *sim = &solver->sim;
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, WIDE_SELDOM);

    if (try_exhaustive(solver, until * first_look))
        return true;
    if (sim->analysis->entities.count <= MOST_ENTITIES_FOR_PROOF) {
        heuristic.most_backtracks = FEW_BACKTRACKS;
        if (try_heuristic(solver, &heuristic, until * (sim->why_unprovable ? 1 : few_tries)) ||
            try_exhaustive(solver, until * (sim->why_unprovable ? 0.5 : 1 - few_tries)))
            return true;
    }

    /* Once every state has been explored, it is worth going on only if the dice might fall
     * differently, or if a win was found whose commands could not be typed. */
    bool settled = exhaustive_is_done(&solver->exhaustive) && !solver->exhaustive.win;
    heuristic.most_backtracks = settled && !sim->rolled ? 0 : INT32_MAX;
    return try_heuristic(solver, &heuristic, until);
}

void solver_seek_win(struct solver *solver, double until)
{
    struct simulator *sim = &solver->sim;
    struct solution *solution = &solver->solution;

    if (!sim->analysis->ends)
        *solution =
            (struct solution){SOLUTION_UNWINNABLE, .reason = "nothing in it calls finish()"};
    else if (!try_both(solver, until))
        solution->reason = sim->why_unprovable;
    sim_time_used(sim); /* which brings progress.seconds up to date */
    solution->by_chance = sim->rolled;
    solution->progress = sim->progress;
}

void solver_open(struct solver *solver, struct arena *arena, struct package *package,
                 struct solver_options options, bool whole_graph)
{
    *solver = (struct solver){0};
    sim_open(&solver->sim, arena, package, options);
    solver->exhaustive = exhaustive_begin(&solver->sim, whole_graph);
}

void solver_close(struct solver *solver)
{
    arena_free(&solver->exhaustive.arena);
    sim_close(&solver->sim);
}

struct solution solver_solve(struct arena *arena, struct package *package,
                             struct solver_options options)
{
    struct solver solver;

    solver_open(&solver, arena, package, options, false);
    solver_seek_win(&solver, 1);
    solver_close(&solver);
    return solver.solution;
}
