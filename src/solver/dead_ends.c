/* In the exhaustive search's graph, a dead end is a transition from a state that can reach a win
 * to one that can reach neither a win nor an unexplored state. */
#include "solver/dead_ends.h"

#include "solver/heuristic_search.h"
#include "solver/walkthrough.h"

enum { REPEATS_OF_A_COUNT = 3 };

/* Marks every state from which a marked state can be reached. Most transitions lead to later
 * states, so going through them backwards needs few rounds. */
static void spread_back(const struct exhaustive_search *search, bool *marked)
{
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int i = search->transitions.count - 1; i >= 0; i--) {
            const struct transition *transition = &search->transitions.items[i];
            spreading |= marked[transition->to] && !marked[transition->from];
            marked[transition->from] |= marked[transition->to];
        }
    }
}

static bool is_new(struct arena *arena, struct dict *listed, const struct move *move)
{
    const char *words = move_words(arena, NULL, move);

    if (dict_find(listed, words))
        return false;
    dict_put(arena, listed, words, NULL);
    return true;
}

struct positions dead_ends_exhaustive(struct exhaustive_search *search)
{
    struct simulator *sim = search->sim;
    struct position **states = search->states.items;
    bool *winnable = NEW_ARRAY(&search->arena, bool, search->states.count);
    bool *maybe_winnable = NEW_ARRAY(&search->arena, bool, search->states.count);
    struct positions ends = {0};
    struct dict listed = {0};

    for (int i = 0; i < search->states.count; i++) {
        winnable[i] = states[i]->status == GAME_WON;
        maybe_winnable[i] =
            winnable[i] || (i >= search->explored && states[i]->status == GAME_PLAYING);
    }
    spread_back(search, winnable);
    spread_back(search, maybe_winnable);
    EACH (transition, &search->transitions) {
        struct position end = *states[transition->to];
        end.from = states[transition->from];
        end.move = transition->move;
        if (winnable[transition->from] && !maybe_winnable[transition->to] &&
            states[transition->to]->status == GAME_PLAYING &&
            is_new(&search->arena, &listed, &transition->move))
            PUSH(sim->arena, &ends, sim_keep(sim->arena, &end, sim->start));
    }
    return ends;
}

/* Returns the step's position if it loses something. If it changes a number, repeats it and
 * returns where that leads, since a count of mistakes may take a few to matter. Otherwise
 * returns null. */
static const struct position *if_costly(struct simulator *sim, struct arena *arena,
                                        const struct position *step)
{
    if (step->status != GAME_PLAYING || gain_is_loss(sim, arena, step))
        return step->status == GAME_PLAYING ? step : NULL;
    for (int i = 1; step && i < REPEATS_OF_A_COUNT; i++)
        step = step->changed_number ? sim_try(sim, arena, step, &step->move) : NULL;
    return step && step->changed_number && step->status == GAME_PLAYING ? step : NULL;
}

static bool seems_unwinnable(struct simulator *sim, const struct position *position, double slice)
{
    struct heuristic_search heuristic = heuristic_begin(sim, position, WIDE_SELDOM);

    return !heuristic_run(&heuristic, sim_time_used(sim) + slice);
}

/* The positions from which to try steps: those on the path to the win, and then one in each room
 * that is a single move off that path. */
static struct positions starting_points(struct simulator *sim, struct arena *arena,
                                        const struct positions *path)
{
    struct positions points = {0};
    struct key_set rooms = {0};

    EACH (step, path)
        PUSH(arena, &points, (struct position *)(*step)->from);
    EACH (step, path) {
        struct positions next = sim_expand(sim, arena, (*step)->from, BREADTH_LIKELY);
        EACH (side, &next)
            if ((*side)->room != (*step)->room && (*side)->room != (*step)->from->room &&
                (*side)->status == GAME_PLAYING &&
                key_set_add(arena, &rooms, (uint64_t)(*side)->room))
                PUSH(arena, &points, *side);
    }
    return points;
}

struct positions dead_ends_suspected(struct simulator *sim, const struct position *win,
                                     double slice, double until)
{
    struct arena arena = {0};
    struct positions path = sim_path(&arena, sim->start, walkthrough_retrace(sim, &arena, win));
    struct positions points = sim_time_used(sim) + slice < until
                                  ? starting_points(sim, &arena, &path)
                                  : (struct positions){0};
    struct positions ends = {0};
    struct dict listed = {0};

    EACH (step, &path)
        is_new(&arena, &listed, &(*step)->move);
    for (int i = 0; i < points.count && sim_time_used(sim) + slice < until; i++) {
        struct positions next = sim_expand(sim, &arena, points.items[i], BREADTH_EVERYTHING);
        EACH (step, &next) {
            const struct position *costly = if_costly(sim, &arena, *step);
            if (!costly || sim_time_used(sim) + slice >= until ||
                !is_new(&arena, &listed, &costly->move) || !seems_unwinnable(sim, costly, slice))
                continue;
            PUSH(sim->arena, &ends, sim_keep(sim->arena, costly, sim->start));
            break;
        }
    }
    arena_free(&arena);
    return ends;
}
