#include "web/studio/page_world_map.h"

#include "site/authoring/author_map.h"
#include "web/html/url.h"
#include "web/map/map_viewport.h"
#include "web/studio/studio_pages.h"

enum { START = 0, TINTS = 4 };

struct drawing {
    struct html *out;
    struct sitting *sitting;
    struct map_sheet sheet;
    const struct dict *counts;
    int64_t highest_count;
};

void world_map_style(struct html *out, struct sitting *sitting)
{
    layout_style(out, sitting->req, "map.css");
    layout_style(out, sitting->req, "studio/world-map.css");
}

static int64_t count_of(const struct drawing *it, int room)
{
    const int64_t *count =
        it->counts ? dict_get(it->counts, it->sheet.graph->items[room].id) : NULL;

    return count ? *count : 0;
}

static void draw_room(const struct drawing *it, int room)
{
    const struct map_sheet *sheet = &it->sheet;
    const char *id = sheet->graph->items[room].id;
    struct point middle = map_middle(sheet, room);
    struct point corner = {middle.x - sheet->box.x / 2, middle.y - sheet->box.y / 2};
    int64_t count = count_of(it, room);
    int tint = count > 0 ? (int)((count * TINTS - 1) / it->highest_count) + 1 : 0;

    html(it->out,
         "<foreignObject x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">"
         "<a class=\"tint-%d%s\" href=\"%s/write?room=%s\" title=\"%s (%s)\">",
         corner.x, corner.y, sheet->box.x, sheet->box.y, tint, room == START ? " start" : "",
         it->sitting->url, url_encode(it->sitting->arena, id), sheet->labels[room], id);
    map_write_label(it->out, sheet, sheet->labels[room]);
    html(it->out, "</a></foreignObject>\n");
    if (count <= 0)
        return;

    const char *number = text_format(it->sitting->arena, "%lld", (long long)count);
    int width = 13 + 7 * (int)strlen(number);
    html(it->out,
         "<g class=\"badge\" data-room=\"%s\"><rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"20\" "
         "rx=\"10\"/><text x=\"%d\" y=\"%d\">%s</text></g>\n",
         id, corner.x + sheet->box.x - 4 - width / 2, corner.y - 10, width,
         corner.x + sheet->box.x - 4, corner.y + 4, number);
}

static void draw_level(struct drawing *it, int level)
{
    struct map_sheet *sheet = &it->sheet;
    struct point paper = map_frame_level(sheet, level);
    const char *name = map_level_name(it->sitting->arena, level);

    html(it->out, "<figure>");
    if (sheet->lowest != sheet->highest)
        html(it->out, "<figcaption>%s</figcaption>", name);
    html(it->out,
         "<div><svg class=\"map\" width=\"%d\" height=\"%d\" role=\"group\" "
         "aria-label=\"Map: %s\">",
         paper.x, paper.y, name);
    map_draw_ways(it->out, sheet);
    for (int i = 0; i < sheet->graph->count; i++)
        if (sheet->shown[i])
            draw_room(it, i);
    html(it->out, "</svg></div></figure>\n");
}

static void write_in_words(const struct drawing *it)
{
    const struct map_sheet *sheet = &it->sheet;

    html(it->out, "<details><summary>The map in words</summary><dl>\n");
    for (int i = 0; i < sheet->graph->count; i++) {
        html(it->out, "<dt>%s%s", sheet->labels[i], i == START ? " (the start)" : "");
        if (count_of(it, i))
            html(it->out, ": %lld", (long long)count_of(it, i));
        html(it->out, "</dt><dd>");
        map_write_ways(it->out, sheet, i);
        html(it->out, "%s</dd>\n", sheet->graph->items[i].ways.count ? "" : "no exits");
    }
    html(it->out, "</dl></details>\n");
}

void world_map_draw(struct html *out, struct sitting *sitting, const char *hash,
                    const struct dict *counts)
{
    struct author_map chart = author_map_read(&sitting->draft, hash, counts);
    struct drawing it = {out, sitting, map_sheet_of_levels(sitting->arena, &chart.graph), counts,
                         0};

    for (int i = 0; i < chart.graph.count; i++)
        if (count_of(&it, i) > it.highest_count)
            it.highest_count = count_of(&it, i);
    if (chart.graph.partial)
        html(out, "<p class=\"news\">This world has %d rooms, and a map shows up to %d.</p>\n",
             chart.total, AUTHOR_MAP_MOST_ROOMS);
    html(out, "<div class=\"world\">\n");
    for (int level = 0; chart.graph.count && level <= it.sheet.highest; level++)
        draw_level(&it, level);
    for (int level = -1; level >= it.sheet.lowest; level--)
        draw_level(&it, level);
    write_in_words(&it);
    html(out, "</div>\n");
}

static void page_world_map(struct sitting *sitting)
{
    struct build build = draft_build_or_postpone(&sitting->draft);
    struct html out = frame_head(sitting, "Map");

    world_map_style(&out, sitting);
    frame_body(&out, sitting, "map");
    html(&out, "<main class=\"world-page\">\n<h1>Map</h1>\n");
    if (build.diagnostics.error_count)
        html(&out,
             "<p class=\"problem\">The story has <a href=\"%s/write\">errors</a>, so %s.</p>\n",
             sitting->url,
             build.hash ? "this is the map of its last sound build" : "it has no map yet");
    if (build.postponed)
        frame_diagnostics(&out, sitting, &build.diagnostics, false);
    if (build.hash) {
        html(&out, "<p>Every room and exit, whether or not a player can reach it. The start has a "
                   "heavy border. Choose a room to open its source.</p>\n");
        world_map_draw(&out, sitting, build.hash, NULL);
    }
    html(&out, "</main>\n");
    layout_send(&out, sitting->req, HTTP_OK);
}

const struct studio_route world_map_routes[] = {
    {"GET", "/studio/games/*/map", page_world_map, FOR_OWNER, TAKES_NOTHING},
    {0},
};
