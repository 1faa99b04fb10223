/* Ancestors are ranked by the longest way to them. So where two parents share a kind, both come
 * before it, and whatever either says against that kind holds. */
#include "compiler/inheritance.h"

#include "base/limits.h"

static struct sketch *default_kind(const struct draft *draft, enum sort sort)
{
    static const char *const ids[] = {
        [SORT_THING] = "thing", [SORT_ROOM] = "room", [SORT_PERSON] = "person", [SORT_KIND] = ""};
    struct sketch *kind = draft_thing(draft, ids[sort], true);

    return kind && kind->sort == SORT_KIND ? kind : NULL;
}

static int rank_of(const struct sketch *sketch, const struct sketch *ancestor)
{
    int rank = 0;

    while (rank < sketch->lineage.count && sketch->lineage.items[rank].sketch != ancestor)
        rank++;
    return rank;
}

/* Keeps the lineage sorted by distance, and otherwise in the order found. */
static void add_ancestor(struct draft *draft, struct sketch *sketch, struct ancestor ancestor)
{
    int rank = rank_of(sketch, ancestor.sketch);

    if (rank == sketch->lineage.count)
        PUSH(draft->arena, &sketch->lineage, ancestor);
    else if (sketch->lineage.items[rank].distance >= ancestor.distance)
        return;

    struct ancestor *items = sketch->lineage.items;
    for (; rank + 1 < sketch->lineage.count && items[rank + 1].distance <= ancestor.distance;
         rank++)
        items[rank] = items[rank + 1];
    for (; rank > 0 && items[rank - 1].distance > ancestor.distance; rank--)
        items[rank] = items[rank - 1];
    items[rank] = ancestor;
}

static void trace(struct draft *draft, struct sketch *sketch, int depth);

/* Returns false if the lineage has grown too long. */
static bool inherit(struct draft *draft, struct sketch *sketch, struct ancestor parent,
                    struct spot spot, int depth)
{
    if (parent.sketch->tracing == TRACING) {
        notes_error(draft->notes, spot,
                    "\"%s\" cannot be like \"%s\", for that would make it like itself.\n"
                    "Take out one \"like\" to break the circle.",
                    sketch->id, parent.sketch->id);
        return true;
    }
    if (depth < LIMIT_NESTING) {
        trace(draft, parent.sketch, depth + 1);
        add_ancestor(draft, sketch, parent);
        EACH (elder, &parent.sketch->lineage)
            add_ancestor(draft, sketch,
                         (struct ancestor){elder->sketch, parent.distance + elder->distance});
        if (sketch->lineage.count <= LIMIT_NESTING)
            return true;
    }
    notes_error(draft->notes, spot,
                "by way of this, something inherits from more than %d kinds and things.\n"
                "Join some of them into one kind.",
                LIMIT_NESTING);
    sketch->lineage.count = 0;
    return false;
}

static void settle_sort(const struct draft *draft, struct sketch *sketch)
{
    for (enum sort sort = SORT_ROOM; sort <= SORT_PERSON && sketch->sort == SORT_THING; sort++)
        if (rank_of(sketch, default_kind(draft, sort)) < sketch->lineage.count)
            sketch->sort = sort;
}

/* What a room is like has more say than where it is. */
static void join_region(struct draft *draft, struct sketch *sketch, int depth)
{
    struct datum *id = datum_get(sketch->body, "region");
    struct sketch *region =
        id ? draft_find_thing(draft, id, 1U << SORT_KIND, "the region is") : NULL;

    if (region && sketch->sort != SORT_ROOM && sketch->sort != SORT_KIND)
        notes_error(draft->notes, datum_key_spot(id),
                    "only a room or another region can be in a region.\n"
                    "To have \"%s\" in all of its rooms, list it among the region's \"backdrops\".",
                    sketch->id);
    else if (region)
        inherit(draft, sketch, (struct ancestor){region, 1}, datum_spot(id), depth);
}

static void trace(struct draft *draft, struct sketch *sketch, int depth)
{
    if (sketch->tracing != UNTRACED)
        return;
    sketch->tracing = TRACING;
    MEMBERS (like, datum_get(sketch->body, "like")) {
        struct sketch *parent = draft_find_thing(draft, like, DRAFT_ANY, "this is like");
        if (parent &&
            !inherit(draft, sketch, (struct ancestor){parent, 1}, datum_spot(like), depth))
            break;
    }
    settle_sort(draft, sketch);
    join_region(draft, sketch, depth);

    int count = sketch->lineage.count;
    struct ancestor kind = {default_kind(draft, sketch->sort),
                            1 + (count ? sketch->lineage.items[count - 1].distance : 0)};
    if (kind.sketch)
        inherit(draft, sketch, kind, datum_key_spot(sketch->body), depth);
    sketch->tracing = TRACED;
}

void lineage_trace(struct draft *draft)
{
    EACH (entry, &draft->things)
        trace(draft, entry->value, 0);
}
