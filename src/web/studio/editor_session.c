#include "web/studio/editor_session.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/json.h"
#include "web/http/browser_state.h"
#include "web/studio/studio_pages.h"

/* Two stories on this machine can have one slug, and even one relative path. */
static const char *absolute_story(const struct sitting *sitting)
{
    const char *local_path = sitting->draft.local_path;
    char *resolved = local_path ? realpath(local_path, NULL) : NULL;
    const char *path = resolved ? text_copy(sitting->arena, resolved) : local_path;

    free(resolved);
    return path ? path : "";
}

/* 64 hexadecimal digits, which differ for each purpose and each workspace. */
static const char *sign_workspace(struct sitting *sitting, const char *purpose)
{
    return visitor_token_of(sitting->req,
                            text_format(sitting->arena, "%s\n%" PRId64 "\n%s\n%s\n%s", purpose,
                                        sitting->author.id,
                                        sitting->author.name ? sitting->author.name : "",
                                        sitting->api, absolute_story(sitting)));
}

void editor_session_open_main(struct html *out, struct sitting *sitting, const char *editor)
{
    html(out,
         "<main class=\"whole %s\" data-game=\"%s\" data-sign-in=\"%s/studio/sign-in\" "
         "data-workspace=\"%s\" data-storage-key=\"%s\"%s>\n",
         editor, sitting->url, sitting->req->base, sign_workspace(sitting, "workspace"),
         sign_workspace(sitting, "storage key"), sitting->local ? " data-local" : "");
}

void editor_session_check_workspace(struct sitting *sitting)
{
    const char *named = req_field(sitting->req, "workspace");

    if (named && !text_equal(named, sign_workspace(sitting, "workspace")))
        req_refuse(sitting->req, HTTP_FORBIDDEN,
                   sitting->local ? "another story is now served at this address"
                                  : "another account is now signed in");
}

static void api_session(struct sitting *sitting)
{
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, "{\"csrf\":");
    json_quote(&out, sitting_csrf(sitting));
    buffer_add(&out, "}");
    req_reply_json(sitting->req, HTTP_OK, &out);
}

const struct studio_route editor_session_routes[] = {
    {"GET", "/api/studio/games/*/session", api_session, FOR_OWNER, TAKES_NOTHING},
    {0},
};
