/* The grammatical facts about a thing when it is mentioned: its name, article, gender and
 * number. */
#ifndef ENGINE_ENGLISH_NOUN_H
#define ENGINE_ENGLISH_NOUN_H

#include "engine/english/span.h"
#include "engine/world/thing.h"

/* The player is GENDER_YOU until narration_noun() says otherwise. */
enum gender { GENDER_IT, GENDER_HE, GENDER_SHE, GENDER_THEY, GENDER_YOU, GENDER_I, GENDER_COUNT };
enum grammatical_case { CASE_SUBJECT, CASE_OBJECT, CASE_POSSESSIVE, CASE_REFLEXIVE };

/* The name that the library gives the player, which serves only in the second person. */
#define UNNAMED_PLAYER "yourself"

struct noun {
    const char *id; /* null for words that name no thing */
    const char *name;
    const char *plural_name, *article; /* null unless the author gives them */
    const char *group;                 /* if set, stands for its number and its name */
    const struct spans *styled;        /* its name in runs, if any of them has a style */
    enum gender gender;
    bool proper, plural, quantity;
    bool is_player;
    bool possessed; /* its article, such as "my", is used for "the" too */
    int count;      /* of things that share the name, where they are mentioned together */

    /* Set if the author called it "your", and it belongs to someone who is not the player now. */
    const struct noun *owner;
};

struct nouns {
    VEC_OF(struct noun);

    /* For nouns_add(), once the list is long: the index of each countable name, as an int. */
    struct dict *by_name;
};

struct noun noun_of(struct world *world, const struct thing *thing);

/* The person who is meant by the "your" of a thing's name or article; null if it has none. */
struct thing *noun_owner(struct world *world, const struct thing *thing);

/* The noun with another possessive, if its name or its article begins with the one given. */
struct noun noun_with_possessive(struct arena *arena, struct noun noun, const char *given,
                                 const char *wanted);

/* "his coat" for "Emil's coat". The noun must have an `owner`. */
struct noun noun_with_owner_as_pronoun(struct arena *arena, struct noun noun);

enum gender noun_gender(struct world *world, const struct thing *thing);

/* The gender that a thing has when it is spoken of, even if it is the player. */
enum gender noun_own_gender(struct world *world, const struct thing *thing);

/* Whether it is "you" or "I", and so is never named. */
static inline bool noun_is_you_or_i(const struct noun *noun)
{
    return noun->gender == GENDER_YOU || noun->gender == GENDER_I;
}

/* Adds a noun to a list. If it is countable and one of the same name is there already, that one's
 * count goes up instead, so that the list reads "two coins". */
void nouns_add(struct arena *arena, struct nouns *nouns, struct noun noun);

/* What goes before the name, with its space: "the ", "some ", "two ", or nothing. */
const char *noun_determiner(struct arena *arena, const struct noun *noun, bool definite);
const char *noun_name(struct arena *arena, const struct noun *noun);
const char *noun_pronoun(enum gender gender, enum grammatical_case which, bool plural);

/* Whether its verb takes an -s. */
bool noun_is_third_singular(const struct noun *noun);

#endif
