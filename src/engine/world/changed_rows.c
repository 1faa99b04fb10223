/* Works out which of the play's stored rows must change, from the things that were touched. */
#include "engine/world/world_internal.h"

/* A thing's stored state, and the zone that it is filed under. A null body means no row. */
struct record {
    const char *zone, *body;
};

static const char *zone_of(const struct thing *thing)
{
    if (*thing->id == '@')
        return thing->stored_zone;
    while (thing->parent && !zone_begins_at(thing->parent))
        thing = thing->parent;
    return thing->parent ? thing->parent->id : thing->id;
}

static struct record record_now(struct world *world, const struct thing *thing)
{
    const char *zone = zone_of(thing);
    const char *parent = thing->parent ? thing->parent->id : NULL;
    bool moved = !text_equal(parent, thing->def->location);
    struct buffer body = {.arena = world->arena};

    if (!moved && !thing->changed.count && text_equal(zone, thing->def->zone))
        return (struct record){zone, NULL};
    buffer_add_char(&body, '{');
    if (moved) {
        buffer_add(&body, "\"in\":");
        json_quote(&body, parent);
    }
    if (thing->changed.count)
        buffer_add(&body, moved ? ",\"has\":{" : "\"has\":{");
    EACH (attr, &thing->changed) {
        buffer_add(&body, attr == thing->changed.items ? "" : ",");
        json_quote(&body, attr->key);
        buffer_add_char(&body, ':');
        value_write(&body, attr->value);
    }
    buffer_add(&body, thing->changed.count ? "}}" : "}");
    return (struct record){zone, buffer_text(&body)};
}

/* The row that a record puts in one zone: itself, a forwarding row, or none. */
static const char *row_in(struct world *world, const struct thing *thing, struct record record,
                          const char *zone)
{
    if (text_equal(zone, record.zone))
        return record.body;
    if (text_equal(zone, thing->def->zone))
        return text_format(world->arena, "%c%s", FORWARDING_MARK, record.zone);
    return NULL;
}

/* A thing can have rows in three zones: where it started, where it was last stored, and where it
 * is. */
static void add_changes(struct world *world, const struct thing *thing, struct changes *changes)
{
    struct record was = {thing->stored_zone, thing->stored_body};
    struct record now = record_now(world, thing);
    struct strings zones = {0};

    strings_add_once(world->arena, &zones, thing->def->zone);
    strings_add_once(world->arena, &zones, was.zone);
    strings_add_once(world->arena, &zones, now.zone);
    EACH (zone, &zones) {
        struct change change = {*zone, thing->id, row_in(world, thing, was, *zone),
                                row_in(world, thing, now, *zone)};
        if (!text_equal(change.before, change.after))
            PUSH(world->arena, changes, change);
    }
}

struct changes world_changes(struct world *world)
{
    struct changes changes = {0};

    EACH (thing, &world->touched)
        add_changes(world, *thing, &changes);
    return changes;
}
