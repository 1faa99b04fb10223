/* Finds libpq's functions with dlopen() and dlsym(). */
#include "store/sql/libpq_loader.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/fault.h"

struct libpq pq;

static void *find(void *library, const char *name)
{
    void *found = library ? dlsym(library, name) : NULL;

    if (!found)
        fault_raise(
            FAULT_UNAVAILABLE,
            "PostgreSQL needs libpq 14 or later, which on Debian is the package libpq5 (%s)",
            dlerror());
    return found;
}

void libpq_load(void)
{
    if (pq.clear)
        return;

    /* A process that root started as another user still has root's HOME. libpq would look there for
     * a certificate and, being refused, go on without TLS. With no HOME it finds the user's own. */
    const char *home = getenv("HOME");
    if (home && faccessat(AT_FDCWD, home, X_OK, AT_EACCESS) != 0 && errno == EACCES)
        unsetenv("HOME");

    void *library = dlopen("libpq.so.5", RTLD_LAZY);
#define FIND(name) .name = (__typeof__(pq.name))find(library, "PQ" #name),
    pq = (struct libpq){LIBPQ_FUNCTIONS(FIND)};
}
