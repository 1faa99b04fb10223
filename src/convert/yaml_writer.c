/* Building an outline, and laying it out. How each scalar is spelt is left to yaml_quoting.c. */
#include "convert/yaml_writer.h"

#include "convert/escape_text.h"
#include "convert/yaml_quoting.h"

enum { STEP = 2, ENTRY_INDENT = STEP };

enum part { PART_MAP, PART_LIST, PART_SCALAR, PART_COMMENT };

struct outline {
    struct arena *arena;
    enum part part;
    const char *key;
    struct scalar scalar;
    bool optional;
    struct outline *first, *last, *next;
};

struct outline *outline_start(struct arena *arena)
{
    struct outline *file = NEW(arena, struct outline);

    file->arena = arena;
    return file;
}

static struct outline *add(struct outline *parent, enum part part, const char *key)
{
    struct outline *member = outline_start(parent->arena);

    member->part = part;
    member->key = key;
    *(parent->last ? &parent->last->next : &parent->first) = member;
    return parent->last = member;
}

static void add_scalar(struct outline *parent, const char *key, enum scalar_use use,
                       const char *text)
{
    if (text)
        add(parent, PART_SCALAR, key)->scalar = (struct scalar){use, text};
}

struct outline *outline_map(struct outline *parent, const char *key)
{
    return add(parent, PART_MAP, key);
}

struct outline *outline_list(struct outline *parent, const char *key)
{
    return add(parent, PART_LIST, key);
}

struct outline *outline_if_any(struct outline *collection)
{
    collection->optional = true;
    return collection;
}

void outline_text(struct outline *parent, const char *key, const char *text)
{
    add_scalar(parent, key, SCALAR_TEXT, text);
}

void outline_texts(struct outline *parent, const char *key, const struct strings *texts)
{
    struct outline *list = outline_if_any(outline_list(parent, key));

    EACH (text, texts)
        outline_text(list, NULL, *text);
}

void outline_prose(struct outline *parent, const char *key, const char *text)
{
    outline_text(parent, key, prose_template(parent->arena, text));
}

void outline_code(struct outline *parent, const char *key, const char *code)
{
    add_scalar(parent, key, SCALAR_CODE, code);
}

void outline_word(struct outline *parent, const char *key, const char *word)
{
    add_scalar(parent, key, SCALAR_WORD, word);
}

void outline_quoted(struct outline *parent, const char *key, const char *text)
{
    add_scalar(parent, key, SCALAR_QUOTED, text);
}

void outline_number(struct outline *parent, const char *key, long number)
{
    outline_word(parent, key, text_format(parent->arena, "%ld", number));
}

void outline_comment(struct outline *parent, const char *text)
{
    if (text)
        add(parent, PART_COMMENT, NULL)->scalar.text = text;
}

/* The first of this member and those after it that is to be written, or null. */
static const struct outline *shown(const struct outline *member)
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
static bool add_bracketed(struct buffer *out, const struct outline *it, size_t limit, int depth)
{
    if (it->part == PART_SCALAR) {
        quoting_add_inline(out, it->scalar, true);
        return quoting_suits_brackets(it->scalar) && out->length <= limit;
    }
    if (it->part == PART_COMMENT || depth == 0)
        return false;
    buffer_add_char(out, it->part == PART_MAP ? '{' : '[');
    for (const struct outline *member = shown(it->first); member; member = shown(member->next)) {
        if (member != shown(it->first))
            buffer_add(out, ", ");
        if (member->key) {
            add_key(out, member->key, true);
            buffer_add_char(out, ' ');
        }
        if (member->part == PART_MAP || !add_bracketed(out, member, limit, depth - 1))
            return false;
    }
    buffer_add_char(out, it->part == PART_MAP ? '}' : ']');
    return out->length <= limit;
}

static void add_members(struct buffer *out, const struct outline *parent, int indent, bool begun);

/* Writes what follows a key's colon or an item's dash, on the line that began at `margin`. */
static void add_value(struct buffer *out, const struct outline *it, int indent, size_t margin)
{
    size_t start = out->length;
    bool empty = !shown(it->first);

    buffer_add_char(out, ' ');
    if (it->part == PART_SCALAR) {
        quoting_add(out, it->scalar, (int)(out->length - margin), indent + STEP);
    } else if ((indent || empty) &&
               add_bracketed(out, it, empty ? SIZE_MAX : margin + QUOTING_WIDTH, 2)) {
        buffer_add_char(out, '\n');
    } else {
        bool beside_dash = !it->key && shown(it->first)->part != PART_COMMENT;
        out->length = start;
        buffer_add_char(out, beside_dash ? ' ' : '\n');
        add_members(out, it, indent + STEP, beside_dash);
    }
}

/* If `begun`, the first member's line has been indented already. */
static void add_members(struct buffer *out, const struct outline *parent, int indent, bool begun)
{
    bool gap = false;

    for (const struct outline *member = shown(parent->first); member;
         member = shown(member->next), begun = false) {
        if (gap)
            buffer_add_char(out, '\n');

        size_t margin = out->length - (begun ? (size_t)indent : 0);
        if (member->part == PART_COMMENT) {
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

        /* Sections stand apart, and so do those of their entries that take several lines. */
        bool tall = memchr(out->bytes + margin, '\n', out->length - margin - 1);
        gap = !indent || (indent == ENTRY_INDENT && tall && member->part == PART_MAP);
    }
}

const char *outline_yaml(const struct outline *file)
{
    struct buffer out = {.arena = file->arena};

    add_members(&out, file, 0, false);
    return buffer_text(&out);
}
