/* Colours, and making one stand out from another. */
#ifndef WEB_HTML_COLOUR_H
#define WEB_HTML_COLOUR_H

#include "base/text.h"

typedef uint32_t rgb; /* 0xrrggbb */

/* The contrast that WCAG asks of ordinary text. */
#define COLOUR_READABLE 4.5

/* From and to "#rrggbb". */
bool colour_read(const char *text, rgb *result);
const char *colour_text(struct arena *arena, rgb it);

/* That share of the way from one to the other. */
rgb colour_mix(rgb from, rgb to, double share);

/* The same hue and saturation, made only as much lighter or darker as it takes to have that
 * contrast with the ground. */
rgb colour_against(rgb it, rgb ground, double contrast);

#endif
