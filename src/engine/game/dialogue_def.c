#include "engine/game/dialogue_def.h"

#include "engine/game/row_cache.h"

static struct weights read_weights(struct game *game, const cJSON *table)
{
    struct weights weights = {0};
    const cJSON *json = NULL;

    cJSON_ArrayForEach (json, table) {
        struct strings parts = text_split(&game->arena, json->string ? json->string : "", ".");
        struct weight weight = {.amount = value_read(&game->arena, json).number};
        if (parts.count == 2) {
            weight.whose = parts.items[0];
            weight.feeling = parts.items[1];
        }
        PUSH(&game->arena, &weights, weight);
    }
    return weights;
}

static void read_kind(struct dialogue_node *node, const cJSON *json)
{
    static const char *const keys[] = {
        [DIALOGUE_START] = "start",
        [DIALOGUE_ITEM] = "speaker",
        [DIALOGUE_END] = "end",
        [DIALOGUE_REFERENCE] = "reference",
        [DIALOGUE_SUBDIALOG] = "subdialog",
    };

    while (node->kind < DIALOGUE_SUBDIALOG && !json_get(json, keys[node->kind]))
        node->kind++;
    *(node->kind <= DIALOGUE_ITEM ? &node->person : &node->target) =
        cache_text(json, keys[node->kind]);
}

static void *read_node(struct game *game, const char *name, const cJSON *json)
{
    if (!json)
        return NULL;

    struct arena *arena = &game->arena;
    struct dialogue_node *node = NEW(arena, struct dialogue_node);
    const cJSON *after = json_get(json, "after");
    const cJSON *branch = NULL;

    *node = (struct dialogue_node){
        .name = name,
        .hearer = json_text(json, "conversant"),
        .audio = json_text(json, "audio"),
        .label = cache_code(game, CODE_TEMPLATE, json_get(json, "label")),
        .cue = cache_code(game, CODE_TEMPLATE, json_get(json, "say")),
        .direction = cache_code(game, CODE_TEMPLATE, json_get(json, "direction")),
        .condition = cache_code(game, CODE_EXPRESSION, json_get(json, "if")),
        .effect_code = cache_code(game, CODE_FRAGMENT, json_get(json, "do")),
        .cause = read_weights(game, json_get(json, "cause")),
        .effect = read_weights(game, json_get(json, "effect")),
        .topics = json_strings(arena, json_get(json, "topics")),
        .keywords = json_strings(arena, json_get(json, "keywords")),
        .once = json_bool(json, "once"),
        .secret = json_bool(json, "secret"),
        .draw = json_bool(json, "draw"),
        .next = json_strings(arena, json_get(json, "next")),
    };
    read_kind(node, json);
    cJSON_ArrayForEach (branch, after) {
        struct strings *next = NEW(arena, struct strings);
        *next = json_strings(arena, branch);
        if (branch->string)
            dict_put(arena, &node->after, branch->string, next);
    }
    return node;
}

const struct dialogue_node *dialogue_node(struct game *game, const char *name)
{
    return cache_row(game, SECTION_NODE, name, read_node);
}

const struct strings *dialogue_entries(struct game *game, const char *person)
{
    return cache_strings(game, SECTION_ENTRIES, person);
}
