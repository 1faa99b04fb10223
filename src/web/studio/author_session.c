#include "web/studio/author_session.h"

#include <inttypes.h>
#include <strings.h>

#include "site/authoring/accounts.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/http/cookie.h"
#include "web/http/rate_limit.h"
#include "web/pages/layout.h"

#define SESSION_COOKIE "lamplight_author"

static const struct throttle builds = {"builds and replays", 1200, 10};

void sitting_identify(struct sitting *sitting)
{
    static const char scheme[] = "Bearer ";
    struct request_context *req = sitting->req;
    const char *header = req->request->authorization;
    const char *secret = cookie_read(req, SESSION_COOKIE);

    sitting->local = req->request->stories && req->request->stories->count;
    if (sitting->local)
        return;

    /* A web server may have asked for a password of its own, which is not ours to read. */
    sitting->by_token = header && strncasecmp(header, scheme, strlen(scheme)) == 0;
    if (sitting->by_token)
        secret = header + strlen(scheme);
    if (!*secret || !credential_owner(req->site, sitting->arena,
                                      sitting->by_token ? CREDENTIAL_TOKEN : CREDENTIAL_SESSION,
                                      secret, &sitting->author))
        sitting->author = (struct author){0};
}

void sitting_sign_in(struct sitting *sitting, const struct author *author)
{
    struct request_context *req = sitting->req;

    cookie_set(req, SESSION_COOKIE,
               credential_issue(req->site, sitting->arena, CREDENTIAL_SESSION, author->id));
}

void sitting_sign_out(struct sitting *sitting)
{
    struct request_context *req = sitting->req;

    credential_revoke(req->site, sitting->arena, cookie_read(req, SESSION_COOKIE));
    cookie_set(req, SESSION_COOKIE, "");
}

/* An author's token is bound to their account and their browser, and not to their session. So a
 * form that was left open still works when they sign in again, and never for anyone else. */
const char *sitting_csrf(struct sitting *sitting)
{
    struct request_context *req = sitting->req;

    if (sitting->csrf)
        return sitting->csrf;
    sitting->csrf = visitor_token(req);
    if (sitting->author.id)
        sitting->csrf = visitor_token_of(req, text_format(sitting->arena, "author %" PRId64 " %s",
                                                          sitting->author.id, sitting->csrf));
    return sitting->csrf;
}

void sitting_check_csrf(struct sitting *sitting)
{
    if (sitting->author.id)
        visitor_check_token_is(sitting->req, sitting_csrf(sitting));
    else
        visitor_check_token(sitting->req);
}

const char *sitting_derive_secret(struct sitting *sitting, const char *label)
{
    struct request_context *req = sitting->req;

    return visitor_token_of(
        req, text_format(sitting->arena, "derived:%s:%s", cookie_read(req, SESSION_COOKIE), label));
}

void sitting_turn_to(struct sitting *sitting, const char *slug)
{
    struct request_context *req = sitting->req;
    const char *encoded = url_encode(sitting->arena, slug);

    sitting->draft = (struct draft){req->site, sitting->arena, slug, sitting->author.id,
                                    sitting->local ? dict_get(req->request->stories, slug) : NULL};
    sitting->url = text_format(sitting->arena, "%s/studio/games/%s", req->base, encoded);
    sitting->api = text_format(sitting->arena, "%s/api/studio/games/%s", req->base, encoded);
}

const char *sitting_field(const struct sitting *sitting, const char *name)
{
    const char *value = req_field(sitting->req, name);

    return value ? value : "";
}

void sitting_spend(struct sitting *sitting)
{
    if (!sitting->local)
        throttle(sitting->req, builds, sitting->author.name);
}

const char *sitting_try(struct sitting *sitting, void (*work)(void *context), void *context,
                        enum http_status *status)
{
    struct request_context *req = sitting->req;
    struct fault fault;

    if (site_catch(req->site, work, context, &fault))
        return NULL;
    if (fault.kind != FAULT_INPUT && fault.kind != FAULT_TOO_LARGE)
        fault_reraise(&fault);
    *status = fault.kind == FAULT_TOO_LARGE ? HTTP_TOO_LARGE : HTTP_BAD_REQUEST;
    *status = req->refusal ? req->refusal : *status;
    return layout_sentence(sitting->arena, fault.message);
}
