/* The health check, for a monitor or a load balancer. */
#include "web/pages/pages.h"

static void check(void *site)
{
    site_check_health(site);
}

void page_health(struct request_context *req)
{
    struct fault fault;

    if (!fault_catch(check, req->site, &fault))
        fault_raise(fault.kind == FAULT_FULL ? FAULT_FULL : FAULT_UNAVAILABLE, "%s", fault.message);
    req_reply_json(req, HTTP_OK, "{\"status\":\"ok\"}");
}
