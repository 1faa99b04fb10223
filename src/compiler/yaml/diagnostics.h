/* Notes: what is wrong with a story, gathered in any order and then told in the order written. */
#ifndef COMPILER_YAML_DIAGNOSTICS_H
#define COMPILER_YAML_DIAGNOSTICS_H

#include "base/dict.h"
#include "base/spelling.h"
#include "compiler/compile.h"
#include "compiler/yaml/source_text.h"

enum severity {
    DIAG_WARNING,
    DIAG_STRICT, /* an error that some release let pass: only a warning in a game already built */
    DIAG_ERROR,
    DIAG_MISREAD, /* an error after which nothing else said of its line can be trusted */
    DIAG_FATAL,   /* an error that makes all the others beside the point */
};

struct note {
    struct source_pos pos;
    enum severity severity;
    const char *message;
};

/* `struct diag_log notes = {.arena = arena};` is empty. */
struct diag_log {
    struct arena *arena;
    VEC_OF(struct note);
    int error_count;
    bool incomplete;        /* some of the story went unread, so a name may only seem unknown */
    bool library_excused;   /* the story hides part of the library, so the rest may not check */
    bool already_built;     /* the story brings its own library, so a release has accepted it */
    struct dict word_lists; /* see word_lists.h */
    long comparisons;       /* spent so far on finding the nearest names */
};

/* A message is the fault, and then its cure on a line of its own. */
void diag_add(struct diag_log *diag, enum severity severity, struct source_pos pos,
              const char *format, ...) PRINTF_LIKE(4, 5);
#define diag_error(diag, ...) diag_add(diag, DIAG_ERROR, __VA_ARGS__)

void diag_duplicate(struct diag_log *diag, const char *name, struct source_pos again,
                    struct source_pos first);

/* Parts of messages. */

/* In quotes, on one line, and cut short if it is long. */
const char *diag_quote(struct diag_log *diag, const char *text);

/* "line 12", with the file too if it is not the one that the message is about. */
const char *diag_where(struct diag_log *diag, struct source_pos pos, struct source_pos from);

/* A search that pays no heed to capitals and accents, since names have none. */
struct nearest diag_search(struct diag_log *diag, const char *name);

/* "Did you mean …?" if the search found anything, or else the other cure. */
const char *diag_suggest(struct diag_log *diag, const struct nearest *nearest, const char *cure);

/* Whether to look through so many names for the nearest. Long searches are rationed, or a vast
 * story with a fault in every room would take hours to be told so. */
bool diag_may_search(struct diag_log *diag, int name_count);

void diag_deliver(struct diag_log *diag, struct arena *arena, struct diagnostics *diagnostics);

#endif
