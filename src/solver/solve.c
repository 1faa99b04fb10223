#include "solver/solve.h"

#include "solver/heuristic_search.h"
#include "solver/walkthrough.h"

/* Shares of the time. The survey has a glance first, which settles the smallest stories, and the
 * end if the hunt has found nothing and a proof is to be had. */
static const double glance = 0.005, heuristic_before_proof = 0.15, tidying = 0.08;

/* The most that a story may hold for a survey to be worth the greater part of the time. */
enum { MOST_MEMBERS_SURVEYED = 30, FEW_SETBACKS = 4 };

/* A win is believed only when its words have won. */
static bool accept(struct simulator *sim, const struct position **win, struct solution *solution)
{
    enum game_status status = GAME_PLAYING;
    double tidy_until = sim_time_used(sim) + tidying;

    if (!*win)
        return false;
    solution->time_used = tidy_until - tidying;

    const struct position *ways[] = {
        walkthrough_shorten(sim, *win, tidy_until < 1 ? tidy_until : 1), *win};
    for (int i = 0; i < COUNT_OF(ways) && status != GAME_WON; i++) {
        *win = ways[i];

        struct walkthrough answer = walkthrough_write(sim, *win);
        solution->commands = answer.commands;
        status = answer.end->status;
    }
    if (status != GAME_WON)
        solution->commands.count = 0;
    solution->kind = status == GAME_WON ? ANSWER_WON : ANSWER_NONE;
    return status == GAME_WON;
}

static bool consult_survey(struct exhaustive_search *exhaustive, double until,
                           const struct position **win, struct solution *solution)
{
    struct simulator *sim = exhaustive->sim;

    exhaustive_run(exhaustive, until);
    *win = exhaustive->win;
    if (*win && *win != sim->start)
        *win = sim_keep(sim->arena, *win, sim->start);
    if (*win || !exhaustive_is_complete(exhaustive))
        return accept(sim, win, solution);
    solution->kind = ANSWER_UNWINNABLE;
    solution->reason =
        text_format(sim->arena, "no command leads to a win from any of its %d state%s",
                    exhaustive->states.count, exhaustive->states.count == 1 ? "" : "s");
    return true;
}

static bool consult_hunt(struct heuristic_search *heuristic, double until,
                         const struct position **win, struct solution *solution)
{
    while ((*win = heuristic_run(heuristic, until)))
        if (accept(heuristic->sim, win, solution))
            return true;
    return false;
}

bool verdict_is_provable(const struct simulator *sim)
{
    return !sim->doubt && sim->analysis->members.count <= MOST_MEMBERS_SURVEYED;
}

/* In a small story the hunt has only a few tries before the survey has its turn. */
static bool settle(struct exhaustive_search *exhaustive, double until, const struct position **win,
                   struct solution *solution)
{
    struct simulator *sim = exhaustive->sim;
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, HUNT_INTENT);

    if (consult_survey(exhaustive, until * glance, win, solution))
        return true;
    if (sim->analysis->members.count <= MOST_MEMBERS_SURVEYED) {
        heuristic.most_setbacks = FEW_SETBACKS;
        if (consult_hunt(&heuristic, until * (sim->doubt ? 1 : heuristic_before_proof), win,
                         solution) ||
            consult_survey(exhaustive, until * (sim->doubt ? 0.5 : 1 - heuristic_before_proof), win,
                           solution))
            return true;
    }

    /* With every state explored, only other luck with the dice could find more; or another way to
     * the survey's win, if its own could not be typed. */
    bool exhausted =
        exhaustive->explored == exhaustive->states.count && !sim->rolled && !exhaustive->win;
    heuristic.most_setbacks = exhausted ? 0 : INT32_MAX;
    return consult_hunt(&heuristic, until, win, solution);
}

struct solution verdict_seek(struct simulator *sim, struct exhaustive_search *exhaustive,
                             double until, const struct position **win)
{
    struct solution solution = {0};

    *win = NULL;
    if (!sim->analysis->ends)
        solution = (struct solution){ANSWER_UNWINNABLE, .reason = "nothing in it calls finish()"};
    else if (!settle(exhaustive, until, win, &solution))
        solution = (struct solution){.reason = sim->doubt};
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
    struct solution solution = verdict_seek(&sim, &exhaustive, 1, &win);
    exhaustive_end(&exhaustive);
    sim_close(&sim);
    return solution;
}
