/* The web application's entry point. CGI, FastCGI and the built-in server all call web_handle(). */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "web/http/request_context.h"

/* What a worker keeps between requests. None of it belongs to a player. Start with a zeroed one. */
struct web {
    struct arena arena;    /* for the current request */
    struct site *site;     /* opened by the first request that needs it */
    struct arena settings; /* holds `folder` */
    const char *folder;    /* the one that `site` was opened from */
};

/* Always returns a response: no fault escapes. Whatever the request changed is on the disk by the
 * time this returns. The response is valid until web_end_request(). */
struct response web_handle(struct web *web, const struct request *request);

/* Any program that gives its requests a `transport` must call this first in main(). If the process
 * is a job's, it does the job and never returns. */
void web_job_main(int argc, char **argv);

/* Frees the last request's memory. Call it once the response is sent. */
void web_end_request(struct web *web);
void web_close(struct web *web);

#endif
