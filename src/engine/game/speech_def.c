/* Reads the row of speech lists, and indexes their phrases by first word. */
#include "engine/game/speech_def.h"

#include "engine/game/row_cache.h"

enum speech_role speech_role_named(const char *name)
{
#define SPEECH_ROLE_NAME(role, text) text,
    static const char *const names[] = {SPEECH_ROLES(SPEECH_ROLE_NAME)};

    for (int role = 0; role < SPEECH_ROLE_COUNT; role++)
        if (text_equal(name, names[role]))
            return (enum speech_role)role;
    return SPEECH_LIGHT;
}

const char *speech_key(struct arena *arena, const char *word)
{
    char *key = text_copy(arena, word);
    size_t length = 0;

    for (; *word; word++)
        if (*word != '\'' &&
            (length < 2 || *word < 'a' || key[length - 1] != *word || key[length - 2] != *word))
            key[length++] = *word;
    key[length] = '\0';
    return key;
}

static void add_phrase(struct arena *arena, struct speech *speech, struct speech_phrase phrase)
{
    const struct speech_phrase *kept = CLONE(arena, phrase);

    EACH (part, &phrase.line)
        EACH (word, &part->words)
            *word = strchr(*word, '\'') ? speech_key(arena, *word) : *word;

    struct strings keys = grammar_keys(arena, &phrase.line);
    EACH (key, &keys) {
        struct speech_phrases *phrases =
            dict_ensure(arena, &speech->by_word, *key, sizeof *phrases);
        PUSH(arena, phrases, kept);
    }
}

static void *read_speech(struct game *game, const cJSON *row)
{
    struct speech *speech = NEW(&game->arena, struct speech);
    int order = 0;

    JSON_EACH (list, row) {
        struct speech_phrase phrase = {.role = speech_role_named(json_text(list, "as")),
                                       .weight = json_int(list, "weight"),
                                       .means = json_text(list, "means")};
        if (!speech->means[phrase.role])
            speech->means[phrase.role] = phrase.means;
        JSON_EACH (line, json_get(list, "words")) {
            if (!cJSON_IsString(line) ||
                grammar_read(&game->arena, line->valuestring, &phrase.line))
                fault_raise(FAULT_DAMAGED, "the game file is damaged: \"%s\" has lost its words",
                            list->string);
            phrase.order = order++;
            add_phrase(&game->arena, speech, phrase);
        }
    }
    return speech;
}

const struct speech *game_speech(struct game *game)
{
    return cache_row(game, SECTION_SPEECH, "", read_speech);
}

const struct speech_phrases *speech_phrases_at(const struct speech *speech, const char *key)
{
    static const struct speech_phrases none;
    const struct speech_phrases *phrases = dict_get(&speech->by_word, key);

    return phrases ? phrases : &none;
}
