/* Fault injection: makes the Nth call of some kind fail, with no hooks in src/. The linker's --wrap
 * redirects our own calls, and SQLite is given an allocator and a file system that can be told to
 * fail. */
#ifndef TESTS_FAULT_INJECTION_H
#define TESTS_FAULT_INJECTION_H

#include <stdbool.h>

enum injection_target {
    TARGET_NOTHING,
    TARGET_ARENA,       /* each allocation of ours and of cJSON's. utf8proc makes none in a turn */
    TARGET_HEAP,        /* the malloc() and calloc() beneath those */
    TARGET_SQLITE_HEAP, /* each allocation of SQLite's */
    TARGET_SQLITE_CALL, /* each open, script, prepare, bind and step */
    TARGET_SQLITE_FILE, /* each open, read, write, sync, lock and mapping that SQLite makes */
};

struct injection {
    enum injection_target target;
    bool persistent; /* every later call fails too */
};

/* Must come before any use of SQLite. */
void injection_install(void);

/* Starts injecting. The first `spared` calls of the target kind succeed, and the next fails. */
void injection_begin(struct injection plan, int spared);

/* Stops injecting. Returns whether any call was made to fail. */
bool injection_end(void);

/* How many writes SQLite has made to its log since it last synced it. */
int injection_unsynced_writes(void);

#endif
