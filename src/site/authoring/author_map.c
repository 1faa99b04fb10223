#include "site/authoring/author_map.h"

#include <stdlib.h>

#include "site/authoring/sandbox.h"
#include "engine/game/thing_def.h"
#include "site/play/site_internal.h"
#include "store/gamefile/list_rooms.h"
#include "compiler/find_files.h"
#include "compiler/yaml/read_yaml.h"

struct charting {
    const struct desk *desk;
    const char *hash;
    const struct map *favoured;
    struct game *game;
    struct chart chart;
    int followed; /* how many of its rooms have their ways */
};

static int index_of(struct charting *it, const char *id)
{
    struct arena *arena = it->desk->arena;
    struct atlas *atlas = &it->chart.atlas;

    EACH (room, atlas)
        if (text_equal(room->id, id))
            return (int)(room - atlas->items);

    struct mould *mould = atlas->count < CHART_MOST_ROOMS ? mould_find(it->game, id) : NULL;
    if (!mould || mould->sort != SORT_ROOM)
        return ATLAS_BEYOND;

    const struct setting *name = settings_find(&mould_read(it->game, mould)->has, "name");
    struct atlas_room room = {
        .id = text_copy(arena, id),
        .name = text_copy(arena, name && name->value.type == VALUE_TEXT ? name->value.text : id),
        .order = atlas->count ? mould->order : -1,
    };
    PUSH(arena, atlas, room);
    return atlas->count - 1;
}

static void follow_exits(struct charting *it)
{
    struct arena *arena = it->desk->arena;
    struct atlas *atlas = &it->chart.atlas;

    for (; it->followed < atlas->count; it->followed++) {
        const struct mould *room = mould_find(it->game, atlas->items[it->followed].id);
        EACH (exit, &room->exits) {
            if (!exit->to || atlas->items[it->followed].ways.count == ATLAS_MOST_WAYS)
                continue;
            struct atlas_way way = {text_copy(arena, exit->direction), index_of(it, exit->to)};
            PUSH(arena, &atlas->items[it->followed].ways, way);
        }
    }
}

static void take(void *context)
{
    struct charting *it = context;
    struct site *site = it->desk->site;

    it->game = shelf_game(site->shelf, it->desk->arena, it->hash);

    struct gazetteer all = gazetteer_read(it->game, it->desk->arena, CHART_MOST_ROOMS);
    index_of(it, game_facts(it->game)->start);
    if (it->favoured)
        EACH (entry, it->favoured)
            index_of(it, entry->key);
    follow_exits(it);
    EACH (id, &all.ids) {
        index_of(it, *id);
        follow_exits(it);
    }
    it->chart.total = all.total;
    it->chart.atlas.partial = it->chart.atlas.count < all.total;
}

struct chart chart_take(const struct desk *desk, const char *hash, const struct map *favoured)
{
    struct charting it = {.desk = desk, .hash = hash, .favoured = favoured};

    site_guard(desk->site, take, &it);
    return it.chart;
}

/* In the sandbox, since nothing has checked these files yet. The argument is the room's id. */
static void seek(struct arena *arena, const struct sandbox_input *input, struct parcel *parcel)
{
    EACH (file, &input->files) {
        struct notes notes = {.arena = arena};
        struct sheet sheet = {.folder = "", .path = file->path};
        if (sheet_fill(arena, &sheet, file->bytes, file->size))
            continue;

        struct datum *root = syntax_read(&notes, &sheet, text_ends(file->path, ".json"));
        struct datum *room = datum_get(datum_get(root, "rooms"), input->arguments.items[0]);
        if (room) {
            parcel_add_text(parcel, file->path);
            parcel_add_text(parcel, text_format(arena, "%d", spot_line(datum_key_spot(room))));
            return;
        }
    }
}

bool chart_locate(const struct desk *desk, const char *room, const char **file, int *line)
{
    struct sandbox_input input = {0};
    struct draft_files listed = desk_files(desk);

    PUSH(desk->arena, &input.arguments, room);
    EACH (each, &listed)
        if (files_is_source_path(each->path) && (each->bytes || desk_read(desk, each->path, each)))
            PUSH(desk->arena, &input.files,
                 (struct source_file){each->path, each->bytes, each->size, false});

    struct parcel parcel = sandbox_run(desk->arena, sandbox_caps, seek, &input);
    const char *path = parcel_take(&parcel, NULL);
    const char *number = parcel_take(&parcel, NULL);
    if (!number)
        return false;
    *file = path;
    *line = (int)strtol(number, NULL, 10);
    return true;
}
