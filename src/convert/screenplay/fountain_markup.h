/* Removes Fountain's inline markup: comments and emphasis. */
#ifndef CONVERT_SCREENPLAY_FOUNTAIN_MARKUP_H
#define CONVERT_SCREENPLAY_FOUNTAIN_MARKUP_H

#include "convert/screenplay/text_lines.h"

/* A screenplay's lines, with their original numbers, and without its notes and its boneyard. Each
 * of those is reported as an omission, unless `import` is null. */
struct text_lines fountain_markup_lines(struct arena *arena, const char *text,
                                        struct import *import);

/* One line, without the asterisks and underscores of emphasis, and with its escapes undone. */
const char *fountain_markup_plain(struct arena *arena, const char *text);

#endif
