/* Finds backslashes that were meant literally, but that YAML, JSON or a template would read as
 * escapes. */
#ifndef COMPILER_YAML_ACCIDENTAL_ESCAPES_H
#define COMPILER_YAML_ACCIDENTAL_ESCAPES_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Reports the first such backslash in the source of a text that is between double quotes. */
void escapes_check_quoted(struct diag_log *diag, const struct yaml_node *yaml, bool json);

/* Reports a file's path in which an escape has become a control character. */
void escapes_check_path(struct diag_log *diag, const struct yaml_node *yaml);

/* The first \n in a template or in code that seems to be part of a Windows path, or null. */
const char *escapes_find_path(const char *text);

/* Whether a line break between `at` and `after` would be taken for part of a path, if it were
 * written as an escape: because it follows a drive, or leads to the name of a file. */
bool escapes_seems_path(const char *text, const char *at, const char *after);

#endif
