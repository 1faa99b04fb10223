/* Fuzz targets for the bodies of requests: forms, multipart uploads and the API's JSON. */
#include <stdlib.h>

#include "fuzz.h"
#include "web/html/url.h"
#include "web/http/http.h"
#include "web/http/multipart.h"
#include "web/pages/api_command_body.h"

static void forms(struct input *input)
{
    struct http_range range = http_read_range(input->arena, input->bytes, 1000);

    if (range.start + range.size > 1000)
        abort();
    url_base(input->arena, input->bytes);

    struct dict fields = url_fields(input->arena, input->bytes, input->size);
    EACH (field, &fields) {
        const char *encoded = url_encode(input->arena, field->value);
        fuzz_check_text(field->key);
        fuzz_check_text(field->value);
        if (!text_equal(url_decode(input->arena, encoded, strlen(encoded)), field->value))
            abort();
    }
}

/* The first line is the Content-Type. */
static void multipart(struct input *input)
{
    size_t line = strcspn(input->bytes, "\n");

    if (line == input->size)
        return;

    struct parts parts = multipart_read(input->arena, text_slice(input->arena, input->bytes, line),
                                        input->bytes + line + 1, input->size - line - 1);
    EACH (part, &parts) {
        fuzz_check_text(part->name);
        fuzz_check_text(part->filename ? part->filename : part->bytes);
        if (part->bytes[part->size])
            abort();
    }
}

static void api(struct input *input)
{
    fuzz_check_text(api_read_command(input->arena, input->bytes).line);
}

const struct target web_targets[] = {
    {"forms", forms, false},
    {"multipart", multipart, false},
    {"api", api, true},
    {0},
};
