/* Colour arithmetic. Contrast is as WCAG 2 defines it, and lightness as HSL does. */
#include "web/html/colour.h"

#include <math.h>
#include <stdlib.h>

enum { RED = 16, GREEN = 8, BLUE = 0, STEPS = 255 };

static double channel(rgb it, int shift)
{
    return (it >> shift & 0xff) / 255.0;
}

static rgb with_channel(int shift, double level)
{
    return (rgb)lround(level * 255) << shift;
}

bool colour_read(const char *text, rgb *result)
{
    if (!text || *text != '#' || strspn(text + 1, HEX_DIGITS) != 6 || text[7])
        return false;
    *result = (rgb)strtoul(text + 1, NULL, 16);
    return true;
}

const char *colour_text(struct arena *arena, rgb it)
{
    return text_format(arena, "#%06x", (unsigned)it);
}

rgb colour_mix(rgb from, rgb to, double share)
{
    rgb mixed = 0;

    for (int shift = BLUE; shift <= RED; shift += 8)
        mixed |=
            with_channel(shift, channel(from, shift) * (1 - share) + channel(to, shift) * share);
    return mixed;
}

static double linear(double level)
{
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static double luminance(rgb it)
{
    return 0.2126 * linear(channel(it, RED)) + 0.7152 * linear(channel(it, GREEN)) +
           0.0722 * linear(channel(it, BLUE));
}

static double contrast_of(rgb a, rgb b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

    return fmax(ratio, 1 / ratio);
}

static double lightness_of(rgb it)
{
    double red = channel(it, RED);
    double green = channel(it, GREEN);
    double blue = channel(it, BLUE);

    return (fmax(red, fmax(green, blue)) + fmin(red, fmin(green, blue))) / 2;
}

/* Sets the HSL lightness. To keep the saturation, each channel's distance from the lightness is
 * scaled by the room that is left between that and black or white. */
static rgb with_lightness(rgb it, double lightness)
{
    double own = lightness_of(it);
    double room = fmin(own, 1 - own);
    double spread = room > 0 ? fmin(lightness, 1 - lightness) / room : 0;
    rgb result = 0;

    for (int shift = BLUE; shift <= RED; shift += 8)
        result |= with_channel(shift, lightness + (channel(it, shift) - own) * spread);
    return result;
}

rgb colour_against(rgb it, rgb background, double contrast)
{
    double from = lightness_of(it);
    double to = contrast_of(0xffffff, background) > contrast_of(0, background) ? 1 : 0;
    rgb result = it;

    for (int step = 1; step <= STEPS && contrast_of(result, background) < contrast; step++)
        result = with_lightness(it, from + (to - from) * step / STEPS);
    return result;
}
