/* The server's log, on standard error. Each line is one write(), so workers can share a file. Lines
 * have no time, because the journal and Apache add their own. */
#ifndef WEB_HTTP_LOG_H
#define WEB_HTTP_LOG_H

#include "web/http/http.h"

/* Control characters become spaces, so nothing that is quoted can begin a line of its own. */
void log_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* Milliseconds since some fixed moment. */
double log_clock(void);

/* Logs a request, unless the host has turned that off. `route` is the route's pattern and never
 * the path, which may hold a secret. Nothing that the client sent is copied. `began` is from
 * log_clock(). */
void log_request(const struct request *request, const char *route, const struct response *response,
                 double began);

#endif
