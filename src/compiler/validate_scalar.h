/* Single values. libyaml hands over every one as text, and only its shape says what it means. */
#ifndef COMPILER_VALIDATE_SCALAR_H
#define COMPILER_VALIDATE_SCALAR_H

#include "compiler/yaml/yaml_node.h"
#include "compiler/yaml/diagnostics.h"

/* Whether it is empty, or one of YAML's words for that. */
bool scalar_is_null(const struct datum *datum);

/* Whether it is one of the words, such as "yes" and "off", that stand for a truth in other YAML. As
 * a value such a word is an id, so one that names nothing is given this cure. */
bool scalar_spells_flag(struct notes *notes, const char *text);
#define SCALAR_FLAG_CURE "Write true or false. If it is a word to print, put it in quotes."

/* Settles the kind and the text of a datum whose shape is not a record. Returns false, having said
 * why, if it does not fit. */
bool scalar_conform(struct notes *notes, struct datum *datum);

/* Tells of a name that cannot be coined under this shape. */
void scalar_check_name(struct notes *notes, const struct shape *shape, const char *name,
                       struct spot spot);

#endif
