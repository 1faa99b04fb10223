#include "engine/game/frame_def.h"

#include "engine/game/row_cache.h"

static struct frame_pattern read_pattern(const cJSON *json)
{
    struct frame_pattern pattern = {.verb = json_text(json, "verb")};

    for (int slot = 0; slot < SLOT_COUNT; slot++)
        pattern.slots[slot] = json_text(json, role_name((enum role)slot));
    return pattern;
}

struct frames frames_read(struct game *game, const cJSON *array)
{
    struct frames frames = {0};
    const cJSON *json = NULL;

    cJSON_ArrayForEach (json, array) {
        struct frame frame = {
            .condition = cache_code(game, CODE_EXPRESSION, json_get(json, "if")),
            .before = cache_code(game, CODE_FRAGMENT, json_get(json, "before")),
            .instead = cache_code(game, CODE_FRAGMENT, json_get(json, "instead")),
            .after = cache_code(game, CODE_FRAGMENT, json_get(json, "after")),
            .order = json_int(json, "order"),
        };
        const cJSON *patterns = json_get(json, "match");
        const cJSON *pattern = NULL;
        cJSON_ArrayForEach (pattern, patterns)
            PUSH(&game->arena, &frame.patterns, read_pattern(pattern));
        PUSH(&game->arena, &frames, frame);
    }
    return frames;
}

static void *read_story_frames(struct game *game, const char *key, const cJSON *row)
{
    struct frames *frames = NEW(&game->arena, struct frames);

    (void)key;
    *frames = frames_read(game, row);
    return frames;
}

const struct frames *frames_of_story(struct game *game, const char *verb)
{
    return cache_row(game, SECTION_FRAMES, verb, read_story_frames);
}
