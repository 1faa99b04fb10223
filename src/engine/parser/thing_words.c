/* Builds a thing's vocabulary from its name and its `words`. The result is cached with the thing's
 * definition, unless play has renamed the thing. */
#include "engine/parser/thing_words.h"

#include "engine/english/inflect.h"

bool vocabulary_is_article(const char *word)
{
    return text_among(word, "the a an");
}

struct strings vocabulary_name_words(struct arena *arena, const struct word *words, int count)
{
    struct strings kept = {0};

    for (int i = 0; i < count; i++)
        if (words[i].kind != WORD_MARK && !vocabulary_is_article(words[i].text))
            PUSH(arena, &kept, words[i].text);
    return kept;
}

/* "miller's" is also typed as "millers" and "miller". */
static void add_word(struct arena *arena, struct strings *words, const char *word)
{
    const char *apostrophe = strchr(word, '\'');

    PUSH(arena, words, word);
    if (!apostrophe)
        return;

    const char *stem = text_slice(arena, word, (size_t)(apostrophe - word));
    PUSH(arena, words, text_format(arena, "%s%s", stem, apostrophe + 1));
    PUSH(arena, words, text_equal(apostrophe, "'s") ? stem : apostrophe + 1);
}

/* Adds the words of a phrase, and the joined form of a hyphenated pair. The phrase's head is its
 * last word before any "of", "in" or the like, not counting a trailing number: "sheet" in "blank
 * sheet of paper". */
static void add_phrase(struct arena *arena, struct vocabulary *vocabulary, const char *phrase)
{
    struct words words = tokenize(arena, phrase);
    struct strings *own = &vocabulary->words;
    const struct word *previous = NULL;
    const char *head = NULL;
    bool past_head = false;

    EACH (word, &words) {
        bool mark = word->kind == WORD_MARK;
        if (!mark)
            add_word(arena, own, word->text);
        if (previous &&
            (mark || (previous->end + 1 == word->start && phrase[previous->end] == '-')))
            add_word(arena, own, text_format(arena, "%s%s", previous->text, word->text));
        if (mark)
            continue;
        past_head = past_head || (head && text_among(word->text, "of in on with from"));
        head = past_head || (head && word->kind == WORD_NUMBER) ? head : word->text;
        previous = word;
    }
    if (head) {
        PUSH(arena, &vocabulary->heads, head);
        PUSH(arena, &vocabulary->plurals, inflect_plural(arena, head));
    }
}

const struct vocabulary *vocabulary_make(struct arena *arena, const char *name, const char *plural,
                                         const struct strings *phrases)
{
    struct vocabulary *vocabulary = NEW(arena, struct vocabulary);
    struct words words = tokenize(arena, name ? name : "");
    struct strings kept = vocabulary_name_words(arena, words.items, words.count);

    vocabulary->name = text_join(arena, &kept, " ");
    add_phrase(arena, vocabulary, name ? name : "");
    EACH (phrase, phrases)
        add_phrase(arena, vocabulary, *phrase);

    strings_drop_repeats(arena, &vocabulary->words);
    strings_drop_repeats(arena, &vocabulary->heads);

    /* The words of the plural name count as plurals, less those that the thing has already. */
    if (plural) {
        struct strings all = {0};
        PUSH_ALL(arena, &all, &vocabulary->words);
        words = tokenize(arena, plural);
        EACH (word, &words)
            PUSH(arena, &all, word->text);
        strings_drop_repeats(arena, &all);
        for (int i = vocabulary->words.count; i < all.count; i++)
            PUSH(arena, &vocabulary->plurals, all.items[i]);
    }
    strings_drop_repeats(arena, &vocabulary->plurals);
    return vocabulary;
}

static const struct vocabulary *build_for(struct arena *arena, struct world *world,
                                          const struct thing *thing)
{
    return vocabulary_make(arena, thing_name(world, thing),
                           thing_text(world, thing, ATTR_PLURAL_NAME), &thing->def->words);
}

/* A thing with a printed name answers to its plain name too. */
static const struct vocabulary *of_printed_name(struct arena *arena, struct world *world,
                                                struct thing *thing)
{
    if (thing->vocabulary_version == world_version(world))
        return thing->vocabulary;

    const char *plain = thing_text(world, thing, ATTR_NAME);
    struct strings phrases = {0};
    PUSH(arena, &phrases, plain ? plain : "");
    PUSH_ALL(arena, &phrases, &thing->def->words);

    const struct vocabulary *made = vocabulary_make(
        arena, thing_name(world, thing), thing_text(world, thing, ATTR_PLURAL_NAME), &phrases);
    fuel_burn(world_fuel(world), 30L * made->words.count + (long)strlen(made->name));
    thing->vocabulary = made;
    thing->vocabulary_version = world_version(world);
    return made;
}

const struct vocabulary *vocabulary_of(struct arena *arena, struct world *world,
                                       struct thing *thing)
{
    if (thing->def->printed_name)
        return of_printed_name(arena, world, thing);
    if (thing_has_changed(thing, ATTR_NAME) || thing_has_changed(thing, ATTR_PLURAL_NAME)) {
        const struct vocabulary *made = build_for(arena, world, thing);
        fuel_burn(world_fuel(world), 30L * made->words.count + (long)strlen(made->name));
        return made;
    }
    if (!thing->def->vocabulary)
        thing->def->vocabulary = build_for(&world_game(world)->arena, world, thing);
    return thing->def->vocabulary;
}

int vocabulary_score(const struct vocabulary *vocabulary, const struct word *words, int count)
{
    int typed = 0;
    int matched = 0;

    for (int i = 0; i < count; i++) {
        if (words[i].kind == WORD_MARK || vocabulary_is_article(words[i].text))
            continue;
        typed++;
        matched += strings_find(&vocabulary->words, words[i].text) >= 0;
    }
    return typed ? (matched * 200 + typed) / (typed * 2) : 0;
}
