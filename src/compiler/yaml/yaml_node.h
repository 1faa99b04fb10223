/* The tree into which a story file is parsed, from YAML or from JSON. Each node knows where it was
 * written. */
#ifndef COMPILER_YAML_YAML_NODE_H
#define COMPILER_YAML_YAML_NODE_H

#include "compiler/yaml/source_text.h"

enum yaml_kind {
    /* read_yaml() makes these. */
    YAML_NOTHING,
    YAML_TEXT,
    YAML_LIST,
    YAML_TABLE, /* the author chooses its keys */

    /* Validation makes these, since only the schema can tell them from the kinds above. */
    YAML_RECORD, /* the format chooses its keys */
    YAML_BOOL,   /* its text is "true" or "false" */
    YAML_NUMBER,
    YAML_ID,  /* a value that names a thing */
    YAML_MAP, /* a value that is a map */
};

enum yaml_style {
    STYLE_PLAIN,   /* with no quotes or brackets */
    STYLE_QUOTED,  /* in single or double quotes */
    STYLE_BLOCK,   /* under `|` or `>` */
    STYLE_FLOW,    /* in brackets or braces */
    STYLE_IMPLIED, /* not written: the list or record for which its one member stands */
};

struct yaml_node {
    const char *key; /* in its table or record */
    const char *text;
    struct yaml_node *first, *next; /* its first member; the next of its parent's */
    const struct schema *schema;    /* null until the node has been validated */
    const char *path; /* set only on a text with alternatives: see alternative_paths.c */

    const struct source_text *src;
    int key_at, at, end; /* offsets into src->text */
    enum yaml_kind kind : 8;
    enum yaml_style style : 8;
    enum { ENTRY_NONE, ENTRY_PLAIN, ENTRY_THING } entry : 8; /* in a YAML_MAP: what its key is */
    bool lost_member; /* an invalid member was removed, so do not report any as missing */
};

/* Points `member` at each member in turn. A null parent has none. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define MEMBERS(member, parent)                                                                    \
    for (struct yaml_node *member = yaml_first(parent); member; member = member->next)
// NOLINTEND(bugprone-macro-parentheses)

static inline struct yaml_node *yaml_first(const struct yaml_node *parent)
{
    return parent ? parent->first : NULL;
}

int yaml_count(const struct yaml_node *parent);

/* Members by key. Each takes null for the parent, and gives null or false for a missing one. */
struct yaml_node *yaml_get(const struct yaml_node *parent, const char *key);
const char *yaml_text(const struct yaml_node *parent, const char *key);
bool yaml_flag(const struct yaml_node *parent, const char *key);
bool yaml_has_item(const struct yaml_node *parent, const char *key, const char *item);

/* Adds a member at the end, with any that follow it. */
void yaml_append(struct yaml_node *parent, struct yaml_node *member);
void yaml_remove(struct yaml_node *parent, const char *key);

/* Takes the first member away and returns it, or null. */
struct yaml_node *yaml_shift(struct yaml_node *parent);

struct source_pos yaml_pos(const struct yaml_node *yaml);
struct source_pos yaml_key_pos(const struct yaml_node *yaml);

/* Where a byte of the node's text was written, allowing for indentation, quotes and escapes. */
struct source_pos yaml_pos_within(const struct yaml_node *yaml, size_t offset);

/* The line on which the node's text begins: for a block, the one after the "|" or ">". */
int yaml_line(const struct yaml_node *yaml);

#endif
