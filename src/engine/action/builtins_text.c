/* Built-ins for texts. Each fills its arguments in, works on their characters, and escapes its
 * result, so that no text can be made into a template. */
#include "engine/action/builtins_text.h"

#include "base/utf8.h"
#include "engine/action/builtins.h"
#include "engine/lang/operators.h"

static const char spaces[] = " \t\r\n";

const char *builtin_spelling(struct run *run, const char *builtin, struct value value)
{
    if (value.type == VALUE_NUMBER)
        return number_text(run->arena, value.number);
    if (value.type == VALUE_TEXT)
        return value_unescaped(run->arena, operator_key(run, value));
    if (!value_equal(value, NOTHING))
        fault_raise(FAULT_STORY, "%s() needs a text, and was given %s", builtin,
                    value_type_name(value.type));
    return "";
}

/* What is made from the player's own words is `typed` too. */
static struct value result(struct run *run, const char *text, bool typed)
{
    struct value value = value_plain(run->arena, text);

    fuel_burn(run->fuel, 4 + (long)strlen(text) / 2);
    return charge_for_value(run, typed ? value_as_typed(value) : value);
}

static int characters_between(const char *start, const char *end)
{
    int count = 0;

    for (; start < end; count++)
        utf8_next(&start);
    return count;
}

/* strstr(), paying for each comparison, so that the cost does not depend on the C library. */
static const char *search(struct run *run, const char *text, const char *part)
{
    for (;; text++) {
        size_t same = 0;
        while (part[same] && text[same] == part[same])
            same++;
        if (!part[same])
            return text;
        if (!text[same])
            return NULL;
        fuel_burn(run->fuel, (long)same / 8);
    }
}

/* Capitals are ignored as they are by value_equal(), except in looking for one typed character, as
 * code does that finds a letter's place in an alphabet. */
int builtin_text_position(struct run *run, const char *builtin, struct value text,
                          struct value part)
{
    const char *whole = builtin_spelling(run, builtin, text);
    const char *wanted = builtin_spelling(run, builtin, part);

    if (text.typed != part.typed && (text.typed || utf8_is_longer(wanted, 1))) {
        fuel_burn(run->fuel, (long)(strlen(whole) + strlen(wanted)) / 2);
        whole = utf8_in_case(run->arena, whole, false);
        wanted = utf8_in_case(run->arena, wanted, false);
    }

    const char *found = search(run, whole, wanted);
    return found ? characters_between(whole, found) + 1 : 0;
}

struct value builtin_text_slice(struct run *run, struct value text, int first, int last)
{
    const char *start = builtin_spelling(run, "slice", text);

    for (int place = 1; place < first && *start; place++)
        utf8_next(&start);

    const char *end = start;
    for (int64_t place = first; place <= last && *end; place++)
        utf8_next(&end);
    return result(run, text_slice(run->arena, start, (size_t)(end - start)), text.typed);
}

static struct value length(struct run *run, const struct value *args)
{
    const char *text = builtin_spelling(run, "length", args[0]);

    return value_int(characters_between(text, text + strlen(text)));
}

static struct value in_case(struct run *run, struct value argument, bool capitals)
{
    const char *text = builtin_spelling(run, capitals ? "upper" : "lower", argument);

    fuel_burn(run->fuel, (long)strlen(text));
    return result(run, utf8_in_case(run->arena, text, capitals), argument.typed);
}

static struct value upper(struct run *run, const struct value *args)
{
    return in_case(run, args[0], true);
}

static struct value lower(struct run *run, const struct value *args)
{
    return in_case(run, args[0], false);
}

static struct value trimmed(struct run *run, const struct value *args)
{
    return result(run, text_trim(run->arena, builtin_spelling(run, "trimmed", args[0])),
                  args[0].typed);
}

static void add_piece(struct run *run, struct values *pieces, const char *start, const char *end,
                      bool typed)
{
    struct value piece = result(run, text_slice(run->arena, start, (size_t)(end - start)), typed);

    PUSH(run->arena, pieces, piece);
}

static struct value words(struct run *run, const struct value *args)
{
    const char *at = builtin_spelling(run, "words", args[0]);
    struct values pieces = {0};

    for (; *(at += strspn(at, spaces)); at += strcspn(at, spaces))
        add_piece(run, &pieces, at, at + strcspn(at, spaces), args[0].typed);
    return charge_for_value(run, value_list(&pieces));
}

/* An empty separator splits between all the characters. */
static struct value split(struct run *run, const struct value *args)
{
    const char *at = builtin_spelling(run, "split", args[0]);
    const char *separator = builtin_spelling(run, "split", args[1]);
    struct values pieces = {0};

    if (*separator) {
        for (const char *end; (end = search(run, at, separator)); at = end + strlen(separator))
            add_piece(run, &pieces, at, end, args[0].typed);
        add_piece(run, &pieces, at, at + strlen(at), args[0].typed);
    } else {
        for (const char *end = at; utf8_next(&end); at = end)
            add_piece(run, &pieces, at, end, false);
    }
    return charge_for_value(run, value_list(&pieces));
}

static struct value join(struct run *run, const struct value *args)
{
    const char *separator = builtin_spelling(run, "join", args[1]);
    struct buffer out = {.arena = run->arena};

    for (int i = 0; i < args[0].count; i++) {
        fuel_burn(run->fuel, 4 + (long)strlen(separator) / 2);
        buffer_add(&out, i ? separator : "");
        buffer_add(&out, builtin_spelling(run, "join", args[0].items[i]));
    }
    return result(run, buffer_text(&out), false);
}

static struct value as_number(struct run *run, const struct value *args)
{
    const char *text = text_trim(run->arena, builtin_spelling(run, "as_number", args[0]));
    int64_t number = 0;

    return number_read(text, &number) ? value_number(number) : NOTHING;
}

const struct builtin builtins_of_text[] = {
    {"length", "a", 0, length, STATE_NONE, STATE_NONE},
    {"upper", "a", 0, upper, STATE_NONE, STATE_NONE},
    {"lower", "a", 0, lower, STATE_NONE, STATE_NONE},
    {"trimmed", "a", 0, trimmed, STATE_NONE, STATE_NONE},
    {"words", "a", 0, words, STATE_NONE, STATE_NONE},
    {"split", "aa", 0, split, STATE_NONE, STATE_NONE},
    {"join", "LS", 1, join, STATE_NONE, STATE_NONE},
    {"as_number", "a", 0, as_number, STATE_NONE, STATE_NONE},
    {0},
};
