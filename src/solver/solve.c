#include "solver/solve.h"

#include "solver/walkthrough.h"
#include "solver/heuristic_search.h"

/* Shares of the time. The survey has a glance first, which settles the smallest stories, and the
 * end if the hunt has found nothing and a proof is to be had. */
static const double glance = 0.005, hunt_before_proof = 0.15, tidying = 0.08;

/* The most that a story may hold for a survey to be worth the greater part of the time. */
enum { MOST_MEMBERS_SURVEYED = 30, FEW_SETBACKS = 4 };

/* A win is believed only when its words have won. */
static bool accept(struct bench *bench, const struct position **win, struct solution *solution)
{
    enum standing standing = STANDING_OPEN;
    double tidy_until = bench_time_used(bench) + tidying;

    if (!*win)
        return false;
    solution->time_used = tidy_until - tidying;

    const struct position *ways[] = {answer_shorten(bench, *win, tidy_until < 1 ? tidy_until : 1),
                                     *win};
    for (int i = 0; i < COUNT_OF(ways) && standing != STANDING_WON; i++) {
        *win = ways[i];

        struct answer answer = answer_write(bench, *win);
        solution->commands = answer.commands;
        standing = answer.end->standing;
    }
    if (standing != STANDING_WON)
        solution->commands.count = 0;
    solution->kind = standing == STANDING_WON ? ANSWER_WON : ANSWER_NONE;
    return standing == STANDING_WON;
}

static bool consult_survey(struct survey *survey, double until, const struct position **win,
                           struct solution *solution)
{
    struct bench *bench = survey->bench;

    survey_on(survey, until);
    *win = survey->win;
    if (*win && *win != bench->start)
        *win = bench_keep(bench->arena, *win, bench->start);
    if (*win || !survey_is_complete(survey))
        return accept(bench, win, solution);
    solution->kind = ANSWER_UNWINNABLE;
    solution->reason =
        text_format(bench->arena, "no command leads to a win from any of its %d state%s",
                    survey->states.count, survey->states.count == 1 ? "" : "s");
    return true;
}

static bool consult_hunt(struct hunt *hunt, double until, const struct position **win,
                         struct solution *solution)
{
    while ((*win = hunt_on(hunt, until)))
        if (accept(hunt->bench, win, solution))
            return true;
    return false;
}

bool verdict_is_provable(const struct bench *bench)
{
    return !bench->doubt && bench->census->members.count <= MOST_MEMBERS_SURVEYED;
}

/* In a small story the hunt has only a few tries before the survey has its turn. */
static bool settle(struct survey *survey, double until, const struct position **win,
                   struct solution *solution)
{
    struct bench *bench = survey->bench;
    struct hunt hunt = hunt_begin(bench, bench->start, HUNT_INTENT);

    if (consult_survey(survey, until * glance, win, solution))
        return true;
    if (bench->census->members.count <= MOST_MEMBERS_SURVEYED) {
        hunt.most_setbacks = FEW_SETBACKS;
        if (consult_hunt(&hunt, until * (bench->doubt ? 1 : hunt_before_proof), win, solution) ||
            consult_survey(survey, until * (bench->doubt ? 0.5 : 1 - hunt_before_proof), win,
                           solution))
            return true;
    }

    /* With every state explored, only other luck with the dice could find more; or another way to
     * the survey's win, if its own could not be typed. */
    bool exhausted = survey->explored == survey->states.count && !bench->rolled && !survey->win;
    hunt.most_setbacks = exhausted ? 0 : INT32_MAX;
    return consult_hunt(&hunt, until, win, solution);
}

struct solution verdict_seek(struct bench *bench, struct survey *survey, double until,
                             const struct position **win)
{
    struct solution solution = {0};

    *win = NULL;
    if (!bench->census->ends)
        solution = (struct solution){ANSWER_UNWINNABLE, .reason = "nothing in it calls finish()"};
    else if (!settle(survey, until, win, &solution))
        solution = (struct solution){.reason = bench->doubt};
    bench_time_used(bench);
    solution.by_chance = bench->rolled;
    solution.progress = bench->progress;
    return solution;
}

struct solution solver_solve(struct arena *arena, struct package *package,
                             struct solver_options options)
{
    struct bench bench;
    const struct position *win = NULL;

    bench_open(&bench, arena, package, options);

    struct survey survey = survey_begin(&bench, bench.start, false);
    struct solution solution = verdict_seek(&bench, &survey, 1, &win);
    survey_end(&survey);
    bench_close(&bench);
    return solution;
}
