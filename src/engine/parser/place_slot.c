/* Searches outward from the actor's room for a known room with the typed name. */
#include "engine/parser/place_slot.h"

#include "base/utf8.h"
#include "engine/world/pathfinding.h"

struct room_search {
    struct parser *parser;
    struct range range;
    const char *name; /* as it would be in a vocabulary */
    struct thing *start, *nearest;
    struct strings words; /* of every known room, for place_slot_words() */
};

/* A room is known if it has been visited, or if it is next door and the description of this room,
 * which the player has seen, has the name in it. */
static bool is_known(const struct room_search *search, const struct thing *room)
{
    struct parser *parser = search->parser;
    const char *prose = thing_text(parser->world, search->start, ATTR_DESCRIPTION);
    bool next_door = false;

    if (room_is_visited(parser->world, room->id))
        return true;
    EACH_EXIT (exit, search->start)
        next_door = next_door || text_equal(exit->to, room->id);
    return next_door && prose && room_is_visited(parser->world, search->start->id) &&
           strstr(utf8_fold(parser->arena, prose), search->name);
}

static bool is_named(void *context, struct thing *room)
{
    struct room_search *search = context;
    struct parser *parser = search->parser;
    const struct vocabulary *vocabulary = vocabulary_of(parser->arena, parser->world, room);

    if (vocabulary_score(vocabulary, &parser->words.items[search->range.from],
                         search->range.to - search->range.from) < 100 ||
        !is_known(search, room))
        return false;

    bool exact = text_equal(vocabulary->name, search->name);
    if (exact || !search->nearest)
        search->nearest = room;
    return exact;
}

static const struct noun_phrase *search_for(struct room_search *search)
{
    struct arena *arena = search->parser->arena;
    struct noun_group *group = NEW(arena, struct noun_group);

    group->exact = path_find(arena, search->parser->world, search->parser->actor,
                             &(struct path_search){.context = search, .is_goal = is_named});
    group->range = search->range;
    PUSH(arena, &group->things, search->nearest);
    return search->nearest ? CLONE(arena, (struct noun_phrase){group, NULL}) : NULL;
}

const struct noun_phrase *place_slot_read(struct parser *parser, struct range range)
{
    enum { LONGEST_NAME = 12 };
    struct strings words = vocabulary_name_words(parser->arena, parser->words.items + range.from,
                                                 range.to - range.from);

    if (!words.count || words.count > LONGEST_NAME)
        return NULL;

    struct room_search search = {
        parser, range, text_join(parser->arena, &words, " "), thing_room(parser->actor), NULL, {0}};
    if (!dict_find(&parser->places, search.name))
        dict_put(parser->arena, &parser->places, search.name, (void *)search_for(&search));
    return dict_get(&parser->places, search.name);
}

static bool gather_words(void *context, struct thing *room)
{
    struct room_search *search = context;
    struct parser *parser = search->parser;
    const struct vocabulary *vocabulary = vocabulary_of(parser->arena, parser->world, room);

    EACH (word, &vocabulary->words) {
        search->name = *word;
        if (is_known(search, room))
            PUSH(parser->arena, &search->words, *word);
    }
    return false;
}

struct strings place_slot_words(struct parser *parser)
{
    struct room_search search = {.parser = parser, .start = thing_room(parser->actor)};

    path_find(parser->arena, parser->world, parser->actor,
              &(struct path_search){.context = &search, .is_goal = gather_words});
    return search.words;
}
