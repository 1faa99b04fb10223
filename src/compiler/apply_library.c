/* A story may call its own things what it likes, and the library must go on working; for then the
 * library can grow without breaking any story. The last part of schema/built.md has the rules. */
#include "compiler/apply_library.h"

#include "compiler/schema.h"

enum space {
    GLOBALS,
    ATTRIBUTES,
    DIRECTIONS,
    FUNCTIONS,
    VERBS,
    WORDS,
    RULES,
    TIMERS,
    SCENES,
    HINTS,
    FEELINGS,
    PERSONALITIES,
    BEHAVIOURS,
    PAGES,
    PICTURES,
    MESSAGES,
    SPACE_COUNT
};

static const struct section {
    const char *key;
    enum space space;
    enum sort sort;
} sections[] = {
    {"rooms", GLOBALS, SORT_ROOM},
    {"things", GLOBALS, SORT_THING},
    {"people", GLOBALS, SORT_PERSON},
    {"kinds", GLOBALS, SORT_KIND},
    {"regions", GLOBALS, SORT_KIND},
    {.key = "variables", .space = GLOBALS},
    {.key = "attributes", .space = ATTRIBUTES},
    {.key = "directions", .space = DIRECTIONS},
    {.key = "functions", .space = FUNCTIONS},
    {.key = "verbs", .space = VERBS},
    {.key = "words", .space = WORDS},
    {.key = "every_turn", .space = RULES},
    {.key = "timers", .space = TIMERS},
    {.key = "scenes", .space = SCENES},
    {.key = "hints", .space = HINTS},
    {.key = "feelings", .space = FEELINGS},
    {.key = "personalities", .space = PERSONALITIES},
    {.key = "behaviours", .space = BEHAVIOURS},
    {.key = "dialogues", .space = PAGES},
    {.key = "pictures", .space = PICTURES},
    {.space = MESSAGES},
};

/* One layer's entries, by name. */
struct index {
    struct map spaces[SPACE_COUNT];
};

static const struct section *section_of(const struct datum *entry)
{
    const struct section *section = sections;

    while (section->key && !text_equal(section->key, entry->shape->key))
        section++;
    return section;
}

static bool is_in(const struct datum *entry, const char *section)
{
    return text_equal(entry->shape->key, section);
}

static struct datum *namesake(const struct index *index, const struct datum *entry)
{
    return map_get(&index->spaces[section_of(entry)->space], entry->key);
}

static struct index index_layer(struct draft *draft, const struct layer *layer)
{
    struct index index = {0};

    EACH (item, &layer->entries) {
        struct datum *entry = *item;
        const struct datum *first = namesake(&index, entry);
        if (!first)
            map_put(&draft->scratch, &index.spaces[section_of(entry)->space], entry->key, entry);
        else if (first->shape == entry->shape)
            notes_twice(draft->notes, entry->key, datum_key_spot(entry), datum_key_spot(first));
        else
            notes_error(draft->notes, datum_key_spot(entry),
                        "\"%s\" is already the id of one of the %s, at %s.\n"
                        "Rename one: rooms, things, people, kinds and variables share their ids.",
                        entry->key, first->shape->key,
                        notes_where(draft->notes, datum_key_spot(first), datum_key_spot(entry)));
    }
    return index;
}

static void define(struct draft *draft, struct datum *entry, const char *prefix)
{
    struct map *maps[] = {
        [WORDS] = &draft->words,           [GLOBALS] = &draft->variables,
        [ATTRIBUTES] = &draft->attributes, [DIRECTIONS] = &draft->directions,
        [FUNCTIONS] = &draft->functions,   [VERBS] = &draft->verbs,
        [RULES] = &draft->rules,           [TIMERS] = &draft->timers,
        [SCENES] = &draft->scenes,         [HINTS] = &draft->hints,
        [FEELINGS] = &draft->feelings,     [PERSONALITIES] = &draft->personalities,
        [BEHAVIOURS] = &draft->behaviours, [PAGES] = &draft->pages,
        [PICTURES] = &draft->pictures,     [MESSAGES] = NULL,
    };
    const struct section *section = section_of(entry);
    const char *key = prefix ? text_format(draft->arena, "%s%s", prefix, entry->key) : entry->key;

    if (section->space == GLOBALS && !is_in(entry, "variables")) {
        struct sketch *sketch = NEW(draft->arena, struct sketch);
        *sketch = (struct sketch){.id = key, .body = entry, .sort = section->sort};
        map_put(draft->arena, &draft->things, key, sketch);
    } else if (maps[section->space]) {
        map_put(draft->arena, maps[section->space], key, entry);
    }
}

static bool is_player(const struct datum *entry)
{
    return is_in(entry, "people") && text_equal(entry->key, "player");
}

/* Moves the story's parts into the library's record. Where lists are joined the story's items come
 * first, since that is the order in which ties are broken. An author who fills in the player has
 * never seen the library's, and so does not mean to take its attributes away. */
static void extend(struct datum *base, struct datum *own)
{
    base->flawed |= own->flawed;
    for (struct datum *part; (part = datum_shift(own));) {
        if (part->shape->traits & ADDS || (is_player(own) && text_among(part->key, "is has")))
            datum_append(part, datum_first(datum_get(base, part->key)));
        datum_remove(base, part->key);
        datum_append(base, part);
    }
}

static bool asks_to_extend(const struct datum *own)
{
    return datum_flag(own, "extend") || is_player(own);
}

/* Both parties mean the one attribute, so it is fixed only if neither may want to change it. */
static void share_attribute(struct datum *base, struct datum *own)
{
    bool fixed = datum_flag(base, "fixed") && datum_flag(own, "fixed");

    extend(base, own);
    if (!fixed)
        datum_remove(base, "fixed");
}

static void check_same_parameters(struct draft *draft, const struct datum *base, struct datum *own)
{
    const struct datum *takes = datum_get(own, "takes");
    int wanted = datum_count(datum_get(base, "takes"));

    if (!takes || datum_count(takes) == wanted)
        return;
    notes_error(draft->notes, datum_spot(takes),
                "this extends \"%s\", which takes %d and not %d.\n"
                "Leave \"takes\" out, and use the library's names.",
                own->key, wanted, datum_count(takes));
    datum_remove(own, "takes");
}

/* Whether the story's entry becomes part of the library's. */
static bool joins(const struct datum *base, const struct datum *own)
{
    return base && own && base->shape == own->shape &&
           (asks_to_extend(own) || datum_flag(base, "shared"));
}

/* Returns true if the story hides it. */
static bool define_library_entry(struct draft *draft, struct datum *base, struct datum *own)
{
    enum space space = section_of(base)->space;

    if (joins(base, own)) {
        check_same_parameters(draft, base, own);
        if (asks_to_extend(own))
            extend(base, own);
        else
            share_attribute(base, own);
    } else if (own && space != ATTRIBUTES && space != FUNCTIONS && space != TIMERS) {
        if (is_in(base, "kinds") && !is_in(own, "kinds"))
            define(draft, base, DRAFT_LIBRARY_PREFIX);
        return space != MESSAGES;
    }
    define(draft, base, NULL);
    return false;
}

static void refuse_extension(struct draft *draft, const struct datum *own,
                             const struct index *library)
{
    struct nearest nearest = nearest_start(own->key);

    EACH (entry, &library->spaces[section_of(own)->space])
        if (((const struct datum *)entry->value)->shape == own->shape)
            nearest_offer(&nearest, entry->key);
    notes_error(draft->notes, datum_key_spot(own),
                "the library has no \"%s\" among its %s for this to extend.\n%s", own->key,
                own->shape->key, notes_suggest(draft->notes, &nearest, "Take out \"extend\"."));
}

static void define_own_entry(struct draft *draft, struct datum *own, const struct index *library)
{
    enum space space = section_of(own)->space;
    bool apart =
        space == FUNCTIONS || space == TIMERS || (space == ATTRIBUTES && namesake(library, own));

    if (datum_flag(own, "extend"))
        refuse_extension(draft, own, library);
    define(draft, own, apart ? GAME_OWN_PREFIX : NULL);
}

static bool wants_library(const struct layer *story)
{
    return !datum_get(story->facts, "library") || datum_flag(story->facts, "library");
}

/* Only what the player can type is left out. The rest costs a story nothing. */
static bool is_dispensable(const struct datum *entry)
{
    return is_in(entry, "directions") || (is_in(entry, "verbs") && !datum_flag(entry, "essential"));
}

void overlay_layers(struct draft *draft, struct layer *library, struct layer *story)
{
    struct index theirs = index_layer(draft, library);
    struct index ours = index_layer(draft, story);
    bool whole = wants_library(story);
    bool hides = !whole;

    /* An entry that is not the one indexed under its name is a repeat, or has been joined. */
    EACH (entry, &library->entries) {
        if (namesake(&theirs, *entry) != *entry)
            continue;
        struct datum *own = namesake(&ours, *entry);
        bool joined = joins(*entry, own);
        if (!whole && !joined && is_dispensable(*entry))
            continue;
        hides |= define_library_entry(draft, *entry, own);
        if (joined)
            map_put(&draft->scratch, &ours.spaces[section_of(own)->space], own->key, *entry);
    }
    EACH (entry, &story->entries)
        if (namesake(&ours, *entry) == *entry)
            define_own_entry(draft, *entry, &theirs);
    arena_reset(&draft->scratch);

    draft->whole_library = whole;
    draft->facts = story->facts;
    draft->frames[0] = story->frames;
    draft->frames[1] = whole ? library->frames : NULL;
    draft->notes->library_excused = hides;
}
