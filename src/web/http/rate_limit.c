#include "web/http/rate_limit.h"

#include <arpa/inet.h>
#include <sodium.h>

enum { NETWORK_BYTES = 8, KEY_BYTES = 16 };

const char *throttle_client(const struct inquiry *inquiry)
{
    const char *address = inquiry->request->address ? inquiry->request->address : "";
    struct in6_addr six;

    if (inet_pton(AF_INET6, address, &six) != 1 || IN6_IS_ADDR_V4MAPPED(&six))
        return address;
    return sodium_bin2hex(NEW_ARRAY(inquiry->arena, char, 2 * NETWORK_BYTES + 1),
                          2 * NETWORK_BYTES + 1, six.s6_addr, NETWORK_BYTES);
}

static int64_t count(struct inquiry *inquiry, struct throttle limit, const char *who, int more)
{
    const char *message = text_format(inquiry->arena, "throttle:%s:%s", limit.what, who);
    unsigned char signature[crypto_auth_BYTES];
    char key[2 * KEY_BYTES + 1];

    if (text_equal(inquiry->request->rate_limit, "off"))
        return 0;
    crypto_auth(signature, (const unsigned char *)message, strlen(message),
                site_secret(inquiry->site));
    sodium_bin2hex(key, sizeof key, signature, KEY_BYTES);
    return site_tally(inquiry->site, key, more, limit.minutes * 60);
}

void throttle(struct inquiry *inquiry, struct throttle limit, const char *who)
{
    if (count(inquiry, limit, who, 1) <= limit.most)
        return;
    inquiry->retry_after = limit.minutes * 60;
    inquiry_refuse(inquiry, HTTP_TOO_MANY,
                   text_format(inquiry->arena,
                               "there have been too many %s: the limit is %d in %d minutes. "
                               "Please wait, and try again",
                               limit.what, limit.most, limit.minutes));
}

void throttle_refund(struct inquiry *inquiry, struct throttle limit, const char *who)
{
    count(inquiry, limit, who, -1);
}

void throttle_clear(struct inquiry *inquiry, struct throttle limit, const char *who)
{
    count(inquiry, limit, who, -(int)count(inquiry, limit, who, 0));
}
