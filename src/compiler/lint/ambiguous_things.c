/* The parser prefers a thing whose whole name is typed, so "key" can be told from "brass key". A
 * thing is beyond naming only when another has the same name, and all of its other words too. */
#include "compiler/lint/ambiguous_things.h"

#include "compiler/attributes.h"

/* Of the things that share a name and a place, so many sorts are kept to compare the rest with. */
enum { MOST_RIVALS = 16 };

static bool has_all_words_of(const struct initial_thing *figure, const struct initial_thing *other)
{
    EACH (word, &other->vocabulary->words)
        if (strings_find(&figure->vocabulary->words, *word) < 0)
            return false;
    return true;
}

static const char *value_of(const struct thing_source *thing, const char *key)
{
    const struct attr_source *attr = attributes_find(thing, key);

    if (!attr)
        return "false";
    return attr->value ? attr->value->text : "true";
}

static bool is_like(const struct thing_source *thing, const struct thing_source *kin)
{
    for (int rank = 0; rank <= thing->ancestors.count; rank++)
        if (thing_ancestor(thing, rank) == kin)
            return true;
    return false;
}

/* A candle is no less a twin for being lit: only what lasts is compared. */
static bool shares_nature(const struct compilation *comp, const struct thing_source *a,
                          const struct thing_source *b)
{
    for (int rank = 0; rank <= a->ancestors.count; rank++) {
        const struct thing_source *kin = thing_ancestor(a, rank);
        if (yaml_first(yaml_get(kin->body, "frames")) && !is_like(b, kin))
            return false;
        EACH (attr, &kin->attributes) {
            const char *key = attr->key;
            bool lasts = text_among(key, "description inscription key") ||
                         yaml_flag(dict_get(&comp->attributes, key), "fixed");
            if (lasts && !text_equal(value_of(a, key), value_of(b, key)))
                return false;
        }
    }
    return true;
}

static bool are_twins(const struct compilation *comp, const struct initial_thing *a,
                      const struct initial_thing *b)
{
    return !a->is_key && !b->is_key && !attributes_is_set(a->thing, ATTR_DOOR) &&
           has_all_words_of(a, b) && has_all_words_of(b, a) &&
           shares_nature(comp, a->thing, b->thing) && shares_nature(comp, b->thing, a->thing);
}

struct comparison {
    const struct initial_state *state;
    struct dict warned; /* by id */
};

static void warn_if_eclipsed(struct comparison *comparison, const struct initial_thing *figure,
                             const struct initial_thing *rival)
{
    struct compilation *comp = comparison->state->comp;
    struct source_pos pos = yaml_key_pos(figure->thing->body);

    if (!has_all_words_of(rival, figure) || dict_find(&comparison->warned, figure->thing->id) ||
        (dict_find(&comparison->warned, rival->thing->id) && has_all_words_of(figure, rival)))
        return;
    dict_put(comp->arena, &comparison->warned, figure->thing->id, NULL);
    diag_add(comp->diag, DIAG_WARNING, pos,
             "no words can tell \"%s\" from \"%s\" (%s), and the two can meet.\n"
             "Give it a name or a word that the other lacks; or write \"allow: alike\".",
             figure->thing->id, rival->thing->id,
             diag_where(comp->diag, yaml_key_pos(rival->thing->body), pos));
}

/* Returns whether the figure is among the rivals, or has a twin there. */
static bool compare(struct comparison *comparison, const struct initial_thing *figure,
                    const struct initial_things *rivals)
{
    bool known = false;

    EACH (rival, rivals) {
        if (*rival == figure || are_twins(comparison->state->comp, figure, *rival)) {
            known = true;
            continue;
        }
        warn_if_eclipsed(comparison, figure, *rival);
        warn_if_eclipsed(comparison, *rival, figure);
    }
    return known;
}

/* `company` holds lists of rivals, by name. */
static void meet(struct comparison *comparison, struct arena *arena, struct dict *company,
                 struct initial_thing *figure, bool stays)
{
    struct initial_things *rivals = dict_get(company, figure->vocabulary->name);

    if (figure->thing->type == THING_ROOM || (!rivals && !stays) ||
        initial_allows(comparison->state, figure->thing, "alike"))
        return;
    if (!rivals) {
        rivals = NEW(arena, struct initial_things);
        dict_put(arena, company, figure->vocabulary->name, rivals);
    }
    if (!compare(comparison, figure, rivals) && stays && rivals->count < MOST_RIVALS)
        PUSH(arena, rivals, figure);
}

/* What roams can meet anything. The rest meet only what is in their rooms. */
void lint_ambiguous_things(const struct initial_state *state)
{
    struct compilation *comp = state->comp;
    struct comparison comparison = {.state = state};
    struct dict roamers = {0};

    EACH (entry, &state->figures)
        if (((const struct initial_thing *)entry->value)->roams)
            meet(&comparison, comp->arena, &roamers, entry->value, true);
    EACH (entry, &state->figures) {
        struct initial_thing *figure = entry->value;
        struct dict fixtures = {0};
        if (!figure->roams && figure->rooms.count)
            meet(&comparison, comp->arena, &roamers, figure, false);
        EACH (present, &figure->present)
            if (!(*present)->roams)
                meet(&comparison, &comp->scratch, &fixtures, *present, true);
        arena_reset(&comp->scratch);
    }
}
