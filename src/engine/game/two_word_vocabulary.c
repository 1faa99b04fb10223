/* A typed word is looked up whole, and then by its stem. If two entries share a key, the one that
 * was written first has it. */
#include "engine/game/two_word_vocabulary.h"

#include "base/utf8.h"
#include "engine/game/row_cache.h"

const char *two_word_stem(struct arena *arena, const char *word, int length)
{
    char *stem = utf8_fold(arena, word);
    const char *end = stem;

    for (int i = 0; i < length && *end; i++)
        utf8_next(&end);
    if (length > 0)
        stem[end - stem] = '\0';
    return stem;
}

const char *two_word_key(struct arena *arena, const char *word, int length)
{
    return two_word_stem(arena, word, strchr(word, '_') ? 0 : length);
}

static void *read_words(struct game *game, const cJSON *row)
{
    struct dict *names = NEW(&game->arena, struct dict);

    JSON_EACH (entry, row) {
        struct strings spellings = row_strings(game, entry, "also");
        if (!entry->string)
            continue;
        PUSH(&game->arena, &spellings, entry->string);
        if (json_bool(entry, "default"))
            PUSH(&game->arena, &spellings, "");
        EACH (spelling, &spellings) {
            const char *filed = two_word_key(&game->arena, *spelling, game_info(game)->word_length);
            if (!dict_find(names, filed))
                dict_put(&game->arena, names, filed, entry->string);
        }
    }
    return names;
}

static const struct dict *words_of(struct game *game)
{
    return cache_row(game, SECTION_WORDS, "", read_words);
}

bool two_word_is_unused(struct game *game)
{
    return !words_of(game)->count;
}

static const void *look_up(struct arena *arena, struct game *game, const struct dict *names,
                           const char *typed)
{
    const void *name = dict_get(names, two_word_stem(arena, typed, 0));

    return name ? name : dict_get(names, two_word_stem(arena, typed, game_info(game)->word_length));
}

const char *two_word_entry(struct arena *arena, struct game *game, const char *typed)
{
    return look_up(arena, game, words_of(game), typed);
}

const struct verb *two_word_verb(struct arena *arena, struct game *game, const char *typed)
{
    const struct dict *names = cache_entries(game, SECTION_STEMS, cache_value);
    const struct value *name = names->count ? look_up(arena, game, names, typed) : NULL;

    return name && name->type == VALUE_TEXT ? verb_named(game, name->text) : NULL;
}
