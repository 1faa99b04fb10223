/* Reading a sheet of YAML or JSON into a tree. */
#ifndef COMPILER_YAML_READ_YAML_H
#define COMPILER_YAML_READ_YAML_H

#include "compiler/yaml/yaml_node.h"
#include "compiler/yaml/diagnostics.h"

/* The tree lives in the notes' arena. Null if the sheet is empty, or too faulty to read. */
struct datum *syntax_read(struct notes *notes, const struct sheet *sheet, bool json);

#endif
