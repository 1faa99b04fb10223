/* Makes the ids of a game's numbered things. Real files refer to rooms that they lack, mostly in
 * lines that never run. An empty room is added for each. */
#include "convert/scott/scott_import_state.h"

const char *scott_room_id(struct scott_story *story, int room, struct import_pos place)
{
    const char *id = text_format(story->arena, "room_%d", room);

    if (room >= story->game.rooms.count && !dict_find(&story->missing_rooms, id)) {
        dict_put(story->arena, &story->missing_rooms, id, NULL);
        import_omit(story->import, place, "the game has no room %d, so an empty one stands in.",
                    room);
    }
    return id;
}

const char *scott_holder_id(struct scott_story *story, int location, struct import_pos place)
{
    if (location == SCOTT_CARRIED)
        return "player";
    return location || story->room_0_is_real ? scott_room_id(story, location, place) : "nothing";
}

const char *scott_item_id(const struct scott_story *story, int item)
{
    return item < story->game.items.count ? text_format(story->arena, "item_%d", item) : NULL;
}

const char *scott_variable(struct scott_story *story, const char *stem, int number,
                           const char *first_value)
{
    const char *name = text_format(story->arena, "%s_%d", stem, number);

    dict_put(story->arena, &story->variables, name, text_copy(story->arena, first_value));
    return name;
}

void scott_omit_once(struct scott_story *story, struct import_pos place, const char *message)
{
    if (dict_find(&story->omitted, message))
        return;
    dict_put(story->arena, &story->omitted, message, NULL);
    import_omit(story->import, place, "%s", message);
}
