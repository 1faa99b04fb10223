/* Reads exactly Content-Length bytes, because CGI does not promise an end of file after them. */
#include "web/http/body.h"

#include <strings.h>

#include "base/utf8.h"
#include "web/html/url.h"

static size_t stated_length(struct request_context *req, int most)
{
    const struct request *request = req->http;
    int64_t length = 0;

    if (!request->content_length || !*request->content_length) {
        if (request->transfer_encoding)
            req_refuse(req, HTTP_LENGTH_REQUIRED, "the request must state its Content-Length");
        return 0;
    }
    if (!http_read_count(request->content_length, &length))
        fault_raise(FAULT_INPUT, "Content-Length is not a whole number");
    if (length > most && most >> 20)
        fault_raise(FAULT_TOO_LARGE, "what was sent is over the limit of %d MB", most >> 20);
    if (length > most)
        fault_raise(FAULT_TOO_LARGE, "the request's body is over the limit of %d bytes", most);
    return (size_t)length;
}

char *body_read_bytes(struct request_context *req, int most, size_t *size)
{
    size_t length = stated_length(req, most);
    char *body = NEW_ARRAY(req->arena, char, length + 1);

    for (size_t have = 0; have < length;) {
        size_t more = req->http->read(req->http->source, body + have, length - have);
        if (!more)
            fault_raise(FAULT_INPUT, "the request's body is shorter than its Content-Length");
        have += more;
    }
    *size = length;
    return body;
}

void body_read(struct request_context *req, int most)
{
    size_t length = 0;
    const char *body = body_read_bytes(req, most, &length);

    if (utf8_valid_prefix(body, length) != length)
        fault_raise(FAULT_INPUT, "the request's body holds a NUL, or is not valid UTF-8");
    req->body = body;
}

static bool is_form(const char *type)
{
    static const char wanted[] = "application/x-www-form-urlencoded";

    return type && strncasecmp(type, wanted, strlen(wanted)) == 0 &&
           strchr("; ", type[strlen(wanted)]);
}

void body_read_form(struct request_context *req, int most)
{
    body_read(req, most);
    if (*req->body && !is_form(req->http->content_type))
        req_refuse(req, HTTP_UNSUPPORTED_TYPE,
                   "a form must be sent as application/x-www-form-urlencoded");
    req->fields = url_fields(req->arena, req->body, strlen(req->body));
}
