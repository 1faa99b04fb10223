/* Exports every line of a game's dialogue as CSV, for casting, recording and translation. */
#ifndef CONVERT_EXPORT_DIALOGUE_CSV_H
#define CONVERT_EXPORT_DIALOGUE_CSV_H

#include "engine/game/package.h"

/* RFC 4180, after a byte order mark. The package must have been compiled. */
const char *dialogue_csv(struct arena *arena, const struct package *package);

#endif
