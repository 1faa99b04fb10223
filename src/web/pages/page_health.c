/* The route that a monitor or a load balancer asks. */
#include "site/play/health.h"
#include "web/pages/pages.h"

static void check(void *site)
{
    site_check_health(site);
}

void page_health(struct request_context *req)
{
    static const char well[] = "{\"status\":\"ok\"}\n";
    struct fault fault;

    if (!fault_catch(check, req->site, &fault))
        fault_raise(FAULT_UNAVAILABLE, "%s", fault.message);
    req_reply(req, HTTP_OK, "application/json", well, sizeof well - 1);
}
