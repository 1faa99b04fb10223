/* Checking a tree against the table of shapes. */
#ifndef COMPILER_VALIDATE_H
#define COMPILER_VALIDATE_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Gives every datum its shape and kind, spells out the short forms, and tells of and removes all
 * that does not fit. So whatever follows can rely on the tree, faults or no faults. */
void validate_file(struct diag_log *diag, struct yaml_node *root);

/* The rest are in validate_scalar.c. */

/* Whether it is empty, or one of YAML's words for that. */
bool scalar_is_null(const struct yaml_node *yaml);

/* Whether it is one of the words, such as "yes" and "off", that stand for a truth in other YAML. As
 * a value such a word is an id, so one that names nothing is given this cure. */
bool scalar_spells_flag(struct diag_log *diag, const char *text);
#define SCALAR_FLAG_FIX "Write true or false. If it is a word to print, put it in quotes."

/* Settles the kind and the text of a datum whose shape is not a record. Returns false, having said
 * why, if it does not fit. */
bool validate_scalar(struct diag_log *diag, struct yaml_node *yaml);

/* Tells of a name that cannot be coined under this shape. */
void validate_name(struct diag_log *diag, const struct schema *schema, const char *name,
                   struct source_pos pos);

#endif
