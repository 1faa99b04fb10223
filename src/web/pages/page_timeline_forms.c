/* The timeline's forms: going back, and naming and removing saves. */
#include <inttypes.h>

#include "web/pages/pages.h"
#include "web/pages/timeline_layout.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

static const char *play_url(const struct inquiry *inquiry)
{
    return url_of_play(inquiry->arena, inquiry->base, inquiry->key);
}

void page_go_back(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    const char *play = play_url(inquiry);
    struct report report;

    inquiry->way_back = play;
    int64_t step = inquiry_needed_step(inquiry, "step");
    int64_t turn = inquiry_needed_step(inquiry, "turn");

    if (play_return(inquiry->site, arena, inquiry->key, step, turn, &report)) {
        visitor_remember(inquiry, &report);
        inquiry_redirect(inquiry, text_format(arena, "%s#latest", play));
    } else {
        inquiry_redirect(inquiry,
                         text_format(arena, "%s/timeline?behind=%" PRId64, play, report.step));
    }
}

/* The page of the timeline that the form was on. */
static const char *way_back(const struct inquiry *inquiry)
{
    const char *page = text_format(inquiry->arena, "%s/timeline", play_url(inquiry));

    return inquiry_field(inquiry, "upto") ? time_url(inquiry->arena, page, time_bookmark(inquiry))
                                          : page;
}

static const char *name_in(const struct inquiry *inquiry)
{
    const char *name = inquiry_field(inquiry, "name");

    if (!name)
        fault_raise(FAULT_INPUT, "the form has no \"name\"");
    return name;
}

struct naming {
    struct inquiry *inquiry;
    int64_t turn;
    const char *name;
};

static void name_turn(void *context)
{
    const struct naming *it = context;

    timeline_name(it->inquiry->site, it->inquiry->arena, it->inquiry->key, it->turn, it->name);
}

void page_name_save(struct inquiry *inquiry)
{
    const char *page = way_back(inquiry);
    struct naming naming = {inquiry, inquiry_needed_step(inquiry, "turn"), name_in(inquiry)};
    struct fault fault;

    if (fault_catch(name_turn, &naming, &fault))
        inquiry_redirect(inquiry, page);
    else if (fault.kind == FAULT_INPUT)
        page_timeline_show(inquiry,
                           &(struct refused_name){naming.turn, naming.name, fault.message});
    else
        fault_pass_on(&fault);
}

void page_remove_save(struct inquiry *inquiry)
{
    const char *page = way_back(inquiry);

    timeline_unname(inquiry->site, inquiry->arena, inquiry->key, name_in(inquiry));
    inquiry_redirect(inquiry, page);
}
