#include "store/libpq.h"

#include <dlfcn.h>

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

    void *library = dlopen("libpq.so.5", RTLD_LAZY);
#define FIND(name) .name = (__typeof__(pq.name))find(library, "PQ" #name),
    pq = (struct libpq){LIBPQ_FUNCTIONS(FIND)};
}
