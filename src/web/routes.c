/* The table of routes. Only a POST may change anything. */
#include "web/routes.h"

#include "web/html/url.h"
#include "web/pages/accent.h"
#include "web/pages/pages.h"
#include "web/pages/privacy.h"

static const struct route routes[] = {
    /* These need no token: they read no cookie, so another site has nothing to borrow. */
    {"POST", "/api/plays/*/turns", api_play, NEEDS_SITE | READS_BODY},
    {"POST", "/api/games/*/plays", api_start, NEEDS_SITE | READS_BODY | STARTS_PLAY},
    {"GET", "/api/plays/*", api_latest, NEEDS_SITE},

    {"GET", "/", page_shelf, NEEDS_SITE},
    {"GET", "/games/*", page_game, NEEDS_SITE},
    {"POST", "/games/*/plays", page_begin, OUR_FORM | STARTS_PLAY},
    {"GET", "/games/*/ifiction", page_game_ifiction, NEEDS_SITE},
    {"GET", "/games/*/download", page_game_download, NEEDS_SITE},
    {"GET", "/testing/*", page_game_trial, NEEDS_SITE},
    {"POST", "/testing/*/plays", page_game_begin_trial, OUR_FORM | STARTS_PLAY},

    {"GET", "/plays/*", page_play, NEEDS_SITE},
    {"POST", "/plays/*", page_turn, OUR_FORM},
    {"GET", "/plays/*/verbs", page_verbs, NEEDS_SITE},
    {"GET", "/plays/*/map", page_map, NEEDS_SITE},
    {"GET", "/plays/*/transcript", page_transcript, NEEDS_SITE},
    {"POST", "/plays/*/carry-on", page_carry_on, OUR_FORM | STARTS_PLAY},
    {"POST", "/plays/*/privacy", page_privacy_of_play, OUR_FORM},

    {"GET", "/plays/*/timeline", page_timeline, NEEDS_SITE},
    {"POST", "/plays/*/timeline", page_go_back, OUR_FORM},
    {"POST", "/plays/*/saves", page_name_save, OUR_FORM},
    {"POST", "/plays/*/saves/remove", page_remove_save, OUR_FORM},
    {"GET", "/plays/*/share", page_share, NEEDS_SITE},
    {"POST", "/plays/*/share/stop", page_share_stop, OUR_FORM},
    {"POST", "/plays/*/share/start", page_share_start, OUR_FORM},
    {"POST", "/plays/*/replace-link", page_replace_link, OUR_FORM},
    {"GET", "/shared/*", page_shared, NEEDS_SITE},
    {"POST", "/shared/*/plays", page_fork, OUR_FORM | STARTS_PLAY},

    {"GET", "/mine", page_mine, NEEDS_SITE},
    {"POST", "/mine/privacy", page_privacy_of_browser, OUR_FORM},
    {"GET", "/mine/delete", page_confirm_all, NEEDS_SITE},
    {"POST", "/mine/delete", page_delete_all, OUR_FORM},
    {"GET", "/plays/*/delete", page_confirm_one, NEEDS_SITE},
    {"POST", "/plays/*/delete", page_delete_one, OUR_FORM},
    {"GET", "/settings", page_settings, NEEDS_SITE},
    {"POST", "/settings", page_settings_keep, OUR_FORM},

    {"GET", "/health", page_health, NEEDS_SITE},
    {"GET", "/media/*/*", page_media, NEEDS_SITE},
    {"GET", "/assets/*", page_asset, 0},
    {"GET", "/assets/studio/*", page_asset, 0},
    {"GET", "/assets/accents/*", page_accent, 0},
};

/* If the path fits the pattern, sets the inquiry's key and item to what the stars stood for. */
static bool match(struct request_context *req, const char *pattern)
{
    const char *path = req->path;
    const char *stars[] = {"", ""};

    for (int count = 0; *pattern; pattern++) {
        if (*pattern != '*' && *pattern != *path++)
            return false;
        if (*pattern != '*')
            continue;
        if (!strcspn(path, "/") || count == COUNT_OF(stars))
            return false;
        stars[count++] = path;
        path += strcspn(path, "/");
    }
    if (*path)
        return false;
    req->key = url_decode(req->arena, stars[0], strcspn(stars[0], "/"));
    req->item = url_decode(req->arena, stars[1], strcspn(stars[1], "/"));
    return true;
}

bool routes_fit(struct request_context *req, const char *method, const char *pattern,
                struct strings *allowed)
{
    const char *asked = req->request->method;

    if (!match(req, pattern))
        return false;
    PUSH(req->arena, allowed, text_equal(method, "GET") ? "GET, HEAD" : method);
    return text_equal(method, text_equal(asked, "HEAD") ? "GET" : asked);
}

void routes_refuse(struct request_context *req, const struct strings *allowed)
{
    if (!allowed->count)
        fault_raise(FAULT_NOT_FOUND, "there is no such page");
    req->allow = text_join(req->arena, allowed, ", ");
    req_refuse(req, HTTP_METHOD_NOT_ALLOWED,
               text_format(req->arena, "this address takes only %s", req->allow));
}

const struct route *routes_find(struct request_context *req)
{
    struct strings allowed = {0};

    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if (routes_fit(req, route->method, route->pattern, &allowed))
            return route;
    routes_refuse(req, &allowed);
}
