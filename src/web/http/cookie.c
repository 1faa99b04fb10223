/* Parses the Cookie header, and writes Set-Cookie. */
#include "web/http/cookie.h"

enum { LONGEST_LIFE = 400 * 24 * 60 * 60 };

/* A comma also separates cookies, because Apache joins repeated Cookie headers with one. */
const char *cookie_read(const struct request_context *req, const char *name)
{
    const char *header = req->http->cookie;
    struct strings cookies = text_split(req->arena, header ? header : "", ";, ");

    EACH (cookie, &cookies)
        if (text_starts(*cookie, name) && (*cookie)[strlen(name)] == '=')
            return *cookie + strlen(name) + 1;
    return "";
}

void cookie_set(struct request_context *req, const char *name, const char *value)
{
    req_header(req, "Set-Cookie",
               text_format(req->arena, "%s=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Lax%s", name,
                           value, *req->base ? req->base : "/", *value ? LONGEST_LIFE : 0,
                           req->http->secure ? "; Secure" : ""));
}
