/* Detects the format of a picture or a recording from its bytes, and a picture's size. Nothing is
 * decoded: that is left to the player's browser. */
#ifndef COMPILER_MEDIA_TYPE_H
#define COMPILER_MEDIA_TYPE_H

#include <stddef.h>
#include <stdint.h>

struct media_type {
    const char *type; /* such as "image/png"; null if it is not a format that we accept */
    uint32_t width, height;
};

/* PNG, JPEG, GIF or WebP. Never SVG, which can hold scripts. */
struct media_type media_type_picture(const char *bytes, size_t size);

/* MP3, Ogg, WAV or M4A. */
struct media_type media_type_audio(const char *bytes, size_t size);

#endif
