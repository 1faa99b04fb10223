/* Reads the rows that describe pictures and recordings. */
#include "engine/game/media.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "engine/game/row_cache.h"

static void *read_medium(struct game *game, const cJSON *row)
{
    if (!row)
        return NULL;

    struct medium medium = {
        .name = row->string,
        .file = cache_text(row, "file"),
        .type = cache_text(row, "type"),
        .alt = utf8_shorten(&game->arena, json_text(row, "alt"), LIMIT_BLURB_CHARACTERS),
        .width = json_int(row, "width"),
        .height = json_int(row, "height"),
    };

    return CLONE(&game->arena, medium);
}

const struct medium *media_find(struct game *game, const char *name)
{
    return cache_row(game, SECTION_MEDIA, name, read_medium);
}

const struct medium *media_picture(struct game *game, const char *name)
{
    const struct medium *medium = media_find(game, name);

    return medium && medium->alt ? medium : NULL;
}
