/* Faults: errors that abandon a piece of work, like exceptions.
 *
 * Working memory belongs to arenas, so deep code need not unwind by hand. It raises a fault, and
 * the nearest fault_catch() rolls back and reports it. Code that holds anything but arena memory
 * across a call that may raise must catch the fault, release what it holds, and call
 * fault_reraise(). */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdbool.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

enum fault_kind {
    FAULT_STORY,       /* an error in a story's code, or running out of fuel */
    FAULT_INPUT,       /* the caller sent something malformed */
    FAULT_TOO_LARGE,   /* the caller went past a stated limit */
    FAULT_TOO_MANY,    /* a client has used up its budget for now */
    FAULT_NOT_FOUND,   /* no such game or play */
    FAULT_GONE,        /* a game that was taken down or deleted */
    FAULT_DAMAGED,     /* a file of ours is missing, or is not as we wrote it */
    FAULT_NEWER,       /* a site that a newer Lamplight has migrated */
    FAULT_UNAVAILABLE, /* out of memory, a failing disk, or locked out: worth trying again */
    FAULT_FULL,        /* a site has no room to store more */
    FAULT_INTERRUPTED, /* a child process timed out or died, so nothing is known about its input */
    FAULT_UNCERTAIN,   /* a write that may or may not have been kept */
    FAULT_SLOW,        /* the request is to be started again as a job: see slow_work.h */
};

struct fault {
    enum fault_kind kind;
    char message[512];
};

/* Runs work(context). Returns true if it finished, or false with *fault filled in. */
bool fault_catch(void (*work)(void *context), void *context, struct fault *fault);

/* With nothing to catch them, these print the message and exit with status 1. */
_Noreturn void fault_raise(enum fault_kind kind, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void fault_reraise(const struct fault *fault);

#endif
