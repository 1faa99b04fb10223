#include "site/play/delta_ops.h"

#include "base/dict.h"

/* Rows by zone and then by id: a map of maps of bodies, in which null is no row. */
struct layer {
    struct dict zones;
    struct delta_source under;
};

static void put_row(struct arena *arena, struct layer *layer, const char *zone, const char *id,
                    const char *body)
{
    struct dict *rows = dict_get(&layer->zones, zone);

    if (!rows) {
        rows = NEW(arena, struct dict);
        dict_put(arena, &layer->zones, zone, rows);
    }
    dict_put(arena, rows, id, (char *)body);
}

static struct changes changes_in(struct arena *arena, const struct layer *layer)
{
    struct changes changes = {0};

    EACH (zone, &layer->zones) {
        const struct dict *rows = zone->value;
        EACH (row, rows)
            PUSH(arena, &changes, (struct change){zone->key, row->key, NULL, row->value});
    }
    return changes;
}

static void put_rows(struct arena *arena, struct layer *layer, const struct changes *changes)
{
    EACH (change, changes)
        put_row(arena, layer, change->zone, change->id, change->after);
}

struct changes deltas_merge(struct arena *arena, const struct changes *writes)
{
    struct layer layer = {0};

    put_rows(arena, &layer, writes);
    return changes_in(arena, &layer);
}

static const char *row_in(const struct layer *layer, const struct change *change)
{
    const struct dict *rows = dict_get(&layer->zones, change->zone);

    return rows ? dict_get(rows, change->id) : NULL;
}

struct changes deltas_apply(struct arena *arena, const struct changes *from,
                            const struct changes *route)
{
    struct layer layer = {0};
    struct changes state = {0};

    put_rows(arena, &layer, from);
    put_rows(arena, &layer, route);
    struct changes rows = changes_in(arena, &layer);
    EACH (row, &rows)
        if (row->after)
            PUSH(arena, &state, *row);
    return state;
}

struct changes deltas_diff(struct arena *arena, const struct changes *from,
                           const struct changes *to)
{
    struct layer before = {0};
    struct layer after = {0};
    struct changes patch = {0};

    put_rows(arena, &before, from);
    put_rows(arena, &after, to);
    EACH (row, from)
        if (row->after && !row_in(&after, row))
            PUSH(arena, &patch, (struct change){row->zone, row->id, row->after, NULL});
    EACH (row, to)
        if (!text_equal(row_in(&before, row), row->after))
            PUSH(arena, &patch,
                 (struct change){row->zone, row->id, row_in(&before, row), row->after});
    return patch;
}

static const char *overlaid_row(void *context, struct arena *arena, const char *zone,
                                const char *id)
{
    const struct layer *layer = context;
    const struct dict *rows = dict_get(&layer->zones, zone);
    const struct dict_entry *row = rows ? dict_find(rows, id) : NULL;

    if (row || !layer->under.row)
        return row ? row->value : NULL;
    return layer->under.row(layer->under.context, arena, zone, id);
}

static struct deltas overlaid_zone(void *context, struct arena *arena, const char *zone)
{
    const struct layer *layer = context;
    const struct dict *rows = dict_get(&layer->zones, zone);
    struct deltas stored = {0};
    struct deltas deltas = {0};

    if (layer->under.zone)
        stored = layer->under.zone(layer->under.context, arena, zone);
    if (!rows)
        return stored;
    EACH (delta, &stored)
        if (!dict_find(rows, delta->id))
            PUSH(arena, &deltas, *delta);
    EACH (row, rows)
        if (row->value)
            PUSH(arena, &deltas, (struct delta){row->key, row->value});
    return deltas;
}

struct delta_source deltas_overlay(struct arena *arena, struct delta_source under,
                                   const struct changes *changes)
{
    struct layer *layer = NEW(arena, struct layer);

    layer->under = under;
    put_rows(arena, layer, changes);
    return (struct delta_source){layer, overlaid_zone, overlaid_row};
}

void deltas_overlay_row(struct arena *arena, struct delta_source overlay, const char *zone,
                        const char *id, const char *body)
{
    put_row(arena, overlay.context, zone, id, body);
}
