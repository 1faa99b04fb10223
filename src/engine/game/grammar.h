/* A line of a verb's grammar, such as `put/place NOUNS (down) in/into SECOND`. Each of its parts is
 * either a slot, in capitals, or a fixed word, which error messages call a split word. */
#ifndef ENGINE_GAME_GRAMMAR_H
#define ENGINE_GAME_GRAMMAR_H

#include "engine/lang/code.h"

struct grammar_part {
    enum role slot;       /* ROLE_NONE for a fixed word */
    bool many;            /* NOUNS */
    bool place;           /* PLACE: a noun that is a room */
    const char *named;    /* the "length" of NUMBER:length, or null */
    struct strings words; /* a fixed word's alternatives, folded */
    bool optional;        /* written in parentheses */
};

struct grammar_line {
    VEC_OF(struct grammar_part);
    bool library;
    bool two_words; /* `get/take WORD`, whose WORD fills the slot of a TEXT */
    bool phrasing;  /* from `phrasings`: tried only if no ordinary line fits */
    bool turned;    /* made by grammar_move_particle(), and not written */
};

/* Parses a line. Returns null, or a message that says what is wrong and how to correct it. */
const char *grammar_read(struct arena *arena, const char *text, struct grammar_line *line);

/* The same for a form of a named slot, which has no slots for things, and may repeat the others. */
enum { MOST_SLOTS_IN_FORM = 3 };
const char *grammar_read_form(struct arena *arena, const char *text, struct grammar_line *line);

/* The first part of the line that is this slot, or null. */
const struct grammar_part *grammar_slot(const struct grammar_line *line, enum role slot);

/* The keys under which a line is filed: its possible first words, or "" if it opens with a slot. */
struct strings grammar_keys(struct arena *arena, const struct grammar_line *line);

bool grammar_has_slot(const struct grammar_line *line, enum role slot);

/* Makes "pick NOUN up" of "pick up NOUN", or the reverse. False if the line has no particle. */
bool grammar_move_particle(struct arena *arena, const struct grammar_line *line,
                           struct grammar_line *turned);

#endif
