/* A row is fetched and parsed when it is first asked for, and kept in the game's arena. A row that
 * does not exist is cached too, as whatever its reader made of null. */
#include "engine/game/row_cache.h"

#define SECTION_TEXT(name, text) text,
static const char *const section_names[] = {SECTIONS(SECTION_TEXT)};

struct row_cache *cache_of(struct game *game)
{
    if (!game->cache)
        game->cache = NEW(&game->arena, struct row_cache);
    return game->cache;
}

cJSON *cache_parse(struct game *game, const char *key, const char *body)
{
    cJSON *row = json_parse(&game->arena, body);

    if (!row)
        fault_raise(FAULT_DAMAGED, "the game file is damaged: \"%s\" cannot be read", key);
    return row;
}

static cJSON *fetch_row(struct game *game, enum section section, const char *key)
{
    const char *name = section_names[section];
    const char *body = game->source.row(game->source.context, &game->arena, name, key);

    return body ? cache_parse(game, *key ? key : name, body) : NULL;
}

void *cache_row(struct game *game, enum section section, const char *key, row_reader *read)
{
    struct dict *known = &cache_of(game)->sections[section];
    const struct dict_entry *entry = dict_find(known, key);

    if (entry)
        return entry->value;

    char *kept_key = text_copy(&game->arena, key);
    cJSON *row = fetch_row(game, section, key);
    if (row)
        row->string = kept_key;

    void *made = read(game, row);
    dict_put(&game->arena, known, kept_key, made);
    return made;
}

struct dict cache_table(struct game *game, const cJSON *object, row_reader *read)
{
    struct dict table = {0};

    JSON_EACH (entry, object)
        if (entry->string)
            dict_put(&game->arena, &table, entry->string, read(game, entry));
    return table;
}

void *cache_value(struct game *game, const cJSON *entry)
{
    return CLONE(&game->arena, value_read(&game->arena, entry));
}

const struct dict *cache_entries(struct game *game, enum section section, row_reader *read)
{
    struct row_cache *cache = cache_of(game);

    if (!cache->whole[section])
        cache->sections[section] = cache_table(game, fetch_row(game, section, ""), read);
    cache->whole[section] = true;
    return &cache->sections[section];
}

static void *read_strings(struct game *game, const cJSON *row)
{
    return CLONE(&game->arena, json_strings(&game->arena, row));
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

    const char *text = json_text(json, "text");
    struct code code = {kind,
                        text ? text : "",
                        json_text(json, "file"),
                        json_int(json, "line"),
                        .library = json_bool(json, "library"),
                        .call = json_text(json, "call"),
                        .path = json_text(json, "path")};
    code.per_thing = code.path && json_bool(json, "per_thing");
    return CLONE(&game->arena, code);
}

struct codes cache_codes(struct game *game, enum code_kind kind, const cJSON *array)
{
    struct codes codes = {0};

    JSON_EACH (json, array)
        PUSH(&game->arena, &codes, cache_code(game, kind, json));
    return codes;
}
