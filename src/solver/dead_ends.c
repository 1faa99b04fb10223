#include "solver/dead_ends.h"

#include "solver/walkthrough.h"
#include "solver/heuristic_search.h"

enum { REPEATS_OF_A_COUNT = 3 };

/* Spreads a mark back along every crossing. Most lead onwards, so going backwards takes few rounds.
 */
static void spread_back(const struct survey *survey, bool *marked)
{
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int i = survey->crossings.count - 1; i >= 0; i--) {
            const struct crossing *crossing = &survey->crossings.items[i];
            spreading |= marked[crossing->to] && !marked[crossing->from];
            marked[crossing->from] |= marked[crossing->to];
        }
    }
}

static bool is_new(struct arena *arena, struct map *told, const struct move *move)
{
    const char *words = move_words(arena, NULL, move);

    if (map_find(told, words))
        return false;
    map_put(arena, told, words, NULL);
    return true;
}

struct positions dead_ends_surveyed(struct survey *survey)
{
    struct bench *bench = survey->bench;
    struct position **states = survey->states.items;
    bool *winnable = NEW_ARRAY(&survey->arena, bool, survey->states.count);
    bool *hopeful = NEW_ARRAY(&survey->arena, bool, survey->states.count);
    struct positions ends = {0};
    struct map told = {0};

    for (int i = 0; i < survey->states.count; i++) {
        winnable[i] = states[i]->standing == STANDING_WON;
        hopeful[i] = winnable[i] || (i >= survey->explored && states[i]->standing == STANDING_OPEN);
    }
    spread_back(survey, winnable);
    spread_back(survey, hopeful);
    EACH (crossing, &survey->crossings) {
        struct position end = *states[crossing->to];
        end.from = states[crossing->from];
        end.move = crossing->move;
        if (winnable[crossing->from] && !hopeful[crossing->to] &&
            states[crossing->to]->standing == STANDING_OPEN &&
            is_new(&survey->arena, &told, &crossing->move))
            PUSH(bench->arena, &ends, bench_keep(bench->arena, &end, bench->start));
    }
    return ends;
}

/* Where a step leads if it is costly, or null. A count may take a few such steps to tell. */
static const struct position *if_costly(struct bench *bench, struct arena *arena,
                                        const struct position *step)
{
    if (step->standing != STANDING_OPEN || sweep_is_loss(bench, arena, step))
        return step->standing == STANDING_OPEN ? step : NULL;
    for (int i = 1; step && i < REPEATS_OF_A_COUNT; i++)
        step = step->counted ? bench_try(bench, arena, step, &step->move) : NULL;
    return step && step->counted && step->standing == STANDING_OPEN ? step : NULL;
}

static bool seems_hopeless(struct bench *bench, const struct position *position, double slice)
{
    struct hunt hunt = hunt_begin(bench, position, HUNT_INTENT);

    return !hunt_on(&hunt, bench_time_used(bench) + slice);
}

/* The positions on the way to a win; and then, for each room that is a step off it, one in there.
 */
static struct positions vantage_points(struct bench *bench, struct arena *arena,
                                       const struct positions *way)
{
    struct positions points = {0};
    struct tally_table rooms = {0};

    EACH (step, way)
        PUSH(arena, &points, (struct position *)(*step)->from);
    EACH (step, way) {
        struct positions next = bench_branch(bench, arena, (*step)->from, BREADTH_LIKELY);
        EACH (aside, &next)
            if ((*aside)->room != (*step)->room && (*aside)->room != (*step)->from->room &&
                (*aside)->standing == STANDING_OPEN &&
                tally_add(arena, &rooms, (uint64_t)(*aside)->room))
                PUSH(arena, &points, *aside);
    }
    return points;
}

struct positions dead_ends_suspected(struct bench *bench, const struct position *win, double slice,
                                     double until)
{
    struct arena arena = {0};
    struct positions way = bench_way(&arena, bench->start, answer_retrace(bench, &arena, win));
    struct positions points = bench_time_used(bench) + slice < until
                                  ? vantage_points(bench, &arena, &way)
                                  : (struct positions){0};
    struct positions ends = {0};
    struct map told = {0};

    EACH (step, &way)
        is_new(&arena, &told, &(*step)->move);
    for (int i = 0; i < points.count && bench_time_used(bench) + slice < until; i++) {
        struct positions next = bench_branch(bench, &arena, points.items[i], BREADTH_RECKLESS);
        EACH (step, &next) {
            const struct position *costly = if_costly(bench, &arena, *step);
            if (!costly || bench_time_used(bench) + slice >= until ||
                !is_new(&arena, &told, &costly->move) || !seems_hopeless(bench, costly, slice))
                continue;
            PUSH(bench->arena, &ends, bench_keep(bench->arena, costly, bench->start));
            break;
        }
    }
    arena_free(&arena);
    return ends;
}
