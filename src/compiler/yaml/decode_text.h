/* Turns the bytes of an author's file into UTF-8. This is the one place that decides what encoding
 * a file is in: the story reader, every importer and the studio's editor all go through it. */
#ifndef COMPILER_YAML_DECODE_TEXT_H
#define COMPILER_YAML_DECODE_TEXT_H

#include "base/text.h"

struct decoded {
    const char *text; /* followed by a NUL; the file's own NULs and line endings are kept */
    size_t size;
    size_t mark_size;     /* of the byte order marks, which lie just before `text` */
    const char *encoding; /* "utf-8", "utf-16le", "utf-16be", "utf-32le" or "utf-32be" */
    const char *invalid;  /* the first of the file's bytes that is not valid in that, or null */
};

#define LATIN_1 "iso-8859-1"
#define WINDOWS_1252 "windows-1252"

/* The bytes must be followed by a NUL, and the text may point into them. With a null `fallback`,
 * the text stops at the first invalid byte. With LATIN_1 or WINDOWS_1252, a byte that is not UTF-8
 * is read in that encoding, and an invalid unit of UTF-16 or UTF-32 becomes U+FFFD. */
struct decoded decode_text(struct arena *arena, const char *bytes, size_t size,
                           const char *fallback);

/* iconv loads its converters from disk. A process that is about to give up its access to files
 * calls this first, to load them for good. */
void decode_text_preload(void);

#endif
