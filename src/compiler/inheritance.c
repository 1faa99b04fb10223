/* Resolves `like` and `region` into a list of ancestors for each thing, nearest first. An
 * ancestor's distance is that of the longest path to it. So where two parents share a kind, both
 * come before that kind, and either can override it. At equal distances, the one found first comes
 * first. The default kind (thing, room or person) comes last. */
#include "compiler/steps.h"

#include "base/limits.h"

static struct thing_source *default_kind(const struct compilation *comp, enum thing_type type)
{
    static const char *const ids[] = {[THING_PLAIN] = "thing",
                                      [THING_ROOM] = "room",
                                      [THING_PERSON] = "person",
                                      [THING_KIND] = ""};
    struct thing_source *kind = comp_thing(comp, ids[type], true);

    return kind && kind->type == THING_KIND ? kind : NULL;
}

static int rank_of(const struct thing_source *thing, const struct thing_source *ancestor)
{
    int rank = 0;

    while (rank < thing->ancestors.count && thing->ancestors.items[rank].thing != ancestor)
        rank++;
    return rank;
}

/* Adds an ancestor, or moves it further away. The list stays sorted by distance, and otherwise in
 * the order found. */
static void add_ancestor(struct compilation *comp, struct thing_source *thing,
                         struct ancestor ancestor)
{
    int rank = rank_of(thing, ancestor.thing);

    if (rank == thing->ancestors.count)
        PUSH(comp->arena, &thing->ancestors, ancestor);
    else if (thing->ancestors.items[rank].distance >= ancestor.distance)
        return;

    struct ancestor *items = thing->ancestors.items;
    for (; rank + 1 < thing->ancestors.count && items[rank + 1].distance <= ancestor.distance;
         rank++)
        items[rank] = items[rank + 1];
    for (; rank > 0 && items[rank - 1].distance > ancestor.distance; rank--)
        items[rank] = items[rank - 1];
    items[rank] = ancestor;
}

static void resolve(struct compilation *comp, struct thing_source *thing, int depth);

/* Adds a parent and its ancestors. Returns false if that makes too many. */
static bool inherit(struct compilation *comp, struct thing_source *thing, struct ancestor parent,
                    struct source_pos pos, int depth)
{
    if (parent.thing->progress == RESOLVING) {
        diag_error(comp->diag, pos,
                   "\"%s\" cannot be like \"%s\", for that would make it like itself.\n"
                   "Take out one \"like\" to break the circle.",
                   thing->id, parent.thing->id);
        return true;
    }
    if (depth < LIMIT_NESTING) {
        resolve(comp, parent.thing, depth + 1);
        add_ancestor(comp, thing, parent);
        EACH (grandparent, &parent.thing->ancestors)
            add_ancestor(
                comp, thing,
                (struct ancestor){grandparent->thing, parent.distance + grandparent->distance});
        if (thing->ancestors.count <= LIMIT_NESTING)
            return true;
    }
    diag_error(comp->diag, pos,
               "by way of this, something inherits from more than %d kinds and things.\n"
               "Join some of them into one kind.",
               LIMIT_NESTING);
    thing->ancestors.count = 0;
    return false;
}

static void settle_type(const struct compilation *comp, struct thing_source *thing)
{
    for (enum thing_type type = THING_ROOM; type <= THING_PERSON && thing->type == THING_PLAIN;
         type++)
        if (rank_of(thing, default_kind(comp, type)) < thing->ancestors.count)
            thing->type = type;
}

/* A region is inherited from like a parent, but after those under `like`. */
static void join_region(struct compilation *comp, struct thing_source *thing, int depth)
{
    struct yaml_node *id = yaml_get(thing->body, "region");
    struct thing_source *region =
        id ? comp_find_thing(comp, id, 1U << THING_KIND, "the region is") : NULL;

    if (region && thing->type != THING_ROOM && thing->type != THING_KIND)
        diag_error(comp->diag, yaml_key_pos(id),
                   "only a room or another region can be in a region.\n"
                   "To have \"%s\" in all of its rooms, list it among the region's \"backdrops\".",
                   thing->id);
    else if (region)
        inherit(comp, thing, (struct ancestor){region, 1}, yaml_pos(id), depth);
}

static void resolve(struct compilation *comp, struct thing_source *thing, int depth)
{
    if (thing->progress != UNRESOLVED)
        return;
    thing->progress = RESOLVING;
    MEMBERS (like, yaml_get(thing->body, "like")) {
        struct thing_source *parent =
            comp_find_thing(comp, like, ANY_THING_OR_KIND, "this is like");
        if (parent && !inherit(comp, thing, (struct ancestor){parent, 1}, yaml_pos(like), depth))
            break;
    }
    settle_type(comp, thing);
    join_region(comp, thing, depth);

    int count = thing->ancestors.count;
    struct ancestor kind = {default_kind(comp, thing->type),
                            1 + (count ? thing->ancestors.items[count - 1].distance : 0)};
    if (kind.thing)
        inherit(comp, thing, kind, yaml_key_pos(thing->body), depth);
    thing->progress = RESOLVED;
}

void inheritance_resolve(struct compilation *comp)
{
    EACH (entry, &comp->things)
        resolve(comp, entry->value, 0);
}

void inheritance_resolve_one(struct compilation *comp, struct thing_source *thing)
{
    resolve(comp, thing, 0);
}
