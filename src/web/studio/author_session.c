/* Finds the signed-in author from the session cookie or the Authorization header. */
#include "web/studio/author_session.h"

#include <strings.h>

#include "base/slow_work.h"
#include "site/authoring/accounts.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/http/cookie.h"
#include "web/http/rate_limit.h"

static const struct rate_limit builds = {"builds and replays", 1200, 10};

void author_identify(struct request_context *req)
{
    static const char scheme[] = "Bearer ";
    const char *header = req->http->authorization;
    const char *secret = cookie_read(req, SESSION_COOKIE);

    if (req->local)
        return;

    /* Other schemes are ignored: the web server may have asked for a password of its own. */
    req->by_token = header && strncasecmp(header, scheme, strlen(scheme)) == 0;
    if (req->by_token)
        secret = header + strlen(scheme);
    if (!*secret || !credential_owner(req->site, req->arena,
                                      req->by_token ? CREDENTIAL_TOKEN : CREDENTIAL_SESSION, secret,
                                      &req->author))
        req->author = (struct author){0};
}

void author_sign_in(struct request_context *req)
{
    cookie_set(req, SESSION_COOKIE,
               credential_issue(req->site, req->arena, CREDENTIAL_SESSION, req->author.id));
}

void author_sign_out(struct request_context *req)
{
    credential_revoke(req->site, req->arena, cookie_read(req, SESSION_COOKIE));
    cookie_set(req, SESSION_COOKIE, "");
}

const char *author_derive_secret(struct request_context *req, const char *label)
{
    return browser_sign(
        req, text_format(req->arena, "derived:%s:%s", cookie_read(req, SESSION_COOKIE), label));
}

void author_select_game(struct request_context *req, const char *slug)
{
    if (!slug) {
        req->draft = (struct draft){0};
        req->draft_url = req->draft_api = NULL;
        return;
    }

    const char *encoded = url_encode(req->arena, slug);

    req->draft = (struct draft){req->site, req->arena, slug, req->author.id,
                                req->local ? dict_get(req->http->stories, slug) : NULL};
    req->draft_url = text_format(req->arena, "%s/studio/games/%s", req->base, encoded);
    req->draft_api = text_format(req->arena, "%s/api/studio/games/%s", req->base, encoded);
}

void author_count_build(struct request_context *req)
{
    slow_work_begin("Reading the story");
    if (!req->local)
        rate_limit_check(req, builds, req->author.name);
}
