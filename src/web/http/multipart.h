/* multipart/form-data (RFC 7578), from a body that is already in memory. */
#ifndef WEB_HTTP_MULTIPART_H
#define WEB_HTTP_MULTIPART_H

#include "base/text.h"

struct part {
    const char *name;
    const char *filename; /* without any folder; null unless it is a file */
    const char *bytes;    /* followed by a NUL; valid text, unless it is a file */
    size_t size;
};

struct parts {
    VEC_OF(struct part);
};

enum { MULTIPART_MOST_PARTS = 50 };

/* `type` is the request's Content-Type. Raises FAULT_INPUT if it or the body is malformed. The
 * parts point into the body, and a NUL is written after each. */
struct parts multipart_read(struct arena *arena, const char *type, char *body, size_t size);

#endif
