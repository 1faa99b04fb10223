/* Reads and changes the narration, which is stored as two words, and applies it to single words. */
#include "engine/english/narration.h"

#include "engine/english/inflect.h"

static const char *const persons[] = {
    [SECOND_PERSON] = "second", [FIRST_PERSON] = "first", [THIRD_PERSON] = "third"};

/* The word stored under a key, or else the one that the story began with. */
static const char *setting(struct world *world, const char *key, const char *at_first)
{
    struct value stored = state_get(world, key);

    return stored.type == VALUE_TEXT ? stored.text : at_first;
}

struct narration narration_now(struct world *world)
{
    const struct game_info *info = game_info(world_game(world));
    const char *person = setting(world, KEY_PERSON, info->person);
    struct narration narration = {
        .past = text_equal(setting(world, KEY_TENSE, info->tense), "past"),
        .past_forms = &info->past_forms,
    };

    if (text_equal(person, persons[FIRST_PERSON])) {
        narration.person = FIRST_PERSON;
    } else if (text_equal(person, persons[THIRD_PERSON])) {
        narration.person = THIRD_PERSON;
        narration.gender = noun_own_gender(world, world_player(world));
        if (!thing_text(world, world_player(world), ATTR_PRONOUN))
            narration.gender = GENDER_THEY;
    }
    return narration;
}

static bool is_one_of(const char *word, const char *words)
{
    return !strchr(word, ' ') && text_among(word, words);
}

/* Nothing is stored for what the story began with, so that equal states have equal rows. */
static void store(struct world *world, const char *key, const char *word, const char *at_first)
{
    if (word)
        state_set(world, key, text_equal(word, at_first) ? NOTHING : value_text(word));
}

void narration_set(struct world *world, const char *person, const char *tense)
{
    const struct game_info *info = game_info(world_game(world));

    if ((person && !is_one_of(person, "first second third")) ||
        (tense && !is_one_of(tense, "present past")))
        fault_raise(FAULT_STORY, "narrate() takes \"first\", \"second\" or \"third\", and then "
                                 "\"present\" or \"past\"");
    store(world, KEY_PERSON, person, info->person);
    store(world, KEY_TENSE, tense, info->tense);
}

bool narration_is(struct narration narration, const char *word)
{
    if (!is_one_of(word, "first second third present past"))
        fault_raise(FAULT_STORY, "narrated() takes \"first\", \"second\", \"third\", "
                                 "\"present\" or \"past\"");
    return text_equal(word, persons[narration.person]) ||
           text_equal(word, narration.past ? "past" : "present");
}

struct noun narration_noun(struct arena *arena, struct narration narration, struct noun noun)
{
    if (narration.person == SECOND_PERSON || !noun.id)
        return noun;

    enum gender gender = narration.person == FIRST_PERSON ? GENDER_I : narration.gender;
    if (!noun.is_player)
        return noun_with_possessive(arena, noun, "your",
                                    noun_pronoun(gender, CASE_POSSESSIVE, false));
    noun.gender = gender;
    return noun;
}

const char *narration_verb(struct arena *arena, struct narration narration, const char *verb,
                           enum agreement agreement)
{
    if (!narration.past && agreement == AGREES_WITH_IT)
        return inflect_verb(arena, verb, true);

    const char *word = inflect_verb(arena, verb, false);
    if (narration.past)
        word = inflect_past(arena, narration.past_forms, word);

    /* In the past, "it" takes the same forms as "I". */
    return agreement == AGREES_WITH_THEY ? word : inflect_for_i(word);
}
