/* The file is numbers and quoted texts between white space, with nothing to mark its sections: a
 * header, then actions, words, rooms, messages, items, a comment for each action, and a trailer. */
#include "convert/scott/scott_file.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "convert/escape_text.h"

#define DIGITS "0123456789"

enum { LEAST_NUMBER = INT16_MIN, MOST_NUMBER = UINT16_MAX };

/* A condition cannot name a higher item. */
enum { LAST_ENTRY = MOST_NUMBER / 20, LAST_ACTION = 9999 };

struct scott_reader {
    struct import *import;
    const char *at;
    struct import_pos place;
    const char *subject; /* what is being read, such as "room 3" */
};

/* The last number in each table, which the header gives in place of a count. */
struct last_numbers {
    int item, action, word, room, message;
};

static void advance(struct scott_reader *reader, size_t length)
{
    while (length--)
        import_pos_advance(&reader->place, *reader->at++);
}

static char peek(struct scott_reader *reader)
{
    advance(reader, strspn(reader->at, " \n"));
    return *reader->at;
}

static struct import_pos begin(struct scott_reader *reader, const char *table, int index)
{
    reader->subject = text_format(reader->import->arena, "%s %d", table, index);
    peek(reader);
    return reader->place;
}

static _Noreturn void refuse(struct scott_reader *reader, const char *kind, const char *part)
{
    enum { MOST_SHOWN = 20 };
    size_t length = strcspn(reader->at, "\n");

    if (!*reader->at)
        import_fail(reader->import, reader->place,
                    "the file ends where there should be %s, for %s of %s.\n"
                    "It has been cut short: look for a whole copy.",
                    kind, part, reader->subject);
    import_fail(reader->import, reader->place,
                "there should be %s here, for %s of %s, and not: %.*s\n"
                "The file is damaged here or above, or a count in its header is wrong.",
                kind, part, reader->subject,
                (int)utf8_valid_prefix(reader->at, length < MOST_SHOWN ? length : MOST_SHOWN),
                reader->at);
}

/* The length of the number that a text begins with, or 0. */
static size_t number_length(const char *text)
{
    size_t sign = *text == '-' || *text == '+';
    size_t digits = strspn(text + sign, DIGITS);

    return digits && strchr(" \t\r\n\"", text[sign + digits]) ? sign + digits : 0;
}

static int read_between(struct scott_reader *reader, const char *part, int least, int most)
{
    peek(reader);

    size_t length = number_length(reader->at);
    long number = strtol(reader->at, NULL, 10);
    if (!length)
        refuse(reader, "a number", part);
    if (number < least || number > most)
        refuse(reader, text_format(reader->import->arena, "a number from %d to %d", least, most),
               part);
    advance(reader, length);
    return (int)number;
}

/* Sixteen bits, which some files write with a sign and some without. */
static int read_unsigned(struct scott_reader *reader, const char *part)
{
    return read_between(reader, part, LEAST_NUMBER, MOST_NUMBER) & UINT16_MAX;
}

/* For "no limit" an author may have written any large number, of which the same bits count. */
static int read_signed(struct scott_reader *reader, const char *part)
{
    int number = read_between(reader, part, INT32_MIN, INT32_MAX) & UINT16_MAX;

    return number > INT16_MAX ? number - UINT16_MAX - 1 : number;
}

/* Within a text, a quotation mark is written twice, or as a backtick. */
static const char *read_text(struct scott_reader *reader, const char *part)
{
    struct buffer text = {.arena = reader->import->arena};

    if (peek(reader) != '"')
        refuse(reader, "a text in quotes", part);

    const char *at = reader->at + 1;
    for (; *at != '"' || at[1] == '"'; at += 1 + (*at == '"')) {
        if (!*at)
            import_fail(reader->import, reader->place,
                        "the file ends before the closing quote of %s of %s.\n"
                        "It has been cut short, or has lost a quote here or above.",
                        part, reader->subject);
        buffer_add_bytes(&text, *at == '`' ? "\"" : at, 1);
    }
    advance(reader, (size_t)(at + 1 - reader->at));
    return buffer_text(&text);
}

static struct last_numbers read_header(struct scott_reader *reader, struct scott_game *game)
{
    struct last_numbers last;

    peek(reader);
    game->place = reader->place;
    read_between(reader, "the first number", INT32_MIN, INT32_MAX);
    last.item = read_between(reader, "the last item", 0, LAST_ENTRY);
    last.action = read_between(reader, "the last action", 0, LAST_ACTION);
    last.word = read_between(reader, "the last word", 0, LAST_ENTRY);
    last.room = read_between(reader, "the last room", 0, SCOTT_CARRIED - 1);
    game->carry_limit = read_signed(reader, "the carrying limit");
    game->start = read_between(reader, "the starting room", 0, last.room);
    game->treasures = read_signed(reader, "the number of treasures");
    game->word_length = read_between(reader, "the word length", 1, 99);
    game->light_time = read_signed(reader, "the lamp's life");
    last.message = read_between(reader, "the last message", 0, LAST_ENTRY);
    game->treasure_room = read_unsigned(reader, "the treasure room");
    return last;
}

static struct scott_action read_action(struct scott_reader *reader, int index)
{
    enum { CONDITION_CODES = 20, STEP_CODES = 150 };
    struct scott_action action = {.number = index, .place = begin(reader, "action", index)};
    int words = read_unsigned(reader, "the verb and noun");

    action.verb = words / SCOTT_NOUNS;
    action.noun = words % SCOTT_NOUNS;
    for (int i = 0; i < SCOTT_CONDITIONS; i++) {
        int packed = read_unsigned(reader, "a condition");
        action.conditions[i] =
            (struct scott_condition){packed % CONDITION_CODES, packed / CONDITION_CODES};
    }
    for (int i = 0; i < SCOTT_STEPS; i += 2) {
        int packed = read_unsigned(reader, "the effects");
        action.steps[i] = packed / STEP_CODES;
        action.steps[i + 1] = packed % STEP_CODES;
    }
    return action;
}

static struct scott_room read_room(struct scott_reader *reader, int index)
{
    struct scott_room room = {.place = begin(reader, "room", index)};

    for (int i = 0; i < SCOTT_DIRECTIONS; i++)
        room.exits[i] = read_unsigned(reader, "an exit");
    room.text = read_text(reader, "the description");
    return room;
}

/* "Rusty axe/AXE/". A text that ends in two slashes, or a slash and a star, has those for its word,
 * which nobody types; but GET ALL takes it. A location is one byte, so that -1 is 255. */
static struct scott_item read_item(struct scott_reader *reader, int index)
{
    struct arena *arena = reader->import->arena;
    struct scott_item item = {.place = begin(reader, "item", index)};
    const char *text = read_text(reader, "the name");
    const char *slash = text + strcspn(text, "/");

    item.text = text_slice(arena, text, (size_t)(slash - text));
    if (*slash && (text_equal(slash + 1, "/") || text_equal(slash + 1, "*")))
        item.word = slash;
    else if (*slash)
        item.word = text_slice(arena, slash + 1, strcspn(slash + 1, "/"));
    item.location = read_unsigned(reader, "the location") & UINT8_MAX;
    return item;
}

/* A file may go straight on to its trailer, or have none. */
static void read_ending(struct scott_reader *reader, struct scott_game *game)
{
    bool commented = !peek(reader) || !number_length(reader->at);

    for (int i = 0; i < game->actions.count; i++) {
        begin(reader, "action", i);
        game->actions.items[i].comment = commented ? read_text(reader, "the comment") : "";
    }
    for (int i = 0; peek(reader) && number_length(reader->at); i++) {
        long number = strtol(reader->at, NULL, 10);
        if (i == 0 && number > 0 && number <= MOST_NUMBER)
            game->version = (int)number;
        advance(reader, number_length(reader->at));
    }
    if (*reader->at)
        import_omit(reader->import, reader->place,
                    "the game ends before this, and the rest of the file is left out.");
}

bool scott_file_recognise(struct arena *arena, struct decoded opening)
{
    enum { ENOUGH_NUMBERS = 3 };
    const char *at = opening.text;

    (void)arena;
    for (int i = 0; i < ENOUGH_NUMBERS; i++) {
        at += strspn(at, " \t\r\n");
        if (!number_length(at))
            return false;
        at += number_length(at);
    }
    return true;
}

struct scott_game scott_file_read(struct import *import)
{
    struct arena *arena = import->arena;
    const char *text = escape_controls(arena, import->bytes, import->size);
    struct scott_reader reader = {import, text, {1, 1}, "the game"};
    struct scott_game game = {0};
    struct last_numbers last = read_header(&reader, &game);

    for (int i = 0; i <= last.action; i++)
        PUSH(arena, &game.actions, read_action(&reader, i));
    for (int i = 0; i <= last.word; i++) {
        begin(&reader, "word", i);
        PUSH(arena, &game.verbs, read_text(&reader, "the verb"));
        PUSH(arena, &game.nouns, read_text(&reader, "the noun"));
    }
    for (int i = 0; i <= last.room; i++)
        PUSH(arena, &game.rooms, read_room(&reader, i));
    for (int i = 0; i <= last.message; i++) {
        begin(&reader, "message", i);
        PUSH(arena, &game.messages, read_text(&reader, "the text"));
    }
    for (int i = 0; i <= last.item; i++)
        PUSH(arena, &game.items, read_item(&reader, i));
    read_ending(&reader, &game);
    return game;
}
