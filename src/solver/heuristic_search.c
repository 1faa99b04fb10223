#include "solver/heuristic_search.h"

/* A search that has gone wrong early may never come right, and how long a good one takes cannot be
 * known. So patience goes by Luby's sequence, 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., which spends as
 * much on many short tries as on a few long ones. */
enum { LEAST_BUDGET = 6000, MOST_BUDGET = 200000 };

static int luby(int n)
{
    int whole = 1;

    while (whole < n)
        whole = 2 * whole + 1;
    return whole == n ? (whole + 1) / 2 : luby(n - whole / 2);
}

struct heuristic_search heuristic_begin(struct simulator *sim, const struct position *start,
                                        int wide_one_in)
{
    struct heuristic_search heuristic = {
        .sim = sim, .wide_one_in = wide_one_in, .most_backtracks = INT32_MAX};
    struct checkpoint first = gain_first_checkpoint(sim, sim->arena, start);

    heuristic.avoided = arena_alloc(sim->arena, 1, bits_size(gain_count(sim)));
    PUSH(sim->arena, &heuristic.checkpoints, first);
    return heuristic;
}

/* A step is to blame if it was costly, or if it shut out a gain that another move offered. */
static bool is_suspect(const struct heuristic_search *heuristic, int step)
{
    const struct checkpoint *checkpoint = &heuristic->checkpoints.items[step];

    return checkpoint->costly ||
           bits_first_new(checkpoint->rival_gains,
                          heuristic->checkpoints.items[heuristic->checkpoints.count - 1].gains,
                          gain_count(heuristic->sim)) >= 0;
}

/* Most often a suspect, and a late one more often than an early one. */
static int choose_step_to_undo(struct heuristic_search *heuristic)
{
    int last = heuristic->checkpoints.count - 1;

    if (sim_random(heuristic->sim, 5))
        for (int i = last; i > 0; i--)
            if (is_suspect(heuristic, i) && sim_random(heuristic->sim, 2))
                return i;
    return 1 + sim_random(heuristic->sim, last);
}

/* What is shunned is the last of the step's marks, which is its frame's if it has one. */
static void backtrack(struct heuristic_search *heuristic)
{
    int gains = gain_count(heuristic->sim);

    heuristic->backtracks++;
    if (sim_random(heuristic->sim, 4) == 0)
        memset(heuristic->avoided, 0, bits_size(gains));
    if (heuristic->checkpoints.count == 1)
        return;
    heuristic->checkpoints.count = choose_step_to_undo(heuristic);

    const struct checkpoint *undone = &heuristic->checkpoints.items[heuristic->checkpoints.count];
    while (--gains >= 0 && (!bits_have(undone->gains, gains) || bits_have(undone[-1].gains, gains)))
        continue;
    if (gains >= 0)
        bits_set(heuristic->avoided, gains);
}

const struct position *heuristic_run(struct heuristic_search *heuristic, double until)
{
    struct simulator *sim = heuristic->sim;

    while (sim_time_used(sim) < until && heuristic->backtracks < heuristic->most_backtracks &&
           sim->arena->held < sim->options.memory / 4) {
        int times = luby(heuristic->backtracks + 1);
        int budget = times < MOST_BUDGET / LEAST_BUDGET ? times * LEAST_BUDGET : MOST_BUDGET;
        struct gain_options options = {budget, heuristic->avoided, until, heuristic->wide_one_in};
        struct checkpoint next =
            gain_search(sim, sim->arena,
                        &heuristic->checkpoints.items[heuristic->checkpoints.count - 1], &options);

        if (next.position && next.position->status == GAME_WON) {
            backtrack(heuristic);
            return next.position;
        }
        if (sim_time_used(sim) >= until)
            break;
        if (next.position)
            PUSH(sim->arena, &heuristic->checkpoints, next);
        else
            backtrack(heuristic);
    }
    return NULL;
}
