/* Single values. libyaml hands over every one as text, and only its shape says what it means. */
#ifndef COMPILER_VALIDATE_SCALAR_H
#define COMPILER_VALIDATE_SCALAR_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Whether it is empty, or one of YAML's words for that. */
bool scalar_is_null(const struct yaml_node *yaml);

/* Whether it is one of the words, such as "yes" and "off", that stand for a truth in other YAML. As
 * a value such a word is an id, so one that names nothing is given this cure. */
bool scalar_spells_flag(struct diag_log *diag, const char *text);
#define SCALAR_FLAG_CURE "Write true or false. If it is a word to print, put it in quotes."

/* Settles the kind and the text of a datum whose shape is not a record. Returns false, having said
 * why, if it does not fit. */
bool validate_scalar(struct diag_log *diag, struct yaml_node *yaml);

/* Tells of a name that cannot be coined under this shape. */
void validate_name(struct diag_log *diag, const struct schema *schema, const char *name,
                   struct source_pos pos);

#endif
