/* The way of a request: find its route, pass the route's guards, run its page; and if anything
 * raises a fault on the way, answer with that instead. */
#include "web/web.h"

#include "base/limits.h"
#include "store/site/postgres_url.h"
#include "web/html/url.h"
#include "web/http/body.h"
#include "web/http/browser_state.h"
#include "web/http/log.h"
#include "web/http/rate_limit.h"
#include "web/pages/pages.h"
#include "web/routes.h"

/* Each new play takes room on the disk, and asks nothing of the client. */
static const struct throttle new_plays = {"new plays from your address", 300, 10};

struct job {
    struct web *web;
    struct request_context req;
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
    if (postgres_url_as_folder(folder))
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DATA: %s", postgres_url_as_folder(folder));
    close_site(web);
    web->folder = text_copy(&web->settings, folder);
    if (fault_catch(open_site, web, &fault))
        return web->site;
    if (fault.kind == FAULT_NEWER)
        fault_reraise(&fault);
    fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DATA, %s, cannot be used: %s", folder, fault.message);
}

/* Sets the inquiry's base and path, and returns its query. */
static const char *read_target(struct request_context *req)
{
    const char *target = req->request->target ? req->request->target : "/";
    const char *base = url_base(req->arena, req->request->base);
    size_t length = strcspn(target, "?");
    const char *path = text_slice(req->arena, target, length);

    if (!base) {
        req->advice = "this site is not set up: LAMPLIGHT_BASE is not a plain path";
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_BASE must be a plain path, such as /games");
    }
    req->base = base;
    if (!text_starts(path, base) || !strchr("/", path[strlen(base)]))
        fault_raise(FAULT_NOT_FOUND, "there is no such page");
    req->path = text_equal(path, base) ? "/" : path + strlen(base);
    return target[length] ? target + length + 1 : "";
}

static void give_site(struct job *job)
{
    struct request_context *req = &job->req;

    req->advice = "this site is not ready: its folder, LAMPLIGHT_DATA, or its database "
                  "cannot be used. The server's log says why";
    req->site = need_site(job->web, req->request->data_folder);
    req->advice = NULL;
}

static bool is_for_studio(const char *path)
{
    return text_equal(path, "/studio") || text_starts(path, "/studio/") ||
           text_starts(path, "/api/studio/");
}

static void answer(void *context)
{
    struct job *job = context;
    struct request_context *req = &job->req;
    const char *query = read_target(req);

    req->fields = url_fields(req->arena, query, strlen(query));
    if (job->web->studio && is_for_studio(req->path)) {
        give_site(job);
        if (job->web->before)
            job->web->before(req);
        job->web->studio(req);
        return;
    }

    const struct route *route = routes_find(req);
    req->route = route->pattern;
    if (route->guards & READS_BODY)
        body_read(req, LIMIT_BODY_BYTES);
    if (route->guards & READS_FORM)
        body_read_form(req, LIMIT_BODY_BYTES);
    if (route->guards & NEEDS_SITE)
        give_site(job);
    if (route->guards & NEEDS_SITE && job->web->before)
        job->web->before(req);
    if (route->guards & NEEDS_TOKEN)
        visitor_check_token(req);
    if (route->guards & STARTS_PLAY)
        throttle(req, new_plays, throttle_client(req));
    route->page(req);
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
    job->req.site = NULL;
}

/* No answer may tell of a write that a power cut could still undo. That includes an error, which
 * may follow a write, and a page that only shows what another worker has just written. */
static void sync_site(void *context)
{
    struct job *job = context;

    if (job->req.site)
        site_sync(job->req.site);
}

static void answer_fault(void *context)
{
    struct job *job = context;

    page_error(&job->req, &job->fault);
}

static void look_over(void *context)
{
    struct job *job = context;

    if (job->web->after && job->req.site && !is_for_studio(job->req.path))
        job->web->after(&job->req);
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
    struct request_context *req = context;

    if (!has_header(&req->response, "Content-Security-Policy"))
        req_header(req, "Content-Security-Policy", WEB_POLICY("style-src 'self'; img-src 'self'"));
    req_header(req, "X-Content-Type-Options", "nosniff");
    req_header(req, "Referrer-Policy", "no-referrer");
    if (!has_header(&req->response, "Cache-Control"))
        req_header(req, "Cache-Control", "no-store");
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
    if (!answered)
        site_recover(job->req.site, &job->fault); /* answer() may have opened the site */

    /* The fault may have been that limit, and telling of it takes a little more. */
    job->web->arena.limit = 0;
    answered &= fault_catch(sync_site, job, &job->fault);
    if (!answered)
        drop_troubled_site(job);
    if (!answered && !site_catch(job->req.site, answer_fault, job, &fault))
        return last_resort();
    if (!site_catch(job->req.site, look_over, job, &fault))
        log_line("error: %s", fault.message);
    if (!fault_catch(add_standing_headers, &job->req, &fault))
        return last_resort();
    return job->req.response;
}

struct response web_handle(struct web *web, const struct request *request)
{
    struct job job = {
        .web = web,
        .req = {.arena = &web->arena, .request = request, .base = "", .path = "", .route = "-"},
    };
    double began = log_clock();
    struct response response = respond(&job);

    log_request(request, job.req.route, &response, began);
    return response;
}

void web_end_request(struct web *web)
{
    arena_reset(&web->arena);
}

void web_close(struct web *web)
{
    close_site(web);
    arena_free(&web->arena);
}
