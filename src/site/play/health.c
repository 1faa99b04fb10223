#include "site/play/health.h"

#include "site/play/site_internal.h"
#include "store/admin/maintenance.h"

static void check(void *store)
{
    store_check_health(store);
}

void site_check_health(struct site *site)
{
    site_guard(site, check, site->store);
}
