/* The pictures and recordings of a site's games. */
#include "site/play/site_internal.h"

struct viewing {
    struct site *site;
    struct arena *arena;
    const char *name;
    struct exhibit exhibit;
    size_t start, size;
    const char *bytes;
};

static void find(void *context)
{
    struct viewing *it = context;
    struct shelf *shelf = it->site->shelf;
    const char *hash = it->exhibit.hash;

    site_check_standing(store_file_standing(it->site->store, hash));

    const struct medium *found = shelf_has(shelf, it->arena, hash)
                                     ? media_find(shelf_game(shelf, it->arena, hash), it->name)
                                     : NULL;

    if (!found)
        fault_raise(FAULT_NOT_FOUND, "there is no such picture or recording");
    it->exhibit.medium = (struct medium){it->name,
                                         text_copy(it->arena, found->file),
                                         text_copy(it->arena, found->type),
                                         text_copy(it->arena, found->alt),
                                         found->width,
                                         found->height};
    it->exhibit.size = shelf_file_size(shelf, it->arena, hash, it->exhibit.medium.file);
}

struct exhibit site_exhibit(struct site *site, struct arena *arena, const char *hash,
                            const char *name)
{
    struct viewing viewing = {.site = site, .arena = arena, .name = name, .exhibit.hash = hash};

    site_guard(site, find, &viewing);
    return viewing.exhibit;
}

static void read_bytes(void *context)
{
    struct viewing *it = context;

    it->bytes = shelf_file_bytes(it->site->shelf, it->arena, it->exhibit.hash,
                                 it->exhibit.medium.file, it->start, it->size);
}

const char *site_exhibit_bytes(struct site *site, struct arena *arena,
                               const struct exhibit *exhibit, size_t start, size_t size)
{
    struct viewing viewing = {
        .site = site, .arena = arena, .exhibit = *exhibit, .start = start, .size = size};

    site_guard(site, read_bytes, &viewing);
    return viewing.bytes;
}
