/* Writing a checked tree as JSON, by its shapes. */
#ifndef COMPILER_WRITE_JSON_H
#define COMPILER_WRITE_JSON_H

#include "compiler/yaml/yaml_node.h"

/* In the story format, as it was written: reading this gives the same tree. */
void write_definition(struct buffer *out, const struct yaml_node *yaml);

/* As schema/built.md has it: code with its place, and nothing that is false, empty or unbuilt. */
void write_built(struct buffer *out, const struct yaml_node *yaml);

/* Pieces, for rows that are more than a copy. Each puts a comma first if one is needed. */
void write_comma(struct buffer *out);
void write_key(struct buffer *out, const char *key);
void write_text(struct buffer *out, const char *key, const char *text); /* nothing, for null */
void write_strings(struct buffer *out, const struct strings *strings);
void write_parts(struct buffer *out, const struct yaml_node *record); /* without its braces */

/* A text with its file and line. */
void write_code(struct buffer *out, const struct yaml_node *yaml);

#endif
