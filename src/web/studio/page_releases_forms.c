/* Releasing, withdrawing and deleting. Each deed has a form and a route for scripts. */
#include "site/authoring/sandboxed_build.h"
#include "site/authoring/releases.h"
#include "base/json.h"
#include "site/play/game_access.h"
#include "web/studio/page_releases.h"
#include "web/studio/studio.h"
#include "web/pages/pages.h"
#include "web/http/url.h"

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
    struct releases releases = press_releases(&sitting->desk);

    EACH (release, &releases)
        if (release->number == number)
            return release->hash;
    fault_raise(FAULT_INPUT, "this game has no release %lld", (long long)number);
}

static const char *hash_of_draft(struct deed *deed)
{
    struct build build = desk_build(&deed->sitting->desk);

    if (release_page_is_faulty(&build)) {
        deed->faults = build.diagnostics;
        inquiry_refuse(deed->sitting->inquiry, HTTP_UNPROCESSABLE,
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
    bool earlier = inquiry_step(sitting->inquiry, "release", &number);

    sitting_spend(sitting);
    press_release(&sitting->desk, earlier ? hash_of_release(sitting, number) : hash_of_draft(deed),
                  audience, false);
}

static void relink(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;
    const struct desk *desk = &sitting->desk;
    struct stored_game game = edition_of(desk->site, desk->arena, desk->slug);

    if (!game.trial)
        fault_raise(FAULT_INPUT, "there is no testers' link. Releasing to testers makes one");
    press_release(desk, hash_of_release(sitting, game.trial_number), AUDIENCE_TESTERS, true);
}

static void withdraw(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;

    press_withdraw(&sitting->desk, audience_in(sitting, "from"));
}

static void set_downloads(void *context)
{
    struct sitting *sitting = ((struct deed *)context)->sitting;
    const struct desk *desk = &sitting->desk;

    edition_allow_download(desk->site, desk->arena, desk->slug,
                           is_first(sitting, "allow", "yes", "no"));
}

static void delete_game(void *context)
{
    struct sitting *sitting = context;

    if (!text_equal(sitting_field(sitting, "confirm"), sitting->desk.slug))
        fault_raise(FAULT_INPUT, "to delete the game, confirm with its address, \"%s\"",
                    sitting->desk.slug);
    press_delete(&sitting->desk);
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
    struct inquiry *inquiry = sitting->inquiry;
    struct stored_game game = edition_of(inquiry->site, sitting->arena, sitting->desk.slug);
    struct releases releases = press_releases(&sitting->desk);
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, "{\"ifid\":");
    json_quote(&out, game.ifid);
    write_audience(&out, "public", game.release_number,
                   url_of_game(sitting->arena, inquiry->base, game.slug));
    write_audience(&out, "testers", game.trial_number,
                   game.link ? url_of_trial(inquiry->arena, inquiry->base, game.link) : NULL);
    buffer_format(&out, ",\"latest\":%d,\"downloads\":%s,\"taken_down\":%s}",
                  releases.count ? releases.items[0].number : 0,
                  game.downloadable ? "true" : "false",
                  game.standing == STANDING_TAKEN_DOWN ? "true" : "false");
    inquiry_reply_json(inquiry, HTTP_OK, &out);
}

static void refuse_script(const struct deed *deed, const char *problem, enum http_status status)
{
    struct buffer out = {.arena = deed->sitting->arena};

    buffer_add(&out, "{\"error\":");
    json_quote(&out, problem);
    buffer_format(&out, ",\"diagnostics\":%s}", forge_write_diagnostics(out.arena, &deed->faults));
    inquiry_reply_json(deed->sitting->inquiry, status, &out);
}

static void perform(struct sitting *sitting, void (*work)(void *context))
{
    struct deed deed = {.sitting = sitting};
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, work, &deed, &status);
    bool scripted = text_starts(sitting->inquiry->path, "/api/");

    if (scripted && problem)
        refuse_script(&deed, problem, status);
    else if (scripted)
        api_state(sitting);
    else if (problem)
        release_page_show(sitting, problem, status);
    else
        inquiry_redirect(sitting->inquiry, sitting->url);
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
    struct inquiry *inquiry = sitting->inquiry;
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, delete_game, sitting, &status);

    if (problem)
        release_page_confirm(sitting, problem, status);
    else
        inquiry_redirect(inquiry, text_format(sitting->arena, "%s/studio", inquiry->base));
}

static void send_draft(struct sitting *sitting)
{
    struct build build = desk_build(&sitting->desk);

    if (!build.hash)
        fault_raise(FAULT_INPUT, "the story has errors, and must be rid of them to be downloaded");
    page_game_send_file(sitting->inquiry, build.hash,
                        text_format(sitting->arena, "%s-draft", sitting->desk.slug));
}

static void send_source(struct sitting *sitting)
{
    struct buffer zip = desk_zip(&sitting->desk);

    inquiry_header(
        sitting->inquiry, "Content-Disposition",
        text_format(sitting->arena, "attachment; filename=\"%s.zip\"", sitting->desk.slug));
    inquiry_reply(sitting->inquiry, HTTP_OK, "application/zip", zip.bytes, zip.length);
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
