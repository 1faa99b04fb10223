/* Validates a parsed file against the schema. */
#ifndef COMPILER_VALIDATE_H
#define COMPILER_VALIDATE_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Gives every node its schema and its kind, expands the short forms, and reports and removes
 * whatever does not fit. So later steps can rely on the tree's structure, even if there were
 * errors. */
void validate_file(struct diag_log *diag, struct yaml_node *root);

/* The rest are in validate_scalar.c. */

/* Whether the node is empty, or is one of YAML's words for null. */
bool scalar_is_null(const struct yaml_node *yaml);

/* Whether the text is one of the words, such as "yes" and "off", that mean true or false in other
 * YAML. As a value such a word is an id here, so one that names nothing gets this advice. */
bool scalar_spells_flag(struct diag_log *diag, const char *text);
#define SCALAR_FLAG_FIX "Write true or false. If it is a word to print, put it in quotes."

/* Sets the kind and the text of a node whose schema is not a record. Reports one that does not fit,
 * and returns false. */
bool validate_scalar(struct diag_log *diag, struct yaml_node *yaml);

/* Reports a name that cannot be defined under this schema. */
void validate_name(struct diag_log *diag, const struct schema *schema, const char *name,
                   struct source_pos pos);

#endif
