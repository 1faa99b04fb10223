/* Writes a job's progress. The page needs no script: a Refresh header brings the next one. */
#include "web/jobs/job_page.h"

#include "web/pages/layout.h"

bool job_page_is_wanted(const struct request_context *req)
{
    return req->http->accept && text_starts(req->http->accept, "text/html") &&
           !text_starts(req->path, "/api/");
}

static const char *describe(struct arena *arena, const struct job *job, int position)
{
    if (job->state == JOB_DONE)
        return "Your download is ready, and your browser is saving it";
    if (job->state == JOB_RUNNING)
        return *job->stage ? job->stage : "Working on it";
    if (position <= 1)
        return "Waiting for its turn: it is next";
    return text_format(arena, "Waiting for its turn: it is number %d in the queue", position);
}

static void reply_with_json(struct request_context *req, const struct job *job, int position,
                            const char *url)
{
    bool waiting = job->state == JOB_WAITING;

    req_header(req, "Location", url);
    req_header(req, "Retry-After", "1");
    req_reply_json(
        req, HTTP_ACCEPTED,
        text_format(req->arena, "{\"state\":\"%s\",\"position\":%d,\"message\":%s,\"percent\":%s}",
                    waiting ? "waiting" : "running", waiting ? position : 0,
                    req_quote(req, describe(req->arena, job, position)),
                    job->percent < 0 ? "null" : text_format(req->arena, "%d", job->percent)));
}

void job_page_reply(struct request_context *req, const struct job *job, int position,
                    const char *url)
{
    enum { NEAR_THE_FRONT = 20 }; /* those further back ask less often */
    bool done = job->state == JOB_DONE;
    const char *heading = done ? "Ready" : "One moment";

    if (!job_page_is_wanted(req)) {
        reply_with_json(req, job, position, url);
        return;
    }

    struct html out = layout_head(req, heading);
    shell_noindex(&out);
    layout_body(&out, req);
    html(&out, "<main>\n<div class=\"title-page job\">\n<h1>%s</h1>\n", heading);
    html(&out, "<p id=\"job\" role=\"status\">%s.</p>\n", describe(req->arena, job, position));
    if (!done && job->percent < 0)
        html(&out, "<progress aria-labelledby=\"job\"></progress>\n");
    else if (!done)
        html(&out, "<progress aria-labelledby=\"job\" max=\"100\" value=\"%d\"></progress>\n",
             job->percent);
    if (done)
        html(&out,
             "<p>Use your browser’s Back button to return. If nothing was saved, <a "
             "href=\"%s\">try again</a>.</p>\n",
             url);
    else
        html(&out, "<p>This page will <a href=\"%s\">move on</a> by itself.%s</p>\n", url,
             text_starts(req->path, "/jobs/")
                 ? " What you sent has arrived, so there is no need to send it again."
                 : "");
    html(&out, "</div>\n");

    /* Without the URL, a browser whose address has a fragment would only scroll to it. */
    int seconds = position > NEAR_THE_FRONT ? 3 : 1;
    req_header(req, "Refresh", text_format(req->arena, "%d; url=%s", done ? 0 : seconds, url));
    layout_send(&out, req, HTTP_ACCEPTED);
}
