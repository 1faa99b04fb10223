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

struct hunt hunt_begin(struct bench *bench, const struct position *start, int curiosity)
{
    struct hunt hunt = {.bench = bench, .curiosity = curiosity, .most_setbacks = INT32_MAX};
    struct foothold first = sweep_begin(bench, bench->arena, start);

    hunt.shunned = arena_alloc(bench->arena, 1, bits_size(sweep_mark_count(bench)));
    PUSH(bench->arena, &hunt.trail, first);
    return hunt;
}

/* A step is to blame if it was costly, or if it shut out a gain that another move offered. */
static bool is_suspect(const struct hunt *hunt, int step)
{
    const struct foothold *foothold = &hunt->trail.items[step];

    return foothold->costly ||
           bits_first_new(foothold->rivals, hunt->trail.items[hunt->trail.count - 1].marks,
                          sweep_mark_count(hunt->bench)) >= 0;
}

/* Most often a suspect, and a late one more often than an early one. */
static int choose_culprit(struct hunt *hunt)
{
    int last = hunt->trail.count - 1;

    if (bench_luck(hunt->bench, 5))
        for (int i = last; i > 0; i--)
            if (is_suspect(hunt, i) && bench_luck(hunt->bench, 2))
                return i;
    return 1 + bench_luck(hunt->bench, last);
}

/* What is shunned is the last of the step's marks, which is its frame's if it has one. */
static void go_back(struct hunt *hunt)
{
    int marks = sweep_mark_count(hunt->bench);

    hunt->setbacks++;
    if (bench_luck(hunt->bench, 4) == 0)
        memset(hunt->shunned, 0, bits_size(marks));
    if (hunt->trail.count == 1)
        return;
    hunt->trail.count = choose_culprit(hunt);

    const struct foothold *culprit = &hunt->trail.items[hunt->trail.count];
    while (--marks >= 0 &&
           (!bits_have(culprit->marks, marks) || bits_have(culprit[-1].marks, marks)))
        continue;
    if (marks >= 0)
        bits_set(hunt->shunned, marks);
}

const struct position *hunt_on(struct hunt *hunt, double until)
{
    struct bench *bench = hunt->bench;

    while (bench_time_used(bench) < until && hunt->setbacks < hunt->most_setbacks &&
           bench->arena->held < bench->options.memory / 4) {
        int times = luby(hunt->setbacks + 1);
        int patience =
            times < MOST_PATIENCE / LEAST_PATIENCE ? times * LEAST_PATIENCE : MOST_PATIENCE;
        struct sweep_orders orders = {patience, hunt->shunned, until, hunt->curiosity};
        struct foothold next =
            sweep(bench, bench->arena, &hunt->trail.items[hunt->trail.count - 1], &orders);

        if (next.position && next.position->standing == STANDING_WON) {
            go_back(hunt);
            return next.position;
        }
        if (bench_time_used(bench) >= until)
            break;
        if (next.position)
            PUSH(bench->arena, &hunt->trail, next);
        else
            go_back(hunt);
    }
    return NULL;
}
