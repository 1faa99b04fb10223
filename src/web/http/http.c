/* Reason phrases, and the parsing of numbers and ranges in headers. */
#include "web/http/http.h"

#include <stdlib.h>

const char *http_reason(enum http_status status)
{
    switch (status) {
    case HTTP_OK: return "OK";
    case HTTP_CREATED: return "Created";
    case HTTP_ACCEPTED: return "Accepted";
    case HTTP_PARTIAL: return "Partial Content";
    case HTTP_SEE_OTHER: return "See Other";
    case HTTP_BAD_REQUEST: return "Bad Request";
    case HTTP_UNAUTHORIZED: return "Unauthorized";
    case HTTP_GONE: return "Gone";
    case HTTP_UNPROCESSABLE: return "Unprocessable Content";
    case HTTP_TOO_MANY: return "Too Many Requests";
    case HTTP_FORBIDDEN: return "Forbidden";
    case HTTP_NOT_FOUND: return "Not Found";
    case HTTP_METHOD_NOT_ALLOWED: return "Method Not Allowed";
    case HTTP_CONFLICT: return "Conflict";
    case HTTP_LENGTH_REQUIRED: return "Length Required";
    case HTTP_TOO_LARGE: return "Content Too Large";
    case HTTP_UNSUPPORTED_TYPE: return "Unsupported Media Type";
    case HTTP_BAD_RANGE: return "Range Not Satisfiable";
    case HTTP_MISDIRECTED: return "Misdirected Request";
    case HTTP_UNAVAILABLE: return "Service Unavailable";
    case HTTP_SERVER_ERROR: break;
    }
    return "Internal Server Error";
}

bool http_read_count(const char *text, int64_t *count)
{
    if (!text || !*text || text[strspn(text, "0123456789")])
        return false;
    *count = strtoll(text, NULL, 10);
    return true;
}

struct http_range http_read_range(struct arena *arena, const char *header, size_t whole)
{
    const struct http_range all = {HTTP_OK, 0, whole};
    const char *dash = header && text_starts(header, "bytes=") ? strchr(header, '-') : NULL;
    int64_t size = (int64_t)whole;
    int64_t first = 0;
    int64_t last = INT64_MAX;

    if (!dash)
        return all;

    const char *from = header + strlen("bytes=");
    if (from == dash) { /* a suffix: the last N bytes */
        if (!http_read_count(dash + 1, &first))
            return all;
        first = first < size ? size - first : 0;
    } else if (!http_read_count(text_slice(arena, from, (size_t)(dash - from)), &first) ||
               (dash[1] && !http_read_count(dash + 1, &last)) || last < first) {
        return all;
    }
    if (first >= size)
        return (struct http_range){.status = HTTP_BAD_RANGE};
    return (struct http_range){HTTP_PARTIAL, (size_t)first,
                               (size_t)((last < size ? last + 1 : size) - first)};
}

bool response_has_header(const struct response *response, const char *name)
{
    EACH (header, &response->headers)
        if (text_equal(header->name, name))
            return true;
    return false;
}
