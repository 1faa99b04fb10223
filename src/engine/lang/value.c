/* Making, comparing and copying values, and converting them to and from JSON. */
#include "engine/lang/value.h"

#include <math.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "engine/lang/value_map.h"

struct value value_truth(bool truth)
{
    return (struct value){.type = VALUE_TRUTH, .truth = truth};
}

struct value value_number(int64_t number)
{
    return (struct value){.type = VALUE_NUMBER, .number = number};
}

struct value value_int(int whole)
{
    return value_number(whole * NUMBER_ONE);
}

struct value value_list(const struct values *items)
{
    return (struct value){.type = VALUE_LIST, .items = items->items, .count = items->count};
}

struct value value_thing(const char *id)
{
    return id ? (struct value){.type = VALUE_THING, .id = id} : NOTHING;
}

struct value value_text(const char *text)
{
    return text ? (struct value){.type = VALUE_TEXT, .text = text} : NOTHING;
}

struct value value_plain(struct arena *arena, const char *text)
{
    struct buffer escaped = {.arena = arena};

    if (!text || !strpbrk(text, TEMPLATE_MARKS))
        return value_text(text);
    for (; *text; text++) {
        if (strchr(TEMPLATE_MARKS, *text))
            buffer_add_char(&escaped, '\\');
        buffer_add_bytes(&escaped, *text == '\n' ? "n" : text, 1);
    }
    return value_text(buffer_text(&escaped));
}

struct value value_as_typed(struct value text)
{
    text.typed = text.type == VALUE_TEXT;
    return text;
}

struct value value_plain_list(struct arena *arena, struct strings texts)
{
    struct values values = {0};

    EACH (text, &texts)
        PUSH(arena, &values, value_plain(arena, *text));
    return value_list(&values);
}

char value_next_char(const char **text)
{
    const char *at = *text;

    if (at[0] == '\\' && at[1] && strchr("{}[]\"'\\n", at[1])) {
        *text += 2;
        return (char)(at[1] == 'n' ? '\n' : at[1]);
    }
    *text += *at != '\0';
    return *at;
}

const char *value_unescaped(struct arena *arena, struct value text)
{
    struct buffer plain = {.arena = arena};

    if (!strchr(text.text, '\\'))
        return text.text;
    for (const char *at = text.text; *at;)
        buffer_add_char(&plain, value_next_char(&at));
    return buffer_text(&plain);
}

bool value_needs_expanding(struct value text)
{
    for (const char *at = text.text; *at; value_next_char(&at))
        if (*at == '{' || *at == '\n' || (*at == '[' && at[1] == '['))
            return true;
    return false;
}

bool value_is_true(struct value value)
{
    switch (value.type) {
    case VALUE_TRUTH: return value.truth;
    case VALUE_NUMBER: return value.number != 0;
    case VALUE_TEXT: return *value.text != '\0';
    case VALUE_THING: return true;
    case VALUE_LIST:
    case VALUE_MAP: return value.count > 0;
    default: return false;
    }
}

/* Compares the characters that two texts stand for, so that "\{" equals "{". */
static bool texts_equal(const char *a, const char *b)
{
    while (*a && *b)
        if (value_next_char(&a) != value_next_char(&b))
            return false;
    return *a == *b;
}

/* Reads one character of a template, or one escape, as a small letter. */
static int32_t next_small_letter(const char **text)
{
    return utf8proc_tolower(**text == '\\' ? value_next_char(text) : utf8_next(text));
}

static bool texts_equal_but_for_capitals(const char *a, const char *b)
{
    while (*a && *b)
        if (next_small_letter(&a) != next_small_letter(&b))
            return false;
    return *a == *b;
}

bool value_equal(struct value a, struct value b)
{
    if (a.type <= VALUE_TRUTH && b.type <= VALUE_TRUTH)
        return value_is_true(a) == value_is_true(b);
    if (a.type != b.type || a.count != b.count)
        return false;
    if (a.type == VALUE_NUMBER)
        return a.number == b.number;
    if (a.type == VALUE_TEXT)
        return a.typed == b.typed ? texts_equal(a.text, b.text)
                                  : texts_equal_but_for_capitals(a.text, b.text);
    if (a.type == VALUE_THING)
        return text_equal(a.id, b.id);
    for (int i = 0; i < a.count; i++)
        if (!value_equal(a.items[i], b.items[i]))
            return false;
    return true;
}

size_t value_size(struct value value, int depth)
{
    size_t size = 1;

    if (value.type == VALUE_TEXT)
        return size + strlen(value.text);
    if (value.type >= VALUE_LIST && depth == 0)
        return LIMIT_TEXT_BYTES + 1;
    for (int i = 0; i < value.count && size <= LIMIT_TEXT_BYTES; i++)
        size += value_size(value.items[i], depth - 1);
    return size;
}

const char *value_type_name(enum value_type type)
{
    static const char *const names[] = {
        [VALUE_NOTHING] = "nothing", [VALUE_TRUTH] = "true or false", [VALUE_NUMBER] = "a number",
        [VALUE_TEXT] = "a text",     [VALUE_THING] = "a thing",       [VALUE_LIST] = "a list",
        [VALUE_MAP] = "a map",
    };

    return names[type];
}

static void add_as_code(struct buffer *out, struct value value)
{
    bool map = value.type == VALUE_MAP;

    switch (value.type) {
    case VALUE_NOTHING: buffer_add(out, "nothing"); return;
    case VALUE_TRUTH: buffer_add(out, value.truth ? "true" : "false"); return;
    case VALUE_NUMBER: buffer_add(out, number_text(out->arena, value.number)); return;
    case VALUE_TEXT: buffer_format(out, "\"%s\"", value.text); return;
    case VALUE_THING: buffer_add(out, value.id); return;
    default: break;
    }
    buffer_add_char(out, '[');
    for (int i = 0; i < value.count; i++) {
        buffer_add(out, !i ? "" : map && i % 2 ? " => " : ", ");
        add_as_code(out, value.items[i]);
    }
    buffer_add(out, map && !value.count ? "=>]" : "]");
}

const char *value_as_code(struct arena *arena, struct value value)
{
    struct buffer out = {.arena = arena};

    add_as_code(&out, value);
    return buffer_text(&out);
}

struct value value_copy(struct arena *arena, struct value value)
{
    if (value.type == VALUE_TEXT)
        return value_text(text_copy(arena, value.text));
    if (value.type == VALUE_THING)
        return value_thing(text_copy(arena, value.id));
    if (value.type >= VALUE_LIST) {
        struct value *items = NEW_ARRAY(arena, struct value, value.count);
        for (int i = 0; i < value.count; i++)
            items[i] = value_copy(arena, value.items[i]);
        value.items = items;
    }
    return value;
}

static void write_number(struct buffer *out, int64_t number)
{
    const int64_t fifteen_digits = INT64_C(1000000000000000);
    bool exact = number > -fifteen_digits && number < fifteen_digits;

    buffer_add(out, exact ? "" : "{\"number\":\"");
    buffer_add(out, number_text(out->arena, number));
    buffer_add(out, exact ? "" : "\"}");
}

void value_write(struct buffer *out, struct value value)
{
    switch (value.type) {
    case VALUE_NOTHING: buffer_add(out, "null"); break;
    case VALUE_TRUTH: buffer_add(out, value.truth ? "true" : "false"); break;
    case VALUE_NUMBER: write_number(out, value.number); break;
    case VALUE_TEXT: json_quote(out, value.text); break;
    case VALUE_THING:
        buffer_add(out, "{\"id\":");
        json_quote(out, value.id);
        buffer_add_char(out, '}');
        break;
    case VALUE_LIST:
    case VALUE_MAP:
        buffer_add(out, value.type == VALUE_MAP ? "{\"map\":[" : "[");
        for (int i = 0; i < value.count; i++) {
            buffer_add(out, i ? "," : "");
            value_write(out, value.items[i]);
        }
        buffer_add(out, value.type == VALUE_MAP ? "]}" : "]");
        break;
    }
}

struct value value_read(struct arena *arena, const cJSON *json)
{
    if (!json)
        return NOTHING;
    if (cJSON_IsBool(json))
        return value_truth(cJSON_IsTrue(json));
    if (cJSON_IsNumber(json))
        return value_number(llround(json->valuedouble * (double)NUMBER_ONE));
    if (cJSON_IsString(json))
        return value_text(json->valuestring);
    if (cJSON_IsArray(json)) {
        struct values items = {0};
        JSON_EACH (item, json)
            PUSH(arena, &items, value_read(arena, item));
        return value_list(&items);
    }

    const char *digits = json_text(json, "number");
    int64_t number = 0;
    if (digits && number_read(digits, &number))
        return value_number(number);
    if (json_get(json, "map"))
        return map_of(arena, value_read(arena, json_get(json, "map")));
    if (json_text(json, "text"))
        return value_text(json_text(json, "text"));
    return value_thing(json_text(json, "id"));
}
