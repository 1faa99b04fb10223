#include "web/http/cookie.h"

enum { LONGEST_LIFE = 400 * 24 * 60 * 60 };

/* Apache joins repeated Cookie headers with a comma. */
const char *cookie_read(const struct inquiry *inquiry, const char *name)
{
    const char *header = inquiry->request->cookie;
    struct strings cookies = text_split(inquiry->arena, header ? header : "", ";, ");

    EACH (cookie, &cookies)
        if (text_starts(*cookie, name) && (*cookie)[strlen(name)] == '=')
            return *cookie + strlen(name) + 1;
    return "";
}

void cookie_set(struct inquiry *inquiry, const char *name, const char *value)
{
    inquiry_header(inquiry, "Set-Cookie",
                   text_format(inquiry->arena,
                               "%s=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Lax%s", name, value,
                               *inquiry->base ? inquiry->base : "/", *value ? LONGEST_LIFE : 0,
                               inquiry->request->secure ? "; Secure" : ""));
}
