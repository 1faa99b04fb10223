/* What web_handle() answers before it needs a site. tests/web/ tries the rest on real servers. */
#include "unit.h"

#include "web/web.h"

static size_t read_by_the_byte(void *source, char *bytes, size_t size)
{
    const char **body = source;

    ck_assert_msg(*body, "the body should not have been read");
    if (!size || !**body)
        return 0;
    *bytes = *(*body)++;
    return 1;
}

/* The response as text: its status, its headers and its body. */
static const char *ask(struct request request, const char *body)
{
    struct web web = {0};
    struct buffer out = {.arena = arena};

    request.read = read_by_the_byte;
    request.source = &body;

    struct response response = web_handle(&web, &request);
    buffer_format(&out, "%d %s\n", (int)response.status, http_reason(response.status));
    EACH (header, &response.headers)
        buffer_format(&out, "%s: %s\n", header->name, header->value);
    buffer_add_bytes(&out, response.body, response.size);
    web_close(&web);
    return buffer_text(&out);
}

#define GET(path) .method = "GET", .target = path
#define POST(path) .method = "POST", .target = path

static const struct {
    struct request request;
    const char *body, *status, *part;
} cases[] = {
    {{GET("/nowhere")}, NULL, "404", "There is no such page."},
    {{GET("/api/nowhere")}, NULL, "404", "{\"error\":\"there is no such page\"}"},
    {{GET("/iffy/"), .base = "/if"}, NULL, "404", "href=\"/if/\""},
    {{GET("/i"), .base = "/if"}, NULL, "404", "href=\"/if/\""},
    {{GET("/games/%ff")}, NULL, "400", "UTF-8"},
    {{GET("/assets/..%2Fgames%2Flocal.mk")}, NULL, "404", "no such file"},
    {{GET("/if/assets/style.css?v=old"), .base = "if/"}, NULL, "200", "Cache-Control: no-cache\n"},
    {{GET("/api/plays/p/turns")}, NULL, "405", "Allow: POST\n"},
    {{.method = "PUT", .target = "/plays/p"}, NULL, "405", "Allow: GET, HEAD, POST\n"},
    {{POST("/plays/p"), .content_length = "65537"}, NULL, "413", "65536"},
    {{POST("/plays/p"), .content_length = "99999999999999999999"}, NULL, "413", "65536"},
    {{POST("/plays/p"), .content_length = "-1"}, NULL, "400", "Content-Length"},
    {{POST("/plays/p"), .transfer_encoding = "chunked"}, NULL, "411", "Content-Length"},
    {{POST("/plays/p"), .content_length = "9"}, "a=1", "400", "shorter"},
    {{POST("/plays/p"), .content_length = "3", .content_type = "text/plain"}, "a=1", "415", "form"},
    {{GET("/")}, NULL, "503", "LAMPLIGHT_DATA"},
    {{GET("/api/plays/p"), .data_folder = "/dev/null/site"}, NULL, "503", "LAMPLIGHT_DATA"},
    {{GET("/"), .base = "/a b"}, NULL, "503", "LAMPLIGHT_BASE"},
};

TEST_EACH(a_request_gets_its_status_and_the_default_headers, cases)
{
    const char *response = ask(cases[row].request, cases[row].body);

    ck_assert_msg(text_starts(response, cases[row].status), "%.1500s", response);
    ASSERT_CONTAINS(response, cases[row].part);
    ASSERT_CONTAINS(response, "Content-Security-Policy: default-src 'none';");
    ASSERT_CONTAINS(response, "X-Content-Type-Options: nosniff\n");
    ck_assert_ptr_null(strstr(response, "/dev/null"));
}

TEST(the_assets_that_a_page_names_can_be_cached_forever)
{
    const char *link = strstr(ask((struct request){GET("/nowhere")}, NULL), "/assets/style.css");
    const char *response = ask((struct request){GET(text_split(arena, link, "\"").items[0])}, NULL);

    ASSERT_CONTAINS(response, "Content-Type: text/css");
    ASSERT_CONTAINS(response, "immutable");
}
