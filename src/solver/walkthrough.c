#include "solver/walkthrough.h"

enum { LONGEST_CUT = 24 };

/* Plays the way's moves from `first` on, and gives the win or null. A move that has lost its point
 * is left out, which is how a DROP goes with its TAKE. */
static const struct position *replay(struct bench *bench, struct arena *arena,
                                     const struct position *at, const struct positions *way,
                                     int first)
{
    for (int i = first; i < way->count && at->standing == STANDING_OPEN; i++) {
        const struct position *was = way->items[i];
        const struct position *next = bench_try(bench, arena, at, &was->move);
        if (next && (!next->idle || was->idle))
            at = next;
        if (at->room != was->room)
            return NULL;
    }
    return at->standing == STANDING_WON ? at : NULL;
}

/* Tries each stretch that begins at `first` and ends in the room where it began. */
static const struct position *cut(struct bench *bench, struct arena *arena,
                                  const struct positions *way, int first)
{
    const struct position *before = way->items[first]->from;

    for (int last = first + LONGEST_CUT; last >= first; last--) {
        if (last >= way->count - 1 || way->items[last]->room != before->room)
            continue;

        const struct position *win = replay(bench, arena, before, way, last + 1);
        if (win)
            return win;
        arena_reset(arena);
    }
    return NULL;
}

const struct position *answer_retrace(struct bench *bench, struct arena *arena,
                                      const struct position *win)
{
    struct positions way = bench_way(arena, bench->start, win);
    const struct position *at = bench->start;

    for (int i = 0; at && i < way.count; i++)
        at = bench_try(bench, arena, at, &way.items[i]->move);
    return at;
}

const struct position *answer_shorten(struct bench *bench, const struct position *win, double until)
{
    struct arena arena = {0};
    struct arena scratch = {0};
    const struct position *traced = answer_retrace(bench, &arena, win);
    struct positions way = traced ? bench_way(&arena, bench->start, traced) : (struct positions){0};
    bool shortened = false;

    for (int first = way.count - 1; first >= 0 && bench_time_used(bench) < until; first--) {
        const struct position *shorter = cut(bench, &scratch, &way, first);
        if (shorter) {
            win = bench_keep(bench->arena, shorter, bench->start);
            arena_reset(&arena);
            way = bench_way(&arena, bench->start, answer_retrace(bench, &arena, win));
            first = first < way.count ? first : way.count;
            shortened = true;
        }
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    arena_free(&arena);
    return shortened ? answer_shorten(bench, win, until) : win;
}

bool answer_states_agree(const struct bench *bench, const struct position *a,
                         const struct position *b)
{
    if (!a || !b)
        return a == b;
    return almanac_essence(&bench->almanac, a->state, a->turn) ==
           almanac_essence(&bench->almanac, b->state, b->turn);
}

struct answer answer_write(struct bench *bench, const struct position *position)
{
    struct arena *arena = bench->arena;
    struct positions way = bench_way(arena, bench->start, position);
    const struct position *at = bench->start;
    struct strings commands = {0};
    const char *fault = NULL;

    EACH (step, &way) {
        const struct move *move = &(*step)->move;
        struct move exact = {.typed = move_words(arena, NULL, move)};
        struct move named = {.typed =
                                 text_copy(arena, move_words(arena, bench_stage(bench, at), move))};
        const struct position *by_id = bench_try(bench, arena, at, &exact);
        fault = bench->fault ? text_copy(arena, bench->fault) : NULL;

        const struct position *by_name = bench_try(bench, arena, at, &named);
        bool alike = answer_states_agree(bench, by_id, by_name) && text_equal(fault, bench->fault);

        PUSH(arena, &commands, alike ? named.typed : exact.typed);
        if (by_id)
            at = alike ? by_name : by_id;
    }
    return (struct answer){commands, at, fault};
}
