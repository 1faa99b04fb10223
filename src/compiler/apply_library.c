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
    enum thing_type type;
} sections[] = {
    {"rooms", GLOBALS, THING_ROOM},
    {"things", GLOBALS, THING_PLAIN},
    {"people", GLOBALS, THING_PERSON},
    {"kinds", GLOBALS, THING_KIND},
    {"regions", GLOBALS, THING_KIND},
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
    struct dict spaces[SPACE_COUNT];
};

static const struct section *section_of(const struct yaml_node *entry)
{
    const struct section *section = sections;

    while (section->key && !text_equal(section->key, entry->schema->key))
        section++;
    return section;
}

static bool is_in(const struct yaml_node *entry, const char *section)
{
    return text_equal(entry->schema->key, section);
}

static struct yaml_node *namesake(const struct index *index, const struct yaml_node *entry)
{
    return dict_get(&index->spaces[section_of(entry)->space], entry->key);
}

static struct index index_layer(struct compilation *comp, const struct layer *layer)
{
    struct index index = {0};

    EACH (item, &layer->entries) {
        struct yaml_node *entry = *item;
        const struct yaml_node *first = namesake(&index, entry);
        if (!first)
            dict_put(&comp->scratch, &index.spaces[section_of(entry)->space], entry->key, entry);
        else if (first->schema == entry->schema)
            diag_duplicate(comp->diag, entry->key, yaml_key_pos(entry), yaml_key_pos(first));
        else
            diag_error(comp->diag, yaml_key_pos(entry),
                       "\"%s\" is already the id of one of the %s, at %s.\n"
                       "Rename one: rooms, things, people, kinds and variables share their ids.",
                       entry->key, first->schema->key,
                       diag_where(comp->diag, yaml_key_pos(first), yaml_key_pos(entry)));
    }
    return index;
}

static void define(struct compilation *comp, struct yaml_node *entry, const char *prefix)
{
    struct dict *maps[] = {
        [WORDS] = &comp->words,           [GLOBALS] = &comp->variables,
        [ATTRIBUTES] = &comp->attributes, [DIRECTIONS] = &comp->directions,
        [FUNCTIONS] = &comp->functions,   [VERBS] = &comp->verbs,
        [RULES] = &comp->rules,           [TIMERS] = &comp->timers,
        [SCENES] = &comp->scenes,         [HINTS] = &comp->hints,
        [FEELINGS] = &comp->feelings,     [PERSONALITIES] = &comp->personalities,
        [BEHAVIOURS] = &comp->behaviours, [PAGES] = &comp->pages,
        [PICTURES] = &comp->pictures,     [MESSAGES] = NULL,
    };
    const struct section *section = section_of(entry);
    const char *key = prefix ? text_format(comp->arena, "%s%s", prefix, entry->key) : entry->key;

    if (section->space == GLOBALS && !is_in(entry, "variables")) {
        struct thing_source *thing = NEW(comp->arena, struct thing_source);
        *thing = (struct thing_source){.id = key, .body = entry, .type = section->type};
        dict_put(comp->arena, &comp->things, key, thing);
    } else if (maps[section->space]) {
        dict_put(comp->arena, maps[section->space], key, entry);
    }
}

static bool is_player(const struct yaml_node *entry)
{
    return is_in(entry, "people") && text_equal(entry->key, "player");
}

/* Moves the story's parts into the library's record. Where lists are joined the story's items come
 * first, since that is the order in which ties are broken. An author who fills in the player has
 * never seen the library's, and so does not mean to take its attributes away. */
static void extend(struct yaml_node *base, struct yaml_node *own)
{
    base->lost_member |= own->lost_member;
    for (struct yaml_node *part; (part = yaml_shift(own));) {
        if (part->schema->flags & ADDS || (is_player(own) && text_among(part->key, "is has")))
            yaml_append(part, yaml_first(yaml_get(base, part->key)));
        yaml_remove(base, part->key);
        yaml_append(base, part);
    }
}

static bool asks_to_extend(const struct yaml_node *own)
{
    return yaml_flag(own, "extend") || is_player(own);
}

/* Both parties mean the one attribute, so it is fixed only if neither may want to change it. */
static void share_attribute(struct yaml_node *base, struct yaml_node *own)
{
    bool fixed = yaml_flag(base, "fixed") && yaml_flag(own, "fixed");

    extend(base, own);
    if (!fixed)
        yaml_remove(base, "fixed");
}

static void check_same_parameters(struct compilation *comp, const struct yaml_node *base,
                                  struct yaml_node *own)
{
    const struct yaml_node *takes = yaml_get(own, "takes");
    int wanted = yaml_count(yaml_get(base, "takes"));

    if (!takes || yaml_count(takes) == wanted)
        return;
    diag_error(comp->diag, yaml_pos(takes),
               "this extends \"%s\", which takes %d and not %d.\n"
               "Leave \"takes\" out, and use the library's names.",
               own->key, wanted, yaml_count(takes));
    yaml_remove(own, "takes");
}

/* Whether the story's entry becomes part of the library's. */
static bool joins(const struct yaml_node *base, const struct yaml_node *own)
{
    return base && own && base->schema == own->schema &&
           (asks_to_extend(own) || yaml_flag(base, "shared"));
}

/* Returns true if the story hides it. */
static bool define_library_entry(struct compilation *comp, struct yaml_node *base,
                                 struct yaml_node *own)
{
    enum space space = section_of(base)->space;

    if (joins(base, own)) {
        check_same_parameters(comp, base, own);
        if (asks_to_extend(own))
            extend(base, own);
        else
            share_attribute(base, own);
    } else if (own && space != ATTRIBUTES && space != FUNCTIONS && space != TIMERS) {
        if (is_in(base, "kinds") && !is_in(own, "kinds"))
            define(comp, base, LIBRARY_PREFIX);
        return space != MESSAGES;
    }
    define(comp, base, NULL);
    return false;
}

static void refuse_extension(struct compilation *comp, const struct yaml_node *own,
                             const struct index *library)
{
    struct nearest nearest = nearest_start(own->key);

    EACH (entry, &library->spaces[section_of(own)->space])
        if (((const struct yaml_node *)entry->value)->schema == own->schema)
            nearest_offer(&nearest, entry->key);
    diag_error(comp->diag, yaml_key_pos(own),
               "the library has no \"%s\" among its %s for this to extend.\n%s", own->key,
               own->schema->key, diag_suggest(comp->diag, &nearest, "Take out \"extend\"."));
}

static void define_own_entry(struct compilation *comp, struct yaml_node *own,
                             const struct index *library)
{
    enum space space = section_of(own)->space;
    bool apart =
        space == FUNCTIONS || space == TIMERS || (space == ATTRIBUTES && namesake(library, own));

    if (yaml_flag(own, "extend"))
        refuse_extension(comp, own, library);
    define(comp, own, apart ? GAME_OWN_PREFIX : NULL);
}

static bool wants_library(const struct layer *story)
{
    return !yaml_get(story->facts, "library") || yaml_flag(story->facts, "library");
}

/* Only what the player can type is left out. The rest costs a story nothing. */
static bool is_dispensable(const struct yaml_node *entry)
{
    return is_in(entry, "directions") || (is_in(entry, "verbs") && !yaml_flag(entry, "essential"));
}

void apply_library(struct compilation *comp, struct layer *library, struct layer *story)
{
    struct index theirs = index_layer(comp, library);
    struct index ours = index_layer(comp, story);
    bool whole = wants_library(story);
    bool hides = !whole;

    /* An entry that is not the one indexed under its name is a repeat, or has been joined. */
    EACH (entry, &library->entries) {
        if (namesake(&theirs, *entry) != *entry)
            continue;
        struct yaml_node *own = namesake(&ours, *entry);
        bool joined = joins(*entry, own);
        if (!whole && !joined && is_dispensable(*entry))
            continue;
        hides |= define_library_entry(comp, *entry, own);
        if (joined)
            dict_put(&comp->scratch, &ours.spaces[section_of(own)->space], own->key, *entry);
    }
    EACH (entry, &story->entries)
        if (namesake(&ours, *entry) == *entry)
            define_own_entry(comp, *entry, &theirs);
    arena_reset(&comp->scratch);

    comp->whole_library = whole;
    comp->facts = story->facts;
    comp->frames[0] = story->frames;
    comp->frames[1] = whole ? library->frames : NULL;
    comp->diag->library_excused = hides;
}
