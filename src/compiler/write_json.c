/* Definitions and rows are written alike. They differ only in what they leave out, and in how they
 * write code. */
#include "compiler/write_json.h"

#include "compiler/schema.h"
#include "compiler/steps.h"
#include "engine/lang/value.h"

void write_comma(struct buffer *out)
{
    if (out->length && !strchr("{[:", out->bytes[out->length - 1]))
        buffer_add_char(out, ',');
}

void write_key(struct buffer *out, const char *key)
{
    write_comma(out);
    json_quote(out, key);
    buffer_add_char(out, ':');
}

void write_text(struct buffer *out, const char *key, const char *text)
{
    if (!text)
        return;
    write_key(out, key);
    json_quote(out, text);
}

void write_strings(struct buffer *out, const struct strings *strings)
{
    buffer_add_char(out, '[');
    EACH (string, strings) {
        write_comma(out);
        json_quote(out, *string);
    }
    buffer_add_char(out, ']');
}

void write_code(struct buffer *out, const struct yaml_node *yaml)
{
    if (yaml->kind == YAML_RECORD)
        yaml = yaml->first;
    buffer_add_char(out, '{');
    write_text(out, "text", yaml->text);
    if (yaml->schema->flags & TEXT_FORM)
        write_text(out, "call", schema_text_form(yaml->schema).builtin);
    write_text(out, "file", yaml->src->path);
    write_text(out, "path", yaml->path);
    if (yaml->path && alternative_path_is_per_thing(yaml->path))
        buffer_add(out, ",\"per_thing\":true");
    buffer_format(out, ",\"line\":%d%s}", yaml_line(yaml),
                  yaml->src->library ? ",\"library\":true" : "");
}

static struct value value_of(const struct yaml_node *yaml)
{
    int64_t number = 0;

    switch (yaml->kind) {
    case YAML_TEXT: return value_text(yaml->text);
    case YAML_ID: return value_thing(yaml->text);
    case YAML_BOOL: return value_truth(text_equal(yaml->text, "true"));
    case YAML_NUMBER: return number_read(yaml->text, &number) ? value_number(number) : NOTHING;
    default: return NOTHING;
    }
}

/* Writes a single value, or else all the members, each by `write_member`. */
static void write_any(struct buffer *out, const struct yaml_node *yaml,
                      void (*write_member)(struct buffer *out, const struct yaml_node *member))
{
    bool list = yaml->kind == YAML_LIST;

    if (!list && yaml->kind != YAML_TABLE && yaml->kind != YAML_RECORD && yaml->kind != YAML_MAP) {
        value_write(out, value_of(yaml));
        return;
    }
    buffer_add_char(out, list ? '[' : '{');
    MEMBERS (member, yaml) {
        if (list)
            write_comma(out);
        else
            write_key(out, member->key);
        write_member(out, member);
    }
    buffer_add_char(out, list ? ']' : '}');
}

void write_definition(struct buffer *out, const struct yaml_node *yaml)
{
    if (yaml->style == STYLE_IMPLIED && yaml_count(yaml) == 1)
        write_definition(out, yaml->first);
    else
        write_any(out, yaml, write_definition);
}

static bool is_built(const struct yaml_node *part)
{
    if (part->schema->flags & UNBUILT)
        return false;
    if (part->kind == YAML_BOOL)
        return text_equal(part->text, "true");
    return part->text || part->first || part->schema->type == TYPE_VALUE;
}

void write_parts(struct buffer *out, const struct yaml_node *record)
{
    MEMBERS (part, record)
        if (is_built(part)) {
            write_key(out,
                      part->schema->flags & TEXT_FORM ? schema_built_key(part->schema) : part->key);
            write_built(out, part);
        }
}

static struct value key_of(struct arena *arena, const struct yaml_node *entry)
{
    int64_t number = 0;

    if (entry->entry == ENTRY_THING)
        return value_thing(entry->key);
    return number_read(entry->key, &number) ? value_number(number) : value_plain(arena, entry->key);
}

static void write_map(struct buffer *out, const struct yaml_node *map)
{
    buffer_add(out, "{\"map\":[");
    MEMBERS (entry, map) {
        write_comma(out);
        value_write(out, key_of(out->arena, entry));
        buffer_add_char(out, ',');
        write_built(out, entry);
    }
    buffer_add(out, "]}");
}

/* A fragment may also be written as a record, such as {say: TEXT}. */
static bool is_code(const struct yaml_node *yaml)
{
    if (yaml->kind == YAML_RECORD)
        return yaml->schema->type == TYPE_FRAGMENT && yaml->first;
    return yaml->kind == YAML_TEXT && yaml->schema->type >= TYPE_COMMAND;
}

void write_built(struct buffer *out, const struct yaml_node *yaml)
{
    if (yaml->kind == YAML_MAP) {
        write_map(out, yaml);
    } else if (yaml->kind == YAML_RECORD && !is_code(yaml)) {
        buffer_add_char(out, '{');
        write_parts(out, yaml);
        buffer_add_char(out, '}');
    } else if (yaml->kind == YAML_TEXT && yaml->src->library &&
               text_among(yaml->schema->key, "grammar phrasings")) {
        /* No file and line: a new process loads hundreds of these for one command, and never needs
         * their positions. */
        json_quote(out, yaml->text);
    } else if (is_code(yaml)) {
        write_code(out, yaml);
    } else if (yaml->kind == YAML_TEXT && yaml->schema->type == TYPE_TEXT) {
        /* A name that was written under "|" is not meant to end its line. */
        size_t length = strlen(yaml->text);
        json_quote(out, length && yaml->text[length - 1] == '\n' ? text_trim(out->arena, yaml->text)
                                                                 : yaml->text);
    } else {
        write_any(out, yaml, write_built);
    }
}
