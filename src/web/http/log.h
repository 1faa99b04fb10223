/* The server's log, on standard error. Each line is one write(), so workers can share a file. Lines
 * have no time, because the journal and Apache add their own. */
#ifndef WEB_HTTP_LOG_H
#define WEB_HTTP_LOG_H

#include "web/http/http.h"

/* Control characters become spaces, so nothing that is quoted can begin a line of its own. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* Milliseconds since some fixed moment. */
double log_clock(void);

/* A request's line, unless the host has turned those off. `route` is a pattern of ours and never
 * the path, which may hold a secret. Nothing that the client sent is copied. */
void log_request(const struct request *request, const char *route, const struct response *response,
                 double began);

#endif
