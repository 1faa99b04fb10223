/* Flags, numbers, names, texts, and the values that may be any of those. */
#include "compiler/validate_scalar.h"

#include <math.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/utf8.h"
#include "engine/lang/code.h"
#include "compiler/schema.h"
#include "compiler/yaml/yaml_pitfalls.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

bool scalar_is_null(const struct datum *datum)
{
    return datum->kind == DATUM_NOTHING ||
           (datum->kind == DATUM_TEXT && datum->style == STYLE_PLAIN &&
            (!*datum->text || text_among(datum->text, "~ null Null NULL")));
}

/* How much of the text, from its start, is an id. */
static size_t id_length(const char *text)
{
    return *text >= 'a' && *text <= 'z' ? strspn(text, LETTERS DIGITS "_") : 0;
}

static const char *mended_id(struct arena *arena, const char *name)
{
    struct strings words = text_split(arena, utf8_fold(arena, name), " -.'");
    const char *id = text_join(arena, &words, "_");

    return *id && !id[id_length(id)] ? id : "iron_key";
}

void scalar_check_name(struct notes *notes, const struct shape *shape, const char *name,
                       struct spot spot)
{
    size_t length = id_length(name);

    if (length && name[length] == '.' && shape->traits & DOTTED && id_length(name + length + 1))
        length += 1 + id_length(name + length + 1);
    if (strlen(name) > LIMIT_ID_BYTES)
        notes_error(notes, spot,
                    "%s is longer than the %d characters allowed to a name.\nShorten it.",
                    notes_quote(notes, name), LIMIT_ID_BYTES);
    else if (!length || name[length])
        notes_error(notes, spot,
                    "%s cannot be an id.\nUse small letters, digits and underscores, beginning "
                    "with a letter: \"%s\".",
                    notes_quote(notes, name), mended_id(notes->arena, name));
    else if (text_equal(name, "player") && shape->traits & UNRESERVED) {
        if (!text_equal(shape->key, "people"))
            notes_error(notes, spot,
                        "\"player\" is reserved for the player.\n"
                        "Describe the player under \"people\", or choose another name.");
    } else if (shape->traits & UNRESERVED && code_is_reserved(name))
        notes_error(notes, spot,
                    "\"%s\" is reserved: it has a meaning of its own in fragments.\n"
                    "Choose another name, such as \"the_%s\".",
                    name, name);
}

static bool become(struct datum *datum, enum datum_kind kind, const char *text)
{
    datum->kind = kind;
    datum->text = text;
    datum->first = NULL;
    return true;
}

bool scalar_spells_flag(struct notes *notes, const char *text)
{
    return text_among(utf8_fold(notes->arena, text), "true yes on false no off");
}

static bool conform_flag(struct notes *notes, struct datum *datum)
{
    const char *word = utf8_fold(notes->arena, datum->text);

    if (text_among(word, "true yes on"))
        return become(datum, DATUM_TRUTH, "true");
    if (text_among(word, "false no off"))
        return become(datum, DATUM_TRUTH, "false");
    notes_error(notes, datum_spot(datum), "\"%s\" cannot be %s.\nWrite true or false.",
                datum->shape->key, notes_quote(notes, datum->text));
    return false;
}

static bool conform_whole(struct notes *notes, struct datum *datum)
{
    int64_t number = 0;

    if (number_read(datum->text, &number) && number >= 0 && number % NUMBER_ONE == 0 &&
        number / NUMBER_ONE <= INT32_MAX)
        return become(datum, DATUM_NUMBER, datum->text);
    notes_error(notes, datum_spot(datum),
                "\"%s\" cannot be %s.\nWrite a whole number, from 0 to two thousand million.",
                datum->shape->key, notes_quote(notes, datum->text));
    return false;
}

static bool conform_choice(struct notes *notes, struct datum *datum)
{
    struct strings choices = {0};

    if (shape_part(datum->shape, datum->text))
        return true;
    for (const struct shape *choice = datum->shape->parts; choice->key; choice++)
        PUSH(notes->arena, &choices, choice->key);
    notes_error(notes, datum_spot(datum), "\"%s\" cannot be %s.\nWrite one of these: %s.",
                datum->shape->key, notes_quote(notes, datum->text),
                text_join(notes->arena, &choices, ", "));
    return false;
}

/* JSON and SQL write large and small numbers with an exponent. Gives any other text back. */
static const char *without_exponent(struct arena *arena, const char *text)
{
    char *end = NULL;

    if (text[strspn(text, DIGITS "+-.eE")] || !strpbrk(text, "eE"))
        return text;
    double number = strtod(text, &end);
    return *end || !isfinite(number) ? text : text_format(arena, "%.6f", number);
}

static bool conform_amount(struct notes *notes, struct datum *datum, int most)
{
    const char *digits = without_exponent(notes->arena, datum->text);
    int64_t number = 0;

    if (number_read(digits, &number) && llabs(number) <= most * NUMBER_ONE)
        return become(datum, DATUM_NUMBER, digits);
    notes_error(notes, datum_spot(datum), "\"%s\" cannot be %s.\nWrite a number from -%d to %d.",
                datum->key, notes_quote(notes, datum->text), most, most);
    return false;
}

static bool conform_number(struct notes *notes, struct datum *datum, const char *digits)
{
    int64_t number = 0;

    if (number_read(digits, &number))
        return become(datum, DATUM_NUMBER, digits);
    notes_error(notes, datum_spot(datum),
                "%s is not a number that a story can hold.\n"
                "Keep within nine million million, or put it in quotes to make it text.",
                notes_quote(notes, digits));
    return false;
}

/* The text in JSON's {"id": …} or {"number": …}, or null if the datum is not that. */
static const char *tagged(const struct datum *datum, const char *tag)
{
    return datum->first && !datum->first->next ? datum_text(datum, tag) : NULL;
}

static bool conform_unquoted(struct notes *notes, struct datum *datum)
{
    const char *text = datum->text;
    const char *digits = without_exponent(notes->arena, text);

    if (text_among(text, "true True TRUE"))
        return become(datum, DATUM_TRUTH, "true");
    if (text_among(text, "false False FALSE"))
        return become(datum, DATUM_TRUTH, "false");
    if (number_is_spelt(digits))
        return conform_number(notes, datum, digits);
    if (!text[id_length(text)])
        return become(datum, DATUM_ID, text);
    notes_error(notes, datum_spot(datum), "%s is not a number, true, false, nothing or an id.\n%s",
                notes_quote(notes, text),
                scalar_spells_flag(notes, text) ? SCALAR_FLAG_CURE : traps_cure(notes, text));
    return false;
}

/* A faulty value is left as `nothing`, so that what it belongs to is still known. */
static void conform_value(struct notes *notes, struct datum *datum)
{
    bool sound = true;

    if (scalar_is_null(datum) ||
        (datum->style == STYLE_PLAIN && text_equal(datum->text, "nothing")))
        become(datum, DATUM_NOTHING, NULL);
    else if (datum->kind == DATUM_TEXT)
        sound = datum->style != STYLE_PLAIN || conform_unquoted(notes, datum);
    else if (tagged(datum, "id"))
        become(datum, DATUM_ID, tagged(datum, "id"));
    else if (tagged(datum, "number"))
        sound = conform_number(notes, datum, tagged(datum, "number"));
    else if (datum->kind == DATUM_TABLE) {
        traps_explain_collection(notes, datum);
        sound = false;
    }
    if (!sound)
        become(datum, DATUM_NOTHING, NULL);
    traps_check_commas(notes, datum);
    MEMBERS (item, datum) {
        item->shape = datum->shape;
        conform_value(notes, item);
    }
}

bool scalar_conform(struct notes *notes, struct datum *datum)
{
    const struct shape *shape = datum->shape;

    if (shape->form == FORM_VALUE) {
        conform_value(notes, datum);
        return true;
    }
    if (shape->form == FORM_ID && tagged(datum, "id"))
        return become(datum, DATUM_TEXT, tagged(datum, "id"));
    if (datum->kind != DATUM_TEXT) {
        traps_explain_collection(notes, datum);
        return false;
    }
    if (shape->traits & ONE_WORD && strchr(datum->text, ' ') && !strstr(datum->text, ", "))
        notes_add(notes, NOTE_STRICT, datum_spot(datum),
                  "%s has a space in it, but \"%s\" is compared with single words.\n"
                  "Make each word an item of the list.",
                  notes_quote(notes, datum->text), shape->key);
    switch (shape->form) {
    case FORM_FLAG: return conform_flag(notes, datum);
    case FORM_WHOLE: return conform_whole(notes, datum);
    case FORM_AMOUNT: return conform_amount(notes, datum, 1);
    case FORM_FACTOR: return conform_amount(notes, datum, 100);
    case FORM_CHOICE: return conform_choice(notes, datum);
    case FORM_NAME: scalar_check_name(notes, shape, datum->text, datum_spot(datum)); return true;
    default: return true;
    }
}
