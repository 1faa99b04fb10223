#include "observed_play.h"

#include "engine/world/scope.h"

/* That of `lamplight play --seed 1`, so that a failure can be played there. */
enum { DICE_SEED = 1 };

static const struct turn_options options = {.debug = true};

/* The stored rows, with some changes that are not stored yet. */
struct row_view {
    const struct observed_play *play;
    struct changes changes;
};

const char *play_row(const struct observed_play *play, const char *zone, const char *id)
{
    const struct dict *rows = dict_get(&play->zones, zone);

    return rows ? dict_get(rows, id) : NULL;
}

static const char *one_row(void *context, struct arena *arena, const char *zone, const char *id)
{
    const struct row_view *view = context;

    (void)arena;
    EACH (change, &view->changes)
        if (text_equal(change->id, id) && text_equal(change->zone, zone))
            return change->after;
    return play_row(view->play, zone, id);
}

static struct deltas rows_in_zone(void *context, struct arena *arena, const char *zone)
{
    static const struct dict none;
    const struct row_view *view = context;
    const struct dict *rows = dict_get(&view->play->zones, zone);
    struct deltas deltas = {0};

    rows = rows ? rows : &none;
    EACH (row, rows) {
        const char *body = one_row(context, arena, zone, row->key);
        if (body)
            PUSH(arena, &deltas, (struct delta){row->key, body});
    }
    EACH (change, &view->changes)
        if (change->after && text_equal(change->zone, zone) && !dict_find(rows, change->id))
            PUSH(arena, &deltas, (struct delta){change->id, change->after});
    return deltas;
}

struct world *play_world_after(struct observed_play *play, const struct changes *changes)
{
    struct row_view *view = CLONE(&play->arena, (struct row_view){play, *changes});

    return world_open(&play->arena, play->game, (struct delta_source){view, rows_in_zone, one_row});
}

static void record(struct arena *arena, struct world *world, struct dict *records,
                   struct thing *thing)
{
    if (dict_find(records, thing->id))
        return;

    struct record *made = CLONE(arena, (struct record){.thing = thing, .parent = thing->parent});
    PUSH_ALL(arena, &made->changed, &thing->changed);
    dict_put(arena, records, thing->id, made);
    if (state_is_internal(thing->id))
        return;

    const struct things *contents = thing_contents(world, thing);
    EACH (inner, contents)
        record(arena, world, records, *inner);
}

struct snapshot snapshot_take(struct observed_play *play, struct world *world)
{
    struct snapshot snapshot = {0};

    *world_fuel(world) = (struct fuel){0};
    EACH (entry, &play->package->built.things)
        if (((const struct thing_row *)entry->value)->type != THING_KIND)
            record(&play->arena, world, &snapshot.records, world_thing(world, entry->key));
    record(&play->arena, world, &snapshot.records, world_globals(world));
    record(&play->arena, world, &snapshot.records, world_turn_state(world));
    return snapshot;
}

static struct snapshot observe(struct observed_play *play)
{
    struct snapshot snapshot = snapshot_take(play, play->world);
    struct thing *player = world_player(play->world);
    struct things seen = scope_list_near(&play->arena, play->world, player);

    EACH (thing, &seen) {
        struct record *found = dict_get(&snapshot.records, (*thing)->id);
        if (found)
            found->in_view = true;
    }
    snapshot.lit = scope_is_lit(play->world, player);
    snapshot.ceiling = scope_ceiling(play->world, player);
    return snapshot;
}

void play_store(struct observed_play *play)
{
    struct arena *lasting = &play->lasting;
    struct strings answers = {0};

    EACH (change, &play->changes)
        dict_put(lasting, dict_ensure(lasting, &play->zones, change->zone, sizeof(struct dict)),
                 text_copy(lasting, change->id), text_copy(lasting, change->after));
    EACH (span, &play->turn.reply)
        if (span->kind == SPAN_COMMAND)
            PUSH(lasting, &answers, text_copy(lasting, span->target));
    play->answers = answers;
    arena_reset(&play->arena);
    play->changes = (struct changes){0};
    play->world = play_world_after(play, &play->changes);
    play->before = observe(play);
}

void play_restart(struct observed_play *play)
{
    arena_reset(&play->lasting);
    arena_reset(&play->arena);
    play->zones = (struct dict){0};
    play->world = play_world_after(play, &(struct changes){0});
    turn_begin(&play->arena, play->world, options, DICE_SEED, &play->turn);
    play->changes = world_changes(play->world);
    play_store(play);
}

void play_close(struct observed_play *play)
{
    arena_free(&play->lasting);
    arena_free(&play->arena);
}

void play_line(struct observed_play *play, const char *line)
{
    play->line = line;
    play->ctx = ctx_open(&play->arena, play->world);
    turn_play_in(play->ctx, options, line, &play->turn);
    play->reply = spans_text(&play->arena, &play->turn.reply);
    play->changes = world_changes(play->world);
    play->after = observe(play);
}
