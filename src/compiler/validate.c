/* Records, tables and lists. Each conform function returns false if its datum is to be dropped. */
#include "compiler/validate.h"

#include "compiler/yaml/backslashes.h"
#include "compiler/validate_scalar.h"
#include "compiler/schema.h"
#include "compiler/yaml/yaml_pitfalls.h"

typedef bool conform_member(struct notes *notes, struct datum *member, struct datum *parent);

static bool conform(struct notes *notes, struct datum *datum);

static void conform_members(struct notes *notes, struct datum *parent, conform_member *each)
{
    traps_check_commas(notes, parent);
    for (struct datum **link = &parent->first; *link;) {
        int errors = notes->error_count;
        if (each(notes, *link, parent)) {
            link = &(*link)->next;
            continue;
        }
        parent->flawed |= notes->error_count > errors;
        *link = (*link)->next;
    }
}

/* Makes the datum a list or a record that holds what it was. */
static void wrap(struct notes *notes, struct datum *datum, enum datum_kind kind, const char *key)
{
    struct datum *inner = NEW(notes->arena, struct datum);

    *inner = *datum;
    inner->key = key;
    inner->next = NULL;
    datum->kind = kind;
    datum->style = STYLE_IMPLIED;
    datum->text = NULL;
    datum->first = inner;
}

static void empty(struct datum *datum, enum datum_kind kind)
{
    datum->kind = kind;
    datum->text = NULL;
    datum->first = NULL;
}

/* Looked for ahead of all else, since a "#" can leave nothing at all: `name: #3`. */
static void check_text(struct notes *notes, const struct datum *datum, const struct datum *parent)
{
    const struct shape *shape = datum->shape;

    if (shape->form == FORM_RECORD)
        shape = shape_part_with(shape, SHORT);
    if (shape && datum->kind == DATUM_TEXT)
        traps_check_text(notes, datum, shape, parent);
}

static const char *known_keys(struct arena *arena, const struct shape *record)
{
    struct strings keys = {0};

    for (const struct shape *part = record->parts; part->key; part++)
        if (!(part->traits & LIBRARY_ONLY))
            PUSH(arena, &keys, part->key);
    return text_format(arena, "The keys here are %s.", text_join(arena, &keys, ", "));
}

/* Returns the nearest known key, or null. */
static const char *refuse_key(struct notes *notes, const struct datum *member,
                              const struct shape *record)
{
    struct nearest nearest = notes_search(notes, member->key);

    for (const struct shape *part = record->parts; part->key; part++)
        nearest_offer(&nearest, part->key);
    notes_error(notes, datum_key_spot(member), "%s is not %s.\n%s", notes_quote(notes, member->key),
                record == &shape_of_file
                    ? "a section of a story"
                    : text_format(notes->arena, "a key that \"%s\" can have", record->key),
                notes_suggest(notes, &nearest, known_keys(notes->arena, record)));
    return nearest.best;
}

static bool conform_part(struct notes *notes, struct datum *member, struct datum *record)
{
    member->shape = shape_part(record->shape, member->key);
    if (!member->shape) {
        const char *meant = refuse_key(notes, member, record->shape);

        /* To drop a whole section would make strangers of all its names. */
        if (!meant || record->shape != &shape_of_file)
            return false;
        member->key = meant;
        member->shape = shape_part(record->shape, meant);
    }
    if (member->shape->traits & LIBRARY_ONLY && !member->sheet->library) {
        notes_error(notes, datum_key_spot(member), "\"%s\" is only for the library.\nTake it out.",
                    member->key);
        return false;
    }
    if (!(member->shape->traits & (MANY | BY_NAME | COINS)))
        check_text(notes, member, record);
    if (member->shape->traits & PATH)
        escapes_check_path(notes, member);
    if (scalar_is_null(member) && !text_equal(member->key, "default"))
        return false;
    return conform(notes, member);
}

/* `hello: {The actor} waves` and `- say("Note: this")` are text, though YAML finds keys in them. */
static bool is_mistaken_prose(const struct datum *datum)
{
    return datum->kind == DATUM_TABLE && datum->first && strpbrk(datum->first->key, " (");
}

static bool conform_record(struct notes *notes, struct datum *datum)
{
    const struct shape *brief = shape_part_with(datum->shape, SHORT);

    if (scalar_is_null(datum)) {
        empty(datum, DATUM_RECORD);
    } else if (brief && (datum->kind != DATUM_TABLE || is_mistaken_prose(datum) ||
                         (brief->form == FORM_ID && datum_get(datum, "id")))) {
        wrap(notes, datum, DATUM_RECORD, brief->key);
    } else if (datum->kind != DATUM_TABLE) {
        notes_error(notes, datum_spot(datum), "keys and their values belong here, not %s.\n%s",
                    datum->kind == DATUM_LIST ? "a list" : notes_quote(notes, datum->text),
                    known_keys(notes->arena, datum->shape));
        return false;
    }
    datum->kind = DATUM_RECORD;
    conform_members(notes, datum, conform_part);

    const struct shape *required = shape_part_with(datum->shape, REQUIRED);
    if (required && !datum->flawed && !datum_get(datum, required->key))
        notes_error(notes, datum_key_spot(datum), "\"%s\" is missing here.\nAdd it. %s",
                    required->key, required->about);
    return true;
}

/* What is in it has the inner shape, while it keeps its own, by which its section is known. */
static bool conform_nested(struct notes *notes, struct datum *datum)
{
    const struct shape *own = datum->shape;

    if (scalar_is_null(datum))
        empty(datum, own->parts->traits & MANY ? DATUM_LIST : DATUM_TABLE);
    datum->shape = own->parts;

    bool sound = conform(notes, datum);
    datum->shape = own;
    return sound;
}

static bool conform_one(struct notes *notes, struct datum *datum)
{
    if (datum->shape->form == FORM_NESTED)
        return conform_nested(notes, datum);
    return datum->shape->form == FORM_RECORD ? conform_record(notes, datum)
                                             : scalar_conform(notes, datum);
}

static bool conform_item(struct notes *notes, struct datum *item, struct datum *list)
{
    item->shape = list->shape;
    check_text(notes, item, list);
    if (!scalar_is_null(item))
        return conform_one(notes, item);
    notes_error(notes, datum_spot(item),
                "this item of \"%s\" is empty.\nTake it out; or, for the word null, use quotes.",
                list->shape->key);
    return false;
}

/* A faulty entry is kept, though empty, so that nothing complains of its name being unknown. */
static bool conform_entry(struct notes *notes, struct datum *entry, struct datum *table)
{
    entry->shape = table->shape;
    if (entry->shape->traits & COINS)
        scalar_check_name(notes, entry->shape, entry->key, datum_key_spot(entry));
    check_text(notes, entry, table);
    if (!conform_one(notes, entry)) {
        empty(entry, DATUM_RECORD);
        entry->flawed = true;
    }
    return true;
}

static bool conform(struct notes *notes, struct datum *datum)
{
    const struct shape *shape = datum->shape;

    if (shape->traits & MANY) {
        if (datum->kind != DATUM_LIST)
            wrap(notes, datum, DATUM_LIST, NULL);
        conform_members(notes, datum, conform_item);
        return true;
    }
    if (!(shape->traits & (BY_NAME | COINS)))
        return conform_one(notes, datum);
    if (datum->kind == DATUM_TABLE) {
        conform_members(notes, datum, conform_entry);
        return true;
    }
    if (datum->kind == DATUM_LIST && !datum->first)
        return false;
    notes_error(notes, datum_spot(datum),
                "\"%s\" holds names, each with a colon after it, and not %s.\n"
                "Write \"%s:\" and then, indented below it, one \"name: ...\" for each.",
                shape->key, datum->kind == DATUM_LIST ? "a list" : "text", shape->key);
    notes->incomplete |= (shape->traits & COINS) != 0;
    return false;
}

void conform_file(struct notes *notes, struct datum *root)
{
    root->shape = &shape_of_file;
    if (!conform_record(notes, root)) {
        empty(root, DATUM_RECORD);
        notes->incomplete = true;
    }
}
