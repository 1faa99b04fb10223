/* Reads those definitions. Each of the four kinds is a single row. */
#include "engine/game/timers_scenes_hints.h"

#include "engine/game/row_cache.h"

static void *read_rule(struct game *game, const cJSON *entry)
{
    return CLONE(&game->arena,
                 (struct rule){row_expression(game, entry, "if"), row_fragment(game, entry, "do")});
}

static void *read_timer(struct game *game, const cJSON *entry)
{
    return CLONE(&game->arena, (struct timer){json_int(entry, "after"), json_int(entry, "every"),
                                              row_fragment(game, entry, "do")});
}

static void *read_scene(struct game *game, const cJSON *entry)
{
    struct scene scene = {
        .begins = row_expression(game, entry, "begins"),
        .ends = row_expression(game, entry, "ends"),
        .on_begin = row_fragment(game, entry, "on_begin"),
        .every_turn = row_fragment(game, entry, "every_turn"),
        .on_end = row_fragment(game, entry, "on_end"),
        .recurring = json_bool(entry, "recurring"),
    };

    return CLONE(&game->arena, scene);
}

static void *read_hint(struct game *game, const cJSON *entry)
{
    return CLONE(&game->arena,
                 (struct hint){row_expression(game, entry, "if"),
                               row_expression(game, entry, "until"),
                               cache_codes(game, CODE_TEMPLATE, json_get(entry, "say"))});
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
