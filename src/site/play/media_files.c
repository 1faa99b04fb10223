/* Finds and reads the pictures and recordings in a site's game files. site.h declares these. */
#include "base/slow_work.h"
#include "site/play/site_internal.h"

static struct game *find_game(struct site *site, struct arena *arena, const char *hash)
{
    site_check_status(store_file_status(site->store, hash));
    if (!games_has(site->games, arena, hash))
        fault_raise(FAULT_NOT_FOUND, "there is no such picture or recording");
    return games_get(site->games, arena, hash);
}

struct listing site_game_in_file(struct site *site, struct arena *arena, const char *hash)
{
    const struct game_info *info = game_info(find_game(site, arena, hash));

    return (struct listing){.title = text_copy(arena, info->title),
                            .cover = text_copy(arena, info->cover),
                            .accent = text_copy(arena, info->accent),
                            .hash = hash};
}

struct media_file site_media(struct site *site, struct arena *arena, const char *hash,
                             const char *name)
{
    const struct medium *found = media_find(find_game(site, arena, hash), name);

    if (!found)
        fault_raise(FAULT_NOT_FOUND, "there is no such picture or recording");

    /* The strings are copied because the cache may close the game at its next use. */
    struct medium medium = *found;
    medium.name = name;
    medium.file = text_copy(arena, found->file);
    medium.type = text_copy(arena, found->type);
    medium.alt = text_copy(arena, found->alt);
    return (struct media_file){hash, medium,
                               games_file_size(site->games, arena, hash, medium.file)};
}

const char *site_media_bytes(struct site *site, struct arena *arena, const struct media_file *media,
                             size_t start, size_t size)
{
    slow_work_count((int64_t)size /
                    5); /* no picture or range is slow, but a whole recording may be */
    return games_file_bytes(site->games, arena, media->hash, media->medium.file, start, size);
}
