/* The pictures and recordings of a site's games. */
#include "site/play/site_internal.h"

struct viewing {
    struct site *site;
    struct arena *arena;
    const char *name;
    struct media_file media;
    size_t start, size;
    const char *bytes;
};

static void find(void *context)
{
    struct viewing *it = context;
    struct game_cache *games = it->site->games;
    const char *hash = it->media.hash;

    site_check_status(store_file_status(it->site->store, hash));

    const struct medium *found = games_has(games, it->arena, hash)
                                     ? media_find(games_get(games, it->arena, hash), it->name)
                                     : NULL;

    if (!found)
        fault_raise(FAULT_NOT_FOUND, "there is no such picture or recording");
    it->media.medium = (struct medium){it->name,
                                       text_copy(it->arena, found->file),
                                       text_copy(it->arena, found->type),
                                       text_copy(it->arena, found->alt),
                                       found->width,
                                       found->height};
    it->media.size = games_file_size(games, it->arena, hash, it->media.medium.file);
}

struct media_file site_media(struct site *site, struct arena *arena, const char *hash,
                             const char *name)
{
    struct viewing viewing = {.site = site, .arena = arena, .name = name, .media.hash = hash};

    site_guard(site, find, &viewing);
    return viewing.media;
}

static void read_bytes(void *context)
{
    struct viewing *it = context;

    it->bytes = games_file_bytes(it->site->games, it->arena, it->media.hash, it->media.medium.file,
                                 it->start, it->size);
}

const char *site_media_bytes(struct site *site, struct arena *arena, const struct media_file *media,
                             size_t start, size_t size)
{
    struct viewing viewing = {
        .site = site, .arena = arena, .media = *media, .start = start, .size = size};

    site_guard(site, read_bytes, &viewing);
    return viewing.bytes;
}
