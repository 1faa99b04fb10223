/* The two sizes of map: which rooms each shows, and what stands around them. */
#include "web/map/map_svg.h"

#include "web/map/map_viewport.h"

enum { HERE = 0, SMALL_SIDE = 320 };

static void draw_room(struct html *out, const struct map_sheet *sheet, int index, bool focused)
{
    const struct graph_room *room = &sheet->graph->items[index];
    const char *label = sheet->labels[index];
    struct point middle = map_middle(sheet, index);

    html(out, "<foreignObject x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
         middle.x - sheet->box.x / 2, middle.y - sheet->box.y / 2, sheet->box.x, sheet->box.y);
    if (room->walk) {
        html(out, "<button form=\"turn\" name=\"click\" value=\"%s\" title=\"Walk to %s\">",
             room->walk, label);
        map_write_label(out, sheet, label);
        html(out, "</button>");
    } else {
        html(out, "<p title=\"%s\"", label);
        if (index == HERE)
            html(out, " aria-current=\"location\"");
        if (!room->name)
            html(out, " class=\"dark\"");

        /* Without a script, only the focus can scroll a box. */
        if (index == HERE && focused)
            html(out, " tabindex=\"-1\" autofocus");
        html(out, ">");
        map_write_label(out, sheet, label);
        html(out, "</p>");
    }
    html(out, "</foreignObject>\n");
}

static void draw_sheet(struct html *out, const struct map_sheet *sheet, bool focused)
{
    map_draw_ways(out, sheet);
    for (int i = 0; i < sheet->graph->count; i++)
        if (sheet->shown[i])
            draw_room(out, sheet, i, focused);
}

void map_draw_small(struct html *out, const struct room_graph *graph)
{
    if (!graph->count)
        return;

    struct map_sheet sheet = map_sheet_nearby(out->markup.arena, graph);
    sheet.origin = (struct point){SMALL_SIDE / 2, SMALL_SIDE / 2};
    html(out,
         "<svg class=\"map\" viewBox=\"0 0 %d %d\" role=\"group\" aria-label=\"Rooms nearby\">",
         SMALL_SIDE, SMALL_SIDE);
    draw_sheet(out, &sheet, false);
    html(out, "</svg>\n");
}

/* A level that has gone, as after UNDO, gives way to the player's. */
static int level_named(struct arena *arena, const struct map_sheet *sheet, const char *wanted)
{
    for (int i = 0; wanted && i < sheet->graph->count; i++)
        if (text_equal(wanted, text_format(arena, "%d", sheet->cells[i].level)))
            return sheet->cells[i].level;
    return sheet->cells[HERE].level;
}

static void write_levels(struct html *out, const struct map_sheet *sheet, const char *url,
                         int shown)
{
    if (sheet->lowest == sheet->highest)
        return;
    html(out, "<nav class=\"levels\" aria-label=\"Levels\">");
    for (int level = sheet->highest; level >= sheet->lowest; level--) {
        html(out, "<a href=\"%s/map?level=%d\"", url, level);
        if (level == shown)
            html(out, " aria-current=\"page\"");
        html(out, ">%s%s</a>", map_level_name(out->markup.arena, level),
             level == sheet->cells[HERE].level ? " · you" : "");
    }
    html(out, "</nav>\n");
}

static void write_in_words(struct html *out, const struct map_sheet *sheet)
{
    html(out, "<details class=\"in-words\"><summary>This level in words</summary><dl>\n");
    for (int i = 0; i < sheet->graph->count; i++) {
        const struct graph_room *room = &sheet->graph->items[i];
        if (!sheet->shown[i])
            continue;
        html(out, "<dt>%s%s</dt><dd>", sheet->labels[i], i == HERE ? " (you are here)" : "");
        map_write_ways(out, sheet, i);
        html(out, "%s</dd>\n", room->ways.count ? "" : "no known exits");
    }
    html(out, "</dl></details>\n");
}

void map_draw_large(struct html *out, const struct room_graph *graph, const char *play,
                    const char *wanted)
{
    struct arena *arena = out->markup.arena;

    if (!graph->count)
        return;

    struct map_sheet sheet = map_sheet_of_levels(arena, graph);
    int level = level_named(arena, &sheet, wanted);
    struct point paper = map_frame_level(&sheet, level);

    write_levels(out, &sheet, play, level);
    html(out,
         "<div class=\"map-box\" tabindex=\"0\" role=\"region\" aria-label=\"Map: %s\">"
         "<svg class=\"map\" width=\"%d\" height=\"%d\" role=\"group\" aria-label=\"Rooms\">",
         map_level_name(arena, level), paper.x, paper.y);
    draw_sheet(out, &sheet, true);
    html(out, "</svg></div>\n");
    if (graph->partial)
        html(out, "<p class=\"note\">Only the %d nearest rooms are shown.</p>\n", graph->count);
    write_in_words(out, &sheet);
}
