/* Says who a request counts against, and refuses it when a count is over its limit. */
#include "web/http/rate_limit.h"

#include <arpa/inet.h>

enum { NETWORK_BYTES = 8 };

const char *rate_limit_client(const struct request_context *req)
{
    const char *address = req->http->address ? req->http->address : "";
    struct in6_addr six;

    if (inet_pton(AF_INET6, address, &six) != 1 || IN6_IS_ADDR_V4MAPPED(&six))
        return address;
    return text_hex(req->arena, six.s6_addr, NETWORK_BYTES);
}

static bool is_off(const struct request_context *req)
{
    return text_equal(req->http->rate_limit, "off");
}

void rate_limit_name_client(struct request_context *req)
{
    const char *client = rate_limit_client(req);

    site_set_client(req->site, is_off(req) ? "" : *client ? client : "unknown");
}

/* Adds `more` to a count, and returns the total. */
static int64_t count(struct request_context *req, struct rate_limit limit, const char *who,
                     int more)
{
    if (is_off(req))
        return 0;
    return site_count_use(req->site, site_count_key(req->site, req->arena, limit.what, who), more,
                          limit.minutes * 60);
}

void rate_limit_check(struct request_context *req, struct rate_limit limit, const char *who)
{
    if (count(req, limit, who, 1) <= limit.most)
        return;
    req->retry_after = limit.minutes * 60;
    req_refuse(req, HTTP_TOO_MANY,
               text_format(req->arena,
                           "there have been too many %s: the limit is %d in %d minutes. "
                           "Please wait, and try again",
                           limit.what, limit.most, limit.minutes));
}

void rate_limit_refund(struct request_context *req, struct rate_limit limit, const char *who)
{
    count(req, limit, who, -1);
}

void rate_limit_clear(struct request_context *req, struct rate_limit limit, const char *who)
{
    count(req, limit, who, -(int)count(req, limit, who, 0));
}
