#include "engine/parser/place_slot.h"

#include "base/utf8.h"
#include "engine/world/pathfinding.h"

struct quest {
    struct parser *parser;
    struct range range;
    const char *name; /* as it would be in a vocabulary */
    struct thing *start, *nearest;
    struct strings words; /* of every known room, for place_slot_words() */
};

/* One that has been seen; or one next door that this room's description tells of. */
static bool is_known(const struct quest *quest, const struct thing *room)
{
    struct parser *parser = quest->parser;
    const char *prose = thing_text(parser->world, quest->start, ATTR_DESCRIPTION);
    bool next_door = false;

    if (thing_is(parser->world, room, ATTR_VISITED))
        return true;
    EACH (exit, &quest->start->def->exits)
        next_door = next_door || text_equal(exit->to, room->id);
    return next_door && prose && thing_is(parser->world, quest->start, ATTR_VISITED) &&
           strstr(utf8_fold(parser->arena, prose), quest->name);
}

static bool is_named(void *context, struct thing *room)
{
    struct quest *quest = context;
    struct parser *parser = quest->parser;
    const struct vocabulary *vocabulary = vocabulary_of(parser->arena, parser->world, room);

    if (vocabulary_score(vocabulary, &parser->words.items[quest->range.from],
                         quest->range.to - quest->range.from) < 100 ||
        !is_known(quest, room))
        return false;

    bool exact = text_equal(vocabulary->name, quest->name);
    if (exact || !quest->nearest)
        quest->nearest = room;
    return exact;
}

static const struct noun_phrase *search_for(struct quest *quest)
{
    struct arena *arena = quest->parser->arena;
    struct noun_group *group = NEW(arena, struct noun_group);
    struct noun_phrase *phrase = NEW(arena, struct noun_phrase);

    group->exact = path_find(arena, quest->parser->world, quest->parser->actor,
                             &(struct path_search){.context = quest, .is_goal = is_named});
    group->range = quest->range;
    PUSH(arena, &group->things, quest->nearest);
    phrase->group = group;
    return quest->nearest ? phrase : NULL;
}

const struct noun_phrase *place_slot_read(struct parser *parser, struct range range)
{
    enum { LONGEST_NAME = 12 };
    struct strings words = {0};

    for (int at = range.from; at < range.to; at++)
        if (parser->words.items[at].kind != WORD_MARK &&
            !vocabulary_is_article(parser->words.items[at].text))
            PUSH(parser->arena, &words, parser->words.items[at].text);
    if (!words.count || words.count > LONGEST_NAME)
        return NULL;

    struct quest quest = {
        parser, range, text_join(parser->arena, &words, " "), thing_room(parser->actor), NULL, {0}};
    if (!dict_find(&parser->places, quest.name))
        dict_put(parser->arena, &parser->places, quest.name, (void *)search_for(&quest));
    return dict_get(&parser->places, quest.name);
}

static bool gather_words(void *context, struct thing *room)
{
    struct quest *quest = context;
    struct parser *parser = quest->parser;
    const struct vocabulary *vocabulary = vocabulary_of(parser->arena, parser->world, room);

    EACH (word, &vocabulary->words) {
        quest->name = *word;
        if (is_known(quest, room))
            PUSH(parser->arena, &quest->words, *word);
    }
    return false;
}

struct strings place_slot_words(struct parser *parser)
{
    struct quest quest = {.parser = parser, .start = thing_room(parser->actor)};

    path_find(parser->arena, parser->world, parser->actor,
              &(struct path_search){.context = &quest, .is_goal = gather_words});
    return quest.words;
}
