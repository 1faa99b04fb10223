/* Keeps each count under a signature of the limit's name and the client's, so that the database
 * holds no addresses or names. */
#include "web/http/rate_limit.h"

#include <arpa/inet.h>
#include <sodium.h>

enum { NETWORK_BYTES = 8, KEY_BYTES = 16 };

const char *rate_limit_client(const struct request_context *req)
{
    const char *address = req->http->address ? req->http->address : "";
    struct in6_addr six;

    if (inet_pton(AF_INET6, address, &six) != 1 || IN6_IS_ADDR_V4MAPPED(&six))
        return address;
    return text_hex(req->arena, six.s6_addr, NETWORK_BYTES);
}

/* Adds `more` to a count, and returns the total. */
static int64_t count(struct request_context *req, struct rate_limit limit, const char *who,
                     int more)
{
    const char *message = text_format(req->arena, "throttle:%s:%s", limit.what, who);
    unsigned char signature[crypto_auth_BYTES];

    if (text_equal(req->http->rate_limit, "off"))
        return 0;
    crypto_auth(signature, (const unsigned char *)message, strlen(message), site_secret(req->site));
    const char *key = text_hex(req->arena, signature, KEY_BYTES);
    return site_count_use(req->site, key, more, limit.minutes * 60);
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
