/* The timeline: a play's turns, latest first. Those that led to the present hang on one line, and
 * each stretch that was left behind is set to one side of it. */
#include "base/utf8.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"
#include "web/pages/timeline_layout.h"

enum { EXCERPT_BYTES = 200 };

struct chart {
    struct html out;
    struct arena *arena;
    const struct timeline *timeline;
    const struct refused_name *refused;
    const char *play, *page; /* addresses */
    const char *token;
};

/* Turns that are next to each other on the page. */
struct stretch {
    const struct timeline_entry *latest, *earliest;
};

static bool is_present(const struct chart *chart, const struct timeline_entry *entry)
{
    return entry->step == chart->timeline->step;
}

static void write_turn_link(struct chart *chart, int64_t step)
{
    const struct timeline *timeline = chart->timeline;
    bool on_this_page = step <= timeline->here.upto && step > timeline->earlier.upto;

    html(&chart->out, "<a href=\"%s#turn-%lld\">turn %lld</a>",
         on_this_page ? ""
                      : time_url(chart->arena, chart->page, (struct timeline_cursor){.upto = step}),
         (long long)step, (long long)step);
}

/* A form that comes back to this page of the timeline. */
static void open_form(struct chart *chart, const char *id, const char *path)
{
    struct timeline_cursor here = chart->timeline->here;

    layout_form(&chart->out, id, text_format(chart->arena, "%s%s", chart->play, path),
                chart->token);
    if (here.upto < chart->timeline->step)
        html(&chart->out,
             "<input type=\"hidden\" name=\"upto\" value=\"%lld\">"
             "<input type=\"hidden\" name=\"mark\" value=\"%s\">",
             (long long)here.upto, time_mark(chart->arena, here));
}

static void write_go_button(struct chart *chart, int64_t turn, const char *label)
{
    html(&chart->out,
         "<button class=\"small\" form=\"back\" name=\"turn\" value=\"%lld\">%s</button>",
         (long long)turn, label);
}

static void write_saves(struct chart *chart)
{
    struct html *out = &chart->out;

    if (!chart->timeline->saves.count)
        return;
    html(out, "<h2 id=\"saves\">Saves</h2>\n<ul class=\"rows\">\n");
    EACH (save, &chart->timeline->saves) {
        html(out, "<li><p><b>%s</b> <small>", save->name);
        if (save->automatic)
            html(out, "The place that you last left: ");
        html(out, "%s, ", save->entry.room);
        write_turn_link(chart, save->entry.step);
        html(out,
             "</small></p><button class=\"small\" form=\"back\" name=\"turn\" value=\"%lld\" "
             "aria-label=\"Restore %s\">Restore</button> ",
             (long long)save->entry.id, save->name);
        if (save->removable)
            html(out,
                 "<button class=\"small plain\" form=\"remove\" name=\"name\" value=\"%s\" "
                 "aria-label=\"Remove %s\">Remove</button>",
                 save->name, save->name);
        html(out, "</li>\n");
    }
    html(out, "</ul>\n");
}

static void write_summary(struct chart *chart, const struct timeline_entry *entry)
{
    struct html *out = &chart->out;

    html(out, "<summary><span class=\"number\">%lld</span> <span class=\"deed\"><i>%s</i>",
         (long long)entry->step, entry->echo ? entry->echo : "The opening");
    if (is_present(chart, entry))
        html(out, " <b class=\"tag now\">You are here</b>");
    if (entry->ended)
        html(out, " <b class=\"tag\">The end: %s</b>", entry->ended);
    EACH (save, &chart->timeline->saves)
        if (save->entry.id == entry->id && !save->automatic)
            html(out, " <b class=\"tag\">Saved: %s</b>", save->name);
    html(out, "</span> <small>");
    if (timeline_jumps(entry))
        html(out, "back to turn %lld, ", (long long)entry->parent_step);
    html(out, "%s</small></summary>\n", entry->room);
}

static const char *excerpt(struct arena *arena, const struct spans *reply)
{
    struct strings lines = text_split(arena, spans_text(arena, reply), "\n");
    const char *text = text_join(arena, &lines, "\n");
    size_t length = EXCERPT_BYTES;

    if (strlen(text) <= length)
        return text;
    while (length > EXCERPT_BYTES / 2 && text[length] != ' ')
        length--;
    return text_format(arena, "%s…", text_slice(arena, text, utf8_valid_prefix(text, length)));
}

static void write_moment(struct chart *chart, const struct timeline_entry *entry)
{
    struct html *out = &chart->out;
    bool refused = chart->refused && chart->refused->turn == entry->id;

    html(out, "<li id=\"turn-%lld\" class=\"%s\"><details%s>", (long long)entry->step,
         entry->moved || !entry->echo ? "move" : "remark", refused ? " open" : "");
    write_summary(chart, entry);
    html(out, "<div><p>%s</p>", excerpt(chart->arena, &entry->reply));
    if (!is_present(chart, entry))
        write_go_button(chart, entry->id, "Go back to this turn");
    open_form(chart, NULL, "/saves");
    html(out,
         "<input type=\"hidden\" name=\"turn\" value=\"%lld\"><input name=\"name\" value=\"%s\" "
         "aria-label=\"A name for turn %lld\" placeholder=\"Name this turn\" maxlength=\"%d\" "
         "autocomplete=\"off\" required><button class=\"small\">Save</button></form></div>"
         "</details></li>\n",
         (long long)entry->id, refused ? chart->refused->name : "", (long long)entry->step,
         TIMELINE_NAME_BYTES);
}

/* The turns of one branch that was left behind, as far as this page shows it. */
static struct stretch branch_from(const struct timeline_entry *latest,
                                  const struct timeline_entry *end)
{
    const struct timeline_entry *entry = latest;

    while (entry + 1 < end && !entry[1].on_branch && entry[1].end == latest->end)
        entry++;
    return (struct stretch){latest, entry};
}

/* `below` is the next turn down the page, or null. */
static void write_branch(struct chart *chart, struct stretch branch,
                         const struct timeline_entry *below)
{
    struct html *out = &chart->out;
    bool follows_on = !timeline_jumps(branch.earliest);

    html(out, "<li class=\"branch%s\"><div><p><b>A branch left behind</b> <small>%s ",
         follows_on && below ? " joined" : "",
         follows_on && !below ? "It goes on from" : "It forked at");
    write_turn_link(chart, branch.earliest->parent_step);
    html(out, "</small></p>");
    write_go_button(
        chart, branch.latest->end,
        text_format(chart->arena, "Pick up at turn %lld", (long long)branch.latest->end_step));
    html(out, "</div>\n<ol>\n");
    for (const struct timeline_entry *entry = branch.latest; entry <= branch.earliest; entry++)
        write_moment(chart, entry);
    html(out, "</ol></li>\n");
}

static void write_tree(struct chart *chart)
{
    const struct timeline_entry *entry = chart->timeline->entries.items;
    const struct timeline_entry *end = entry + chart->timeline->entries.count;

    html(&chart->out, "<ol class=\"tree\">\n");
    while (entry < end) {
        if (entry->on_branch) {
            write_moment(chart, entry++);
            continue;
        }
        struct stretch branch = branch_from(entry, end);
        entry = branch.earliest + 1;
        write_branch(chart, branch, entry < end ? entry : NULL);
    }
    html(&chart->out, "</ol>\n");
}

static void write_finder(struct chart *chart)
{
    if (chart->timeline->step >= TIMELINE_PAGE)
        html(&chart->out,
             "<form class=\"finder\" action=\"%s\"><label for=\"upto\">Find turn</label>"
             "<input id=\"upto\" name=\"upto\" type=\"number\" min=\"0\" max=\"%lld\" required>"
             "<button class=\"small\">Show</button></form>\n",
             chart->page, (long long)chart->timeline->step);
}

static void write_notice(struct chart *chart, const struct request_context *req)
{
    int64_t behind = 0;

    if (chart->refused)
        html(&chart->out, "<p class=\"notice\" role=\"alert\">Not saved: %s.</p>\n",
             chart->refused->reason);
    else if (req_number(req, "behind", &behind) && behind == chart->timeline->step)
        html(&chart->out,
             "<p class=\"notice\" role=\"alert\">This play had moved on in another tab "
             "or window, so you have not gone back. Here it is as it now stands.</p>\n");
}

void page_timeline_show(struct request_context *req, const struct refused_name *refused)
{
    struct arena *arena = req->arena;
    struct timeline timeline = timeline_read(req->site, arena, req->key, time_bookmark(req));
    const char *play = url_of_play(arena, req->base, req->key);
    struct chart chart = {
        .out =
            time_open(req, (struct time_page){"Timeline", timeline.title, timeline.accent, NULL}),
        .arena = arena,
        .timeline = &timeline,
        .refused = refused,
        .play = play,
        .page = text_format(arena, "%s/timeline", play),
        .token = visitor_token(req),
    };
    struct html *out = &chart.out;

    html(out,
         "<p class=\"ways\"><a href=\"%s#latest\">Back to the story</a> "
         "<a href=\"%s/share\">Share</a></p>\n",
         play, play);
    write_notice(&chart, req);
    open_form(&chart, "back", "/timeline");
    html(out, "<input type=\"hidden\" name=\"step\" value=\"%lld\"></form>\n",
         (long long)timeline.step);
    open_form(&chart, "remove", "/saves/remove");
    html(out, "</form>\n");
    write_saves(&chart);
    html(out, "<h2>Turns</h2>\n<p class=\"hint\">The solid line is the way that you came, latest "
              "first. Choose any turn to go back to it or to name it. Going back loses nothing: "
              "what you leave stays here as a branch.</p>\n");
    time_later(out, chart.page, &timeline);
    write_tree(&chart);
    time_earlier(out, chart.page, &timeline);
    write_finder(&chart);
    time_send(out, req, refused ? HTTP_BAD_REQUEST : HTTP_OK);
}

void page_timeline(struct request_context *req)
{
    page_timeline_show(req, NULL);
}
