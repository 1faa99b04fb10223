/* Prose that YAML reads without complaint, but not as its writer meant. */
#ifndef COMPILER_YAML_YAML_PITFALLS_H
#define COMPILER_YAML_YAML_PITFALLS_H

#include "compiler/yaml/yaml_node.h"
#include "compiler/yaml/diagnostics.h"

#define TRAP_BRACE "this text begins with a brace, so YAML takes it for a map"
#define TRAP_BRACKET "this text begins with a bracket, so YAML takes it for a list"
#define TRAP_COLON "this text has a colon in it, so YAML takes what comes before for a key"

/* Shows how to write a text so that YAML leaves it alone. */
const char *traps_cure(struct notes *notes, const char *text);

/* Reports a scalar that YAML has cut short at a "#", emptied, or joined to the lines after it.
 * `shape` is the one that it is about to be given. A "#" that seems to begin a real comment gets
 * only a warning, and in code not even that. */
void traps_check_text(struct notes *notes, const struct datum *datum, const struct shape *shape,
                      const struct datum *parent);

/* Tells of texts and calls that a comma has split between brackets, and drops the stray pieces. */
void traps_check_commas(struct notes *notes, struct datum *parent);

/* Tells of a list or a map that stands where text belongs. */
void traps_explain_collection(struct notes *notes, const struct datum *datum);

#endif
