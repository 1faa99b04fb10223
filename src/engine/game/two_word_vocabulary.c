/* A typed word is looked up whole, and then by its stem. Of two entries, the first written wins. */
#include "engine/game/two_word_vocabulary.h"

#include "base/utf8.h"
#include "engine/game/row_cache.h"

const char *lexicon_stem(struct arena *arena, const char *word, int length)
{
    char *stem = utf8_fold(arena, word);
    const char *end = stem;

    for (int i = 0; i < length && *end; i++)
        utf8_next(&end);
    if (length > 0)
        stem[end - stem] = '\0';
    return stem;
}

const char *lexicon_key(struct arena *arena, const char *word, int length)
{
    return lexicon_stem(arena, word, strchr(word, '_') ? 0 : length);
}

static void *read_words(struct game *game, const char *key, const cJSON *row)
{
    struct map *names = NEW(&game->arena, struct map);
    const cJSON *entry = NULL;

    (void)key;
    cJSON_ArrayForEach (entry, row) {
        struct strings spellings = json_strings(&game->arena, json_get(entry, "also"));
        if (!entry->string)
            continue;
        PUSH(&game->arena, &spellings, entry->string);
        if (json_bool(entry, "default"))
            PUSH(&game->arena, &spellings, "");
        EACH (spelling, &spellings) {
            const char *filed = lexicon_key(&game->arena, *spelling, game_facts(game)->word_length);
            if (!map_find(names, filed))
                map_put(&game->arena, names, filed, entry->string);
        }
    }
    return names;
}

static const struct map *words_of(struct game *game)
{
    return cache_row(game, SECTION_WORDS, "", read_words);
}

bool lexicon_is_empty(struct game *game)
{
    return !words_of(game)->count;
}

static const char *look_up(struct arena *arena, struct game *game, const struct map *names,
                           const char *typed)
{
    const char *name = map_get(names, lexicon_stem(arena, typed, 0));

    return name ? name : map_get(names, lexicon_stem(arena, typed, game_facts(game)->word_length));
}

const char *lexicon_word(struct arena *arena, struct game *game, const char *typed)
{
    return look_up(arena, game, words_of(game), typed);
}

static void *read_verb_name(struct game *game, const cJSON *entry)
{
    (void)game;
    return cJSON_GetStringValue(entry);
}

const struct verb *lexicon_verb(struct arena *arena, struct game *game, const char *typed)
{
    const struct map *names = cache_entries(game, SECTION_STEMS, read_verb_name);
    const char *name = names->count ? look_up(arena, game, names, typed) : NULL;

    return name ? verb_named(game, name) : NULL;
}
