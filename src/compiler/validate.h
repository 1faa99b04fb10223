/* Checking a tree against the table of shapes. */
#ifndef COMPILER_VALIDATE_H
#define COMPILER_VALIDATE_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* Gives every datum its shape and kind, spells out the short forms, and tells of and removes all
 * that does not fit. So whatever follows can rely on the tree, faults or no faults. */
void validate_file(struct diag_log *diag, struct yaml_node *root);

#endif
