/* All that can be tapped in place of typing. A button plays a command. A link only opens a menu. */
#include "web/html/url.h"
#include "web/play/play_html.h"

void sheet_answers(struct sheet *sheet)
{
    const struct view *view = &sheet->result->view;
    struct html *out = &sheet->out;

    html(out, "<div id=\"answers\" class=\"offers\">");
    if (view->ended) {
        prose_html_button(out, "undo", "Undo the last move");
        prose_html_button(out, "restore", "Restore");
        prose_html_button(out, "restart", "Restart");
    }
    EACH (answer, &view->answers)
        prose_html_button(out, answer->command, answer->label);
    if (view->choices.count)
        html(out, "<ol aria-label=\"What you could say\">");
    for (int i = 0; i < view->choices.count; i++)
        html(out, "<li><button form=\"turn\" name=\"click\" value=\"%d\">%s</button></li>", i + 1,
             view->choices.items[i]);
    if (view->choices.count)
        html(out, "</ol>");
    html(out, "</div>\n");
}

static void write_further(struct sheet *sheet, const char *thing, const char *name,
                          const char *label)
{
    struct arena *arena = sheet->req->arena;

    html(&sheet->out, "<a href=\"%s?thing=%s&amp;menu=%s#menu\" data-menu>%s</a>", sheet->url,
         url_encode(arena, thing ? thing : ""), url_encode(arena, name), label);
}

static void write_items(struct sheet *sheet, const struct menu *menu)
{
    EACH (item, &menu->items) {
        int at = (int)(item - menu->items.items);

        /* A rule sets the unlikely ones apart, if there are several. */
        if (item->unlikely && at > 0 && at < menu->items.count - 1 && !item[-1].unlikely)
            html(&sheet->out, "<hr>");
        if (item->command)
            prose_html_button(&sheet->out, item->command, item->label);
        else
            write_further(sheet, menu->thing, item->further, item->label);
    }
}

/* The command that the script may play as it opens this menu, or "". Examining is a move, which
 * the player did not quite ask for: so not over a question, which it would close, and not in the
 * dark, where stories punish fumbling. */
static const char *glance_at(const struct menu *menu, const struct view *view)
{
    bool asking = view->answers.count || view->choices.count;
    const char *first = menu->items.count ? menu->items.items[0].command : NULL;

    return first && !asking && !view->dark && menu_is_examine(first) ? first : "";
}

void sheet_menu(struct sheet *sheet)
{
    const struct menu *menu = &sheet->suggestions.menu;
    struct html *out = &sheet->out;

    if (!sheet->wants.menu) {
        html(out, "<div id=\"menu\"></div>\n");
        return;
    }
    if (!sheet->suggestions.in_sight) {
        html(out, "<div id=\"menu\"><p>That is not in sight just now.</p></div>\n");
        return;
    }
    html(out,
         "<div id=\"menu\" class=\"offers\" data-for=\"%s\" data-glance=\"%s\" role=\"group\" "
         "aria-labelledby=\"menu-name\" tabindex=\"-1\"><p id=\"menu-name\">%s</p>",
         menu->thing ? menu->thing : "",
         sheet->wants.name ? "" : glance_at(menu, &sheet->result->view),
         menu->heading ? menu->heading : "Other things to do");
    write_items(sheet, menu);
    html(out, "<a class=\"close\" href=\"%s#latest\" aria-label=\"Close this menu\">×</a></div>\n",
         sheet->url);
}

static void open_pane(struct html *out, const char *id, const char *heading)
{
    html(out, "<section id=\"%s\"><h2>%s</h2><div>", id, heading);
}

static void write_exits(struct sheet *sheet)
{
    const struct view *view = &sheet->result->view;
    struct html *out = &sheet->out;

    open_pane(out, "exits", "Exits");
    EACH (direction, &view->exits) {
        if (strings_find(&view->unexplored, *direction) < 0)
            prose_html_button(out, *direction, *direction);
        else
            html(out,
                 "<button form=\"turn\" name=\"click\" value=\"%s\" class=\"new\">%s"
                 "<span class=\"unseen\">, unexplored</span></button>",
                 *direction, *direction);
    }
    html(out, "%s</div></section>\n", view->exits.count ? "" : "none");
}

/* Returns how many there were. */
static int write_things(struct sheet *sheet, const struct thing_labels *things, bool scenery)
{
    int count = 0;

    EACH (thing, things) {
        if (thing->scenery != scenery || thing->unlinked)
            continue;
        prose_html_thing(&sheet->out, sheet->url, thing->id, thing->name);
        count++;
    }
    return count;
}

static void write_in_view(struct sheet *sheet)
{
    const struct thing_labels *things = &sheet->result->view.in_view;
    struct html *out = &sheet->out;

    open_pane(out, "in-view", "In view");
    int count = write_things(sheet, things, false);
    html(out, "<span class=\"scenery\">");
    count += write_things(sheet, things, true);
    html(out, "</span>%s</div></section>\n", count ? "" : "nothing");
}

static void write_inventory(struct sheet *sheet)
{
    const struct thing_labels *things = &sheet->result->view.inventory;
    struct html *out = &sheet->out;

    open_pane(out, "inventory", "You have");
    EACH (thing, things) {
        if (thing->unlinked)
            html(out, "<span>%s</span>", thing->name);
        else
            prose_html_thing(out, sheet->url, thing->id, thing->name);
    }
    html(out, "%s</div></section>\n", things->count ? "" : "nothing");
}

static void write_verbs(struct sheet *sheet)
{
    open_pane(&sheet->out, "verbs", "You can");
    write_items(sheet, &sheet->suggestions.verbs);
    html(&sheet->out, "</div></section>\n");
}

void sheet_panes(struct sheet *sheet)
{
    html(&sheet->out, "<div id=\"around\">");
    if (sheet->wants.verbs) {
        write_exits(sheet);
        write_in_view(sheet);
        write_inventory(sheet);
        write_verbs(sheet);
    }
    html(&sheet->out, "</div>\n");
}
