/* From a package to files. A definition is JSON, and its shape says how YAML should spell it. */
#include "convert/export/export_source.h"

#include "base/dict.h"
#include "base/number.h"
#include "convert/yaml_writer.h"
#include "engine/lang/value.h"
#include "compiler/find_files.h"
#include "compiler/schema.h"

static void add_value(struct arena *arena, struct outline *parent, const char *key,
                      struct value value)
{
    if (value.type == VALUE_LIST) {
        struct outline *list = outline_list(parent, key);
        for (int i = 0; i < value.count; i++)
            add_value(arena, list, NULL, value.items[i]);
    } else if (value.type == VALUE_TEXT) {
        outline_quoted(parent, key, value.text);
    } else if (value.type == VALUE_NUMBER) {
        outline_word(parent, key, number_text(arena, value.number));
    } else if (value.type == VALUE_TRUTH) {
        outline_word(parent, key, value.truth ? "true" : "false");
    } else if (value.type != VALUE_THING) {
        outline_word(parent, key, "nothing");
    } else if (text_equal(value.id, "null")) { /* a lawful id, but bare it would mean nothing */
        outline_quoted(outline_map(parent, key), "id", value.id);
    } else {
        outline_word(parent, key, value.id);
    }
}

static void add_part(struct arena *arena, struct outline *parent, const char *key,
                     const cJSON *json, const struct shape *shape);

/* One of the shape's form, or a list of them. */
static void add_one(struct arena *arena, struct outline *parent, const char *key, const cJSON *json,
                    const struct shape *shape)
{
    const cJSON *member = NULL;

    if (shape->form == FORM_NESTED) {
        add_part(arena, parent, key, json, shape->parts);
    } else if (cJSON_IsArray(json) && shape->traits & MANY) {
        struct outline *list = outline_list(parent, key);
        cJSON_ArrayForEach (member, json)
            add_one(arena, list, NULL, member, shape);
    } else if (shape->form == FORM_RECORD && cJSON_IsObject(json)) {
        struct outline *record = outline_map(parent, key);
        cJSON_ArrayForEach (member, json)
            add_part(arena, record, member->string, member, shape_part(shape, member->string));
    } else if (shape->form == FORM_RECORD) {
        add_part(arena, parent, key, json, shape_part_with(shape, SHORT));
    } else if (shape->form == FORM_VALUE || !cJSON_IsString(json)) {
        add_value(arena, parent, key, value_read(arena, json));
    } else if (shape->form == FORM_FRAGMENT) {
        outline_code(parent, key, json->valuestring);
    } else {
        outline_text(parent, key, json->valuestring);
    }
}

/* All that a record's key holds. */
static void add_part(struct arena *arena, struct outline *parent, const char *key,
                     const cJSON *json, const struct shape *shape)
{
    if (!(shape->traits & (BY_NAME | COINS))) {
        add_one(arena, parent, key, json, shape);
        return;
    }

    struct outline *table = outline_map(parent, key);
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, json)
        add_one(arena, table, member->string, member, shape);
}

/* The files that are being written from definitions. */
struct sheaf {
    struct arena *arena;
    VEC_OF(struct outline *);
    struct map sections;     /* the outline to which each is being added */
    const char *last_listed; /* "things" or "people" */
};

/* A room lists its things and people in the order written, and a file can have each section only
 * once. So where those two take turns, they go on in a new file. */
static struct outline *section_for(struct sheaf *sheaf, const char *key)
{
    struct outline *section = map_get(&sheaf->sections, key);
    struct outline *file = sheaf->items[0];

    if (text_among(key, "things people")) {
        if (section && !text_equal(key, sheaf->last_listed)) {
            PUSH(sheaf->arena, sheaf, outline_start(sheaf->arena));
            map_put(sheaf->arena, &sheaf->sections, sheaf->last_listed, NULL);
            section = NULL;
        }
        sheaf->last_listed = key;
        file = sheaf->items[sheaf->count - 1];
    }
    if (!section)
        map_put(sheaf->arena, &sheaf->sections, key, section = outline_map(file, key));
    return section;
}

static struct source_files written_out(struct arena *arena, const struct definitions *definitions,
                                       bool library)
{
    struct sheaf sheaf = {.arena = arena};
    struct source_files files = {0};

    PUSH(arena, &sheaf, outline_start(arena));
    EACH (definition, definitions) {
        if (definition->library != library)
            continue;

        const struct shape *shape = shape_part(&shape_of_file, definition->section);
        const cJSON *body = json_parse(arena, definition->body);
        if (shape->traits & COINS)
            add_one(arena, section_for(&sheaf, shape->key), definition->name, body, shape);
        else
            add_one(arena, sheaf.items[0], shape->key, body, shape);
    }

    const char *stem = library ? "library" : "story";
    int digits = (int)strlen(text_format(arena, "%d", sheaf.count));
    for (int i = 0; i < sheaf.count; i++) {
        const char *yaml = outline_yaml(sheaf.items[i]);
        const char *path = i ? text_format(arena, "%s_%0*d.yaml", stem, digits, i + 1)
                             : text_format(arena, "%s.yaml", stem);
        PUSH(arena, &files, (struct source_file){path, yaml, strlen(yaml), library});
    }
    return files;
}

static struct source_files half_of(struct arena *arena, const struct package *package, bool library)
{
    struct source_files files = files_choose(arena, &package->files, library);

    if (!files.count)
        return written_out(arena, &package->definitions, library);

    /* A story in one file may have had a name that would not be read in a folder. */
    if (!files_is_source_path(files.items[0].path))
        files.items[0].path = "story.yaml";
    return files;
}

static bool is_todays_library(struct arena *arena, const struct source_files *files)
{
    struct source_files embedded = story_embedded_files(arena, STORY_LIBRARY);
    struct source_files todays = files_choose(arena, &embedded, false);
    bool same = files->count == todays.count;

    for (int i = 0; same && i < todays.count; i++) {
        const struct source_file *ours = &files->items[i];
        const struct source_file *theirs = &todays.items[i];
        same = text_equal(ours->path, theirs->path) && ours->size == theirs->size &&
               memcmp(ours->bytes, theirs->bytes, ours->size) == 0;
    }
    return same;
}

struct source_files source_of_game(struct arena *arena, const struct package *package)
{
    struct source_files files = half_of(arena, package, false);
    struct source_files library = half_of(arena, package, true);

    EACH (file, &package->media)
        PUSH(arena, &files, *file);
    if (!is_todays_library(arena, &library))
        EACH (file, &library)
            PUSH(arena, &files, *file);
    return files;
}

const char *source_of_sections(struct arena *arena, const cJSON *sections)
{
    struct outline *file = outline_start(arena);
    const cJSON *section = NULL;

    cJSON_ArrayForEach (section, sections)
        add_part(arena, file, section->string, section,
                 shape_part(&shape_of_file, section->string));
    return outline_yaml(file);
}
