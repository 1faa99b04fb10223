/* An HTTP request and its response. These are all that passes between web_handle() and a
 * transport: CGI, FastCGI or the built-in server. */
#ifndef WEB_HTTP_HTTP_H
#define WEB_HTTP_HTTP_H

#include "base/dict.h"
#include "base/text.h"

enum http_status {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_ACCEPTED = 202,
    HTTP_PARTIAL = 206,
    HTTP_SEE_OTHER = 303,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONFLICT = 409,
    HTTP_GONE = 410,
    HTTP_LENGTH_REQUIRED = 411,
    HTTP_TOO_LARGE = 413,
    HTTP_UNSUPPORTED_TYPE = 415,
    HTTP_BAD_RANGE = 416,
    HTTP_MISDIRECTED = 421,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY = 429,
    HTTP_SERVER_ERROR = 500,
    HTTP_UNAVAILABLE = 503,
};

/* The Cache-Control of an address whose content can never change. */
#define HTTP_CACHE_FOREVER "public, max-age=31536000, immutable"

/* How a job is to answer a transport's request. */
struct job_transport {
    /* The job takes over a FastCGI connection. With an id of 0, it answers on a `channel`. */
    int fastcgi_socket, fastcgi_id;
    bool jobs_end_with_it; /* when the thread that started them ends */

    /* If this is not 0, the job logs here and not to standard error. The transport passes on what
     * is there once it has had an answer. */
    int log_file;
};

/* Unlike other strings in Lamplight, these are as they came: any may be null, or not be UTF-8. */
struct request {
    const char *data_folder, *base, *rate_limit, *log, *jobs; /* the host's settings */

    const char *method;
    const char *target; /* the path and the query, still encoded */
    const char *content_length, *content_type, *transfer_encoding, *cookie, *fetch_site, *range;
    const char *authorization, *address;
    const char *accept, *prefer;

    /* Only strings may come before this, because a job is sent all of those as they lie. */
    const struct dict *stories; /* from `lamplight serve STORY`: their paths, by slug; or null */
    bool secure;                /* it came by HTTPS */
    const struct job_transport *transport; /* null to do slow work in place, and not as a job */

    /* Reads up to `size` bytes of the body and says how many; 0 at its end. */
    size_t (*read)(void *source, char *bytes, size_t size);
    void *source;
};

struct header {
    const char *name, *value;
};

struct headers {
    VEC_OF(struct header);
};

/* The transport adds Content-Length, and leaves out the body if the method was HEAD. */
struct response {
    enum http_status status;
    struct headers headers;
    const char *body;
    size_t size;

    /* If this is set, the rest is not, and a job will answer. Unless the job has the connection,
     * the transport passes `channel` to job_process_receive(). */
    bool handed_over;
    int channel;
};

/* The reason phrase, such as "Not Found". */
const char *http_reason(enum http_status status);

/* Parses text that is all digits, or returns false. A number too large to hold gives INT64_MAX. */
bool http_read_count(const char *text, int64_t *count);

/* The part of a body that is to be sent: all of it, with HTTP_OK; some, with HTTP_PARTIAL; or none,
 * with HTTP_BAD_RANGE. */
struct http_range {
    enum http_status status;
    size_t start, size;
};

/* Parses a Range header, which may be null, for a body of `whole` bytes. Anything but a single
 * range of bytes is ignored, as HTTP allows. */
struct http_range http_read_range(struct arena *arena, const char *header, size_t whole);

bool response_has_header(const struct response *response, const char *name);

#endif
