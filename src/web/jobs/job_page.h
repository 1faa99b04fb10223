/* What a client is shown while its job waits or runs: a page that reloads itself, or JSON. */
#ifndef WEB_JOBS_JOB_PAGE_H
#define WEB_JOBS_JOB_PAGE_H

#include "web/http/request_context.h"
#include "web/jobs/job_queue.h"

/* Whether the request is a browser's, for a page to show. */
bool job_page_is_wanted(const struct request_context *req);

/* Replies 202. `url` is where to ask again, and `position` is that of a job that is waiting. A job
 * that is done is one whose answer is a download. */
void job_page_reply(struct request_context *req, const struct job *job, int position,
                    const char *url);

#endif
