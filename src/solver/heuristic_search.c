#include "solver/heuristic_search.h"

/* A search that has gone wrong early may never come right, and how long a good one takes cannot be
 * known. So patience goes by Luby's sequence, 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., which spends as
 * much on many short tries as on a few long ones. */
enum { LEAST_PATIENCE = 6000, MOST_PATIENCE = 200000 };

static int luby(int n)
{
    int whole = 1;

    while (whole < n)
        whole = 2 * whole + 1;
    return whole == n ? (whole + 1) / 2 : luby(n - whole / 2);
}

struct heuristic_search heuristic_begin(struct simulator *sim, const struct position *start,
                                        int curiosity)
{
    struct heuristic_search heuristic = {
        .sim = sim, .curiosity = curiosity, .most_setbacks = INT32_MAX};
    struct checkpoint first = sweep_begin(sim, sim->arena, start);

    heuristic.shunned = arena_alloc(sim->arena, 1, bits_size(sweep_mark_count(sim)));
    PUSH(sim->arena, &heuristic.trail, first);
    return heuristic;
}

/* A step is to blame if it was costly, or if it shut out a gain that another move offered. */
static bool is_suspect(const struct heuristic_search *heuristic, int step)
{
    const struct checkpoint *checkpoint = &heuristic->trail.items[step];

    return checkpoint->costly ||
           bits_first_new(checkpoint->rivals,
                          heuristic->trail.items[heuristic->trail.count - 1].marks,
                          sweep_mark_count(heuristic->sim)) >= 0;
}

/* Most often a suspect, and a late one more often than an early one. */
static int choose_culprit(struct heuristic_search *heuristic)
{
    int last = heuristic->trail.count - 1;

    if (sim_random(heuristic->sim, 5))
        for (int i = last; i > 0; i--)
            if (is_suspect(heuristic, i) && sim_random(heuristic->sim, 2))
                return i;
    return 1 + sim_random(heuristic->sim, last);
}

/* What is shunned is the last of the step's marks, which is its frame's if it has one. */
static void go_back(struct heuristic_search *heuristic)
{
    int marks = sweep_mark_count(heuristic->sim);

    heuristic->setbacks++;
    if (sim_random(heuristic->sim, 4) == 0)
        memset(heuristic->shunned, 0, bits_size(marks));
    if (heuristic->trail.count == 1)
        return;
    heuristic->trail.count = choose_culprit(heuristic);

    const struct checkpoint *culprit = &heuristic->trail.items[heuristic->trail.count];
    while (--marks >= 0 &&
           (!bits_have(culprit->marks, marks) || bits_have(culprit[-1].marks, marks)))
        continue;
    if (marks >= 0)
        bits_set(heuristic->shunned, marks);
}

const struct position *heuristic_run(struct heuristic_search *heuristic, double until)
{
    struct simulator *sim = heuristic->sim;

    while (sim_time_used(sim) < until && heuristic->setbacks < heuristic->most_setbacks &&
           sim->arena->held < sim->options.memory / 4) {
        int times = luby(heuristic->setbacks + 1);
        int patience =
            times < MOST_PATIENCE / LEAST_PATIENCE ? times * LEAST_PATIENCE : MOST_PATIENCE;
        struct sweep_orders orders = {patience, heuristic->shunned, until, heuristic->curiosity};
        struct checkpoint next =
            sweep(sim, sim->arena, &heuristic->trail.items[heuristic->trail.count - 1], &orders);

        if (next.position && next.position->status == GAME_WON) {
            go_back(heuristic);
            return next.position;
        }
        if (sim_time_used(sim) >= until)
            break;
        if (next.position)
            PUSH(sim->arena, &heuristic->trail, next);
        else
            go_back(heuristic);
    }
    return NULL;
}
