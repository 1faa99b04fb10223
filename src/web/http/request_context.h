/* An inquiry is a request while it is being answered: what a page is given, and how it replies. */
#ifndef WEB_HTTP_REQUEST_CONTEXT_H
#define WEB_HTTP_REQUEST_CONTEXT_H

#include "base/dict.h"
#include "site/play/play.h"
#include "web/http/http.h"

struct request_context {
    struct arena *arena;
    const struct request *request;
    const char *base;       /* begins every link */
    const char *path;       /* what follows the base, still encoded */
    const char *route;      /* the pattern that it matched: unlike the path, fit for a log */
    const char *key, *item; /* what the pattern's first and second stars matched, decoded */

    /* The route's guards fill these in. */
    struct site *site;
    const char *body;
    struct dict fields; /* of the form if there is one, or else of the query */

    struct response response;

    /* What page_error() needs if a fault is raised now. Each may be null or 0. */
    enum http_status refusal; /* where the fault's kind does not tell */
    int retry_after;          /* in seconds */
    const char *allow;        /* the methods that the path does take */
    const char *advice;       /* what to tell the client, whom the server's faults are kept from */
    const char *way_back;     /* the page that the visitor was on */
};

/* Null if it was not sent. */
const char *req_field(const struct request_context *req, const char *name);

/* False if it was not sent. Raises FAULT_INPUT if it is not a whole number. */
bool req_number(const struct request_context *req, const char *name, int64_t *step);

/* The same, but raises FAULT_INPUT if it was not sent. */
int64_t req_needed_number(const struct request_context *req, const char *name);

/* As play_turn(), and logs a fault in the story for its author. */
bool req_play(struct request_context *req, int64_t step, const char *line,
              struct turn_result *result);

/* As play_start(), likewise. `link` is a testers' link, or null for the game that the key names. */
void req_start(struct request_context *req, const char *link, struct turn_result *result);

void req_header(struct request_context *req, const char *name, const char *value);
void req_reply(struct request_context *req, enum http_status status, const char *type,
               const char *body, size_t size);
void req_reply_json(struct request_context *req, enum http_status status, struct buffer *json);
void req_redirect(struct request_context *req, const char *url);

/* Raises FAULT_INPUT, to be answered with this status. */
_Noreturn void req_refuse(struct request_context *req, enum http_status status,
                          const char *message);

#endif
