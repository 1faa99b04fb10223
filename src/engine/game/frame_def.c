/* Reads frames, from a thing's row or from the story's rows for each verb. */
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

    JSON_EACH (json, array) {
        struct frame frame = {
            .condition = row_expression(game, json, "if"),
            .before = row_fragment(game, json, "before"),
            .instead = row_fragment(game, json, "instead"),
            .effect = row_fragment(game, json, "do"),
            .report = row_template(game, json, "report"),
            .waived = row_strings(game, json, "waive"),
            .after = row_fragment(game, json, "after"),
            .afar = json_bool(json, "afar"),
            .order = json_int(json, "order"),
        };
        JSON_EACH (pattern, json_get(json, "match"))
            PUSH(&game->arena, &frame.patterns, read_pattern(pattern));
        PUSH(&game->arena, &frames, frame);
    }
    return frames;
}

static void *read_story_frames(struct game *game, const cJSON *row)
{
    return CLONE(&game->arena, frames_read(game, row));
}

const struct frames *frames_of_story(struct game *game, const char *verb)
{
    return cache_row(game, SECTION_FRAMES, verb, read_story_frames);
}
