/* Encodes and decodes the patch format that turn_patch.h describes. */
#include "store/site/turn_patch.h"

static void write_string(struct buffer *out, const char *text)
{
    buffer_add_bytes(out, text, strlen(text) + 1);
}

static void write_body(struct buffer *out, const char *body)
{
    if (body)
        buffer_add_char(out, '+');
    write_string(out, body ? body : "");
}

struct buffer patch_write(struct arena *arena, const struct changes *changes)
{
    struct buffer out = {.arena = arena};

    EACH (change, changes) {
        write_string(&out, change->zone);
        write_string(&out, change->id);
        write_body(&out, change->before);
        write_body(&out, change->after);
    }
    return out;
}

static const char *read_string(const char **at, const char *end)
{
    const char *text = *at;
    const char *nul = memchr(text, '\0', (size_t)(end - text));

    if (!nul)
        fault_raise(FAULT_DAMAGED, "this play's history is damaged");
    *at = nul + 1;
    return text;
}

static const char *read_body(const char **at, const char *end)
{
    const char *body = read_string(at, end);

    return *body ? body + 1 : NULL;
}

struct changes patch_read(struct arena *arena, const char *bytes, size_t size)
{
    struct changes changes = {0};

    for (const char *at = bytes; size && at < bytes + size;) {
        struct change change = {0};
        change.zone = read_string(&at, bytes + size);
        change.id = read_string(&at, bytes + size);
        change.before = read_body(&at, bytes + size);
        change.after = read_body(&at, bytes + size);
        PUSH(arena, &changes, change);
    }
    return changes;
}
