/* The timeline's forms: going back, and call and removing saves. */
#include <inttypes.h>

#include "web/http/browser_state.h"
#include "web/pages/pages.h"
#include "web/pages/timeline_layout.h"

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

static const char *name_in(const struct request_context *req)
{
    const char *name = req_field(req, "name");

    if (!name)
        fault_raise(FAULT_INPUT, "the form has no \"name\"");
    return name;
}

struct name_call {
    struct request_context *req;
    int64_t turn;
    const char *name;
};

static void name_turn(void *context)
{
    const struct name_call *it = context;

    timeline_add_save(it->req->site, it->req->arena, it->req->args[0], it->turn, it->name);
}

void page_name_save(struct request_context *req)
{
    const char *page = back_url(req);
    struct name_call call = {req, req_needed_number(req, "turn"), name_in(req)};
    struct fault fault;

    if (site_catch(req->site, name_turn, &call, &fault))
        req_redirect(req, "%s", page);
    else if (fault.kind == FAULT_INPUT)
        page_timeline_show(req, &(struct refused_name){call.turn, call.name, fault.message});
    else
        fault_reraise(&fault);
}

void page_remove_save(struct request_context *req)
{
    const char *page = back_url(req);

    timeline_remove_save(req->site, req->arena, req->args[0], name_in(req));
    req_redirect(req, "%s", page);
}
