/* The two writers. They differ only in what they leave out and in how they write code. */
#include "compiler/write_json.h"

#include "engine/lang/value.h"
#include "compiler/schema.h"

void emit_comma(struct buffer *out)
{
    if (out->length && !strchr("{[:", out->bytes[out->length - 1]))
        buffer_add_char(out, ',');
}

void emit_key(struct buffer *out, const char *key)
{
    emit_comma(out);
    json_quote(out, key);
    buffer_add_char(out, ':');
}

void emit_text(struct buffer *out, const char *key, const char *text)
{
    if (!text)
        return;
    emit_key(out, key);
    json_quote(out, text);
}

void emit_strings(struct buffer *out, const struct strings *strings)
{
    buffer_add_char(out, '[');
    EACH (string, strings) {
        emit_comma(out);
        json_quote(out, *string);
    }
    buffer_add_char(out, ']');
}

void emit_code(struct buffer *out, const struct datum *datum)
{
    buffer_add_char(out, '{');
    emit_text(out, "text", datum->text);
    emit_text(out, "file", datum->sheet->path);
    buffer_format(out, ",\"line\":%d%s}", datum_line(datum),
                  datum->sheet->library ? ",\"library\":true" : "");
}

static struct value value_of(const struct datum *datum)
{
    int64_t number = 0;

    switch (datum->kind) {
    case DATUM_TEXT: return value_text(datum->text);
    case DATUM_ID: return value_thing(datum->text);
    case DATUM_TRUTH: return value_truth(text_equal(datum->text, "true"));
    case DATUM_NUMBER: return number_read(datum->text, &number) ? value_number(number) : NOTHING;
    default: return NOTHING;
    }
}

/* A single value, or else all the members, each by `emit`. */
static void emit_any(struct buffer *out, const struct datum *datum,
                     void (*emit)(struct buffer *out, const struct datum *member))
{
    bool list = datum->kind == DATUM_LIST;

    if (!list && datum->kind != DATUM_TABLE && datum->kind != DATUM_RECORD) {
        value_write(out, value_of(datum));
        return;
    }
    buffer_add_char(out, list ? '[' : '{');
    MEMBERS (member, datum) {
        if (list)
            emit_comma(out);
        else
            emit_key(out, member->key);
        emit(out, member);
    }
    buffer_add_char(out, list ? ']' : '}');
}

void emit_definition(struct buffer *out, const struct datum *datum)
{
    if (datum->style == STYLE_IMPLIED && datum_count(datum) == 1)
        emit_definition(out, datum->first);
    else
        emit_any(out, datum, emit_definition);
}

static bool is_built(const struct datum *part)
{
    if (part->shape->traits & UNBUILT)
        return false;
    if (part->kind == DATUM_TRUTH)
        return text_equal(part->text, "true");
    return part->text || part->first || part->shape->form == FORM_VALUE;
}

void emit_parts(struct buffer *out, const struct datum *record)
{
    MEMBERS (part, record)
        if (is_built(part)) {
            emit_key(out, part->key);
            emit_built(out, part);
        }
}

void emit_built(struct buffer *out, const struct datum *datum)
{
    if (datum->kind == DATUM_RECORD) {
        buffer_add_char(out, '{');
        emit_parts(out, datum);
        buffer_add_char(out, '}');
    } else if (datum->kind == DATUM_TEXT && datum->sheet->library &&
               text_among(datum->shape->key, "grammar phrasings")) {
        /* A fresh process reads hundreds of these for one command, and never asks for their place.
         */
        json_quote(out, datum->text);
    } else if (datum->kind == DATUM_TEXT && datum->shape->form >= FORM_COMMAND) {
        emit_code(out, datum);
    } else if (datum->kind == DATUM_TEXT && datum->shape->form == FORM_TEXT) {
        /* A name that was written under "|" is not meant to end its line. */
        size_t length = strlen(datum->text);
        json_quote(out, length && datum->text[length - 1] == '\n'
                            ? text_trim(out->arena, datum->text)
                            : datum->text);
    } else {
        emit_any(out, datum, emit_built);
    }
}
