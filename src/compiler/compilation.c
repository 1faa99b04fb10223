/* Looking names up, and offering the nearest when one is not there. */
#include "compiler/compilation.h"

#include <stdio.h>

#include "engine/action/compile_code.h"
#include "base/limits.h"
#include "compiler/write_json.h"
#include "compiler/validate_scalar.h"

/* The entry for a name with a prefix before it, or else for the name alone. */
static const struct map_entry *find_either(const struct map *map, const char *prefix,
                                           const char *name)
{
    char key[LIMIT_ID_BYTES * 2];

    if (strchr(name, ':'))
        return NULL;
    snprintf(key, sizeof key, "%s%s", prefix, name);

    const struct map_entry *entry = *prefix ? map_find(map, key) : NULL;
    return entry ? entry : map_find(map, name);
}

struct sketch *draft_thing(const struct draft *draft, const char *id, bool library)
{
    const struct map_entry *entry =
        find_either(&draft->things, library ? DRAFT_LIBRARY_PREFIX : "", id);

    return entry ? entry->value : NULL;
}

void draft_offer(struct draft *draft, struct nearest *nearest, const struct map *names)
{
    if (!notes_afford(draft->notes, names->count))
        return;
    EACH (entry, names) {
        const char *colon = strchr(entry->key, ':');
        nearest_offer(nearest, colon ? colon + 1 : entry->key);
    }
}

static const char *sort_name(enum sort sort)
{
    static const char *const names[] = {
        [SORT_THING] = "a thing",
        [SORT_ROOM] = "a room",
        [SORT_PERSON] = "a person",
        [SORT_KIND] = "a kind",
    };

    return names[sort];
}

static const char *sorts_name(unsigned sorts)
{
    if (sorts == 1U << SORT_ROOM)
        return sort_name(SORT_ROOM);
    if (sorts == 1U << SORT_THING)
        return sort_name(SORT_THING);
    return sorts == DRAFT_ANY ? "a kind or a thing" : "a room, a thing or a person";
}

static const char *suggest_thing(struct draft *draft, const struct datum *id, unsigned sorts)
{
    struct notes *notes = draft->notes;
    struct nearest nearest = notes_search(notes, id->text);

    if (id->kind == DATUM_ID && scalar_spells_flag(notes, id->text))
        return SCALAR_FLAG_CURE;
    if (notes_afford(notes, draft->things.count))
        EACH (entry, &draft->things)
            if (sorts & 1U << ((const struct sketch *)entry->value)->sort)
                nearest_offer(&nearest, entry->key);
    if (!nearest.best)
        return id->kind == DATUM_ID ? "If it is text, put it in quotes."
                                    : "Define it, or name one that is defined.";

    const struct sketch *meant = map_get(&draft->things, nearest.best);
    return text_format(notes->arena, "Did you mean \"%s\" (%s)?%s", meant->id,
                       notes_where(notes, datum_key_spot(meant->body), datum_spot(id)),
                       id->kind == DATUM_ID ? " If it is text, put it in quotes." : "");
}

struct sketch *draft_find_thing(struct draft *draft, struct datum *id, unsigned sorts,
                                const char *use)
{
    struct notes *notes = draft->notes;
    struct sketch *sketch = draft_thing(draft, id->text, id->sheet->library);

    if (sketch && sorts & 1U << sketch->sort) {
        id->text = sketch->id;
        return sketch;
    }
    if (sketch)
        notes_error(notes, datum_spot(id), "%s \"%s\", which is %s (%s).\nName %s instead.", use,
                    id->text, sort_name(sketch->sort),
                    notes_where(notes, datum_key_spot(sketch->body), datum_spot(id)),
                    sorts_name(sorts));
    else
        notes_error(notes, datum_spot(id), "%s %s, which is not %s.\n%s", use,
                    notes_quote(notes, id->text), sorts_name(sorts),
                    suggest_thing(draft, id, sorts));
    return NULL;
}

const char *draft_find_attribute(struct draft *draft, const char *name, struct spot spot)
{
    const struct map_entry *entry =
        find_either(&draft->attributes, spot.sheet->library ? "" : GAME_OWN_PREFIX, name);

    if (!entry)
        draft_refuse_name(draft, NAME_ATTRIBUTE, name, spot);
    return entry ? entry->key : NULL;
}

const char *draft_find_direction(struct draft *draft, const char *word, struct spot spot)
{
    const struct datum *found = map_get(&draft->directions, word);

    if (found)
        return found->key;

    /* The story's directions come last, and have the last word. */
    EACH (entry, &draft->directions)
        MEMBERS (other, datum_get(entry->value, "words"))
            found = text_equal(other->text, word) ? entry->value : found;
    if (found)
        return found->key;

    struct nearest nearest = notes_search(draft->notes, word);
    draft_offer(draft, &nearest, &draft->directions);
    notes_error(draft->notes, spot, "%s is not a direction.\n%s", notes_quote(draft->notes, word),
                notes_suggest(draft->notes, &nearest, "Declare it under \"directions\"."));
    return NULL;
}

void draft_refuse_name(struct draft *draft, enum name_kind kind, const char *name, struct spot spot)
{
    static const struct {
        const char *what, *cure;
    } words[] = {
        [NAME_GLOBAL] = {"a thing, a variable or a name in scope",
                         "Declare it under \"variables\" or with \"let\"; or, if it is text, put "
                         "it in quotes."},
        [NAME_ATTRIBUTE] = {"an attribute", "Declare it under \"attributes\"."},
        [NAME_FUNCTION] = {"a function", "Define it under \"functions\"."},
        [NAME_MESSAGE] = {"a message", "Define it under \"messages\"."},
        [NAME_TIMER] = {"a timer", "Define it under \"timers\"."},
        [NAME_SCENE] = {"a scene", "Define it under \"scenes\"."},
        [NAME_PERSONALITY] = {"a personality", "Define it under \"personalities\"."},
        [NAME_START] = {"the start of a dialogue", "Name a start node, as page.node."},
        [NAME_PICTURE] = {"a picture",
                          "Define it under \"pictures\", with its file and its alt text."},
    };
    const struct map *names[] = {
        [NAME_GLOBAL] = &draft->things,
        [NAME_ATTRIBUTE] = &draft->attributes,
        [NAME_FUNCTION] = &draft->functions,
        [NAME_MESSAGE] = &draft->messages,
        [NAME_TIMER] = &draft->timers,
        [NAME_SCENE] = &draft->scenes,
        [NAME_PERSONALITY] = &draft->personalities,
        [NAME_START] = &draft->nodes,
        [NAME_PICTURE] = &draft->pictures,
    };
    struct nearest nearest = notes_search(draft->notes, name);

    if (kind == NAME_GLOBAL) {
        for (int role = 0; role < ROLE_COUNT; role++)
            nearest_offer(&nearest, role_name((enum role)role));
        draft_offer(draft, &nearest, &draft->variables);
    } else if (kind == NAME_FUNCTION) {
        struct strings builtins = script_builtin_names(&draft->scratch);
        EACH (builtin, &builtins)
            nearest_offer(&nearest, *builtin);
    }
    draft_offer(draft, &nearest, names[kind]);
    notes_error(draft->notes, spot, "%s is not %s.\n%s", notes_quote(draft->notes, name),
                words[kind].what, notes_suggest(draft->notes, &nearest, words[kind].cure));
}

const char *draft_take_row(struct draft *draft)
{
    const char *body = text_copy(draft->rows->arena, buffer_text(&draft->row));

    draft->row.length = 0;
    return body;
}

void draft_put_row(struct draft *draft, const char *section, const char *key)
{
    rows_put(draft->rows, section, text_copy(draft->rows->arena, key), draft_take_row(draft));
}

void draft_file_under(struct draft *draft, struct map *index, const char *key, const char *name)
{
    struct strings *names = map_get(index, key);

    if (!names) {
        names = NEW(draft->arena, struct strings);
        map_put(draft->arena, index, text_copy(draft->arena, key), names);
    }
    if (!names->count || names->items[names->count - 1] != name)
        PUSH(draft->arena, names, name);
}

void draft_put_index(struct draft *draft, const char *section, const struct map *index)
{
    EACH (entry, index) {
        emit_strings(&draft->row, entry->value);
        draft_put_row(draft, section, entry->key);
    }
}

void draft_add_entries(struct draft *draft, const struct map *entries)
{
    EACH (entry, entries) {
        emit_key(&draft->row, entry->key);
        emit_built(&draft->row, entry->value);
    }
}

void draft_put_together(struct draft *draft, const char *section, const struct map *entries)
{
    buffer_add_char(&draft->row, '{');
    draft_add_entries(draft, entries);
    buffer_add_char(&draft->row, '}');
    draft_put_row(draft, section, "");
}
