#include "solver/solve.h"

#include "solver/heuristic_search.h"
#include "solver/walkthrough.h"

/* Shares of the time. The survey has a glance first, which settles the smallest stories, and the
 * end if the hunt has found nothing and a proof is to be had. */
static const double first_look = 0.005, heuristic_before_proof = 0.15, shortening = 0.08;

/* The most that a story may hold for a survey to be worth the greater part of the time. */
enum { MOST_ENTITIES_FOR_PROOF = 30, FEW_BACKTRACKS = 4 };

/* A win is believed only when its words have won. */
static bool confirm_win(struct simulator *sim, const struct position **win,
                        struct solution *solution)
{
    enum game_status status = GAME_PLAYING;
    double until = sim_time_used(sim) + shortening;

    if (!*win)
        return false;
    solution->time_used = until - shortening;

    const struct position *paths[] = {walkthrough_shorten(sim, *win, until < 1 ? until : 1), *win};
    for (int i = 0; i < COUNT_OF(paths) && status != GAME_WON; i++) {
        *win = paths[i];

        struct walkthrough walkthrough = walkthrough_write(sim, *win);
        solution->commands = walkthrough.commands;
        status = walkthrough.end->status;
    }
    if (status != GAME_WON)
        solution->commands.count = 0;
    solution->kind = status == GAME_WON ? SOLUTION_WON : SOLUTION_NONE;
    return status == GAME_WON;
}

static bool try_exhaustive(struct exhaustive_search *exhaustive, double until,
                           const struct position **win, struct solution *solution)
{
    struct simulator *sim = exhaustive->sim;

    exhaustive_run(exhaustive, until);
    *win = exhaustive->win;
    if (*win && *win != sim->start)
        *win = sim_keep(sim->arena, *win, sim->start);
    if (*win || !exhaustive_is_complete(exhaustive))
        return confirm_win(sim, win, solution);
    solution->kind = SOLUTION_UNWINNABLE;
    solution->reason =
        text_format(sim->arena, "no command leads to a win from any of its %d state%s",
                    exhaustive->states.count, exhaustive->states.count == 1 ? "" : "s");
    return true;
}

static bool try_heuristic(struct heuristic_search *heuristic, double until,
                          const struct position **win, struct solution *solution)
{
    while ((*win = heuristic_run(heuristic, until)))
        if (confirm_win(heuristic->sim, win, solution))
            return true;
    return false;
}

bool solve_is_provable(const struct simulator *sim)
{
    return !sim->why_unprovable && sim->analysis->entities.count <= MOST_ENTITIES_FOR_PROOF;
}

/* In a small story the hunt has only a few tries before the survey has its turn. */
static bool try_both(struct exhaustive_search *exhaustive, double until,
                     const struct position **win, struct solution *solution)
{
    struct simulator *sim = exhaustive->sim;
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, WIDE_SELDOM);

    if (try_exhaustive(exhaustive, until * first_look, win, solution))
        return true;
    if (sim->analysis->entities.count <= MOST_ENTITIES_FOR_PROOF) {
        heuristic.most_backtracks = FEW_BACKTRACKS;
        if (try_heuristic(&heuristic, until * (sim->why_unprovable ? 1 : heuristic_before_proof),
                          win, solution) ||
            try_exhaustive(exhaustive,
                           until * (sim->why_unprovable ? 0.5 : 1 - heuristic_before_proof), win,
                           solution))
            return true;
    }

    /* With every state explored, only other luck with the dice could find more; or another way to
     * the survey's win, if its own could not be typed. */
    bool exhausted =
        exhaustive->explored == exhaustive->states.count && !sim->rolled && !exhaustive->win;
    heuristic.most_backtracks = exhausted ? 0 : INT32_MAX;
    return try_heuristic(&heuristic, until, win, solution);
}

struct solution solve_with(struct simulator *sim, struct exhaustive_search *exhaustive,
                           double until, const struct position **win)
{
    struct solution solution = {0};

    *win = NULL;
    if (!sim->analysis->ends)
        solution = (struct solution){SOLUTION_UNWINNABLE, .reason = "nothing in it calls finish()"};
    else if (!try_both(exhaustive, until, win, &solution))
        solution = (struct solution){.reason = sim->why_unprovable};
    sim_time_used(sim);
    solution.by_chance = sim->rolled;
    solution.progress = sim->progress;
    return solution;
}

struct solution solver_solve(struct arena *arena, struct package *package,
                             struct solver_options options)
{
    struct simulator sim;
    const struct position *win = NULL;

    sim_open(&sim, arena, package, options);

    struct exhaustive_search exhaustive = exhaustive_begin(&sim, sim.start, false);
    struct solution solution = solve_with(&sim, &exhaustive, 1, &win);
    exhaustive_end(&exhaustive);
    sim_close(&sim);
    return solution;
}
