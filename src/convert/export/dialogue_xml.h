/* A game's dialogue graphs, for other programs. docs/writing/importing.md lists the elements. */
#ifndef CONVERT_EXPORT_DIALOGUE_XML_H
#define CONVERT_EXPORT_DIALOGUE_XML_H

#include "engine/game/package.h"

/* The package must have been compiled. */
const char *dialogue_xml(struct arena *arena, const struct package *package);

#endif
