/* The route that a monitor or a load balancer asks. */
#include "site/play/health.h"
#include "web/pages/pages.h"

static void check(void *site)
{
    health_check(site);
}

void page_health(struct inquiry *inquiry)
{
    static const char well[] = "{\"status\":\"ok\"}\n";
    struct fault fault;

    if (!fault_catch(check, inquiry->site, &fault))
        fault_raise(FAULT_UNAVAILABLE, "%s", fault.message);
    inquiry_reply(inquiry, HTTP_OK, "application/json", well, sizeof well - 1);
}
