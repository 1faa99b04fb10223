/* Parses a file of YAML or JSON into a tree. */
#ifndef COMPILER_YAML_READ_YAML_H
#define COMPILER_YAML_READ_YAML_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"

/* The tree is in diag->arena. Returns null if the file is empty, or has a syntax error. */
struct yaml_node *read_yaml(struct diag_log *diag, const struct source_text *src, bool json);

#endif
