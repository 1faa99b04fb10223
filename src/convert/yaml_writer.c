/* Builds the tree, and lays it out. How each scalar is quoted is left to yaml_quoting.c. */
#include "convert/yaml_writer.h"

#include "convert/escape_text.h"
#include "convert/yaml_quoting.h"

enum { STEP = 2, ENTRY_INDENT = STEP };

enum out_kind { OUT_MAP, OUT_LIST, OUT_SCALAR, OUT_COMMENT };

struct yaml_out {
    struct arena *arena;
    enum out_kind kind;
    const char *key;
    struct scalar scalar;
    bool optional;
    struct yaml_out *first, *last, *next;
};

struct yaml_out *yaml_out_new(struct arena *arena)
{
    struct yaml_out *file = NEW(arena, struct yaml_out);

    file->arena = arena;
    return file;
}

static struct yaml_out *add(struct yaml_out *parent, enum out_kind kind, const char *key)
{
    struct yaml_out *member = yaml_out_new(parent->arena);

    member->kind = kind;
    member->key = key;
    *(parent->last ? &parent->last->next : &parent->first) = member;
    return parent->last = member;
}

static void add_scalar(struct yaml_out *parent, const char *key, enum scalar_use use,
                       const char *text)
{
    if (text)
        add(parent, OUT_SCALAR, key)->scalar = (struct scalar){use, text};
}

struct yaml_out *yaml_add_map(struct yaml_out *parent, const char *key)
{
    return add(parent, OUT_MAP, key);
}

struct yaml_out *yaml_add_list(struct yaml_out *parent, const char *key)
{
    return add(parent, OUT_LIST, key);
}

struct yaml_out *yaml_optional(struct yaml_out *collection)
{
    collection->optional = true;
    return collection;
}

void yaml_add_text(struct yaml_out *parent, const char *key, const char *text)
{
    add_scalar(parent, key, SCALAR_TEXT, text);
}

void yaml_add_texts(struct yaml_out *parent, const char *key, const struct strings *texts)
{
    struct yaml_out *list = yaml_optional(yaml_add_list(parent, key));

    EACH (text, texts)
        yaml_add_text(list, NULL, *text);
}

void yaml_add_prose(struct yaml_out *parent, const char *key, const char *text)
{
    yaml_add_text(parent, key, escape_template(parent->arena, text));
}

void yaml_add_code(struct yaml_out *parent, const char *key, const char *code)
{
    add_scalar(parent, key, SCALAR_CODE, code);
}

void yaml_add_word(struct yaml_out *parent, const char *key, const char *word)
{
    add_scalar(parent, key, SCALAR_WORD, word);
}

void yaml_add_quoted(struct yaml_out *parent, const char *key, const char *text)
{
    add_scalar(parent, key, SCALAR_QUOTED, text);
}

void yaml_add_number(struct yaml_out *parent, const char *key, long number)
{
    yaml_add_word(parent, key, text_format(parent->arena, "%ld", number));
}

void yaml_add_comment(struct yaml_out *parent, const char *text)
{
    if (text)
        add(parent, OUT_COMMENT, NULL)->scalar.text = text;
}

/* The first of this member and those after it that is to be written, or null. */
static const struct yaml_out *shown(const struct yaml_out *member)
{
    while (member && member->optional && !shown(member->first))
        member = member->next;
    return member;
}

static void add_key(struct buffer *out, const char *key, bool in_brackets)
{
    quoting_add_inline(out, (struct scalar){SCALAR_TEXT, key}, in_brackets);
    buffer_add_char(out, ':');
}

/* Writes a collection in brackets. Gives up once the buffer is longer than `limit`, or on meeting
 * what reads badly there: a comment, code, a sentence, or brackets too deep. */
static bool add_bracketed(struct buffer *out, const struct yaml_out *it, size_t limit, int depth)
{
    if (it->kind == OUT_SCALAR) {
        quoting_add_inline(out, it->scalar, true);
        return quoting_suits_brackets(it->scalar) && out->length <= limit;
    }
    if (it->kind == OUT_COMMENT || depth == 0)
        return false;
    buffer_add_char(out, it->kind == OUT_MAP ? '{' : '[');
    for (const struct yaml_out *member = shown(it->first); member; member = shown(member->next)) {
        if (member != shown(it->first))
            buffer_add(out, ", ");
        if (member->key) {
            add_key(out, member->key, true);
            buffer_add_char(out, ' ');
        }
        if (member->kind == OUT_MAP || !add_bracketed(out, member, limit, depth - 1))
            return false;
    }
    buffer_add_char(out, it->kind == OUT_MAP ? '}' : ']');
    return out->length <= limit;
}

static void add_members(struct buffer *out, const struct yaml_out *parent, int indent, bool begun);

/* Writes what follows a key's colon or an item's dash, on the line that began at `margin`. */
static void add_value(struct buffer *out, const struct yaml_out *it, int indent, size_t margin)
{
    size_t start = out->length;
    bool empty = !shown(it->first);

    buffer_add_char(out, ' ');
    if (it->kind == OUT_SCALAR) {
        quoting_add(out, it->scalar, (int)(out->length - margin), indent + STEP);
    } else if ((indent || empty) &&
               add_bracketed(out, it, empty ? SIZE_MAX : margin + QUOTING_WIDTH, 2)) {
        buffer_add_char(out, '\n');
    } else {
        bool beside_dash = !it->key && shown(it->first)->kind != OUT_COMMENT;
        out->length = start;
        buffer_add_char(out, beside_dash ? ' ' : '\n');
        add_members(out, it, indent + STEP, beside_dash);
    }
}

/* If `begun`, the first member's line has been indented already. */
static void add_members(struct buffer *out, const struct yaml_out *parent, int indent, bool begun)
{
    bool gap = false;

    for (const struct yaml_out *member = shown(parent->first); member;
         member = shown(member->next), begun = false) {
        if (gap)
            buffer_add_char(out, '\n');

        size_t margin = out->length - (begun ? (size_t)indent : 0);
        if (member->kind == OUT_COMMENT) {
            quoting_add_comment(out, member->scalar.text, indent);
            gap = !indent && member == parent->first;
            continue;
        }
        buffer_format(out, "%*s", begun ? 0 : indent, "");
        if (member->key)
            add_key(out, member->key, false);
        else
            buffer_add_char(out, '-');
        add_value(out, member, indent, margin);

        /* A blank line follows each section, and each entry of a section that takes several
         * lines. */
        bool tall = memchr(out->bytes + margin, '\n', out->length - margin - 1);
        gap = !indent || (indent == ENTRY_INDENT && tall && member->kind == OUT_MAP);
    }
}

const char *yaml_out_text(const struct yaml_out *file)
{
    struct buffer out = {.arena = file->arena};

    add_members(&out, file, 0, false);
    return buffer_text(&out);
}
