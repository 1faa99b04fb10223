/* Splits a multipart body at its boundaries, in place. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): memmem()
#include "web/http/multipart.h"

#include <strings.h>

#include "base/utf8.h"

enum { MOST_BOUNDARY = 70, MOST_HEADER_BYTES = 4096 };

static _Noreturn void refuse(const char *why)
{
    fault_raise(FAULT_INPUT, "the form is not sound multipart/form-data: %s", why);
}

/* The value of `; name=value` or `; name="value"` in a header, or null. Browsers write a quotation
 * mark as %22, so a backslash escapes nothing. */
static const char *parameter(struct arena *arena, const char *header, const char *name)
{
    for (const char *at = header; (at = strchr(at, ';'));) {
        at += 1 + strspn(at + 1, " \t");

        size_t length = strcspn(at, "=;");
        bool wanted = length == strlen(name) && strncasecmp(at, name, length) == 0;
        if (at[length] != '=')
            continue;
        at += length + 1;

        bool quoted = *at == '"';
        at += quoted;
        length = strcspn(at, quoted ? "\"" : "; \t");
        if (wanted)
            return text_slice(arena, at, length);
        at += length;
    }
    return NULL;
}

static struct part read_headers(struct arena *arena, const char *start, size_t size)
{
    static const char disposition[] = "Content-Disposition:";
    struct part part = {0};

    if (size > MOST_HEADER_BYTES || utf8_valid_prefix(start, size) < size)
        refuse("a part's headers are too long, or are not UTF-8");

    struct strings lines = text_split(arena, text_slice(arena, start, size), "\r\n");
    EACH (line, &lines) {
        if (strncasecmp(*line, disposition, strlen(disposition)) != 0)
            continue;
        part.name = parameter(arena, *line, "name");
        part.filename = parameter(arena, *line, "filename");
    }
    if (!part.name)
        refuse("a part has no name");
    while (part.filename && strpbrk(part.filename, "/\\"))
        part.filename = strpbrk(part.filename, "/\\") + 1;
    return part;
}

/* Finds `wanted`, stores its start in *found, and returns the place after it. */
static char *after(char *from, const char *end, const char *wanted, char **found)
{
    *found = memmem(from, (size_t)(end - from), wanted, strlen(wanted));
    if (!*found)
        refuse("it is cut short");
    return *found + strlen(wanted);
}

struct parts multipart_read(struct arena *arena, const char *type, char *body, size_t size)
{
    const char *boundary = parameter(arena, type, "boundary");
    const char *end = body + size;
    struct parts parts = {0};
    char *found = NULL;

    if (!boundary || !*boundary || strlen(boundary) > MOST_BOUNDARY)
        refuse("it names no boundary");

    const char *divider = text_format(arena, "\r\n--%s", boundary);
    for (char *at = after(body, end, divider + 2, &found);
         end - at < 2 || memcmp(at, "--", 2) != 0;) {
        if (parts.count == MULTIPART_MOST_PARTS)
            refuse("it has too many parts");

        char *content = after(at, end, "\r\n\r\n", &found);
        struct part part = read_headers(arena, at, (size_t)(found - at));
        at = after(content, end, divider, &found);
        *found = '\0';
        part.bytes = content;
        part.size = (size_t)(found - content);
        if (!part.filename && utf8_valid_prefix(part.bytes, part.size) < part.size)
            refuse("a field is not UTF-8");
        PUSH(arena, &parts, part);
    }
    return parts;
}
