/* The timeline's forms: going back, and naming and removing saves. */
#include <inttypes.h>

#include "web/http/browser_state.h"
#include "web/pages/pages.h"
#include "web/pages/timeline_share_layout.h"

void page_go_back(struct request_context *req)
{
    const char *play = req_play_url(req, req->args[0]);
    struct turn_result result;

    req->back_url = play;
    int64_t step = req_needed_number(req, "step");
    int64_t turn = req_needed_number(req, "turn");

    if (play_go_back(req->site, req->arena, req->args[0], step, turn, &result)) {
        browser_remember(req, &result);
        req_redirect(req, "%s#latest", play);
    } else {
        req_redirect(req, "%s/timeline?behind=%" PRId64, play, result.step);
    }
}

/* The page of the timeline that the form was on. */
static const char *back_url(const struct request_context *req)
{
    const char *page = text_format(req->arena, "%s/timeline", req_play_url(req, req->args[0]));

    return req_field(req, "upto") ? paging_url(req->arena, page, paging_cursor(req)) : page;
}

static const char *needed_name(const struct request_context *req)
{
    const char *name = req_field(req, "name");

    if (!name)
        fault_raise(FAULT_INPUT, "the form has no \"name\"");
    return name;
}

static void add_save(void *context)
{
    struct request_context *req = context;

    timeline_add_save(req->site, req->arena, req->args[0], req_needed_number(req, "turn"),
                      req_field(req, "name"));
}

/* A malformed form gets the error page. A name that is refused gets the timeline again. */
void page_name_save(struct request_context *req)
{
    const char *page = back_url(req);
    struct fault fault;

    req_needed_number(req, "turn");
    needed_name(req);
    if (site_catch(req->site, add_save, req, &fault)) {
        req_redirect(req, "%s", page);
        return;
    }
    if (fault.kind != FAULT_INPUT)
        fault_reraise(&fault);
    req->form_error = text_copy(req->arena, fault.message);
    req->form_status = HTTP_BAD_REQUEST;
    page_timeline(req);
}

void page_remove_save(struct request_context *req)
{
    const char *page = back_url(req);

    timeline_remove_save(req->site, req->arena, req->args[0], needed_name(req));
    req_redirect(req, "%s", page);
}
