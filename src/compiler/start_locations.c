/* The containment tree, and the player's place in it. */
#include "compiler/start_locations.h"

#include "base/limits.h"

static struct spot location_spot(const struct sketch *sketch)
{
    const struct datum *location = datum_get(sketch->body, "location");

    return location ? datum_spot(location) : datum_key_spot(sketch->body);
}

static void find_holder(struct draft *draft, struct sketch *sketch)
{
    struct datum *location = datum_get(sketch->body, "location");

    if (!location || text_equal(location->text, "nothing"))
        return;
    if (sketch->sort == SORT_ROOM)
        notes_error(draft->notes, datum_key_spot(location),
                    "a room cannot have a location.\n"
                    "Join it to others by exits; or make it a thing that is enterable.");
    else if (sketch->sort == SORT_KIND)
        notes_error(draft->notes, datum_key_spot(location),
                    "a kind is not in the world, and a location is not inherited.\n"
                    "Give the location to each thing that is like \"%s\".",
                    sketch->id);
    else
        sketch->holder = draft_find_thing(draft, location, DRAFT_THINGS, "the location is");
}

/* Walks outwards until it meets an earlier walk, or its own trail. */
static void break_circle(struct draft *draft, struct sketch *start)
{
    struct sketch *at = start;

    for (; at && !at->reached_from; at = at->holder)
        at->reached_from = start;
    if (!at || at->reached_from != start || !at->holder)
        return;
    notes_error(draft->notes, location_spot(at),
                "\"%s\" cannot be in \"%s\", for that would put it inside itself.\n"
                "Put one of them somewhere else.",
                at->id, at->holder->id);
    at->holder = NULL;
}

static void limit_depth(struct draft *draft, struct sketch *sketch)
{
    struct sketch *at = sketch;

    for (int depth = 0; at->holder; at = at->holder)
        if (++depth > LIMIT_NESTING) {
            notes_error(draft->notes, location_spot(sketch),
                        "\"%s\" is inside more than %d things, one within another.\n"
                        "Put it somewhere less deep.",
                        sketch->id, LIMIT_NESTING);
            sketch->holder = NULL;
            return;
        }
}

static void place_player(struct draft *draft, struct sketch *player, struct spot facts)
{
    struct datum *start = datum_get(draft->facts, "start");
    struct sketch *room =
        start ? draft_find_thing(draft, start, 1U << SORT_ROOM, "the story starts in") : NULL;

    if (datum_get(player->body, "location"))
        return;
    player->holder = room;
    if (!start && !(draft->facts && draft->facts->flawed))
        notes_error(draft->notes, facts,
                    "the story does not say where it starts.\n"
                    "Under \"story\", write \"start:\" and the id of a room.");
}

const struct sketch *whereabouts_settle(struct draft *draft, struct spot facts)
{
    struct sketch *player = draft_thing(draft, "player", false);
    int errors = draft->notes->error_count;

    if (!player) {
        notes_error(draft->notes, facts,
                    "neither this story nor its library has a player.\n"
                    "Under \"people\", write \"player:\".");
        return NULL;
    }
    place_player(draft, player, facts);
    EACH (entry, &draft->things)
        find_holder(draft, entry->value);
    EACH (entry, &draft->things)
        break_circle(draft, entry->value);
    EACH (entry, &draft->things)
        limit_depth(draft, entry->value);

    const struct sketch *outermost = player;
    while (outermost->holder)
        outermost = outermost->holder;
    if (outermost->sort == SORT_ROOM)
        return outermost;
    if (draft->notes->error_count == errors && datum_get(player->body, "location"))
        notes_error(draft->notes, location_spot(player),
                    "the player would start off-stage, for \"%s\" is not in any room.\n"
                    "Give it a location.",
                    outermost->id);
    return NULL;
}
