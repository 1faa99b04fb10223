/* Lets libyaml read JSON, so that one reader serves both formats and records positions for both.
 *
 * JSON is very nearly YAML. All that libyaml refuses is in the strings (surrogate pairs, odd
 * characters) or between the tokens (tabs, a line break before a colon). So libyaml is given a
 * masked copy of the same length, in which every string is a row of x's and all white space is
 * spaces. The strings are then read from the original. */
#ifndef COMPILER_YAML_JSON_AS_YAML_H
#define COMPILER_YAML_JSON_AS_YAML_H

#include "compiler/yaml/diagnostics.h"

/* Masks `text`, which is a copy of src->text. Reports a bad token and returns false. */
bool json_mask(struct diag_log *diag, const struct source_text *src, char *text);

/* The value of the string that lies between two offsets of the original. */
const char *json_unmask(struct diag_log *diag, struct source_pos start, int end);

#endif
