/* JSON in disguise as YAML, so that one reader serves both and knows where everything is.
 *
 * JSON is very nearly YAML. What libyaml refuses is all in the strings (surrogate pairs, odd
 * characters) or between the tokens (tabs, a line break before a colon). So it is shown a copy in
 * which every string is a row of x's and every gap a row of spaces. */
#ifndef COMPILER_YAML_JSON_AS_YAML_H
#define COMPILER_YAML_JSON_AS_YAML_H

#include "compiler/yaml/diagnostics.h"

/* Alters `text`, a copy of the sheet's. Returns false if it is not made of JSON's tokens. */
bool json_mask(struct diag_log *diag, const struct source_text *src, char *text);

/* What the string between two offsets really says. */
const char *json_unmask(struct diag_log *diag, struct source_pos start, int end);

/* Tells of sound tokens in an unsound order. */
void json_explain_error(struct diag_log *diag, struct source_pos pos);

#endif
