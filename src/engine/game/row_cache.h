/* The inside of a game: what has been read so far, and the reading of rows. For model/ alone. */
#ifndef ENGINE_GAME_ROW_CACHE_H
#define ENGINE_GAME_ROW_CACHE_H

#include "engine/game/game.h"

/* The rows that are not things. */
enum section {
    SECTION_STORY,
    SECTION_ATTRIBUTES,
    SECTION_VARIABLES,
    SECTION_DIRECTIONS,
    SECTION_FUNCTION,
    SECTION_MESSAGE,
    SECTION_VERB,
    SECTION_WORD,
    SECTION_FIRST_WORDS,
    SECTION_STEMS,
    SECTION_WORDS,
    SECTION_NAME,
    SECTION_GIVES,
    SECTION_CAPABILITY,
    SECTION_FRAMES,
    SECTION_RULES,
    SECTION_TIMERS,
    SECTION_SCENES,
    SECTION_HINTS,
    SECTION_FEELINGS,
    SECTION_PERSONALITIES,
    SECTION_BEHAVIOURS,
    SECTION_RESTLESS,
    SECTION_NODE,
    SECTION_ENTRIES,
    SECTION_MEDIA,
    SECTION_COUNT,
};

struct row_cache {
    struct dict sections[SECTION_COUNT];
    bool whole[SECTION_COUNT]; /* all of its entries have been read */
    struct dict things, zones;
};

struct row_cache *cache_of(struct game *game);

/* What `read` made of a row, the first time that it was asked for. If there is no such row, `read`
 * is given null. */
void *cache_row(struct game *game, enum section section, const char *key,
                void *(*read)(struct game *game, const char *key, const cJSON *row));

/* A section that is one row of named entries, as a map of what `read` made of each. */
const struct dict *cache_entries(struct game *game, enum section section,
                                 void *(*read)(struct game *game, const cJSON *entry));

/* The same, for a JSON object in any row; and a `read` for one whose entries are values. */
struct dict cache_table(struct game *game, const cJSON *object,
                        void *(*read)(struct game *game, const cJSON *entry));
void *cache_value(struct game *game, const cJSON *entry);

/* A row that is a list of names. */
const struct strings *cache_strings(struct game *game, enum section section, const char *key);

const cJSON *cache_parse(struct game *game, const char *key, const char *body);

/* A member that the builder always writes. */
const char *cache_text(const cJSON *row, const char *key);

/* Null for null. */
struct code *cache_code(struct game *game, enum code_kind kind, const cJSON *json);
struct codes cache_codes(struct game *game, enum code_kind kind, const cJSON *array);

#endif
