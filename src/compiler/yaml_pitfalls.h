/* Finds text that is valid YAML, but that YAML does not read as its writer meant. */
#ifndef COMPILER_YAML_PITFALLS_H
#define COMPILER_YAML_PITFALLS_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Reports a scalar that YAML has cut short at a "#", emptied, or joined to the lines after it.
 * `schema` is the one that it is about to be validated against. A "#" that seems to begin a real
 * comment gets only a warning in prose, and nothing in code. */
void pitfalls_check_text(struct diag_log *diag, const struct yaml_node *yaml,
                         const struct schema *schema, const struct yaml_node *parent);

/* Reports texts and calls that a comma has split between brackets, and removes the stray pieces. */
void pitfalls_check_commas(struct diag_log *diag, struct yaml_node *parent);

/* Reports a list or a map that stands where text belongs. */
void pitfalls_explain_collection(struct diag_log *diag, const struct yaml_node *yaml);

#endif
