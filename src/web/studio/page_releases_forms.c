/* Releasing, withdrawing and deleting. Each deed has a form and a route for scripts. */
#include "base/json.h"
#include "site/authoring/releases.h"
#include "site/authoring/sandboxed_build.h"
#include "site/play/game_access.h"
#include "web/html/url.h"
#include "web/pages/pages.h"
#include "web/studio/page_releases.h"
#include "web/studio/studio_pages.h"

struct deed {
    struct sitting *sitting;
    struct diagnostics faults; /* of a draft that was refused for them */
};

/* Whether a field has the first of the two values that it may have. */
static bool is_first(const struct sitting *sitting, const char *name, const char *first,
                     const char *second)
{
    const char *value = sitting_field(sitting, name);

    if (!text_equal(value, first) && !text_equal(value, second))
        fault_raise(FAULT_INPUT, "the field \"%s\" must be \"%s\" or \"%s\"", name, first, second);
    return text_equal(value, first);
}

static enum audience audience_in(const struct sitting *sitting, const char *name)
{
    return is_first(sitting, name, "public", "testers") ? AUDIENCE_PUBLIC : AUDIENCE_TESTERS;
}

static const char *hash_of_release(const struct sitting *sitting, int64_t number)
{
    struct releases releases = releases_list(&sitting->draft);

    EACH (release, &releases)
        if (release->number == number)
            return release->hash;
    fault_raise(FAULT_INPUT, "this game has no release %lld", (long long)number);
}

static const char *hash_of_draft(struct deed *deed)
{
    struct build build = draft_build(&deed->sitting->draft);

    if (release_page_is_faulty(&build)) {
        deed->faults = build.diagnostics;
        req_refuse(deed->sitting->req, HTTP_UNPROCESSABLE,
                   "the draft has errors, so it was not released");
    }
    return build.hash;
}

static void release(void *context)
{
    struct deed *deed = context;
    struct sitting *sitting = deed->sitting;
    enum audience audience = audience_in(sitting, "to");
    int64_t number = 0;
    bool earlier = req_number(sitting->req, "release", &number);

    sitting_spend(sitting);
    releases_add(&sitting->draft, earlier ? hash_of_release(sitting, number) : hash_of_draft(deed),
                 audience, false);
}

static void relink(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;
    const struct draft *draft = &sitting->draft;
    struct stored_game game = access_of(draft->site, draft->arena, draft->slug);

    if (!game.tester_release)
        fault_raise(FAULT_INPUT, "there is no testers' link. Releasing to testers makes one");
    releases_add(draft, hash_of_release(sitting, game.tester_number), AUDIENCE_TESTERS, true);
}

static void withdraw(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;

    releases_withdraw(&sitting->draft, audience_in(sitting, "from"));
}

static void set_downloads(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;
    const struct draft *draft = &sitting->draft;

    access_allow_download(draft->site, draft->arena, draft->slug,
                          is_first(sitting, "allow", "yes", "no"));
}

static void delete_game(void *context)
{
    struct sitting *sitting = context;

    if (!text_equal(sitting_field(sitting, "confirm"), sitting->draft.slug))
        fault_raise(FAULT_INPUT, "to delete the game, confirm with its address, \"%s\"",
                    sitting->draft.slug);
    releases_delete_game(&sitting->draft);
}

static void write_audience(struct buffer *out, const char *name, int number, const char *url)
{
    buffer_format(out, ",\"%s\":", name);
    if (!number) {
        buffer_add(out, "null");
        return;
    }
    buffer_format(out, "{\"release\":%d,\"url\":", number);
    json_quote(out, url);
    buffer_add(out, "}");
}

static void api_state(struct sitting *sitting)
{
    struct request_context *req = sitting->req;
    struct stored_game game = access_of(req->site, sitting->arena, sitting->draft.slug);
    struct releases releases = releases_list(&sitting->draft);
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, "{\"ifid\":");
    json_quote(&out, game.ifid);
    write_audience(&out, "public", game.release_number,
                   url_of_game(sitting->arena, req->base, game.slug));
    write_audience(&out, "testers", game.tester_number,
                   game.link ? url_for_testers(req->arena, req->base, game.link) : NULL);
    buffer_format(&out, ",\"latest\":%d,\"downloads\":%s,\"taken_down\":%s}",
                  releases.count ? releases.items[0].number : 0,
                  game.downloadable ? "true" : "false",
                  game.status == RELEASE_TAKEN_DOWN ? "true" : "false");
    req_reply_json(req, HTTP_OK, &out);
}

static void refuse_script(const struct deed *deed, const char *problem, enum http_status status)
{
    struct buffer out = {.arena = deed->sitting->arena};

    buffer_add(&out, "{\"error\":");
    json_quote(&out, problem);
    buffer_format(&out, ",\"diagnostics\":%s}", build_diagnostics_json(out.arena, &deed->faults));
    req_reply_json(deed->sitting->req, status, &out);
}

static void perform(struct sitting *sitting, void (*work)(void *context))
{
    struct deed deed = {.sitting = sitting};
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, work, &deed, &status);
    bool scripted = text_starts(sitting->req->path, "/api/");

    if (scripted && problem)
        refuse_script(&deed, problem, status);
    else if (scripted)
        api_state(sitting);
    else if (problem)
        release_page_show(sitting, problem, status);
    else
        req_redirect(sitting->req, sitting->url);
}

static void on_release(struct sitting *sitting)
{
    perform(sitting, release);
}

static void on_relink(struct sitting *sitting)
{
    perform(sitting, relink);
}

static void on_withdraw(struct sitting *sitting)
{
    perform(sitting, withdraw);
}

static void on_downloads(struct sitting *sitting)
{
    perform(sitting, set_downloads);
}

static void page_releases(struct sitting *sitting)
{
    release_page_show(sitting, NULL, HTTP_OK);
}

static void page_confirm(struct sitting *sitting)
{
    release_page_confirm(sitting, NULL, HTTP_OK);
}

static void page_delete(struct sitting *sitting)
{
    struct request_context *req = sitting->req;
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, delete_game, sitting, &status);

    if (problem)
        release_page_confirm(sitting, problem, status);
    else
        req_redirect(req, text_format(sitting->arena, "%s/studio", req->base));
}

static void send_draft(struct sitting *sitting)
{
    struct build build = draft_build(&sitting->draft);

    if (!build.hash)
        fault_raise(FAULT_INPUT, "the story has errors, and must be rid of them to be downloaded");
    page_game_send_file(sitting->req, build.hash,
                        text_format(sitting->arena, "%s-draft", sitting->draft.slug));
}

static void send_source(struct sitting *sitting)
{
    struct buffer zip = draft_as_zip(&sitting->draft);

    req_header(sitting->req, "Content-Disposition",
               text_format(sitting->arena, "attachment; filename=\"%s.zip\"", sitting->draft.slug));
    req_reply(sitting->req, HTTP_OK, "application/zip", zip.bytes, zip.length);
}

const struct studio_route release_routes[] = {
    {"GET", "/studio/games/*", page_releases, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/studio/games/*/releases", on_release, FOR_OWNER, TAKES_FORM},
    {"POST", "/studio/games/*/link", on_relink, FOR_OWNER, TAKES_FORM},
    {"POST", "/studio/games/*/withdraw", on_withdraw, FOR_OWNER, TAKES_FORM},
    {"POST", "/studio/games/*/downloads", on_downloads, FOR_OWNER, TAKES_FORM},
    {"GET", "/studio/games/*/download", send_draft, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/source.zip", send_source, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/delete", page_confirm, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/studio/games/*/delete", page_delete, FOR_OWNER, TAKES_FORM},

    {"GET", "/api/studio/games/*/releases", api_state, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/api/studio/games/*/releases", on_release, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/link", on_relink, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/withdraw", on_withdraw, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/downloads", on_downloads, FOR_OWNER, TAKES_FORM},
    {"GET", "/api/studio/games/*/download", send_draft, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/api/studio/games/*/source.zip", send_source, FOR_OWNER, TAKES_NOTHING},
    {0},
};
