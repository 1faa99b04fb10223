/* A game's dialogue inventory, for those who cast, record and translate it. */
#ifndef CONVERT_EXPORT_DIALOGUE_CSV_H
#define CONVERT_EXPORT_DIALOGUE_CSV_H

#include "engine/game/package.h"

/* RFC 4180, after a byte-order mark. The package must have been through compiler/compile.h. */
const char *dialogue_csv(struct arena *arena, const struct package *package);

#endif
