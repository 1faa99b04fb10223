/* An item has no name but its text, and is tied to the nouns only by the word between slashes. */
#include "convert/scott/scott_world.h"

#include <strings.h>

#include "base/utf8.h"
#include "convert/escape_text.h"
#include "engine/game/two_word_vocabulary.h"
#include "engine/game/tokenizer.h"

bool scott_world_is_portable(const struct scott_item *item)
{
    return item->word && *item->word != '*';
}

/* The interpreter compares the item's word with a noun's first spelling, never with a synonym. */
static bool is_called(const char *stem, const struct scott_word *noun)
{
    return stem && noun->name && text_equal(stem, noun->stem);
}

static const char *stem_of(const struct scott_story *story, const struct scott_item *item)
{
    return item->word ? lexicon_stem(story->arena, item->word, story->game.word_length) : NULL;
}

/* Whether a command with the noun depends on the item's being at hand. */
static bool is_about(const struct scott_game *game, int noun, int item)
{
    enum { LAST_OF_PRESENCE = 3 };

    EACH (line, &game->actions)
        for (int i = 0; line->verb && line->noun == noun && i < SCOTT_CONDITIONS; i++)
            if (line->conditions[i].code && line->conditions[i].code <= LAST_OF_PRESENCE &&
                line->conditions[i].value == item)
                return true;
    return false;
}

int scott_world_noun_of(const struct scott_story *story, int item)
{
    const char *stem = stem_of(story, &story->game.items.items[item]);
    struct words words = words_cut(story->arena, story->game.items.items[item].text);
    int first = 0;

    EACH (noun, &story->words.nouns)
        if (is_called(stem, noun) && noun->spellings.count)
            return noun->number;
    EACH (word, &words) {
        const struct scott_word *noun = scott_word_typed(&story->words.nouns, word->text);
        if (!noun || !noun->spellings.count || noun->number <= SCOTT_DIRECTIONS)
            continue;
        if (is_about(&story->game, noun->number, item))
            return noun->number;
        first = first ? first : noun->number;
    }
    return first;
}

static void write_item_nouns(const struct scott_story *story, struct outline *thing,
                             const struct scott_item *item)
{
    const struct scott_word *listed = scott_word_typed(&story->words.nouns, item->word);
    const char *stem = stem_of(story, item);
    struct outline *has = outline_if_any(outline_map(thing, "has"));
    struct outline *called = NULL;
    const struct scott_word *first = NULL;

    EACH (noun, &story->words.nouns) {
        if (!is_called(stem, noun))
            continue;
        first = first ? first : noun;
        called = called ? called : outline_list(has, "called");
        outline_quoted(called, NULL, noun->name);
    }
    if (listed && listed != first)
        outline_quoted(has, "swept_as", listed->name);
}

static void write_item(struct scott_story *story, struct outline *things, int number)
{
    const struct scott_item *item = &story->game.items.items[number];
    struct outline *thing = outline_map(things, scott_item_id(story, number));
    const char *name = prose_unwrap(story->arena, item->text);
    const char *holder = scott_holder_id(story, item->location, item->place);
    int noun = scott_world_noun_of(story, number);
    struct strings attributes = {0};

    outline_text(thing, "name", *name ? name : "something");
    if (noun)
        outline_text(thing, "words", story->words.nouns.items[noun].name);
    if (!text_equal(holder, "nothing"))
        outline_text(thing, "location", holder);
    if (*item->text == '*')
        PUSH(story->arena, &attributes, "treasure");
    if (number == SCOTT_LAMP)
        PUSH(story->arena, &attributes, "lit");
    if (!*name)
        PUSH(story->arena, &attributes, "scenery");
    outline_texts(thing, "is", &attributes);
    if (item->word)
        write_item_nouns(story, thing, item);
}

static const char *past_any(const char *text, const char *words)
{
    size_t length = strcspn(text, " ");

    for (const char *word = words; *word; word += strspn(word, " ")) {
        size_t size = strcspn(word, " ");
        if (text[length] && size == length && strncasecmp(text, word, length) == 0)
            return text + length + 1;
        word += size;
    }
    return text;
}

/* "I'm on the shore of a lake. It is cold." is "Shore of a lake". */
static const char *heading_of(struct arena *arena, const char *text)
{
    enum { LONGEST = 48 };
    const char *start = past_any(past_any(text, "I'm I You're You"), "am are");

    if (start != text)
        start = past_any(past_any(start, "standing now"), "in on at");
    start = past_any(start, "a an the");

    size_t length = strcspn(start, ".;:!?(");
    if (length > LONGEST)
        length = strcspn(start, ",.;:!?(");
    if (length > LONGEST)
        for (length = LONGEST; length && start[length] != ' ';)
            length--;
    return length ? utf8_capitalise(arena, text_trim(arena, text_slice(arena, start, length)))
                  : "Somewhere";
}

/* A text that begins with a star stands alone; any other completes a sentence. */
static const char *description_of(struct arena *arena, const char *written)
{
    bool whole = *written == '*';
    const char *text = prose_unwrap(arena, written + whole);

    if (!*text)
        return NULL;
    return text_format(arena, "%s%s%s",
                       whole                   ? ""
                       : strchr("aeio", *text) ? "I'm in an "
                                               : "I'm in a ",
                       text, strchr(".!?\"", text[strlen(text) - 1]) ? "" : ".");
}

static void write_room(struct scott_story *story, struct outline *rooms, int number)
{
    const struct scott_room *written = &story->game.rooms.items[number];
    struct outline *room = outline_map(rooms, scott_room_id(story, number, written->place));
    const char *description = description_of(story->arena, written->text);

    outline_text(room, "name", description ? heading_of(story->arena, description) : "Nowhere");
    outline_prose(room, "description", description);

    struct outline *exits = outline_if_any(outline_map(room, "exits"));
    for (int i = 0; i < SCOTT_DIRECTIONS; i++)
        if (written->exits[i])
            outline_text(exits, story->words.nouns.items[i + 1].name,
                         scott_room_id(story, written->exits[i], written->place));
}

void scott_world_write(struct scott_story *story)
{
    struct outline *items_file = outline_start(story->arena);
    struct outline *things = outline_map(items_file, "things");
    struct outline *rooms_file = outline_start(story->arena);
    struct outline *rooms = outline_map(rooms_file, "rooms");

    for (int i = 0; i < story->game.items.count; i++)
        write_item(story, things, i);
    for (int i = 0; i < story->game.rooms.count; i++)
        write_room(story, rooms, i);
    if (story->missing_rooms.count)
        outline_comment(rooms, "The original names these, but does not have them.");
    EACH (entry, &story->missing_rooms)
        outline_text(outline_map(rooms, entry->key), "name", "Nowhere");
    import_add_file(story->import, "items.yaml", items_file);
    import_add_file(story->import, "rooms.yaml", rooms_file);
}
