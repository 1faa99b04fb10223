/* The parser prefers a thing whose whole name is typed, so "key" can be told from "brass key". A
 * thing is beyond naming only when another has the same name, and all of its other words too. */
#include "compiler/lint/ambiguous_things.h"

#include "compiler/attributes.h"

/* Of the things that share a name and a place, so many sorts are kept to compare the rest with. */
enum { MOST_RIVALS = 16 };

static bool has_all_words_of(const struct figure *figure, const struct figure *other)
{
    EACH (word, &other->vocabulary->words)
        if (strings_find(&figure->vocabulary->words, *word) < 0)
            return false;
    return true;
}

static const char *value_of(const struct sketch *sketch, const char *key)
{
    const struct quality *quality = qualities_find(sketch, key);

    if (!quality)
        return "false";
    return quality->value ? quality->value->text : "true";
}

static bool is_like(const struct sketch *sketch, const struct sketch *kin)
{
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        if (draft_kin(sketch, rank) == kin)
            return true;
    return false;
}

/* A candle is no less a twin for being lit: only what lasts is compared. */
static bool shares_nature(const struct draft *draft, const struct sketch *a, const struct sketch *b)
{
    for (int rank = 0; rank <= a->lineage.count; rank++) {
        const struct sketch *kin = draft_kin(a, rank);
        if (datum_first(datum_get(kin->body, "frames")) && !is_like(b, kin))
            return false;
        EACH (quality, &kin->qualities) {
            const char *key = quality->key;
            bool lasts = text_among(key, "description inscription key") ||
                         datum_flag(map_get(&draft->attributes, key), "fixed");
            if (lasts && !text_equal(value_of(a, key), value_of(b, key)))
                return false;
        }
    }
    return true;
}

static bool are_twins(const struct draft *draft, const struct figure *a, const struct figure *b)
{
    return !a->is_key && !b->is_key && !qualities_hold(a->sketch, "door") &&
           has_all_words_of(a, b) && has_all_words_of(b, a) &&
           shares_nature(draft, a->sketch, b->sketch) && shares_nature(draft, b->sketch, a->sketch);
}

struct comparison {
    const struct tableau *tableau;
    struct map warned; /* by id */
};

static void warn_if_eclipsed(struct comparison *comparison, const struct figure *figure,
                             const struct figure *rival)
{
    struct draft *draft = comparison->tableau->draft;
    struct spot spot = datum_key_spot(figure->sketch->body);

    if (!has_all_words_of(rival, figure) || map_find(&comparison->warned, figure->sketch->id) ||
        (map_find(&comparison->warned, rival->sketch->id) && has_all_words_of(figure, rival)))
        return;
    map_put(draft->arena, &comparison->warned, figure->sketch->id, NULL);
    notes_add(draft->notes, NOTE_WARNING, spot,
              "no words can tell \"%s\" from \"%s\" (%s), and the two can meet.\n"
              "Give it a name or a word that the other lacks; or write \"allow: alike\".",
              figure->sketch->id, rival->sketch->id,
              notes_where(draft->notes, datum_key_spot(rival->sketch->body), spot));
}

/* Returns whether the figure is among the rivals, or has a twin there. */
static bool compare(struct comparison *comparison, const struct figure *figure,
                    const struct figures *rivals)
{
    bool known = false;

    EACH (rival, rivals) {
        if (*rival == figure || are_twins(comparison->tableau->draft, figure, *rival)) {
            known = true;
            continue;
        }
        warn_if_eclipsed(comparison, figure, *rival);
        warn_if_eclipsed(comparison, *rival, figure);
    }
    return known;
}

/* `company` holds lists of rivals, by name. */
static void meet(struct comparison *comparison, struct arena *arena, struct map *company,
                 struct figure *figure, bool stays)
{
    struct figures *rivals = map_get(company, figure->vocabulary->name);

    if (figure->sketch->sort == SORT_ROOM || (!rivals && !stays) ||
        tableau_allows(comparison->tableau, figure->sketch, "alike"))
        return;
    if (!rivals) {
        rivals = NEW(arena, struct figures);
        map_put(arena, company, figure->vocabulary->name, rivals);
    }
    if (!compare(comparison, figure, rivals) && stays && rivals->count < MOST_RIVALS)
        PUSH(arena, rivals, figure);
}

/* What roams can meet anything. The rest meet only what is in their rooms. */
void alike_check(const struct tableau *tableau)
{
    struct draft *draft = tableau->draft;
    struct comparison comparison = {.tableau = tableau};
    struct map roamers = {0};

    EACH (entry, &tableau->figures)
        if (((const struct figure *)entry->value)->roams)
            meet(&comparison, draft->arena, &roamers, entry->value, true);
    EACH (entry, &tableau->figures) {
        struct figure *figure = entry->value;
        struct map fixtures = {0};
        if (!figure->roams && figure->rooms.count)
            meet(&comparison, draft->arena, &roamers, figure, false);
        EACH (present, &figure->present)
            if (!(*present)->roams)
                meet(&comparison, &draft->scratch, &fixtures, *present, true);
        arena_reset(&draft->scratch);
    }
}
