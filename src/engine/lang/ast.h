/* The syntax tree of fragments, expressions and templates. Its names are already resolved. */
#ifndef ENGINE_LANG_AST_H
#define ENGINE_LANG_AST_H

#include "engine/lang/code.h"

/* Beside each kind are the fields that it uses. "Parts" are its children, in order. */
enum node_kind {
    NODE_VALUE,     /* value */
    NODE_TEXT,      /* value, locals; part: its template */
    NODE_LOCAL,     /* index */
    NODE_ROLE,      /* index */
    NODE_VARIABLE,  /* name */
    NODE_ATTRIBUTE, /* name, value: as written, index: whether it is fixed; part: the owner */
    NODE_BUILTIN,   /* builtin; parts: arguments */
    NODE_FUNCTION,  /* name; parts: arguments */
    NODE_MESSAGE,   /* name; parts: arguments */
    NODE_LIST,      /* parts: items */
    NODE_MAP,       /* parts: keys and values in turn */
    NODE_ENTRY,     /* parts: a list or a map, key */
    NODE_FILTER,    /* index; parts: list, condition, and perhaps an item, or a key and a value */
    NODE_NOT,       /* part */
    NODE_CHAIN,     /* parts: operands, each but the first with the `op` before it */

    NODE_BLOCK,  /* parts: statements, or the parts of a template */
    NODE_ASSIGN, /* parts: target, value */
    NODE_IF,     /* parts: condition, block, condition, block, and perhaps a last block */
    NODE_FOR,    /* index; parts: list, block */
    NODE_WHILE,  /* parts: condition, block */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN, /* part, if any */

    NODE_WORDS,   /* name: the words */
    NODE_VERB,    /* name, index: whether it is marked, as in {verb frob} */
    NODE_TENSED,  /* name: the word of {tense here} */
    NODE_MENTION, /* name: the word that opens the braces; part */
    NODE_PRINT,   /* part */
    NODE_LINK,    /* name: the words; part */
    NODE_ONE_OF,  /* index: how many; parts: blocks */

    NODE_ALTERNATIVE, /* alternative; parts: blocks */
    NODE_STYLE, /* name: the built-in styles that it stands for, between spaces; part: a block */
};

enum operator{
    OP_NONE,
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_PLUS,
    OP_MINUS,
    OP_TIMES,
    OP_DIVIDE,
    OP_REMAINDER,
};

/* A parameter, or a variable made by `let` or `for`. Each points to those declared before it. */
struct local {
    const char *name;
    int index;
    const struct local *outer;
};

struct ast {
    enum node_kind kind;
    enum operator op;
    int offset; /* into the code's text */
    int index;
    struct ast *part; /* its first child */
    struct ast *next; /* its next sibling */
    const char *name;
    struct value value;
    union {
        const struct builtin *builtin;
        const struct alternative *alternative;
    };
    const struct local *locals;
};

#endif
