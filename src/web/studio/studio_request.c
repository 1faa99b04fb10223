#include "web/studio/studio_request.h"

#include <inttypes.h>
#include <strings.h>

#include "site/authoring/accounts.h"
#include "web/http/cookie.h"
#include "web/pages/layout.h"
#include "web/http/rate_limit.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

#define SESSION_COOKIE "lamplight_author"

static const struct throttle builds = {"builds and replays", 1200, 10};

void sitting_identify(struct sitting *sitting)
{
    static const char scheme[] = "Bearer ";
    struct inquiry *inquiry = sitting->inquiry;
    const char *header = inquiry->request->authorization;
    const char *secret = cookie_read(inquiry, SESSION_COOKIE);

    sitting->local = inquiry->request->stories && inquiry->request->stories->count;
    if (sitting->local)
        return;

    /* A web server may have asked for a password of its own, which is not ours to read. */
    sitting->by_token = header && strncasecmp(header, scheme, strlen(scheme)) == 0;
    if (sitting->by_token)
        secret = header + strlen(scheme);
    if (!*secret ||
        !login_bearer(inquiry->site, sitting->arena, sitting->by_token ? PASS_TOKEN : PASS_SESSION,
                      secret, &sitting->author))
        sitting->author = (struct author){0};
}

void sitting_sign_in(struct sitting *sitting, const struct author *author)
{
    struct inquiry *inquiry = sitting->inquiry;

    cookie_set(inquiry, SESSION_COOKIE,
               login_issue(inquiry->site, sitting->arena, PASS_SESSION, author->id));
}

void sitting_sign_out(struct sitting *sitting)
{
    struct inquiry *inquiry = sitting->inquiry;

    login_withdraw(inquiry->site, sitting->arena, cookie_read(inquiry, SESSION_COOKIE));
    cookie_set(inquiry, SESSION_COOKIE, "");
}

/* An author's token is bound to their account and their browser, and not to their session. So a
 * form that was left open still works when they sign in again, and never for anyone else. */
const char *sitting_csrf(struct sitting *sitting)
{
    struct inquiry *inquiry = sitting->inquiry;

    if (sitting->csrf)
        return sitting->csrf;
    sitting->csrf = visitor_token(inquiry);
    if (sitting->author.id)
        sitting->csrf =
            visitor_token_of(inquiry, text_format(sitting->arena, "author %" PRId64 " %s",
                                                  sitting->author.id, sitting->csrf));
    return sitting->csrf;
}

void sitting_check_csrf(struct sitting *sitting)
{
    if (sitting->author.id)
        visitor_check_token_is(sitting->inquiry, sitting_csrf(sitting));
    else
        visitor_check_token(sitting->inquiry);
}

const char *sitting_derive_secret(struct sitting *sitting, const char *label)
{
    struct inquiry *inquiry = sitting->inquiry;

    return visitor_token_of(inquiry, text_format(sitting->arena, "derived:%s:%s",
                                                 cookie_read(inquiry, SESSION_COOKIE), label));
}

void sitting_turn_to(struct sitting *sitting, const char *slug)
{
    struct inquiry *inquiry = sitting->inquiry;
    const char *encoded = url_encode(sitting->arena, slug);

    sitting->desk = (struct desk){inquiry->site, sitting->arena, slug, sitting->author.id,
                                  sitting->local ? map_get(inquiry->request->stories, slug) : NULL};
    sitting->url = text_format(sitting->arena, "%s/studio/games/%s", inquiry->base, encoded);
    sitting->api = text_format(sitting->arena, "%s/api/studio/games/%s", inquiry->base, encoded);
}

const char *sitting_field(const struct sitting *sitting, const char *name)
{
    const char *value = inquiry_field(sitting->inquiry, name);

    return value ? value : "";
}

void sitting_spend(struct sitting *sitting)
{
    if (!sitting->local)
        throttle(sitting->inquiry, builds, sitting->author.name);
}

const char *sitting_try(struct sitting *sitting, void (*work)(void *context), void *context,
                        enum http_status *status)
{
    struct inquiry *inquiry = sitting->inquiry;
    struct fault fault;

    if (fault_catch(work, context, &fault))
        return NULL;
    if (fault.kind != FAULT_INPUT && fault.kind != FAULT_TOO_LARGE)
        fault_pass_on(&fault);
    *status = fault.kind == FAULT_TOO_LARGE ? HTTP_TOO_LARGE : HTTP_BAD_REQUEST;
    *status = inquiry->refusal ? inquiry->refusal : *status;
    return layout_sentence(sitting->arena, fault.message);
}
