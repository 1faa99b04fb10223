/* A Trizbort room's list of objects, as things and people.
 *
 * The list has an object on each line, and "|" for its line breaks. One that is indented belongs to
 * the last that was indented less. Letters in brackets say what it is: `Cook[f]|  apron[w]`. */
#include <ctype.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "convert/escape_text.h"
#include "convert/trizbort/trizbort_import_state.h"

/* Female, male or just a person; singular, plural; container, scenery, supporter; worn; part of its
 * holder; proper name. */
#define FLAGS "fmp12csuwh!"

struct object {
    const char *id, *name;
    char flags[sizeof FLAGS];
    struct strings remarks; /* whatever else was in brackets */
    bool some;              /* its name began with that word */
    size_t indent;
    int depth;
    struct object *holder; /* null for the room */
    bool has_contents;     /* something is in it or on it */
};

static bool has(const struct object *object, const char *any_of)
{
    return strpbrk(object->flags, any_of) != NULL;
}

static bool is_person(const struct object *object)
{
    return has(object, "fmp");
}

static bool is_held_by_person(const struct object *object)
{
    return object->holder && is_person(object->holder);
}

/* A bar that is meant as one has a backslash before it. */
static struct strings split_lines(struct arena *arena, const char *list)
{
    struct buffer lines = {.arena = arena};

    for (const char *at = escape_controls(arena, list, strlen(list)); *at; at++) {
        if (text_starts(at, "\\|"))
            buffer_add_char(&lines, *++at);
        else
            buffer_add_bytes(&lines, *at == '|' ? "\n" : at, 1);
    }
    return text_split(arena, buffer_text(&lines), "\n");
}

/* The length of the comma or semicolon that is here, or 0. One between digits is part of a number.
 */
static size_t separator_at(const char *line, const char *at)
{
    if (text_starts(at, "、") || text_starts(at, "，"))
        return strlen("、");
    if (*at == ',' && at > line && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
        return 0;
    return *at == ',' || *at == ';';
}

/* The parts of a line between its separators, except for those in brackets or quotation marks. */
static struct strings split_list(struct arena *arena, const char *line)
{
    struct strings parts = {0};
    const char *start = line;
    int depth = 0;
    bool quoted = false;

    for (const char *at = line;; at++) {
        size_t gap = depth || quoted ? 0 : separator_at(line, at);
        if (gap || !*at) {
            const char *part = text_trim(arena, text_slice(arena, start, (size_t)(at - start)));
            part += parts.count && text_starts(part, "and ") ? strlen("and ") : 0;
            if (*part)
                PUSH(arena, &parts, part);
            start = at + gap;
        }
        if (!*at)
            return parts;
        quoted = quoted != (*at == '"');
        depth += (*at == '[' || *at == '(') - (depth && (*at == ']' || *at == ')'));
    }
}

/* The lines of a room's list, with a line that lists several things made into one for each. */
static struct strings object_lines(struct trizbort_map *map, const struct xml_element *list)
{
    struct strings written = split_lines(map->arena, xml_text(list));
    struct strings lines = {0};

    EACH (line, &written) {
        struct strings parts = split_list(map->arena, *line);
        int indent = (int)strspn(*line, " ");
        if (parts.count > 1)
            trizbort_omit(map, list, NULL, "\"%s\" is taken for a list of %d things.",
                          *line + indent, parts.count);
        EACH (part, &parts)
            PUSH(map->arena, &lines, text_format(map->arena, "%*s%s", indent, "", *part));
    }
    return lines;
}

static void read_brackets(struct arena *arena, struct object *object, const char *inside)
{
    const char *letters = utf8_fold(arena, inside);

    if (letters[strspn(letters, FLAGS " ,")]) {
        PUSH(arena, &object->remarks, inside);
        return;
    }
    for (; *letters; letters++)
        if (strchr(FLAGS, *letters) && !strchr(object->flags, *letters))
            object->flags[strlen(object->flags)] = *letters;
}

/* Returns the rest of the line. */
static const char *take_brackets(struct arena *arena, struct object *object, const char *line)
{
    struct buffer rest = {.arena = arena};

    while (*line) {
        size_t inside = *line == '[' ? strcspn(line + 1, "[]") : 0;
        if (*line == '[' && line[inside + 1] == ']') {
            read_brackets(arena, object, text_slice(arena, line + 1, inside));
            line += inside + 2;
        } else {
            buffer_add_char(&rest, *line++);
        }
    }
    return buffer_text(&rest);
}

/* A thing's name has no article: the game supplies one. */
static void drop_article(struct arena *arena, struct object *object)
{
    size_t length = strcspn(object->name, " ");
    const char *first = utf8_fold(arena, text_slice(arena, object->name, length));

    if (object->name[length] && !has(object, "!") && text_among(first, "a an the some")) {
        object->name += length + 1;
        object->some = text_equal(first, "some");
    }
}

/* Null if the line names nothing. */
static struct object *read_object(struct trizbort_map *map, const struct xml_element *list,
                                  const char *line)
{
    struct object *object = NEW(map->arena, struct object);

    object->indent = strspn(line, " ");
    object->name = trizbort_label(map, list, take_brackets(map->arena, object, line));
    if (!object->name && line[object->indent])
        trizbort_omit(map, list, NULL, "the object \"%s\" has no name.", line + object->indent);
    return object->name ? object : NULL;
}

static void place(struct trizbort_map *map, const struct xml_element *list, struct object *object,
                  struct object *previous)
{
    while (previous && previous->indent >= object->indent)
        previous = previous->holder;
    object->holder = previous;
    object->depth = previous ? previous->depth + 1 : 1;
    if (previous && !has(object, "h"))
        previous->has_contents = true;
    if (object->depth >= LIMIT_NESTING)
        import_fail(map->import, list->place,
                    "these objects are nested %d deep, which is past the limit.\nIndent them less.",
                    object->depth);
}

/* "Candles" does, but not "glass" or "pile of leaves". */
static bool seems_plural(struct arena *arena, const char *name)
{
    struct strings words = text_split(arena, utf8_fold(arena, name), " ");
    const char *head = "";

    EACH (word, &words) {
        if (**word == '(' || text_among(*word, "of in on with from for to"))
            break;
        head = *word;
    }
    return strlen(head) > 3 && text_ends(head, "s") && !strchr("sui'", head[strlen(head) - 2]);
}

static void add_attributes(struct arena *arena, const struct object *object, struct yaml_out *is)
{
    bool person = is_person(object);
    bool part = has(object, "h") && object->holder;
    bool container = !person && (has(object, "c") || (object->has_contents && !has(object, "u")));
    bool proper =
        has(object, "!") || (person && !has(object, "2") && !object->some &&
                             text_equal(utf8_capitalise(arena, object->name), object->name));
    bool plural = has(object, "2") ||
                  (!has(object, "1") && !proper && !person && seems_plural(arena, object->name));
    const struct {
        const char *name;
        bool holds;
    } attributes[] = {
        {"proper", proper},
        {"plural", plural},
        {"quantity", object->some && !plural},
        {"portable", !person && !has(object, "suh")},
        {"scenery", has(object, "s")},
        {"container", container},
        {"open", container},
        {"supporter", !person && has(object, "u")},
        {"wearable", has(object, "w")},
        {"worn", has(object, "w") && is_held_by_person(object)},
        {"part", part},
    };

    for (int i = 0; i < COUNT_OF(attributes); i++)
        yaml_add_text(is, NULL, attributes[i].holds ? attributes[i].name : NULL);
}

static void report_conflicts(const struct trizbort_map *map, const struct xml_element *list,
                             const struct object *object, struct yaml_out *entry)
{
    const struct {
        bool holds;
        const char *message;
    } conflicts[] = {
        {has(object, "f") + has(object, "m") + has(object, "p") > 1, "has more than one gender"},
        {has(object, "1") && has(object, "2"), "is marked as both singular and plural"},
        {is_person(object) && has(object, "cu"), "is a person, so not a container or a supporter"},
        {has(object, "w") && !is_held_by_person(object), "is marked as worn, but by nobody"},
        {has(object, "h") && !object->holder, "is marked as a part, but of nothing"},
    };

    for (int i = 0; i < COUNT_OF(conflicts); i++)
        if (conflicts[i].holds)
            trizbort_omit(map, list, entry, "%s %s.", object->id, conflicts[i].message);
    EACH (remark, &object->remarks)
        trizbort_omit(map, list, entry,
                      "%s is marked [%s], which is not made of the letters " FLAGS, object->id,
                      *remark);
}

static const char *pronoun_of(const struct object *object)
{
    if (has(object, "p"))
        return "they";
    if (has(object, "m"))
        return "he";
    return has(object, "f") ? "she" : NULL;
}

void trizbort_add_objects(struct trizbort_map *map, const struct trizbort_room *room)
{
    struct arena *arena = map->arena;
    const struct xml_element *list = xml_child(room->element, "objects");
    struct strings lines = object_lines(map, list);
    struct {
        VEC_OF(struct object *);
    } objects = {0};

    EACH (line, &lines) {
        struct object *object = read_object(map, list, *line);
        if (!object)
            continue;
        drop_article(arena, object);
        object->id = make_id(&map->ids, object->name, "thing", room->number);
        place(map, list, object, objects.count ? objects.items[objects.count - 1] : NULL);
        PUSH(arena, &objects, object);
    }
    EACH (each, &objects) {
        const struct object *object = *each;
        struct yaml_out *entry =
            yaml_add_map(is_person(object) ? map->people : map->things, object->id);

        yaml_add_text(entry, "name", object->name);
        yaml_add_text(entry, "location", object->holder ? object->holder->id : room->target->id);
        yaml_add_text(entry, "pronoun", pronoun_of(object));
        add_attributes(arena, object, yaml_optional(yaml_add_list(entry, "is")));
        report_conflicts(map, list, object, entry);
    }
}
