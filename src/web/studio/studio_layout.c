#include "web/studio/studio_layout.h"

#include "web/html/url.h"
#include "web/web.h"

static const struct {
    const char *path, *label;
} tabs[] = {
    {"", "Releases"}, {"write", "Write"},     {"dialogue", "Dialogue"},
    {"map", "Map"},   {"reports", "Reports"}, {"history", "History"},
};

struct html frame_head(struct sitting *sitting, const char *title)
{
    const char *slug = sitting->draft.slug;
    struct html out = layout_head(
        sitting->req, text_format(sitting->arena, "%s · %s", title, slug ? slug : "Lamplight"));

    layout_unlisted(&out);
    layout_style(&out, sitting->req, "studio/studio.css");
    return out;
}

void frame_editor(struct html *out, struct sitting *sitting, const char *name)
{
    layout_script(out, sitting->req, text_format(sitting->arena, "studio/%s.bundle.js", name));
    req_header(sitting->req, "Content-Security-Policy",
               WEB_POLICY("style-src 'self' 'unsafe-inline'; img-src 'self' data:"));
}

static void write_tabs(struct html *out, const struct sitting *sitting, const char *open)
{
    html(out, "<nav class=\"tabs\" aria-label=\"This game\"><b>%s</b>", sitting->draft.slug);
    for (int i = 0; i < COUNT_OF(tabs); i++)
        html(out, "<a href=\"%s%s%s\" aria-current=\"%s\">%s</a>", sitting->url,
             *tabs[i].path ? "/" : "", tabs[i].path,
             text_equal(tabs[i].path, open) ? "page" : "false", tabs[i].label);
    html(out, "</nav>\n");
}

void frame_body(struct html *out, struct sitting *sitting, const char *tab)
{
    const char *base = sitting->req->base;

    html(out, "</head>\n<body class=\"studio\" data-api=\"%s\" data-csrf=\"%s\">\n",
         sitting->api ? sitting->api : "", sitting_csrf(sitting));
    html(out, "<header class=\"bar\">\n");
    layout_lamp(out, sitting->req);
    if (tab)
        write_tabs(out, sitting, tab);
    html(out, "<nav aria-label=\"Studio\">");
    if (sitting->author.id || sitting->local)
        html(out, "<a href=\"%s/studio\">Your games</a>", base);
    if (sitting->author.id)
        html(out, "<a href=\"%s/studio/account\">Account</a>", base);
    html(out, "</nav>\n</header>\n");
}

void frame_form(struct html *out, struct sitting *sitting, const char *address)
{
    layout_form(out, NULL, address, sitting_csrf(sitting));
}

void frame_problem(struct html *out, const char *problem)
{
    if (problem)
        html(out, "<p class=\"problem\" role=\"alert\">%s</p>\n", problem);
}

static void write_place(struct html *out, const struct sitting *sitting,
                        const struct diagnostic *it, bool linked)
{
    if (!it->line)
        html(out, "%s", it->file);
    else if (linked)
        html(out, "<a href=\"%s/write?file=%s&amp;line=%d\">%s, line %d</a>", sitting->url,
             url_encode(sitting->arena, it->file), it->line, it->file, it->line);
    else
        html(out, "%s, line %d", it->file, it->line);
}

/* Errors come first. */
void frame_diagnostics(struct html *out, const struct sitting *sitting,
                       const struct diagnostics *diagnostics, bool linked)
{
    if (!diagnostics->count)
        return;
    html(out, "<ul class=\"faults\">\n");
    for (int warnings = 0; warnings < 2; warnings++) {
        EACH (it, diagnostics) {
            if (it->warning != warnings)
                continue;
            html(out, "<li class=\"%s\"><b>%s</b> <span>", warnings ? "warning" : "error",
                 warnings ? "Warning" : "Error");
            write_place(out, sitting, it, linked);
            html(out, "</span><p>%s</p></li>\n", it->message);
        }
    }
    html(out, "</ul>\n");
}
