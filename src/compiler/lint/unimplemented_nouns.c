/* Warns of nouns in descriptions that name no thing, so that a player who examines them is told
 * that they are not there. Each description is checked against the words of whatever could be in
 * scope while it is on the screen. */
#include "compiler/lint/initial_state.h"

#include "compiler/lint/find_nouns.h"
#include "compiler/lint/word_classes.h"
#include "engine/english/inflect.h"

/* A backdrop may be in a great many rooms, and a text is walked to place each warning in it. */
enum { MOST_ROOMS_TRIED = 8, MOST_WARNINGS_IN_ONE_TEXT = 50 };

/* Each dict is a set of words. A word's value is non-null if it is a head noun or a plural, and not
 * merely an adjective. */
struct noun_check {
    const struct initial_state *state;
    struct dict classes;
    struct dict everywhere; /* the player's things, the directions and the story's mere words */
    struct dict movable;    /* whatever roams, or is off-stage and so may turn up */
    struct dict anywhere;
    struct dict room_names; /* whole */
    struct dict by_room;    /* of such sets, by id */
    struct dict warned;     /* an inherited text is warned of only once */
};

static void add_words(struct arena *arena, struct dict *set, const struct initial_thing *item)
{
    EACH (word, &item->vocabulary->words)
        if (!dict_find(set, *word))
            dict_put(arena, set, *word, NULL);
    EACH (word, &item->vocabulary->plurals)
        dict_put(arena, set, *word, set);
    EACH (word, &item->vocabulary->heads)
        dict_put(arena, set, *word, set);
}

static void add_phrases(struct arena *arena, struct dict *set, const struct yaml_node *phrases)
{
    MEMBERS (phrase, phrases) {
        struct words words = tokenize(arena, phrase->text);
        EACH (word, &words) {
            dict_put(arena, set, word->text, NULL);
            dict_put(arena, set, inflect_plural(arena, word->text), NULL);
        }
    }
}

/* Adds the words of a room or a thing, and of all that is in the room. `id` may be any expression.
 */
static void add_sensed(struct noun_check *check, struct dict *set, const char *id)
{
    const struct initial_thing *target = id ? dict_get(&check->state->things, id) : NULL;

    if (!target)
        return;
    add_words(check->state->comp->arena, set, target);
    EACH (present, &target->present)
        add_words(check->state->comp->arena, set, *present);
}

/* Adds what a thing's `senses` name outright. Returns whether an entry means the next room. */
static bool add_senses(struct noun_check *check, struct dict *set, const struct thing_source *thing)
{
    bool next_room = false;

    for (int rank = 0; rank <= thing->ancestors.count; rank++)
        MEMBERS (sensing, yaml_get(thing_ancestor(thing, rank)->body, "senses")) {
            next_room = next_room || !yaml_get(sensing, "of");
            MEMBERS (target, yaml_get(sensing, "of"))
                add_sensed(check, set, target->text);
        }
    return next_room;
}

/* The words of all that is in a room or is sensed from it, and of the names of the room and its
 * neighbours. */
static const struct dict *words_in(struct noun_check *check, const struct initial_thing *room)
{
    struct arena *arena = check->state->comp->arena;
    struct dict *set = dict_get(&check->by_room, room->thing->id);

    if (set)
        return set;
    set = NEW(arena, struct dict);
    dict_put(arena, &check->by_room, room->thing->id, set);
    add_words(arena, set, room);
    EACH (present, &room->present)
        if (!(*present)->with_player)
            add_words(arena, set, *present);
    MEMBERS (way, yaml_get(room->thing->body, "exits"))
        if (yaml_get(way, "to"))
            add_words(arena, set, dict_get(&check->state->things, yaml_text(way, "to")));

    bool next_rooms = add_senses(check, set, room->thing);
    EACH (present, &room->present)
        next_rooms = add_senses(check, set, (*present)->thing) || next_rooms;
    MEMBERS (way, yaml_get(room->thing->body, "exits"))
        if (next_rooms || yaml_get(way, "senses"))
            add_sensed(check, set, yaml_text(way, "to"));
    return set;
}

/* Whether a word in the set names what the phrase mentions. The last word but one counts too, if it
 * is a head noun, since the last may then be a verb that we do not know. */
static bool set_has_noun(struct arena *arena, const struct dict *set,
                         const struct prose_noun *phrase)
{
    const char *const *noun = &phrase->words.items[phrase->words.count - 1];

    return dict_find(set, *noun) || dict_find(set, inflect_plural(arena, *noun)) ||
           (phrase->contents && dict_find(set, phrase->contents)) ||
           (phrase->words.count > 1 && dict_get(set, noun[-1]));
}

static bool names_a_room(const struct noun_check *check, struct arena *arena,
                         const struct prose_noun *phrase)
{
    for (struct strings rest = phrase->words; rest.count; rest.items++, rest.count--)
        if (dict_find(&check->room_names, text_join(arena, &rest, " ")))
            return true;
    return false;
}

static bool is_implemented(struct noun_check *check, const struct initial_thing *owner,
                           const struct prose_noun *phrase)
{
    struct arena *scratch = &check->state->comp->scratch;

    if (set_has_noun(scratch, &check->everywhere, phrase) || names_a_room(check, scratch, phrase) ||
        (phrase->conditional && set_has_noun(scratch, &check->movable, phrase)))
        return true;
    if (owner->thing->type == THING_ROOM)
        return set_has_noun(scratch, words_in(check, owner), phrase);
    if (owner->roams || !owner->rooms.count)
        return set_has_noun(scratch, &check->anywhere, phrase);
    for (int i = 0; i < owner->rooms.count && i < MOST_ROOMS_TRIED; i++)
        if (set_has_noun(scratch, words_in(check, owner->rooms.items[i]), phrase))
            return true;
    return false;
}

static bool warn_once(struct noun_check *check, const struct initial_thing *owner,
                      const struct yaml_node *text, const struct prose_noun *phrase)
{
    struct compilation *comp = check->state->comp;
    const char *noun = phrase->words.items[phrase->words.count - 1];
    const char *key = text_format(&comp->scratch, "%s:%d %s", text->src->path, text->at, noun);
    bool room = owner->thing->type == THING_ROOM;

    if (dict_find(&check->warned, key))
        return false;
    dict_put(comp->arena, &check->warned, text_copy(comp->arena, key), NULL);
    diag_add(comp->diag, DIAG_WARNING, yaml_pos_within(text, (size_t)phrase->offset),
             "nothing %s \"%s\" answers to %s.\n"
             "Add it to a thing's \"words\", or make it scenery; or list it under \"mere_words\".",
             room ? "in" : "near", owner->thing->id, diag_quote(comp->diag, noun));
    return true;
}

static void check_text(struct noun_check *check, const struct initial_thing *owner, const char *key)
{
    struct arena *scratch = &check->state->comp->scratch;
    const struct yaml_node *text = initial_text(owner->thing, key);
    struct dict excused = {0};
    int warnings = 0;

    if (!text || text->src->library)
        return;
    for (int rank = 0; rank <= owner->thing->ancestors.count; rank++)
        add_phrases(scratch, &excused,
                    yaml_get(thing_ancestor(owner->thing, rank)->body, "mere_words"));

    struct prose_nouns phrases = find_nouns(scratch, &check->classes, text->text);
    EACH (phrase, &phrases)
        if (warnings < MOST_WARNINGS_IN_ONE_TEXT && !set_has_noun(scratch, &excused, phrase) &&
            !is_implemented(check, owner, phrase))
            warnings += warn_once(check, owner, text, phrase);
    arena_reset(scratch);
}

static void gather_words(struct noun_check *check)
{
    struct compilation *comp = check->state->comp;

    add_phrases(comp->arena, &check->everywhere, yaml_get(comp->facts, "mere_words"));
    EACH (entry, &comp->directions) {
        dict_put(comp->arena, &check->everywhere, entry->key, NULL);
        add_phrases(comp->arena, &check->everywhere, yaml_get(entry->value, "words"));
    }
    EACH (entry, &check->state->things) {
        const struct initial_thing *item = entry->value;
        add_words(comp->arena, &check->anywhere, item);
        if (item->thing->type == THING_ROOM)
            dict_put(comp->arena, &check->room_names, item->vocabulary->name, NULL);
        else if (item->with_player)
            add_words(comp->arena, &check->everywhere, item);
        else if (item->roams || !item->rooms.count || item->thing->type == THING_PERSON)
            add_words(comp->arena, &check->movable, item);
    }
}

void lint_nouns(const struct initial_state *state)
{
    struct noun_check check = {.state = state, .classes = word_classes_make(state->comp->diag)};

    gather_words(&check);
    EACH (entry, &state->things) {
        const struct initial_thing *item = entry->value;
        if (initial_allows(state, item->thing, "nouns"))
            continue;
        check_text(&check, item, ATTR_DESCRIPTION);
        check_text(&check, item, ATTR_APPEARANCE);
    }
}
