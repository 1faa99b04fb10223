/* The tree into which a story is read, whether from YAML or JSON. Each datum knows its spot. */
#ifndef COMPILER_YAML_YAML_NODE_H
#define COMPILER_YAML_YAML_NODE_H

#include "compiler/yaml/source_text.h"

enum datum_kind {
    /* The reader makes these. */
    DATUM_NOTHING,
    DATUM_TEXT,
    DATUM_LIST,
    DATUM_TABLE, /* the author chooses its keys */

    /* Only its shape can tell that a datum is one of these. */
    DATUM_RECORD, /* the format chooses its keys */
    DATUM_TRUTH,  /* its text is "true" or "false" */
    DATUM_NUMBER,
    DATUM_ID, /* a value that names a thing */
};

enum datum_style {
    STYLE_PLAIN,   /* with no quotes or brackets */
    STYLE_QUOTED,  /* in single or double quotes */
    STYLE_BLOCK,   /* under `|` or `>` */
    STYLE_FLOW,    /* in brackets or braces */
    STYLE_IMPLIED, /* not written: the list or record for which its one member stands */
};

struct datum {
    const char *key; /* in its table or record */
    const char *text;
    struct datum *first, *next; /* its first member; the next of its parent's */
    const struct shape *shape;  /* null until it has been checked against one */

    const struct sheet *sheet;
    int key_at, at, end; /* offsets into the sheet */
    enum datum_kind kind : 8;
    enum datum_style style : 8;
    bool flawed; /* it lost a faulty member, so it may only seem to lack one */
};

/* Points `member` at each member in turn. A null parent has none. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define MEMBERS(member, parent)                                                                    \
    for (struct datum *member = datum_first(parent); member; member = member->next)
// NOLINTEND(bugprone-macro-parentheses)

static inline struct datum *datum_first(const struct datum *parent)
{
    return parent ? parent->first : NULL;
}

int datum_count(const struct datum *parent);

/* Members by key. Each takes null for the parent, and gives null or false for a missing one. */
struct datum *datum_get(const struct datum *parent, const char *key);
const char *datum_text(const struct datum *parent, const char *key);
bool datum_flag(const struct datum *parent, const char *key);
bool datum_lists(const struct datum *parent, const char *key, const char *item);

/* Adds a member at the end, with any that follow it. */
void datum_append(struct datum *parent, struct datum *member);
void datum_remove(struct datum *parent, const char *key);

/* Takes the first member away and returns it, or null. */
struct datum *datum_shift(struct datum *parent);

struct spot datum_spot(const struct datum *datum);
struct spot datum_key_spot(const struct datum *datum);

/* Where a byte of its text was written, allowing for indentation, quotes and escapes. */
struct spot datum_spot_within(const struct datum *datum, size_t offset);

/* The line on which its text begins, be that a blank one. */
int datum_line(const struct datum *datum);

#endif
