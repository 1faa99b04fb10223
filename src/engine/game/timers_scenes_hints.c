#include "engine/game/timers_scenes_hints.h"

#include "engine/game/row_cache.h"

static struct code *condition(struct game *game, const cJSON *entry, const char *key)
{
    return cache_code(game, CODE_EXPRESSION, json_get(entry, key));
}

static struct code *fragment(struct game *game, const cJSON *entry, const char *key)
{
    return cache_code(game, CODE_FRAGMENT, json_get(entry, key));
}

static void *read_rule(struct game *game, const cJSON *entry)
{
    struct rule *rule = NEW(&game->arena, struct rule);

    *rule = (struct rule){condition(game, entry, "if"), fragment(game, entry, "do")};
    return rule;
}

static void *read_timer(struct game *game, const cJSON *entry)
{
    struct timer *timer = NEW(&game->arena, struct timer);

    *timer = (struct timer){json_int(entry, "after"), json_int(entry, "every"),
                            fragment(game, entry, "do")};
    return timer;
}

static void *read_scene(struct game *game, const cJSON *entry)
{
    struct scene *scene = NEW(&game->arena, struct scene);

    *scene = (struct scene){
        .begins = condition(game, entry, "begins"),
        .ends = condition(game, entry, "ends"),
        .on_begin = fragment(game, entry, "on_begin"),
        .every_turn = fragment(game, entry, "every_turn"),
        .on_end = fragment(game, entry, "on_end"),
        .recurring = json_bool(entry, "recurring"),
    };
    return scene;
}

static void *read_hint(struct game *game, const cJSON *entry)
{
    struct hint *hint = NEW(&game->arena, struct hint);

    *hint = (struct hint){condition(game, entry, "if"), condition(game, entry, "until"),
                          cache_codes(game, CODE_TEMPLATE, json_get(entry, "say"))};
    return hint;
}

const struct dict *game_rules(struct game *game)
{
    return cache_entries(game, SECTION_RULES, read_rule);
}

const struct dict *game_timers(struct game *game)
{
    return cache_entries(game, SECTION_TIMERS, read_timer);
}

const struct dict *game_scenes(struct game *game)
{
    return cache_entries(game, SECTION_SCENES, read_scene);
}

const struct dict *game_hints(struct game *game)
{
    return cache_entries(game, SECTION_HINTS, read_hint);
}
