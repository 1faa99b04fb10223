/* Each description is read against the words of what could be in scope while it is on the screen.
 */
#include "compiler/lint/unimplemented_nouns.h"

#include "compiler/lint/find_nouns.h"
#include "engine/english/inflect.h"

/* A backdrop may be in a great many rooms, and a text is walked to place each warning in it. */
enum { MOST_ROOMS_TRIED = 8, MOST_WARNINGS_IN_ONE_TEXT = 50 };

/* Each map is a set of words. The value is null unless the word says what its thing is. */
struct search {
    const struct initial_state *state;
    struct word_classes classes;
    struct dict everywhere; /* the player's things, the directions and the story's mere words */
    struct dict movable;    /* whatever roams, or is off-stage and so may turn up */
    struct dict anywhere;
    struct dict room_names; /* whole */
    struct dict by_room;    /* of such sets, by id */
    struct dict told;       /* texts may be inherited, but are complained of once */
};

static void add_words(struct arena *arena, struct dict *set, const struct initial_thing *figure)
{
    EACH (word, &figure->vocabulary->words)
        if (!dict_find(set, *word))
            dict_put(arena, set, *word, NULL);
    EACH (word, &figure->vocabulary->plurals)
        dict_put(arena, set, *word, set);
    EACH (word, &figure->vocabulary->heads)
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

/* What is there, and the names of the room and its neighbours. */
static const struct dict *words_in(struct search *search, const struct initial_thing *room)
{
    struct arena *arena = search->state->comp->arena;
    struct dict *set = dict_get(&search->by_room, room->thing->id);

    if (set)
        return set;
    set = NEW(arena, struct dict);
    dict_put(arena, &search->by_room, room->thing->id, set);
    add_words(arena, set, room);
    EACH (present, &room->present)
        if (!(*present)->with_player)
            add_words(arena, set, *present);
    MEMBERS (way, yaml_get(room->thing->body, "exits"))
        if (yaml_get(way, "to"))
            add_words(arena, set, dict_get(&search->state->figures, yaml_text(way, "to")));
    return set;
}

/* If the last word but one names a thing, the last may well be a verb that we do not know. */
static bool answers(struct arena *arena, const struct dict *set, const struct prose_noun *mention)
{
    const char *const *noun = &mention->words.items[mention->words.count - 1];

    return dict_find(set, *noun) || dict_find(set, inflect_plural(arena, *noun)) ||
           (mention->contents && dict_find(set, mention->contents)) ||
           (mention->words.count > 1 && dict_get(set, noun[-1]));
}

static bool names_a_room(const struct search *search, struct arena *arena,
                         const struct prose_noun *mention)
{
    for (struct strings rest = mention->words; rest.count; rest.items++, rest.count--)
        if (dict_find(&search->room_names, text_join(arena, &rest, " ")))
            return true;
    return false;
}

static bool is_answered(struct search *search, const struct initial_thing *owner,
                        const struct prose_noun *mention)
{
    struct arena *scratch = &search->state->comp->scratch;

    if (answers(scratch, &search->everywhere, mention) || names_a_room(search, scratch, mention) ||
        (mention->conditional && answers(scratch, &search->movable, mention)))
        return true;
    if (owner->thing->type == THING_ROOM)
        return answers(scratch, words_in(search, owner), mention);
    if (owner->roams || !owner->rooms.count)
        return answers(scratch, &search->anywhere, mention);
    for (int i = 0; i < owner->rooms.count && i < MOST_ROOMS_TRIED; i++)
        if (answers(scratch, words_in(search, owner->rooms.items[i]), mention))
            return true;
    return false;
}

static bool warn_once(struct search *search, const struct initial_thing *owner,
                      const struct yaml_node *text, const struct prose_noun *mention)
{
    struct compilation *comp = search->state->comp;
    const char *noun = mention->words.items[mention->words.count - 1];
    const char *key = text_format(&comp->scratch, "%s:%d %s", text->src->path, text->at, noun);
    bool room = owner->thing->type == THING_ROOM;

    if (dict_find(&search->told, key))
        return false;
    dict_put(comp->arena, &search->told, text_copy(comp->arena, key), NULL);
    diag_add(comp->diag, DIAG_WARNING, yaml_pos_within(text, (size_t)mention->offset),
             "nothing %s \"%s\" answers to %s.\n"
             "Add it to a thing's \"words\", or make it scenery; or list it under \"mere_words\".",
             room ? "in" : "near", owner->thing->id, diag_quote(comp->diag, noun));
    return true;
}

static void check_text(struct search *search, const struct initial_thing *owner, const char *key)
{
    struct arena *scratch = &search->state->comp->scratch;
    const struct yaml_node *text = initial_text(owner->thing, key);
    struct dict excused = {0};
    int warnings = 0;

    if (!text || text->src->library)
        return;
    for (int rank = 0; rank <= owner->thing->ancestors.count; rank++)
        add_phrases(scratch, &excused,
                    yaml_get(thing_ancestor(owner->thing, rank)->body, "mere_words"));

    struct prose_nouns mentions = find_nouns(scratch, &search->classes, text->text);
    EACH (mention, &mentions)
        if (warnings < MOST_WARNINGS_IN_ONE_TEXT && !answers(scratch, &excused, mention) &&
            !is_answered(search, owner, mention))
            warnings += warn_once(search, owner, text, mention);
    arena_reset(scratch);
}

static void gather_words(struct search *search)
{
    struct compilation *comp = search->state->comp;

    add_phrases(comp->arena, &search->everywhere, yaml_get(comp->facts, "mere_words"));
    EACH (entry, &comp->directions) {
        dict_put(comp->arena, &search->everywhere, entry->key, NULL);
        add_phrases(comp->arena, &search->everywhere, yaml_get(entry->value, "words"));
    }
    EACH (entry, &search->state->figures) {
        const struct initial_thing *figure = entry->value;
        add_words(comp->arena, &search->anywhere, figure);
        if (figure->thing->type == THING_ROOM)
            dict_put(comp->arena, &search->room_names, figure->vocabulary->name, NULL);
        else if (figure->with_player)
            add_words(comp->arena, &search->everywhere, figure);
        else if (figure->roams || !figure->rooms.count || figure->thing->type == THING_PERSON)
            add_words(comp->arena, &search->movable, figure);
    }
}

void lint_nouns(const struct initial_state *state)
{
    struct search search = {.state = state, .classes = word_classes_make(state->comp->arena)};

    gather_words(&search);
    EACH (entry, &state->figures) {
        const struct initial_thing *figure = entry->value;
        if (initial_allows(state, figure->thing, "nouns"))
            continue;
        check_text(&search, figure, ATTR_DESCRIPTION);
        check_text(&search, figure, ATTR_APPEARANCE);
    }
}
