/* Limits on how often one client may do something. The counts are in the site's database, so they
 * hold across workers. LAMPLIGHT_RATE_LIMIT=off lifts them all. */
#ifndef WEB_HTTP_RATE_LIMIT_H
#define WEB_HTTP_RATE_LIMIT_H

#include "web/http/request_context.h"

/* At most `most` in `minutes`. `what` also tells one limit's counts from another's. */
struct rate_limit {
    const char *what; /* as in "there have been too many …" */
    int most, minutes;
};

/* Who to count a request against: the client's address or, for IPv6, its /64 network. */
const char *rate_limit_client(const struct request_context *req);

/* Tells the site who pays for the turns that this request plays. */
void rate_limit_name_client(struct request_context *req);

/* Counts one for `who`, and refuses the request with 429 if that is too many. */
void rate_limit_check(struct request_context *req, struct rate_limit limit, const char *who);

/* Subtracts one, for an attempt that turned out not to count. */
void rate_limit_refund(struct request_context *req, struct rate_limit limit, const char *who);

/* Sets the count to zero. */
void rate_limit_clear(struct request_context *req, struct rate_limit limit, const char *who);

#endif
