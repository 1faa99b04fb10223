/* Imports screenplays in Fountain. docs/writing/importing.md says what becomes of each element. */
#ifndef CONVERT_SCREENPLAY_FOUNTAIN_H
#define CONVERT_SCREENPLAY_FOUNTAIN_H

#include "convert/import.h"

extern const struct import_format fountain_format;

#endif
