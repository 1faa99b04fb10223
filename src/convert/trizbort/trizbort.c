/* A Trizbort map as a whole: its facts, regions and rooms. The file is XML, of this shape:
 *
 *     <trizbort>
 *       <info> <title/> <author/> <description/> <history/> </info>
 *       <map>
 *         <room id name description region isDark isStartRoom> <objects/> </room>
 *         <line flow startText endText door> <dock index id port/> <point index/> </line>
 *       </map>
 *       <settings> <regions/> and how to draw it all </settings>
 *     </trizbort>
 */
#include "convert/trizbort/trizbort.h"

#include "base/utf8.h"
#include "convert/trizbort/trizbort_map.h"

/* Every element outside <settings>, with its attributes: those that we read, and those that only
 * say how it is drawn. All in small letters. */
static const struct {
    const char *name, *parent, *attributes;
} known[] = {
    {"info", "trizbort", ""},
    {"title", "info", ""},
    {"author", "info", ""},
    {"description", "info", ""},
    {"history", "info", ""},
    {"map", "trizbort", ""},
    {"room", "map",
     "id name subtitle description region isdark isstartroom isendroom referenceroom "
     "x y w h zorder handdrawn ellipse octagonal roundedcorners allcornersequal cornertopleft "
     "cornertopright cornerbottomleft cornerbottomright borderstyle roomfill secondfill "
     "secondfilllocation roomborder roomlargetext roomsmalltext roomsubtitlecolor"},
    {"objects", "room", "at custom customright customdown"},
    {"line", "map",
     "id name description flow style starttext midtext endtext door open openable locked lockable "
     "color"},
    {"dock", "line", "index id port"},
    {"point", "line", "index x y"},
};

/* The attributes that the element may have, or null if it has no business where it is. Only a map
 * and a line hold several of one name; `seen` marks those that its parent has had. */
static const char *known_attributes(const struct element *element, bool seen[])
{
    for (int i = 0; i < COUNT_OF(known); i++)
        if (!seen[i] && xml_is(element, known[i].name) &&
            xml_is(element->parent, known[i].parent)) {
            seen[i] = !text_among(known[i].parent, "map line");
            return known[i].attributes;
        }
    return NULL;
}

/* Tells of what another version of Trizbort, or a hand, has added: each kind once. */
static void list_strangers(struct chart *chart, const struct element *parent, struct map *told)
{
    bool seen[COUNT_OF(known)] = {false};

    for (const struct element *element = parent->first; element; element = element->next) {
        const char *attributes = known_attributes(element, seen);
        struct strings strangers = {0};

        if (xml_is(element, "settings"))
            continue;
        if (!attributes)
            PUSH(chart->arena, &strangers, text_format(chart->arena, "<%s>", element->name));
        for (int i = 0; attributes && i < element->attributes.count; i += 2) {
            const char **pair = element->attributes.items + i;
            if (*pair[1] && !text_among(utf8_fold(chart->arena, pair[0]), attributes))
                PUSH(chart->arena, &strangers,
                     text_format(chart->arena, "the %s of a <%s>", pair[0], element->name));
        }
        EACH (stranger, &strangers)
            if (!map_find(told, *stranger)) {
                map_put(chart->arena, told, *stranger, NULL);
                chart_omit(chart, element, NULL, "%s is not understood, here or later.", *stranger);
            }
        if (attributes)
            list_strangers(chart, element, told);
    }
}

static void find_room(struct chart *chart, const struct element *element)
{
    struct room *room = NEW(chart->arena, struct room);

    room->element = element;
    room->number = chart_number(chart, element, "id");
    room->name = chart_label(chart, element, xml_attribute(element, "name"));
    room->meant = room;

    const struct room *earlier = chart_room(chart, room->number);
    if (earlier)
        import_fail(chart->import, element->place,
                    "this room has the id %d, and so has the one at line %d.\nChange one.",
                    room->number, earlier->element->place.line);
    map_put(chart->arena, &chart->rooms, text_format(chart->arena, "%d", room->number), room);
}

/* The room that a box stands for, if it is a reference to one that is not itself a reference. */
static struct room *referent_of(const struct chart *chart, const struct room *room)
{
    struct room *other = map_get(&chart->rooms, xml_attribute(room->element, "referenceRoom"));

    if (!other || map_get(&chart->rooms, xml_attribute(other->element, "referenceRoom")))
        return NULL;
    return other;
}

/* A true room has first claim on its name. */
static void name_rooms(struct chart *chart, bool references)
{
    EACH (entry, &chart->rooms) {
        struct room *room = entry->value;
        struct room *referent = referent_of(chart, room);

        if (references != (referent != NULL))
            continue;
        room->id = ids_coin(&chart->ids, room->name ? room->name : "", "room", room->number);
        room->meant = referent ? referent : room;
    }
}

static const struct room *find_start(const struct chart *chart, struct outline *facts)
{
    const struct room *start = NULL;

    EACH (entry, &chart->rooms) {
        const struct room *room = entry->value;
        if (!chart_flag(room->element, "isStartRoom"))
            continue;
        if (start)
            chart_omit(chart, room->element, facts, "%s is marked as a second start room.",
                       room->id);
        else
            start = room;
    }
    return (start ? start : (const struct room *)chart->rooms.items[0].value)->meant;
}

static const char *fact(const struct chart *chart, const struct element *info, const char *name)
{
    const struct element *element = xml_child(info, name);

    return element ? chart_prose(chart, element, xml_text(element)) : NULL;
}

static void add_facts(const struct chart *chart, struct outline *file, const struct element *info)
{
    struct outline *facts = import_facts(chart->import, file, fact(chart, info, "title"));

    outline_text(facts, "author", fact(chart, info, "author"));
    outline_text(facts, "blurb", fact(chart, info, "description"));
    outline_prose(facts, "about", fact(chart, info, "history"));
    outline_text(facts, "start", find_start(chart, facts)->id);
}

struct regions {
    struct outline *section;
    struct map ids; /* by name, whatever its capitals */
};

/* The id of the region that an attribute names, which is added if it is new; or null for none. */
static const char *region_id(struct chart *chart, struct regions *regions,
                             const struct element *element, const char *attribute)
{
    const char *name = chart_label(chart, element, xml_attribute(element, attribute));
    const char *key = name ? utf8_fold(chart->arena, name) : NULL;

    if (!key || text_equal(key, "noregion"))
        return NULL;
    if (!map_find(&regions->ids, key)) {
        const char *id = ids_coin(&chart->ids, text_format(chart->arena, "%s region", name),
                                  "region", regions->ids.count + 1);
        map_put(chart->arena, &regions->ids, key, text_copy(chart->arena, id));
        outline_text(outline_map(regions->section, id), "name", name);
    }
    return map_get(&regions->ids, key);
}

static void add_room(struct chart *chart, struct room *room, struct outline *section,
                     struct regions *regions)
{
    const struct element *element = room->element;
    const char *subtitle = chart_label(chart, element, xml_attribute(element, "subtitle"));
    struct outline *entry = outline_map(section, room->id);

    outline_text(entry, "name", room->name ? room->name : "Unnamed Room");
    if (subtitle)
        chart_omit(chart, element, entry, "%s has the subtitle \"%s\".", room->id, subtitle);
    if (chart_flag(element, "isEndRoom"))
        chart_omit(chart, element, entry, "%s is the end room, but nothing there calls finish().",
                   room->id);
    if (room->meant != room)
        chart_omit(chart, element, entry, "%s only stands for %s, which has been given its lines.",
                   room->id, room->meant->id);
    outline_prose(entry, "description",
                  chart_prose(chart, element, xml_attribute(element, "description")));
    outline_text(entry, "region", region_id(chart, regions, element, "region"));
    if (chart_flag(element, "isDark"))
        outline_text(outline_list(entry, "is"), NULL, "dark");
    room->exits = outline_if_any(outline_map(entry, "exits"));
}

static void add_places(struct chart *chart, struct outline *file, const struct element *settings)
{
    struct regions regions = {.section = outline_if_any(outline_map(file, "regions"))};
    struct outline *rooms = outline_map(file, "rooms");
    const struct element *list = xml_child(settings, "regions");

    for (const struct element *region = list ? list->first : NULL; region; region = region->next)
        region_id(chart, &regions, region, "name");
    EACH (entry, &chart->rooms)
        add_room(chart, entry->value, rooms, &regions);
}

static void convert(struct import *import)
{
    struct chart chart = {.import = import, .arena = import->arena, .ids.arena = import->arena};
    struct outline *file = outline_start(import->arena);
    const struct element *root = xml_read(import);
    const struct element *map = xml_child(root, "map");

    if (!xml_is(root, "trizbort"))
        import_fail(import, root->place,
                    "a Trizbort map begins with <trizbort>, not <%s>.\n"
                    "Check that this is the right file.",
                    root->name);
    for (const struct element *element = map ? map->first : NULL; element; element = element->next)
        if (xml_is(element, "room"))
            find_room(&chart, element);
    if (!chart.rooms.count)
        import_fail(import, map ? map->place : root->place,
                    "this map has no rooms.\nDraw at least one.");

    name_rooms(&chart, false);
    name_rooms(&chart, true);
    add_facts(&chart, file, xml_child(root, "info"));
    add_places(&chart, file, xml_child(root, "settings"));
    chart.things = outline_if_any(outline_map(file, "things"));
    chart.people = outline_if_any(outline_map(file, "people"));
    trizbort_add_lines(&chart, map);
    EACH (entry, &chart.rooms)
        trizbort_add_objects(&chart, entry->value);

    chart_omit(&chart, root, NULL,
               "the drawing is not kept: positions, shapes, colours and fonts.");
    list_strangers(&chart, root, &(struct map){0});
    import_add_file(import, "story.yaml", file);
}

static bool recognises(const char *bytes, size_t size)
{
    return xml_opens_with(bytes, size, "trizbort");
}

const struct import_format trizbort_format = {"Trizbort map", ".trizbort", recognises, convert};
