#include "store/site/migrations.h"

#include <inttypes.h>

#include "base/embedded.h"
#include "store/sql/dialect.h"

/* Sites have run these, so a change of schema is a new file at the end. */
const char *const version_steps[VERSION_LATEST] = {
    "schema/plays.sql",         "schema/studio.sql",  "schema/reports.sql",
    "schema/draft_history.sql", "schema/sharing.sql",
};

void version_raise_foreign(void)
{
    fault_raise(FAULT_DAMAGED, STORE_NAME " is empty, or is not Lamplight's");
}

int version_check(int64_t found)
{
    if (found < 0)
        version_raise_foreign();
    if (found > VERSION_LATEST)
        fault_raise(FAULT_NEWER,
                    STORE_NAME " is of version %" PRId64 ", and this Lamplight knows only up to "
                               "version %d. The site needs a newer Lamplight",
                    found, VERSION_LATEST);
    return (int)found;
}

void version_take_steps(struct store *store, int found)
{
    for (int version = found; version < VERSION_LATEST; version++) {
        const char *step = embedded_find(version_steps[version])->bytes;
        sql_script(&store->database,
                   store_is_remote(store) ? dialect_schema(store->arena, step) : step);
    }
    if (!found)
        store_add_secret(store);
}
