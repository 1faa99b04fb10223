/* Parses lines of grammar, both when a story is compiled and when a verb is loaded. */
#include "engine/game/grammar.h"

#include "base/utf8.h"
#include "engine/game/tokenizer.h"

enum { MOST_PARTS = 24 };

static const struct {
    const char *name;
    enum role slot;
} slots[] = {
    {"NOUN", ROLE_NOUN},   {"NOUNS", ROLE_NOUN},          {"SECOND", ROLE_SECOND},
    {"THIRD", ROLE_THIRD}, {"DIRECTION", ROLE_DIRECTION}, {"NUMBER", ROLE_NUMBER},
    {"TEXT", ROLE_TEXT},   {"PLACE", ROLE_NOUN},
};

const struct grammar_part *grammar_slot(const struct grammar_line *line, enum role slot)
{
    EACH (part, line)
        if (part->slot == slot)
            return part;
    return NULL;
}

bool grammar_has_slot(const struct grammar_line *line, enum role slot)
{
    return grammar_slot(line, slot) != NULL;
}

static const char *read_slot(struct arena *arena, const char *text, struct grammar_line *line)
{
    const char *colon = strchr(text, ':');
    const char *name = colon ? text_slice(arena, text, (size_t)(colon - text)) : text;

    for (int i = 0; i < COUNT_OF(slots); i++) {
        if (!text_equal(name, slots[i].name))
            continue;
        PUSH(arena, line,
             (struct grammar_part){.slot = slots[i].slot,
                                   .many = text_equal(name, "NOUNS"),
                                   .place = text_equal(name, "PLACE"),
                                   .named = colon ? colon + 1 : NULL});
        return NULL;
    }
    return text_format(arena,
                       "%s is not a slot.\nThe slots are NOUN, NOUNS, SECOND, THIRD, DIRECTION, "
                       "PLACE, NUMBER, TEXT and WORD. Write other words in lower case.",
                       name);
}

static void add_fixed_word(struct arena *arena, struct grammar_line *line, struct strings words,
                           bool optional)
{
    PUSH(arena, line,
         (struct grammar_part){.slot = ROLE_NONE, .words = words, .optional = optional});
}

static const char *read_fixed_word(struct arena *arena, const char *text, struct grammar_line *line)
{
    bool optional = *text == '(' && text_ends(text, ")");
    struct strings choices = text_split(arena, text, "/");
    struct strings words = {0};

    if (!optional && strpbrk(text, "()[]<>{}|"))
        return text_format(arena,
                           "\"%s\" is not a split word.\n"
                           "Write a/b for either word, and (a) for one that may be left out.",
                           text);
    EACH (choice, &choices) {
        if (!(*choice)[strspn(*choice, "abcdefghijklmnopqrstuvwxyz")]) {
            PUSH(arena, &words, *choice);
            continue;
        }

        struct words cut = tokenize(arena, *choice);
        if (cut.count > 1 && choices.count == 1 && !optional) {
            /* Players' hyphens separate words, so "x-ray" is two. */
            EACH (word, &cut)
                add_fixed_word(arena, line, text_split(arena, word->text, " "), false);
            return NULL;
        }
        if (cut.count != 1)
            return text_format(arena,
                               "each choice in \"%s\" must be one word.\n"
                               "Give the longer phrasing a line of its own.",
                               text);
        PUSH(arena, &words, cut.items[0].text);
    }
    if (!words.count)
        return "a \"/\" stands alone.\nWrite a/b with no spaces.";
    add_fixed_word(arena, line, words, optional);
    return NULL;
}

/* Parses a line such as `get/take WORD`. Its verbs are not tokenized, so they may hold any
 * character but a space or a slash. */
static const char *read_two_words(struct arena *arena, const struct strings *parts,
                                  struct grammar_line *line)
{
    struct strings words = text_split(arena, utf8_fold(arena, parts->items[0]), "/");

    if (parts->count != 2 || text_equal(parts->items[0], "WORD") || !words.count)
        return "WORD goes after the verb's own word, and ends the line.\n"
               "Write a line such as: get/take WORD";
    add_fixed_word(arena, line, words, false);
    PUSH(arena, line, (struct grammar_part){.slot = ROLE_TEXT});
    line->two_words = true;
    return NULL;
}

/* `repeats` allows a slot to be used twice. */
static const char *read_parts(struct arena *arena, const struct strings *parts, bool repeats,
                              struct grammar_line *line)
{
    EACH (part, parts) {
        size_t capitals = strspn(*part, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        bool named =
            (text_starts(*part, "NUMBER:") || text_starts(*part, "TEXT:")) && (*part)[capitals + 1];
        const char *fault = named || (capitals > 1 && !(*part)[capitals])
                                ? read_slot(arena, *part, line)
                                : read_fixed_word(arena, *part, line);
        if (fault)
            return fault;

        const struct grammar_part *last = &line->items[line->count - 1];
        if (!repeats && last->slot != ROLE_NONE && grammar_slot(line, last->slot) != last)
            return text_format(arena,
                               "the slot %.*s is used twice.\n"
                               "A line's things are NOUN or NOUNS, then SECOND, then THIRD.",
                               (int)capitals, *part);
    }
    if (!line->count)
        return "this line of grammar is empty.\nWrite words and slots, such as: ring NOUN";
    if (line->count > MOST_PARTS)
        return text_format(arena, "a line of grammar may have at most %d parts.\nShorten it.",
                           MOST_PARTS);
    return NULL;
}

const char *grammar_read(struct arena *arena, const char *text, struct grammar_line *line)
{
    struct strings parts = text_split(arena, text, " \t\r\n");

    *line = (struct grammar_line){0};
    if (strings_find(&parts, "WORD") >= 0)
        return read_two_words(arena, &parts, line);

    const char *fault = read_parts(arena, &parts, false, line);
    if (!fault && line->items[0].optional)
        return "a line cannot begin with a word that may be left out.\n"
               "Write two lines, one with the word and one without.";
    return fault;
}

const char *grammar_read_form(struct arena *arena, const char *text, struct grammar_line *line)
{
    struct strings parts = text_split(arena, text, " \t\r\n");
    int count = 0;

    *line = (struct grammar_line){0};

    const char *fault = read_parts(arena, &parts, true, line);
    if (fault)
        return fault;
    EACH (part, line) {
        if ((int)part->slot < THING_SLOT_COUNT)
            return "a slot's form cannot name a thing.\n"
                   "Use NUMBER, TEXT and DIRECTION here, and NOUN in the verb's grammar.";
        count += part->slot != ROLE_NONE;
    }
    return count > MOST_SLOTS_IN_FORM ? "a slot's form may have at most three slots of its own.\n"
                                        "Give some of them a named slot."
                                      : NULL;
}

struct strings grammar_keys(struct arena *arena, const struct grammar_line *line)
{
    struct strings keys = line->items[0].words;

    if (!keys.count)
        PUSH(arena, &keys, "");
    return keys;
}

static bool is_particle(const struct grammar_part *part)
{
    EACH (word, &part->words)
        if (!text_among(*word, "up down on off out away over back apart open shut"))
            return false;
    return part->slot == ROLE_NONE;
}

bool grammar_move_particle(struct arena *arena, const struct grammar_line *line,
                           struct grammar_line *turned)
{
    const struct grammar_part *parts = line->items;

    if (line->count != 3 || parts[0].slot != ROLE_NONE)
        return false;
    if (!(is_particle(&parts[1]) && parts[2].slot == ROLE_NOUN) &&
        !(is_particle(&parts[2]) && parts[1].slot == ROLE_NOUN))
        return false;
    *turned =
        (struct grammar_line){.library = line->library, .phrasing = line->phrasing, .turned = true};
    PUSH(arena, turned, parts[0]);
    PUSH(arena, turned, parts[2]);
    PUSH(arena, turned, parts[1]);
    turned->items[1].optional = turned->items[2].optional = false;
    return true;
}
