/* Each description is read against the words of what could be in scope while it is on the screen.
 */
#include "compiler/lint/unimplemented_nouns.h"

#include "compiler/lint/find_nouns.h"
#include "engine/english/inflect.h"

/* A backdrop may be in a great many rooms, and a text is walked to place each warning in it. */
enum { MOST_ROOMS_TRIED = 8, MOST_WARNINGS_IN_ONE_TEXT = 50 };

/* Each map is a set of words. The value is null unless the word says what its thing is. */
struct search {
    const struct tableau *tableau;
    struct glossary glossary;
    struct map everywhere; /* the player's things, the directions and the story's mere words */
    struct map movable;    /* whatever roams, or is off-stage and so may turn up */
    struct map anywhere;
    struct map room_names; /* whole */
    struct map by_room;    /* of such sets, by id */
    struct map told;       /* texts may be inherited, but are complained of once */
};

static void add_words(struct arena *arena, struct map *set, const struct figure *figure)
{
    EACH (word, &figure->vocabulary->words)
        if (!map_find(set, *word))
            map_put(arena, set, *word, NULL);
    EACH (word, &figure->vocabulary->plurals)
        map_put(arena, set, *word, set);
    EACH (word, &figure->vocabulary->heads)
        map_put(arena, set, *word, set);
}

static void add_phrases(struct arena *arena, struct map *set, const struct datum *phrases)
{
    MEMBERS (phrase, phrases) {
        struct words words = words_cut(arena, phrase->text);
        EACH (word, &words) {
            map_put(arena, set, word->text, NULL);
            map_put(arena, set, inflect_plural(arena, word->text), NULL);
        }
    }
}

/* What is there, and the names of the room and its neighbours. */
static const struct map *words_in(struct search *search, const struct figure *room)
{
    struct arena *arena = search->tableau->draft->arena;
    struct map *set = map_get(&search->by_room, room->sketch->id);

    if (set)
        return set;
    set = NEW(arena, struct map);
    map_put(arena, &search->by_room, room->sketch->id, set);
    add_words(arena, set, room);
    EACH (present, &room->present)
        if (!(*present)->with_player)
            add_words(arena, set, *present);
    MEMBERS (way, datum_get(room->sketch->body, "exits"))
        if (datum_get(way, "to"))
            add_words(arena, set, map_get(&search->tableau->figures, datum_text(way, "to")));
    return set;
}

/* If the last word but one names a thing, the last may well be a verb that we do not know. */
static bool answers(struct arena *arena, const struct map *set, const struct mention *mention)
{
    const char *const *noun = &mention->words.items[mention->words.count - 1];

    return map_find(set, *noun) || map_find(set, inflect_plural(arena, *noun)) ||
           (mention->contents && map_find(set, mention->contents)) ||
           (mention->words.count > 1 && map_get(set, noun[-1]));
}

static bool names_a_room(const struct search *search, struct arena *arena,
                         const struct mention *mention)
{
    for (struct strings rest = mention->words; rest.count; rest.items++, rest.count--)
        if (map_find(&search->room_names, text_join(arena, &rest, " ")))
            return true;
    return false;
}

static bool is_answered(struct search *search, const struct figure *owner,
                        const struct mention *mention)
{
    struct arena *scratch = &search->tableau->draft->scratch;

    if (answers(scratch, &search->everywhere, mention) || names_a_room(search, scratch, mention) ||
        (mention->conditional && answers(scratch, &search->movable, mention)))
        return true;
    if (owner->sketch->sort == SORT_ROOM)
        return answers(scratch, words_in(search, owner), mention);
    if (owner->roams || !owner->rooms.count)
        return answers(scratch, &search->anywhere, mention);
    for (int i = 0; i < owner->rooms.count && i < MOST_ROOMS_TRIED; i++)
        if (answers(scratch, words_in(search, owner->rooms.items[i]), mention))
            return true;
    return false;
}

static bool warn_once(struct search *search, const struct figure *owner, const struct datum *text,
                      const struct mention *mention)
{
    struct draft *draft = search->tableau->draft;
    const char *noun = mention->words.items[mention->words.count - 1];
    const char *key = text_format(&draft->scratch, "%s:%d %s", text->sheet->path, text->at, noun);
    bool room = owner->sketch->sort == SORT_ROOM;

    if (map_find(&search->told, key))
        return false;
    map_put(draft->arena, &search->told, text_copy(draft->arena, key), NULL);
    notes_add(draft->notes, NOTE_WARNING, datum_spot_within(text, (size_t)mention->offset),
              "nothing %s \"%s\" answers to %s.\n"
              "Add it to a thing's \"words\", or make it scenery; or list it under \"mere_words\".",
              room ? "in" : "near", owner->sketch->id, notes_quote(draft->notes, noun));
    return true;
}

static void check_text(struct search *search, const struct figure *owner, const char *key)
{
    struct arena *scratch = &search->tableau->draft->scratch;
    const struct datum *text = tableau_text(owner->sketch, key);
    struct map excused = {0};
    int warnings = 0;

    if (!text || text->sheet->library)
        return;
    for (int rank = 0; rank <= owner->sketch->lineage.count; rank++)
        add_phrases(scratch, &excused,
                    datum_get(draft_kin(owner->sketch, rank)->body, "mere_words"));

    struct mentions mentions = mentions_find(scratch, &search->glossary, text->text);
    EACH (mention, &mentions)
        if (warnings < MOST_WARNINGS_IN_ONE_TEXT && !answers(scratch, &excused, mention) &&
            !is_answered(search, owner, mention))
            warnings += warn_once(search, owner, text, mention);
    arena_reset(scratch);
}

static void gather_words(struct search *search)
{
    struct draft *draft = search->tableau->draft;

    add_phrases(draft->arena, &search->everywhere, datum_get(draft->facts, "mere_words"));
    EACH (entry, &draft->directions) {
        map_put(draft->arena, &search->everywhere, entry->key, NULL);
        add_phrases(draft->arena, &search->everywhere, datum_get(entry->value, "words"));
    }
    EACH (entry, &search->tableau->figures) {
        const struct figure *figure = entry->value;
        add_words(draft->arena, &search->anywhere, figure);
        if (figure->sketch->sort == SORT_ROOM)
            map_put(draft->arena, &search->room_names, figure->vocabulary->name, NULL);
        else if (figure->with_player)
            add_words(draft->arena, &search->everywhere, figure);
        else if (figure->roams || !figure->rooms.count || figure->sketch->sort == SORT_PERSON)
            add_words(draft->arena, &search->movable, figure);
    }
}

void nouns_check(const struct tableau *tableau)
{
    struct search search = {.tableau = tableau, .glossary = glossary_make(tableau->draft->arena)};

    gather_words(&search);
    EACH (entry, &tableau->figures) {
        const struct figure *figure = entry->value;
        if (tableau_allows(tableau, figure->sketch, "nouns"))
            continue;
        check_text(&search, figure, "description");
        check_text(&search, figure, "appearance");
    }
}
