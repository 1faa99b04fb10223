/* Work on what a stranger wrote is done in a child process, under caps on time and memory. Whatever
 * goes wrong there, the worker is left as it was. */
#ifndef AUTHOR_SANDBOX_H
#define AUTHOR_SANDBOX_H

#include "base/text.h"

/* What the child sends back: runs of bytes, in order. */
struct parcel {
    struct buffer bytes;
    size_t taken;
};

void parcel_add(struct parcel *parcel, const char *bytes, size_t size);
void parcel_add_text(struct parcel *parcel, const char *text);

/* The next run, followed by a NUL; or null after the last. `size` may be null. */
const char *parcel_take(struct parcel *parcel, size_t *size);

struct caps {
    int seconds;
    size_t memory; /* in bytes, besides what the worker holds already */
    size_t output;
};

/* For a story from a stranger, as base/limits.h has them. */
extern const struct caps sandbox_caps;

/* The work sees the worker's memory, but none of its open files: it must not touch a site. A fault
 * that it raises is raised here. So is FAULT_TOO_LARGE if it passes the cap on memory or output.
 * If it times out, dies or cannot be started, the fault is FAULT_INTERRUPTED, which says nothing
 * about the input and must not be stored. A child that is killed is first run once more. */
typedef void sandbox_work(struct arena *arena, void *context, struct parcel *parcel);
struct parcel sandbox_run(struct arena *arena, struct caps caps, sandbox_work *work, void *context);

#endif
