/* Reads the `senses` of things and exits. */
#include "engine/game/sense_def.h"

#include "engine/game/row_cache.h"

unsigned sense_named(const char *word)
{
    static const char *const names[] = {"sight", "sound", "touch", "name"};

    for (int i = 0; i < COUNT_OF(names); i++)
        if (text_equal(word, names[i]))
            return 1U << i;
    return 0;
}

unsigned senses_read(const cJSON *names)
{
    unsigned senses = 0;

    JSON_EACH (name, names)
        senses |= sense_named(cJSON_GetStringValue(name));
    return senses;
}

struct sense_defs sense_defs_read(struct game *game, const cJSON *array)
{
    struct sense_defs defs = {0};

    JSON_EACH (json, array) {
        unsigned senses = senses_read(json_get(json, "by"));
        struct sense_def def = {
            .targets = cache_codes(game, CODE_EXPRESSION, json_get(json, "of")),
            .condition = row_expression(game, json, "if"),
            .senses = senses ? senses : SENSE_SIGHT,
            .unlisted = json_bool(json, "unlisted"),
        };
        PUSH(&game->arena, &defs, def);
    }
    return defs;
}
