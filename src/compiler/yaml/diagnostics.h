/* Notes: what is wrong with a story, gathered in any order and then told in the order written. */
#ifndef COMPILER_YAML_DIAGNOSTICS_H
#define COMPILER_YAML_DIAGNOSTICS_H

#include "base/dict.h"
#include "base/spelling.h"
#include "compiler/yaml/source_text.h"
#include "compiler/compile.h"

enum gravity {
    NOTE_WARNING,
    NOTE_STRICT, /* an error that some release let pass: only a warning in a game already built */
    NOTE_ERROR,
    NOTE_MISREAD, /* an error after which nothing else said of its line can be trusted */
    NOTE_FINAL,   /* an error that makes all the others beside the point */
};

struct note {
    struct spot spot;
    enum gravity gravity;
    const char *message;
};

/* `struct notes notes = {.arena = arena};` is empty. */
struct notes {
    struct arena *arena;
    VEC_OF(struct note);
    int error_count;
    bool incomplete;       /* some of the story went unread, so a name may only seem unknown */
    bool library_excused;  /* the story hides part of the library, so the rest may not check */
    bool already_built;    /* the story brings its own library, so a release has accepted it */
    struct map word_lists; /* see word_lists.h */
    long comparisons;      /* spent so far on finding the nearest names */
};

/* A message is the fault, and then its cure on a line of its own. */
void notes_add(struct notes *notes, enum gravity gravity, struct spot spot, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define notes_error(notes, ...) notes_add(notes, NOTE_ERROR, __VA_ARGS__)

void notes_twice(struct notes *notes, const char *name, struct spot again, struct spot first);

/* Parts of messages. */

/* In quotes, on one line, and cut short if it is long. */
const char *notes_quote(struct notes *notes, const char *text);

/* "line 12", with the file too if it is not the one that the message is about. */
const char *notes_where(struct notes *notes, struct spot spot, struct spot from);

/* A search that pays no heed to capitals and accents, since names have none. */
struct nearest notes_search(struct notes *notes, const char *name);

/* "Did you mean …?" if the search found anything, or else the other cure. */
const char *notes_suggest(struct notes *notes, const struct nearest *nearest, const char *cure);

/* Whether to look through so many names for the nearest. Long searches are rationed, or a vast
 * story with a fault in every room would take hours to be told so. */
bool notes_afford(struct notes *notes, int name_count);

void notes_deliver(struct notes *notes, struct arena *arena, struct diagnostics *diagnostics);

#endif
