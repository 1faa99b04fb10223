/* Writing a checked tree as JSON, by its shapes. */
#ifndef COMPILER_WRITE_JSON_H
#define COMPILER_WRITE_JSON_H

#include "compiler/yaml/yaml_node.h"

/* In the story format, as it was written: reading this gives the same tree. */
void emit_definition(struct buffer *out, const struct datum *datum);

/* As schema/built.md has it: code with its place, and nothing that is false, empty or unbuilt. */
void emit_built(struct buffer *out, const struct datum *datum);

/* Pieces, for rows that are more than a copy. Each puts a comma first if one is needed. */
void emit_comma(struct buffer *out);
void emit_key(struct buffer *out, const char *key);
void emit_text(struct buffer *out, const char *key, const char *text); /* nothing, for null */
void emit_strings(struct buffer *out, const struct strings *strings);
void emit_parts(struct buffer *out, const struct datum *record); /* without its braces */

/* A text with its file and line. */
void emit_code(struct buffer *out, const struct datum *datum);

#endif
