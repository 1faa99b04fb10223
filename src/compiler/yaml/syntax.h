/* Reading a sheet of YAML or JSON into a tree. */
#ifndef COMPILER_YAML_SYNTAX_H
#define COMPILER_YAML_SYNTAX_H

#include "compiler/yaml/datum.h"
#include "compiler/yaml/notes.h"

/* The tree lives in the notes' arena. Null if the sheet is empty, or too faulty to read. */
struct datum *syntax_read(struct notes *notes, const struct sheet *sheet, bool json);

#endif
