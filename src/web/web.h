/* The site on the web: one handler, behind CGI, FastCGI and the built-in server alike. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "web/http/request_context.h"

/* Our Content-Security-Policy, given where styles and pictures may come from. */
#define WEB_POLICY(looks)                                                                          \
    "default-src 'none'; script-src 'self'; connect-src 'self'; " looks                            \
    "; media-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"

/* What a worker keeps between requests, none of it a player's. A zeroed one is ready to use. */
struct web {
    void (*studio)(struct request_context *req); /* answers the authors' paths; may be null */

    /* For a server whose games change under it: called before any page that uses the site, and with
     * the answer to any such page outside the studio. Both may be null. */
    void (*before)(struct request_context *req);
    void (*after)(struct request_context *req);

    struct arena arena; /* of the request in hand */
    struct site *site;  /* opened by the first request that needs it */
    struct arena settings;
    const char *folder; /* the site's */
};

/* Always answers: no fault escapes. Whatever the request changed is on the disk by the time this
 * returns. The response is good until web_end_request(). */
struct response web_handle(struct web *web, const struct request *request);

/* Gives back the last request's memory. Call it once the response is sent. */
void web_end_request(struct web *web);
void web_close(struct web *web);

#endif
