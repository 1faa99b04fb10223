/* Where every fault ends up: as a status, and a page or a line of JSON. The client's own mistakes
 * are told as they are. The server's may name its files, so those go to the log. */
#include "base/json.h"
#include "web/pages/layout.h"
#include "web/http/log.h"
#include "web/pages/pages.h"

static enum http_status status_of(const struct inquiry *inquiry, const struct fault *fault)
{
    switch (fault->kind) {
    case FAULT_INPUT: return inquiry->refusal ? inquiry->refusal : HTTP_BAD_REQUEST;
    case FAULT_TOO_LARGE: return HTTP_TOO_LARGE;
    case FAULT_NOT_FOUND: return HTTP_NOT_FOUND;
    case FAULT_GONE: return HTTP_GONE;
    case FAULT_NEWER:
    case FAULT_INTERRUPTED:
    case FAULT_UNCERTAIN:
    case FAULT_UNAVAILABLE: return HTTP_UNAVAILABLE;
    case FAULT_STORY:
    case FAULT_DAMAGED: break;
    }
    return HTTP_SERVER_ERROR;
}

static const char *message_of(const struct inquiry *inquiry, const struct fault *fault)
{
    if (fault->kind == FAULT_UNCERTAIN)
        return "the server had trouble with its database, and it is not known whether this was "
               "stored. Reload to see, before you send it again";
    if (inquiry->advice && fault->kind != FAULT_NEWER)
        return inquiry->advice;
    switch (fault->kind) {
    case FAULT_STORY: return "there is a fault in this story. It has been logged for the author";
    case FAULT_DAMAGED:
        return "a file that this game needs is missing or damaged. The server's log says more";
    case FAULT_UNAVAILABLE:
        return "the server cannot do this just now. Please try again in a moment";
    default: return fault->message;
    }
}

static const char *heading_of(enum http_status status)
{
    switch (status) {
    case HTTP_NOT_FOUND: return "Nothing here";
    case HTTP_GONE: return "No longer here";
    case HTTP_TOO_LARGE: return "That is too long";
    case HTTP_TOO_MANY:
    case HTTP_UNAVAILABLE: return "Not just now";
    case HTTP_SERVER_ERROR: return "Something is broken";
    default: return "That did not work";
    }
}

static void reply_with_json(struct inquiry *inquiry, enum http_status status, const char *message)
{
    struct buffer out = {.arena = inquiry->arena};

    buffer_add(&out, "{\"error\":");
    json_quote(&out, message);
    buffer_add(&out, "}");
    inquiry_reply_json(inquiry, status, &out);
}

static void reply_with_page(struct inquiry *inquiry, enum http_status status, const char *message)
{
    struct html out = layout_head(inquiry, heading_of(status));

    layout_body(&out, inquiry);
    html(&out, "<main>\n<div class=\"title-page\">\n<h1>%s</h1>\n<p id=\"problem\">%s</p>\n",
         heading_of(status), layout_sentence(inquiry->arena, message));
    if (inquiry->way_back && status != HTTP_NOT_FOUND && status != HTTP_GONE)
        html(&out, "<p><a class=\"button\" href=\"%s#latest\">Back to the story</a></p>\n",
             inquiry->way_back);
    else
        html(&out, "<p><a class=\"button\" href=\"%s/\">To the shelf</a></p>\n", inquiry->base);
    html(&out, "</div>\n</main>\n");
    layout_send(&out, inquiry, status);
}

void page_error(struct inquiry *inquiry, const struct fault *fault)
{
    enum http_status status = status_of(inquiry, fault);

    if (status >= HTTP_SERVER_ERROR)
        log_line("error: %s: %s", inquiry->route, fault->message);

    inquiry->response = (struct response){0};
    if (inquiry->allow)
        inquiry_header(inquiry, "Allow", inquiry->allow);
    if (status == HTTP_UNAVAILABLE || inquiry->retry_after)
        inquiry_header(
            inquiry, "Retry-After",
            text_format(inquiry->arena, "%d", inquiry->retry_after ? inquiry->retry_after : 5));
    if (status == HTTP_UNAUTHORIZED)
        inquiry_header(inquiry, "WWW-Authenticate", "Bearer");
    if (text_starts(inquiry->path, "/api/") || text_equal(inquiry->path, "/health"))
        reply_with_json(inquiry, status, message_of(inquiry, fault));
    else
        reply_with_page(inquiry, status, message_of(inquiry, fault));
}
