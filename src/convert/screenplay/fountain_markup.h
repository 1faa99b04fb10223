/* The marks that Fountain allows in the midst of any text. */
#ifndef CONVERT_SCREENPLAY_FOUNTAIN_MARKUP_H
#define CONVERT_SCREENPLAY_FOUNTAIN_MARKUP_H

#include "convert/screenplay/text_lines.h"

/* A screenplay's lines, under their own numbers, without its notes and its boneyard. Each of those
 * is listed as an omission, unless the import is null. */
struct text_lines fountain_markup_lines(struct arena *arena, const char *text,
                                        struct import *import);

/* One line, without the asterisks and underscores of emphasis, and with its escapes undone. */
const char *fountain_markup_plain(struct arena *arena, const char *text);

#endif
