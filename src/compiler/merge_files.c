/* Files and stored definitions come in by the same way: as sheets, read and conformed. */
#include "compiler/merge_files.h"

#include <strings.h>

#include "base/json.h"
#include "base/dict.h"
#include "base/number.h"
#include "base/utf8.h"
#include "compiler/validate.h"
#include "compiler/write_json.h"
#include "compiler/schema.h"
#include "compiler/yaml/read_yaml.h"

/* A story from the future has keys that we have never heard of, and to list them would mislead. */
static void check_format(struct notes *notes, const struct datum *root)
{
    const struct datum *format = datum_get(datum_get(root, "story"), "format");
    int64_t number = 0;

    if (!format || !format->text || !number_read(format->text, &number))
        return;
    if (number > STORY_FORMAT * NUMBER_ONE)
        notes_add(notes, NOTE_FINAL, datum_spot(format),
                  "this story is in format %s, and this Lamplight reads nothing later than "
                  "format %d.\nUse a newer Lamplight.",
                  format->text, STORY_FORMAT);
    else if (number == 0)
        notes_error(notes, datum_spot(format), "there is no format 0.\nWrite %d.", STORY_FORMAT);
}

static void add_facts(struct notes *notes, struct layer *layer, struct datum *facts)
{
    if (!layer->facts) {
        layer->facts = facts;
        return;
    }
    layer->facts->flawed |= facts->flawed;
    for (struct datum *fact; (fact = datum_shift(facts));) {
        const struct datum *earlier = datum_get(layer->facts, fact->key);

        if (earlier)
            notes_twice(notes, fact->key, datum_key_spot(fact), datum_key_spot(earlier));
        else
            datum_append(layer->facts, fact);
    }
}

static void add_frames(struct layer *layer, struct datum *frames)
{
    if (layer->last_frame)
        layer->last_frame->next = frames->first;
    else
        layer->frames = frames;
    MEMBERS (frame, frames)
        layer->last_frame = frame;
}

static void add_sections(struct notes *notes, struct layer *layer, struct datum *root)
{
    check_format(notes, root);
    conform_file(notes, root);
    MEMBERS (section, root) {
        if (section->kind == DATUM_RECORD)
            add_facts(notes, layer, section);
        else if (section->kind == DATUM_LIST)
            add_frames(layer, section);
        else
            MEMBERS (entry, section)
                PUSH(notes->arena, &layer->entries, entry);
    }
}

/* Null if the bytes are not text. */
static const struct sheet *add_sheet(struct notes *notes, struct layer *layer, const char *folder,
                                     const struct source_file *file)
{
    struct sheet *sheet = NEW(notes->arena, struct sheet);

    *sheet = (struct sheet){.folder = folder, .path = file->path, .library = layer->library};
    if (!layer->first_sheet)
        layer->first_sheet = sheet;
    PUSH(notes->arena, &layer->sheets, sheet);

    const char *fault = sheet_fill(notes->arena, sheet, file->bytes, file->size);
    if (fault) {
        notes_error(notes, (struct spot){sheet, sheet->size}, "%s", fault);
        notes->incomplete = true;
    }
    return fault ? NULL : sheet;
}

/* By its name; or, for one that came down a pipe or is misnamed, by its content. */
static bool is_json(struct arena *arena, const struct sheet *sheet)
{
    const char *ending = strrchr(sheet->path, '.');

    if (ending && strcasecmp(ending, ".json") == 0)
        return true;
    return sheet->text[strspn(sheet->text, " \t\n")] == '{' && json_parse(arena, sheet->text);
}

void layer_add_file(struct notes *notes, struct layer *layer, const char *folder,
                    const struct source_file *file)
{
    const struct sheet *sheet = add_sheet(notes, layer, folder, file);
    struct datum *root = sheet ? syntax_read(notes, sheet, is_json(notes->arena, sheet)) : NULL;

    if (root)
        add_sections(notes, layer, root);
}

static const char *valid_part(struct arena *arena, const char *text)
{
    size_t length = utf8_valid_prefix(text, strlen(text));

    return text[length] ? text_format(arena, "%.*s?", (int)length, text) : text;
}

/* The body is put where a file would have had it, under its section and its name. */
void layer_add_definition(struct notes *notes, struct layer *layer, const char *folder,
                          const struct definition *definition)
{
    const char *key = valid_part(notes->arena, definition->section);
    const char *name = valid_part(notes->arena, definition->name);
    const struct shape *shape = shape_part(&shape_of_file, key);
    bool named = shape && shape->traits & COINS;
    struct source_file file = {
        .path = *name ? text_format(notes->arena, "%s.%s", key, name) : key,
        .bytes = definition->body,
        .size = strlen(definition->body),
    };
    const struct sheet *sheet = add_sheet(notes, layer, folder, &file);
    if (!sheet)
        return;

    struct datum *body = syntax_read(notes, sheet, true);
    if (!body) {
        body = NEW(notes->arena, struct datum);
        body->sheet = sheet;
    }
    if (shape && !named && *name)
        notes_error(notes, datum_spot(body),
                    "the section \"%s\" has no names in it.\nLeave this row's name empty.", key);
    body->key = named ? name : key;

    struct datum section = {.key = key, .sheet = sheet, .kind = DATUM_TABLE, .first = body};
    struct datum root = {.sheet = sheet, .kind = DATUM_TABLE, .first = named ? &section : body};
    add_sections(notes, layer, &root);
}

/* How much of a definition an entry is. Each sort is joined to a namesake of a later sort. */
enum extent {
    ADDITION,  /* `extend`, with nothing but words or grammar */
    EXTENSION, /* any other person or feeling with `extend` */
    WHOLE,
};

static enum extent extent_of(const struct datum *entry)
{
    if (entry->kind != DATUM_RECORD || !datum_flag(entry, "extend"))
        return WHOLE;
    MEMBERS (part, entry)
        if (!text_among(part->key, "extend words grammar"))
            return text_among(entry->shape->key, "people feelings") ? EXTENSION : WHOLE;
    return ADDITION;
}

static bool has_keys(const struct datum *datum)
{
    return datum->kind == DATUM_TABLE || datum->kind == DATUM_RECORD;
}

/* Maps are joined key by key, at any depth. An addition's items go after those of its base, and an
 * extension's go before, where they win ties. */
static void absorb(struct datum *base, struct datum *extra, enum extent extent)
{
    base->flawed |= extra->flawed;
    for (struct datum *part; (part = datum_shift(extra));) {
        struct datum *old = datum_get(base, part->key);

        if (old && extent == ADDITION) {
            datum_append(old, part->first);
        } else if (old && has_keys(old) && has_keys(part)) {
            absorb(old, part, extent);
        } else {
            if (part->shape->traits & ADDS)
                datum_append(part, datum_first(old));
            datum_remove(base, part->key);
            datum_append(base, part);
        }
    }
}

static const char *full_name(struct arena *arena, const struct datum *entry)
{
    return text_format(arena, "%s.%s", entry->shape->key, entry->key);
}

/* Entries with nothing fuller to join go into the last of them, which then extends the library. */
static void join_all(struct arena *arena, struct layer *layer, enum extent extent)
{
    struct map bases = {0};
    int kept = 0;

    EACH (entry, &layer->entries)
        if (extent_of(*entry) == extent)
            map_put(arena, &bases, full_name(arena, *entry), *entry);
    if (!bases.count)
        return;
    EACH (entry, &layer->entries)
        if (extent_of(*entry) > extent)
            map_put(arena, &bases, full_name(arena, *entry), *entry);
    EACH (entry, &layer->entries) {
        struct datum *base = map_get(&bases, full_name(arena, *entry));

        if (base != *entry && extent_of(*entry) == extent) {
            datum_remove(*entry, "extend");
            absorb(base, *entry, extent);
        } else {
            layer->entries.items[kept++] = *entry;
        }
    }
    layer->entries.count = kept;
}

void layer_join_extensions(struct arena *arena, struct layer *layer)
{
    for (enum extent extent = ADDITION; extent < WHOLE; extent++)
        join_all(arena, layer, extent);
}

static void define(struct arena *arena, struct definitions *definitions, struct buffer *out,
                   const struct datum *datum, const char *name)
{
    out->length = 0;
    emit_definition(out, datum);
    PUSH(arena, definitions,
         (struct definition){datum->shape->key, text_copy(arena, name),
                             text_slice(arena, out->bytes, out->length), datum->sheet->library});
}

struct definitions layer_definitions(struct arena *arena, const struct layer *layer)
{
    struct definitions definitions = {.room = layer->entries.count + 2};
    struct buffer out = {.arena = arena};

    definitions.items = NEW_ARRAY(arena, struct definition, definitions.room);
    if (layer->facts)
        define(arena, &definitions, &out, layer->facts, "");
    EACH (entry, &layer->entries)
        define(arena, &definitions, &out, *entry, (*entry)->key);
    if (layer->frames)
        define(arena, &definitions, &out, layer->frames, "");
    return definitions;
}
