/* Each call of gain_search() pushes one checkpoint. When it finds nothing, the search pops back
 * to before a step that may have been a mistake, and avoids that step's gain for a while. */
#include "solver/heuristic_search.h"

/* A search that went wrong early may never recover, and there is no telling how long a good one
 * takes. So after each backtrack the budget is LEAST_BUDGET times the next term of Luby's
 * sequence, 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., which spends as much on many short tries as on a
 * few long ones. */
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
    struct heuristic_search search = {sim, .options.wide_one_in = wide_one_in,
                                      .most_backtracks = INT32_MAX};
    struct checkpoint first = gain_first_checkpoint(sim, sim->arena, start);

    search.options.avoided = arena_alloc(sim->arena, 1, bits_size(gain_count(sim)));
    PUSH(sim->arena, &search, first);
    return search;
}

/* A step is suspect if it was costly, or if another move there offered a gain that has not been
 * made since. */
static bool is_suspect(const struct heuristic_search *search, int step)
{
    const struct checkpoint *checkpoint = &search->items[step];
    const unsigned char *gains = search->items[search->count - 1].gains;

    for (int gain = 0; gain < gain_count(search->sim); gain++)
        if (bits_have(checkpoint->rival_gains, gain) && !bits_have(gains, gain))
            return true;
    return checkpoint->costly;
}

/* Four times in five, goes back through the suspect steps and takes each with an even chance.
 * Otherwise, or if none is taken, picks any step. */
static int choose_step_to_undo(struct heuristic_search *search)
{
    int last = search->count - 1;

    if (sim_random(search->sim, 5))
        for (int i = last; i > 0; i--)
            if (is_suspect(search, i) && sim_random(search->sim, 2))
                return i;
    return 1 + sim_random(search->sim, last);
}

/* Undoes a step and all that came after it. The step's highest new gain is then avoided, which
 * is a snippet's if it fired a rule. One time in four, the gains avoided earlier are forgotten. */
static void backtrack(struct heuristic_search *search)
{
    int gains = gain_count(search->sim);

    search->backtracks++;
    if (sim_random(search->sim, 4) == 0)
        memset(search->options.avoided, 0, bits_size(gains));
    if (search->count == 1)
        return;
    search->count = choose_step_to_undo(search);

    const struct checkpoint *undone = &search->items[search->count];
    while (--gains >= 0 && (!bits_have(undone->gains, gains) || bits_have(undone[-1].gains, gains)))
        continue;
    if (gains >= 0)
        bits_set(search->options.avoided, gains);
}

const struct position *heuristic_run(struct heuristic_search *search, double until)
{
    struct simulator *sim = search->sim;

    search->options.until = until;
    while (sim_time_used(sim) < until && search->backtracks < search->most_backtracks &&
           sim->arena->held < sim->options.memory / 4) {
        int times = luby(search->backtracks + 1);
        search->options.budget =
            times < MOST_BUDGET / LEAST_BUDGET ? times * LEAST_BUDGET : MOST_BUDGET;

        struct checkpoint next =
            gain_search(sim, sim->arena, &search->items[search->count - 1], &search->options);

        if (next.position && next.position->status == GAME_WON) {
            backtrack(search);
            return next.position;
        }
        if (sim_time_used(sim) >= until)
            break;
        if (next.position)
            PUSH(sim->arena, search, next);
        else
            backtrack(search);
    }
    return NULL;
}
