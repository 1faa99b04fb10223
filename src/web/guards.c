/* The way of a request in the studio. Who is asking is settled before a byte of the body is read.
 */
#include "web/studio/studio_pages.h"

#include <strings.h>

#include "base/limits.h"
#include "web/http/body.h"
#include "web/http/multipart.h"
#include "web/routes.h"
#include "web/studio/editor_session.h"

static const struct studio_route *const tables[] = {
    dialogue_routes,     door_routes,          editor_session_routes, history_api_routes,
    history_page_routes, live_reload_routes,   new_game_routes,       release_routes,
    report_routes,       reported_turn_routes, source_routes,         upload_routes,
    world_map_routes,    writing_routes,
};

static const struct studio_route *find_route(struct request_context *req)
{
    struct strings allowed = {0};

    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const struct studio_route *route = tables[i]; route->method; route++)
            if (routes_fit(req, route->method, route->pattern, &allowed))
                return route;
    routes_refuse(req, &allowed);
}

/* False if it has sent them to sign in. Another author's game is as if it were not there. */
static bool admit(struct sitting *sitting, const struct studio_route *route)
{
    struct request_context *req = sitting->req;

    if (route->access != FOR_ANYONE && !sitting->author.id && !sitting->local) {
        if (!text_equal(route->method, "GET") || text_starts(req->path, "/api/"))
            req_refuse(req, HTTP_UNAUTHORIZED,
                       "you are not signed in, or your token is not good. Nothing was changed");
        req_redirect(req, text_format(sitting->arena, "%s/studio/sign-in", req->base));
        return false;
    }
    if (route->access != FOR_OWNER)
        return true;
    sitting_turn_to(sitting, req->key);
    editor_session_check_workspace(sitting);
    if (sitting->local ? !sitting->draft.local_path : !draft_exists(&sitting->draft))
        fault_raise(FAULT_NOT_FOUND, "you have no such game");
    return true;
}

static void read_upload(struct sitting *sitting)
{
    static const char multipart[] = "multipart/form-data";
    struct request_context *req = sitting->req;
    const char *type = req->request->content_type;
    size_t size = 0;
    char *body = body_read_bytes(req, LIMIT_UPLOAD_BYTES, &size);

    if (!type || strncasecmp(type, multipart, strlen(multipart)) != 0) {
        sitting->upload = (struct source_file){sitting_field(sitting, "name"), body, size, false};
        return;
    }

    struct parts parts = multipart_read(sitting->arena, type, body, size);
    EACH (part, &parts) {
        if (part->filename && sitting->upload.bytes)
            fault_raise(FAULT_INPUT, "send one file at a time");
        if (part->filename)
            sitting->upload = (struct source_file){part->filename, part->bytes, part->size, false};
        else
            dict_put(sitting->arena, &req->fields, part->name, (char *)part->bytes);
    }
}

void studio_answer(struct request_context *req)
{
    struct sitting sitting = {.req = req, .arena = req->arena};
    const struct studio_route *route = find_route(req);

    req->route = route->pattern;
    sitting_identify(&sitting);
    if (!admit(&sitting, route))
        return;
    if (route->intake == TAKES_FORM)
        body_read_form(req, route->access == FOR_OWNER ? LIMIT_EDIT_BYTES : LIMIT_BODY_BYTES);
    if (route->intake == TAKES_UPLOAD)
        read_upload(&sitting);
    if (!text_equal(route->method, "GET") && !(sitting.by_token && sitting.author.id))
        sitting_check_csrf(&sitting);
    route->page(&sitting);
}
