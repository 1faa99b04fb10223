/* Fills in html()'s templates, escaping as it goes. */
#include "web/html/html.h"

#include <assert.h>

static const char *entity(char special)
{
    switch (special) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    default: return "&#39;";
    }
}

static void add_escaped(struct buffer *out, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "&<>\"'");
        buffer_add_bytes(out, text, plain);
        text += plain;
        if (*text)
            buffer_add(out, entity(*text++));
    }
}

void html_fill(struct html *out, const char *template, ...)
{
    va_list arguments;

    va_start(arguments, template);
    for (const char *slot; (slot = strchr(template, '%'));) {
        buffer_add_bytes(&out->markup, template, (size_t)(slot - template));
        if (slot[1] == 's') {
            add_escaped(&out->markup, va_arg(arguments, const char *));
        } else if (slot[1] == 'd') {
            buffer_format(&out->markup, "%d", va_arg(arguments, int));
        } else {
            assert(text_starts(slot, "%lld"));
            buffer_format(&out->markup, "%lld", va_arg(arguments, long long));
        }
        template = slot + (slot[1] == 'l' ? strlen("%lld") : 2);
    }
    va_end(arguments);
    buffer_add(&out->markup, template);
}

void html_append(struct html *out, const struct html *part)
{
    if (part->markup.length)
        buffer_add_bytes(&out->markup, part->markup.bytes, part->markup.length);
}
