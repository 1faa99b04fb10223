/* The way of a request: find its route, pass the route's guards, run its page; and if anything
 * raises a fault on the way, answer with that instead. */
#include "web/pages/web.h"

#include "base/limits.h"
#include "store/site/postgres_url.h"
#include "web/http/body.h"
#include "web/http/log.h"
#include "web/pages/pages.h"
#include "web/pages/routes.h"
#include "web/http/rate_limit.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

/* Each new play takes room on the disk, and asks nothing of the client. */
static const struct throttle new_plays = {"new plays from your address", 300, 10};

struct job {
    struct web *web;
    struct inquiry inquiry;
    struct fault fault;
};

static void close_site(struct web *web)
{
    if (web->site)
        site_close(web->site);
    web->site = NULL;
    arena_free(&web->settings);
}

static void open_site(void *context)
{
    struct web *web = context;

    web->site = site_open(web->folder, false);
    site_defer_syncs(web->site);
}

/* A site that will not open is tried again by each request, so mending it needs no restart. The
 * folder can change because Apache may give one worker the requests of several virtual hosts. */
static struct site *need_site(struct web *web, const char *folder)
{
    struct fault fault;

    if (web->site && text_equal(folder, web->folder) && !site_is_stale(web->site))
        return web->site;
    if (!folder || !*folder)
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DATA is not set; it must name the site's folder");
    if (address_in_place_of_folder(folder))
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DATA: %s", address_in_place_of_folder(folder));
    close_site(web);
    web->folder = text_copy(&web->settings, folder);
    if (fault_catch(open_site, web, &fault))
        return web->site;
    if (fault.kind == FAULT_NEWER)
        fault_pass_on(&fault);
    fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DATA, %s, cannot be used: %s", folder, fault.message);
}

/* Sets the inquiry's base and path, and returns its query. */
static const char *read_target(struct inquiry *inquiry)
{
    const char *target = inquiry->request->target ? inquiry->request->target : "/";
    const char *base = url_base(inquiry->arena, inquiry->request->base);
    size_t length = strcspn(target, "?");
    const char *path = text_slice(inquiry->arena, target, length);

    if (!base) {
        inquiry->advice = "this site is not set up: LAMPLIGHT_BASE is not a plain path";
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_BASE must be a plain path, such as /games");
    }
    inquiry->base = base;
    if (!text_starts(path, base) || !strchr("/", path[strlen(base)]))
        fault_raise(FAULT_NOT_FOUND, "there is no such page");
    inquiry->path = text_equal(path, base) ? "/" : path + strlen(base);
    return target[length] ? target + length + 1 : "";
}

static void give_site(struct job *job)
{
    struct inquiry *inquiry = &job->inquiry;

    inquiry->advice = "this site is not ready: its folder, LAMPLIGHT_DATA, or its database "
                      "cannot be used. The server's log says why";
    inquiry->site = need_site(job->web, inquiry->request->data_folder);
    inquiry->advice = NULL;
}

static bool is_for_studio(const char *path)
{
    return text_equal(path, "/studio") || text_starts(path, "/studio/") ||
           text_starts(path, "/api/studio/");
}

static void answer(void *context)
{
    struct job *job = context;
    struct inquiry *inquiry = &job->inquiry;
    const char *query = read_target(inquiry);

    inquiry->fields = url_fields(inquiry->arena, query, strlen(query));
    if (job->web->studio && is_for_studio(inquiry->path)) {
        give_site(job);
        if (job->web->before)
            job->web->before(inquiry);
        job->web->studio(inquiry);
        return;
    }

    const struct route *route = routes_find(inquiry);
    inquiry->route = route->pattern;
    if (route->guards & READS_BODY)
        body_read(inquiry, LIMIT_BODY_BYTES);
    if (route->guards & READS_FORM)
        body_read_form(inquiry, LIMIT_BODY_BYTES);
    if (route->guards & NEEDS_SITE)
        give_site(job);
    if (route->guards & NEEDS_SITE && job->web->before)
        job->web->before(inquiry);
    if (route->guards & NEEDS_TOKEN)
        visitor_check_token(inquiry);
    if (route->guards & STARTS_PLAY)
        throttle(inquiry, new_plays, throttle_client(inquiry));
    route->page(inquiry);
}

/* A connection remembers its troubles: a file that was read-only when it was opened, or a write
 * that it could not roll back, and whose lock it still holds. So the next request opens another. */
static void drop_troubled_site(struct job *job)
{
    enum fault_kind kind = job->fault.kind;

    if (kind != FAULT_UNAVAILABLE && kind != FAULT_DAMAGED && kind != FAULT_NEWER &&
        kind != FAULT_UNCERTAIN)
        return;
    close_site(job->web);
    job->inquiry.site = NULL;
}

/* No answer may tell of a write that a power cut could still undo. That includes an error, which
 * may follow a write, and a page that only shows what another worker has just written. */
static void sync_site(void *context)
{
    struct job *job = context;

    if (job->inquiry.site)
        site_sync(job->inquiry.site);
}

static void answer_fault(void *context)
{
    struct job *job = context;

    page_error(&job->inquiry, &job->fault);
}

static void look_over(void *context)
{
    struct job *job = context;

    if (job->web->after && job->inquiry.site && !is_for_studio(job->inquiry.path))
        job->web->after(&job->inquiry);
}

static bool has_header(const struct response *response, const char *name)
{
    EACH (header, &response->headers)
        if (text_equal(header->name, name))
            return true;
    return false;
}

static void add_standing_headers(void *context)
{
    struct inquiry *inquiry = context;

    if (!has_header(&inquiry->response, "Content-Security-Policy"))
        inquiry_header(inquiry, "Content-Security-Policy",
                       WEB_POLICY("style-src 'self'; img-src 'self'"));
    inquiry_header(inquiry, "X-Content-Type-Options", "nosniff");
    inquiry_header(inquiry, "Referrer-Policy", "no-referrer");
    if (!has_header(&inquiry->response, "Cache-Control"))
        inquiry_header(inquiry, "Cache-Control", "no-store");
}

/* For when there is no memory even to say so properly. */
static struct response last_resort(void)
{
    static struct header headers[] = {{"Content-Type", "text/plain"},
                                      {"Cache-Control", "no-store"}};
    static const char body[] =
        "The server is out of memory. Reload to see whether your move was made.\n";

    log_line("error: out of memory");
    return (struct response){
        .status = HTTP_UNAVAILABLE,
        .headers = {.items = headers, .count = COUNT_OF(headers)},
        .body = body,
        .size = sizeof body - 1,
    };
}

static struct response respond(struct job *job)
{
    struct fault fault;

    job->web->arena.limit = LIMIT_REQUEST_MEMORY;
    bool answered = fault_catch(answer, job, &job->fault);

    /* The fault may have been that limit, and telling of it takes a little more. */
    job->web->arena.limit = 0;
    answered &= fault_catch(sync_site, job, &job->fault);
    if (!answered)
        drop_troubled_site(job);
    if (!answered && !fault_catch(answer_fault, job, &fault))
        return last_resort();
    if (!fault_catch(look_over, job, &fault))
        log_line("error: %s", fault.message);
    if (!fault_catch(add_standing_headers, &job->inquiry, &fault))
        return last_resort();
    return job->inquiry.response;
}

struct response web_handle(struct web *web, const struct request *request)
{
    struct job job = {
        .web = web,
        .inquiry = {.arena = &web->arena, .request = request, .base = "", .path = "", .route = "-"},
    };
    double began = log_clock();
    struct response response = respond(&job);

    log_request(request, job.inquiry.route, &response, began);
    return response;
}

void web_forget(struct web *web)
{
    arena_reset(&web->arena);
}

void web_close(struct web *web)
{
    close_site(web);
    arena_free(&web->arena);
}
