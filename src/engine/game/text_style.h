/* The styles that prose can have. A style is a set of the properties below, and a story's own named
 * styles are made of them too. So a stored turn can be shown without its game, and nothing that an
 * author writes becomes CSS. */
#ifndef ENGINE_GAME_TEXT_STYLE_H
#define ENGINE_GAME_TEXT_STYLE_H

#include "engine/game/game.h"

/* STYLE(constant, name). The names are stored with plays. */
// clang-format off
#define TEXT_STYLES(STYLE) \
    STYLE(ITALIC, "italic") STYLE(BOLD, "bold") STYLE(UNDERLINED, "underlined") \
    STYLE(STRUCK, "struck") STYLE(CAPITALS, "capitals") \
    STYLE(FIXED, "fixed") STYLE(SANS, "sans") \
    STYLE(SMALL, "small") STYLE(LARGE, "large") \
    STYLE(RED, "red") STYLE(ORANGE, "orange") STYLE(YELLOW, "yellow") STYLE(GREEN, "green") \
    STYLE(TEAL, "teal") STYLE(BLUE, "blue") STYLE(PURPLE, "purple") STYLE(GREY, "grey") \
    STYLE(CENTRED, "centred") STYLE(RIGHT, "right") \
    STYLE(QUOTE, "quote") STYLE(VERSE, "verse") STYLE(HEADING, "heading")
// clang-format on

#define STYLE_NUMBER(constant, name) STYLE_NUMBER_##constant,
#define STYLE_BIT(constant, name) STYLED_##constant = 1 << STYLE_NUMBER_##constant,
enum { TEXT_STYLES(STYLE_NUMBER) };
enum {
    TEXT_STYLES(STYLE_BIT)

    /* Text has at most one of each of these sets. */
    STYLED_FACES = STYLED_FIXED | STYLED_SANS,
    STYLED_SIZES = STYLED_SMALL | STYLED_LARGE,
    STYLED_COLOURS = 2 * STYLED_GREY - STYLED_RED,
    STYLED_ALIGNMENTS = STYLED_CENTRED | STYLED_RIGHT,

    /* These apply to whole paragraphs. */
    STYLED_BLOCKS = STYLED_ALIGNMENTS | STYLED_QUOTE | STYLED_VERSE | STYLED_HEADING,
};
#undef STYLE_NUMBER
#undef STYLE_BIT

/* Adds the named properties, which are separated by spaces, to a style. Each replaces any other of
 * its set. Unknown names are ignored. */
unsigned style_with(unsigned style, const char *names);

/* The names of a style's properties, each after `prefix`, with spaces between them. */
const char *style_names(struct arena *arena, unsigned style, const char *prefix);

/* The names of the properties that a style's name stands for, or null. The story's own hides a
 * built-in one, which a leading underscore always reaches. */
const char *style_find(struct game *game, const char *name);

#endif
