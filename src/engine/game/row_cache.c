#include "engine/game/row_cache.h"

static const char *const section_names[SECTION_COUNT] = {
    [SECTION_STORY] = "story",
    [SECTION_ATTRIBUTES] = "attributes",
    [SECTION_VARIABLES] = "variables",
    [SECTION_DIRECTIONS] = "directions",
    [SECTION_FUNCTION] = "function",
    [SECTION_MESSAGE] = "message",
    [SECTION_VERB] = "verb",
    [SECTION_WORD] = "word",
    [SECTION_FIRST_WORDS] = "first_words",
    [SECTION_STEMS] = "stems",
    [SECTION_WORDS] = "words",
    [SECTION_NAME] = "name",
    [SECTION_GIVES] = "gives",
    [SECTION_CAPABILITY] = "capability",
    [SECTION_FRAMES] = "frames",
    [SECTION_RULES] = "every_turn",
    [SECTION_TIMERS] = "timers",
    [SECTION_SCENES] = "scenes",
    [SECTION_HINTS] = "hints",
    [SECTION_FEELINGS] = "feelings",
    [SECTION_PERSONALITIES] = "personalities",
    [SECTION_BEHAVIOURS] = "behaviours",
    [SECTION_RESTLESS] = "restless",
    [SECTION_NODE] = "node",
    [SECTION_ENTRIES] = "entries",
    [SECTION_MEDIA] = "media",
};

struct row_cache *cache_of(struct game *game)
{
    if (!game->cache)
        game->cache = NEW(&game->arena, struct row_cache);
    return game->cache;
}

const cJSON *cache_parse(struct game *game, const char *key, const char *body)
{
    const cJSON *row = json_parse(&game->arena, body);

    if (!row)
        fault_raise(FAULT_DAMAGED, "the game file is damaged: \"%s\" cannot be read", key);
    return row;
}

static const cJSON *fetch_row(struct game *game, enum section section, const char *key)
{
    const char *name = section_names[section];
    const char *body = game->source.row(game->source.context, &game->arena, name, key);

    return body ? cache_parse(game, *key ? key : name, body) : NULL;
}

void *cache_row(struct game *game, enum section section, const char *key,
                void *(*read)(struct game *game, const char *key, const cJSON *row))
{
    struct dict *known = &cache_of(game)->sections[section];
    const struct dict_entry *entry = dict_find(known, key);

    if (entry)
        return entry->value;
    key = text_copy(&game->arena, key);

    void *made = read(game, key, fetch_row(game, section, key));
    dict_put(&game->arena, known, key, made);
    return made;
}

struct dict cache_table(struct game *game, const cJSON *object,
                        void *(*read)(struct game *game, const cJSON *entry))
{
    struct dict table = {0};
    const cJSON *entry = NULL;

    cJSON_ArrayForEach (entry, object)
        if (entry->string)
            dict_put(&game->arena, &table, entry->string, read(game, entry));
    return table;
}

void *cache_value(struct game *game, const cJSON *entry)
{
    struct value *value = NEW(&game->arena, struct value);

    *value = value_read(&game->arena, entry);
    return value;
}

const struct dict *cache_entries(struct game *game, enum section section,
                                 void *(*read)(struct game *game, const cJSON *entry))
{
    struct row_cache *cache = cache_of(game);

    if (!cache->whole[section])
        cache->sections[section] = cache_table(game, fetch_row(game, section, ""), read);
    cache->whole[section] = true;
    return &cache->sections[section];
}

static void *read_strings(struct game *game, const char *key, const cJSON *row)
{
    struct strings *strings = NEW(&game->arena, struct strings);

    (void)key;
    *strings = json_strings(&game->arena, row);
    return strings;
}

const struct strings *cache_strings(struct game *game, enum section section, const char *key)
{
    return cache_row(game, section, key, read_strings);
}

const char *cache_text(const cJSON *row, const char *key)
{
    const char *text = json_text(row, key);

    if (!text)
        fault_raise(FAULT_DAMAGED, "the game file is damaged: a row has lost its \"%s\"", key);
    return text;
}

struct code *cache_code(struct game *game, enum code_kind kind, const cJSON *json)
{
    if (!json)
        return NULL;

    struct code *code = NEW(&game->arena, struct code);
    code->kind = kind;
    code->text = json_text(json, "text") ? json_text(json, "text") : "";
    code->file = json_text(json, "file");
    code->line = json_int(json, "line");
    code->library = json_bool(json, "library");
    return code;
}

struct codes cache_codes(struct game *game, enum code_kind kind, const cJSON *array)
{
    struct codes codes = {0};
    const cJSON *json = NULL;

    cJSON_ArrayForEach (json, array)
        PUSH(&game->arena, &codes, cache_code(game, kind, json));
    return codes;
}
