/* Reads the rows of dialogue nodes. */
#include "engine/game/dialogue_def.h"

#include "engine/game/row_cache.h"

static struct weights read_weights(struct game *game, const cJSON *table)
{
    struct weights weights = {0};

    JSON_EACH (json, table) {
        struct strings parts = text_split(&game->arena, json->string ? json->string : "", ".");
        struct weight weight = {.amount = value_read(&game->arena, json).number};
        if (parts.count == 2)
            weight = (struct weight){parts.items[0], parts.items[1], weight.amount};
        PUSH(&game->arena, &weights, weight);
    }
    return weights;
}

/* A node's kind is given by which one of these keys it has. */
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

static void *read_node(struct game *game, const cJSON *json)
{
    if (!json)
        return NULL;

    struct arena *arena = &game->arena;
    struct dialogue_node node = {
        .name = json->string,
        .hearer = json_text(json, "conversant"),
        .audio = json_text(json, "audio"),
        .label = row_template(game, json, "label"),
        .cue = row_template(game, json, "say"),
        .direction = row_template(game, json, "direction"),
        .condition = row_expression(game, json, "if"),
        .effect_code = row_fragment(game, json, "do"),
        .cause = read_weights(game, json_get(json, "cause")),
        .effect = read_weights(game, json_get(json, "effect")),
        .topics = row_strings(game, json, "topics"),
        .keywords = row_strings(game, json, "keywords"),
        .when = row_expression(game, json, "when"),
        .once = json_bool(json, "once") || (json_get(json, "when") && !json_bool(json, "repeats")),
        .fallback = json_bool(json, "fallback"),
        .secret = json_bool(json, "secret"),
        .draw = json_bool(json, "draw"),
        .next = row_strings(game, json, "next"),
    };

    read_kind(&node, json);
    JSON_EACH (branch, json_get(json, "after"))
        if (branch->string)
            dict_put(arena, &node.after, branch->string, CLONE(arena, json_strings(arena, branch)));
    return CLONE(arena, node);
}

struct dialogue_node *dialogue_node(struct game *game, const char *name)
{
    return cache_row(game, SECTION_NODE, name, read_node);
}

const struct strings *dialogue_entries(struct game *game, const char *person)
{
    return cache_strings(game, SECTION_ENTRIES, person);
}

const struct strings *dialogue_unprompted(struct game *game, const char *person)
{
    return cache_strings(game, SECTION_UNPROMPTED, person);
}
