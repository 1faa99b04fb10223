/* RGB colours: parsing, mixing, and adjusting one until it is readable on another. */
#ifndef WEB_HTML_COLOUR_H
#define WEB_HTML_COLOUR_H

#include "base/text.h"

typedef uint32_t rgb; /* 0xrrggbb */

/* The contrast that WCAG asks of ordinary text. */
#define COLOUR_READABLE 4.5

/* These convert from and to "#rrggbb". The first returns false for null or any other text. */
bool colour_read(const char *text, rgb *result);
const char *colour_text(struct arena *arena, rgb it);

/* The colour that is `share`, from 0 to 1, of the way from the first to the second. */
rgb colour_mix(rgb from, rgb to, double share);

/* Keeps the hue and saturation, and lightens or darkens the colour just enough to have this
 * contrast ratio with the background. */
rgb colour_against(rgb it, rgb background, double contrast);

#endif
