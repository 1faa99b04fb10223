/* Writes a validated tree as JSON. */
#ifndef COMPILER_WRITE_JSON_H
#define COMPILER_WRITE_JSON_H

#include "compiler/yaml/yaml_node.h"

/* As a definition: in the story format, as it was written. Reading this gives the same tree. */
void write_definition(struct buffer *out, const struct yaml_node *yaml);

/* As a row (see schema/built.md): code has its file and line, and keys that are false, empty or
 * UNBUILT are left out. */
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
