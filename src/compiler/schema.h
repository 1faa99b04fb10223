/* The story format as data. One table says which keys exist and what each holds. Validation, the
 * writers of definitions and rows, and the JSON Schema for editors all work from it. */
#ifndef COMPILER_SCHEMA_H
#define COMPILER_SCHEMA_H

#include "engine/lang/code.h"

/* The newest `story.format` that we can read. */
enum { STORY_FORMAT = 1 };

enum schema_type {
    TYPE_RECORD, /* a map with the keys in `parts` */
    TYPE_NESTED, /* as the one schema at `parts`: for a table of tables, or of lists */
    TYPE_CHOICE, /* one of the keys in `parts` */
    TYPE_FLAG,
    TYPE_INTEGER,
    TYPE_AMOUNT, /* from -1 to 1 */
    TYPE_FACTOR, /* from -100 to 100 */
    TYPE_VALUE,  /* anything that a variable can hold */
    TYPE_NAME,   /* a name that is defined here */
    TYPE_ID,     /* a name that is defined elsewhere */
    TYPE_TEXT,   /* printed as it stands */

    /* These keep their file and line in the built game. */
    TYPE_COMMAND, /* a line of grammar, or a command that is read by one */
    TYPE_TEMPLATE,
    TYPE_EXPRESSION,
    TYPE_FRAGMENT,
    TYPE_TRY, /* a command for a character, as in try() */
};

enum schema_flag {
    /* How many values of the type the key holds, if not one. */
    MANY = 1 << 0,    /* a list; a single item may be written without the list */
    BY_NAME = 1 << 1, /* a table, whose keys are names defined elsewhere */
    DEFINES = 1 << 2, /* a table, whose keys are new names */

    /* What a new name may be. */
    UNRESERVED = 1 << 3, /* code uses it bare, so it must not be a word of the language */
    DOTTED = 1 << 4,     /* it may be two names with a dot between */

    /* How the key behaves in its record. */
    REQUIRED = 1 << 5,
    SHORT = 1 << 6,        /* its value alone may stand for the whole record */
    ADDS = 1 << 7,         /* with `extend` it adds to the library's, where others replace */
    LIBRARY_ONLY = 1 << 8, /* a story cannot use it */
    UNBUILT = 1 << 9,      /* it is not copied into the row */
    ATTRIBUTE = 1 << 10,   /* it sets the attribute of the same name */
    CHARACTER = 1 << 11,   /* it is a person's, and goes in the "mind" of their row */
    WITH_GOAL = 1 << 12,   /* `goal` is in scope in its code */
    PATH = 1 << 13,        /* it is the path of a file */
    ONE_WORD = 1 << 14,    /* it is compared with single words */
    WITH_SLOTS = 1 << 20,  /* the values of a form's slots are in scope in its code */
    TEXT_FORM = 1 << 15,   /* it is a template that stands for a fragment: see struct text_form */
};

struct schema {
    const char *key;
    enum schema_type type;
    unsigned flags;
    const struct schema *parts; /* ends with a null key */
    const char *about;
};

/* A whole file: a record whose parts are the sections. */
extern const struct schema story_schema;

const struct schema *schema_part(const struct schema *schema, const char *key);

/* How a text of this type is parsed. A TYPE_TRY command is first wrapped in an expression. */
enum code_kind schema_code_kind(enum schema_type type);

/* The first part that has the flag, or null. */
const struct schema *schema_part_with(const struct schema *schema, enum schema_flag flag);

/* A fragment that only passes a text to a built-in can be written as the text. If its key has
 * `parts`, one of those names the built-in, as in `before: {refuse: No.}`. Some records also have a
 * key that stands for both, as in `refuse: No.` */
struct text_form {
    const char *fragment; /* the key that it stands for; null if it is within that key */
    const char *builtin;
};

/* For a part that has the flag TEXT_FORM. */
struct text_form schema_text_form(const struct schema *part);

/* The key that a part fills in its record's row: its own, or the one that it stands for. */
const char *schema_built_key(const struct schema *part);

#endif
