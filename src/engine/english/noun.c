/* Reads a noun from a thing's attributes, and picks its determiner, plural and pronouns. */
#include "engine/english/noun.h"

#include "engine/english/inflect.h"

enum gender noun_gender(struct world *world, const struct thing *thing)
{
    const char *pronoun = thing_text(world, thing, ATTR_PRONOUN);

    if (thing == world_player(world))
        return GENDER_YOU;
    if (text_equal(pronoun, "he"))
        return GENDER_HE;
    if (text_equal(pronoun, "she"))
        return GENDER_SHE;
    if (text_equal(pronoun, "they") || thing_is(world, thing, ATTR_PLURAL))
        return GENDER_THEY;
    return GENDER_IT;
}

static bool has_own_article(const char *name)
{
    return text_starts(name, "the ") || text_starts(name, "The ") || text_starts(name, "your ");
}

struct noun noun_of(struct world *world, const struct thing *thing)
{
    const char *name = thing_name(world, thing);

    name = name ? name : thing->id;
    return (struct noun){
        .id = thing->id,
        .name = name,
        .plural_name = thing_text(world, thing, ATTR_PLURAL_NAME),
        .article = thing_text(world, thing, ATTR_ARTICLE),
        .gender = noun_gender(world, thing),
        .proper = thing_is(world, thing, ATTR_PROPER) || has_own_article(name),
        .plural = thing_is(world, thing, ATTR_PLURAL),
        .quantity = thing_is(world, thing, ATTR_QUANTITY),
        .count = 1,
    };
}

static bool can_be_counted(const struct noun *noun)
{
    return noun->id && !noun->proper && (noun->plural_name || (!noun->plural && !noun->quantity));
}

void nouns_add(struct arena *arena, struct nouns *nouns, struct noun noun)
{
    if (can_be_counted(&noun)) {
        EACH (other, nouns) {
            if (can_be_counted(other) && text_equal(other->name, noun.name)) {
                other->count += noun.count;
                return;
            }
        }
    }
    PUSH(arena, nouns, noun);
}

const char *noun_determiner(struct arena *arena, const struct noun *noun, bool definite)
{
    if (noun->count > 1)
        return text_format(arena, "%s%s ", definite ? "the " : "",
                           inflect_count(arena, noun->count));
    if (noun->proper || noun->gender == GENDER_YOU)
        return "";
    if (definite && !text_equal(noun->article, "your"))
        return "the ";
    if (noun->article)
        return *noun->article ? text_format(arena, "%s ", noun->article) : "";
    if (noun->plural || noun->quantity)
        return "some ";
    return text_format(arena, "%s ", inflect_article(arena, noun->name));
}

const char *noun_name(struct arena *arena, const struct noun *noun)
{
    if (noun->count == 1)
        return noun->name;
    return noun->plural_name ? noun->plural_name : inflect_plural(arena, noun->name);
}

const char *noun_pronoun(enum gender gender, enum grammatical_case which, bool plural)
{
    static const char *const pronouns[GENDER_COUNT][4] = {
        [GENDER_IT] = {"it", "it", "its", "itself"},
        [GENDER_HE] = {"he", "him", "his", "himself"},
        [GENDER_SHE] = {"she", "her", "her", "herself"},
        [GENDER_THEY] = {"they", "them", "their", "themselves"},
        [GENDER_YOU] = {"you", "you", "your", "yourself"},
    };

    return pronouns[plural && gender != GENDER_YOU ? GENDER_THEY : gender][which];
}

bool noun_is_third_singular(const struct noun *noun)
{
    return noun->count == 1 && !noun->plural && noun->gender != GENDER_YOU;
}
