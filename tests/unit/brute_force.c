#include "brute_force.h"

#include "engine/turn/turn.h"
#include "engine/world/scope.h"
#include "unit.h"

#include <stdlib.h>

enum { WALK_LENGTH = 12 };

/* Its rows are changes of which only `after` is used, in order of zone and id. */
struct stored_play {
    struct changes rows;
    const char *way;
};

struct explorer {
    struct game game;
    struct arena scratch;
    struct witness witness;
    const char *way; /* to the end of the turn that is being played */
};

static struct deltas rows_in_zone(void *context, struct arena *memory, const char *zone)
{
    const struct changes *rows = context;
    struct deltas deltas = {0};

    EACH (row, rows)
        if (text_equal(row->zone, zone))
            PUSH(memory, &deltas, (struct delta){row->id, row->after});
    return deltas;
}

static const char *one_row(void *context, struct arena *memory, const char *zone, const char *id)
{
    const struct changes *rows = context;

    (void)memory;
    EACH (row, rows)
        if (text_equal(row->zone, zone) && text_equal(row->id, id))
            return row->after;
    return NULL;
}

static int compare_rows(const void *left, const void *right)
{
    const struct change *a = left;
    const struct change *b = right;

    return text_equal(a->zone, b->zone) ? strcmp(a->id, b->id) : strcmp(a->zone, b->zone);
}

static struct changes rows_after(const struct changes *before, const struct changes *changes)
{
    struct changes rows = {0};

    EACH (row, before) {
        bool changed = false;
        EACH (change, changes)
            changed |= compare_rows(row, change) == 0;
        if (!changed)
            PUSH(arena, &rows, *row);
    }
    EACH (change, changes)
        if (change->after)
            PUSH(arena, &rows,
                 (struct change){text_copy(arena, change->zone), text_copy(arena, change->id), NULL,
                                 text_copy(arena, change->after)});
    if (rows.count)
        qsort(rows.items, (size_t)rows.count, sizeof *rows.items, compare_rows);
    return rows;
}

static void note_once(struct explorer *explorer, struct dict *map, const char *key)
{
    if (!dict_find(map, key))
        dict_put(arena, map, text_copy(arena, key), (void *)explorer->way);
}

static void note_code(void *context, struct code *code)
{
    struct explorer *explorer = context;

    if (code->kind != CODE_EXPRESSION)
        note_once(explorer, &explorer->witness.ran,
                  text_format(&explorer->scratch, "%d", code->line));
}

/* A null line begins the play. */
static struct stored_play play_line(struct explorer *explorer, struct stored_play from,
                                    const char *line)
{
    struct arena *scratch = &explorer->scratch;
    struct witness *witness = &explorer->witness;
    struct turn turn;

    arena_reset(scratch);
    explorer->way =
        line ? text_format(arena, "%s%s%s", from.way, *from.way ? " | " : "", line) : "";

    struct world *world = world_open(scratch, &explorer->game,
                                     (struct delta_source){&from.rows, rows_in_zone, one_row});
    if (line)
        turn_play(scratch, world, (struct turn_options){0}, line, &turn);
    else
        turn_begin(scratch, world, (struct turn_options){0}, 1, &turn);
    witness->turns++;

    struct changes changes = world_changes(world);
    struct things seen = scope_list(scratch, world, world_player(world));
    note_once(explorer, &witness->reached, thing_room(world_player(world))->id);
    EACH (thing, &seen)
        note_once(explorer, &witness->reached, (*thing)->id);
    if (!witness->win && text_equal(thing_text(world, world_turn_state(world), KEY_ENDED), "won"))
        witness->win = explorer->way;
    return (struct stored_play){rows_after(&from.rows, &changes), explorer->way};
}

static bool is_new(struct dict *known, const struct changes *rows)
{
    struct buffer all = {.arena = arena};

    EACH (row, rows)
        buffer_format(&all, "%s %s %s\n", row->zone, row->id, row->after);
    if (dict_find(known, buffer_text(&all)))
        return false;
    dict_put(arena, known, buffer_text(&all), NULL);
    return true;
}

struct witness brute_force(struct package *package, const struct strings *start,
                           const struct strings *lines, int turns)
{
    struct explorer explorer = {.game = game_open(rows_source(&package->built))};
    struct {
        VEC_OF(struct stored_play);
    } queue = {0};
    struct dict known = {0};

    explorer.game.watch = note_code;
    explorer.game.watcher = &explorer;

    struct stored_play at = play_line(&explorer, (struct stored_play){0}, NULL);
    EACH (line, start)
        at = play_line(&explorer, at, *line);
    PUSH(arena, &queue, at);
    for (int i = 0; i < queue.count && explorer.witness.turns < turns / 2; i++) {
        EACH (line, lines) {
            at = play_line(&explorer, queue.items[i], *line);
            if (is_new(&known, &at.rows))
                PUSH(arena, &queue, at);
        }
    }

    uint64_t random_state = 1;
    for (int step = 0; explorer.witness.turns < turns; step++) {
        if (step % WALK_LENGTH == 0)
            at = queue.items[unit_random(&random_state, queue.count)];
        at = play_line(&explorer, at, lines->items[unit_random(&random_state, lines->count)]);
    }
    arena_free(&explorer.scratch);
    game_close(&explorer.game);
    return explorer.witness;
}
