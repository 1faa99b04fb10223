#include "engine/parser/vocabulary.h"

#include "engine/english/inflect.h"

bool vocabulary_is_article(const char *word)
{
    return text_among(word, "the a an");
}

/* "miller's" is also typed as "millers" and "miller". */
static void add_word(struct arena *arena, struct strings *words, const char *word)
{
    const char *apostrophe = strchr(word, '\'');

    strings_add_once(arena, words, word);
    if (!apostrophe)
        return;

    const char *stem = text_slice(arena, word, (size_t)(apostrophe - word));
    strings_add_once(arena, words, text_format(arena, "%s%s", stem, apostrophe + 1));
    strings_add_once(arena, words, text_equal(apostrophe, "'s") ? stem : apostrophe + 1);
}

static void add_phrase(struct arena *arena, struct vocabulary *vocabulary, const char *phrase)
{
    struct words words = tokenize(arena, phrase);
    const struct word *previous = NULL;
    const char *head = NULL;
    bool past_head = false;

    EACH (word, &words) {
        if (word->kind == WORD_MARK) {
            if (previous)
                add_word(arena, &vocabulary->words,
                         text_format(arena, "%s%s", previous->text, word->text));
            continue;
        }
        add_word(arena, &vocabulary->words, word->text);
        if (previous && previous->end + 1 == word->start && phrase[previous->end] == '-')
            add_word(arena, &vocabulary->words,
                     text_format(arena, "%s%s", previous->text, word->text));
        past_head = past_head || (head && text_among(word->text, "of in on with from"));
        head = past_head || (head && word->kind == WORD_NUMBER) ? head : word->text;
        previous = word;
    }
    if (head) {
        strings_add_once(arena, &vocabulary->heads, head);
        strings_add_once(arena, &vocabulary->plurals, inflect_plural(arena, head));
    }
}

const struct vocabulary *vocabulary_make(struct arena *arena, const char *name, const char *plural,
                                         const struct strings *phrases)
{
    struct vocabulary *vocabulary = NEW(arena, struct vocabulary);
    struct words words = tokenize(arena, name ? name : "");
    struct strings kept = {0};

    EACH (word, &words)
        if (word->kind != WORD_MARK && !vocabulary_is_article(word->text))
            PUSH(arena, &kept, word->text);
    vocabulary->name = text_join(arena, &kept, " ");
    add_phrase(arena, vocabulary, name ? name : "");
    EACH (phrase, phrases)
        add_phrase(arena, vocabulary, *phrase);

    words = tokenize(arena, plural ? plural : "");
    EACH (word, &words)
        if (strings_find(&vocabulary->words, word->text) < 0)
            strings_add_once(arena, &vocabulary->plurals, word->text);
    return vocabulary;
}

static const struct vocabulary *gather(struct arena *arena, struct world *world,
                                       const struct thing *thing)
{
    return vocabulary_make(arena, thing_name(world, thing),
                           thing_text(world, thing, ATTR_PLURAL_NAME), &thing->def->words);
}

const struct vocabulary *vocabulary_of(struct arena *arena, struct world *world,
                                       struct thing *thing)
{
    if (thing_has_changed(thing, ATTR_NAME) || thing_has_changed(thing, ATTR_PLURAL_NAME))
        return gather(arena, world, thing);
    if (!thing->def->vocabulary)
        thing->def->vocabulary = gather(&world_game(world)->arena, world, thing);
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
