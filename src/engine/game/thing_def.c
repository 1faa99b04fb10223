#include "engine/game/thing_def.h"

#include "engine/lang/run.h"
#include "engine/game/row_cache.h"

static struct mould *keep(struct game *game, const struct thing_row *row)
{
    struct map *things = &cache_of(game)->things;
    struct mould *mould = map_get(things, row->id);

    if (!mould) {
        mould = NEW(&game->arena, struct mould);
        *mould = (struct mould){.id = text_copy(&game->arena, row->id),
                                .zone = text_copy(&game->arena, row->zone),
                                .sort = row->sort,
                                .unread = row->body};
        map_put(&game->arena, things, mould->id, mould);
    }
    return mould;
}

static struct mould *find_copy(struct game *game, const char *id)
{
    const char *mark = strchr(id, MOULD_COPY_MARK);
    int64_t number = 0;

    if (!mark || !number_read(mark + 1, &number) || number_whole(number) > LIMIT_COPIES)
        return NULL;

    struct mould *original = mould_find(game, text_slice(&game->arena, id, (size_t)(mark - id)));
    if (!original || original->sort == SORT_ROOM)
        return NULL;

    struct mould *copy = NEW(&game->arena, struct mould);
    *copy = *mould_read(game, original);
    copy->id = copy->zone = text_copy(&game->arena, id);
    copy->sort = original->sort == SORT_PERSON ? SORT_PERSON : SORT_THING;
    copy->location = NULL;
    copy->frames = (struct frames){0};
    copy->like = (struct strings){0};
    PUSH(&game->arena, &copy->like, original->id);
    EACH (ancestor, &original->like)
        PUSH(&game->arena, &copy->like, *ancestor);
    map_put(&game->arena, &cache_of(game)->things, copy->id, copy);
    return copy;
}

struct mould *mould_find(struct game *game, const char *id)
{
    struct mould *mould = map_get(&cache_of(game)->things, id);
    struct thing_row row;

    if (mould)
        return mould;
    if (game->source.thing(game->source.context, &game->arena, id, &row))
        return keep(game, &row);
    return find_copy(game, id);
}

const struct moulds *moulds_in_zone(struct game *game, const char *zone)
{
    struct moulds *moulds = map_get(&cache_of(game)->zones, zone);

    if (!moulds) {
        struct thing_rows rows = game->source.zone(game->source.context, &game->arena, zone);
        moulds = NEW(&game->arena, struct moulds);
        EACH (row, &rows)
            PUSH(&game->arena, moulds, keep(game, row));
        map_put(&game->arena, &cache_of(game)->zones, text_copy(&game->arena, zone), moulds);
    }
    return moulds;
}

/* A text with anything in it to read carries its code, which is then read once for all plays. */
static struct value read_setting(struct game *game, const cJSON *json)
{
    struct value value = value_read(&game->arena, json);

    if (value.type != VALUE_TEXT)
        return value;
    if (text_equal(json->string, "name"))
        return value_plain(&game->arena, value.text);
    if (strpbrk(value.text, TEMPLATE_MARKS)) {
        struct closure *closure = NEW(&game->arena, struct closure);
        closure->code = cache_code(game, CODE_TEMPLATE, json);
        closure->code->text = value.text;
        value.closure = closure;
    }
    return value;
}

static struct exit read_exit(struct game *game, const cJSON *json)
{
    return (struct exit){
        .direction = cache_text(json, "direction"),
        .to = json_text(json, "to"),
        .door = json_text(json, "door"),
        .condition = cache_code(game, CODE_EXPRESSION, json_get(json, "if")),
        .refusal = cache_code(game, CODE_TEMPLATE, json_get(json, "refuse")),
    };
}

struct mould *mould_read(struct game *game, struct mould *mould)
{
    if (!mould->unread)
        return mould;

    const cJSON *row = cache_parse(game, mould->id, mould->unread);
    struct mould read = {
        .id = mould->id,
        .zone = mould->zone,
        .sort = mould->sort,
        .order = json_int(row, "order"),
        .location = json_text(row, "location"),
        .words = json_strings(&game->arena, json_get(row, "words")),
        .like = json_strings(&game->arena, json_get(row, "like")),
        .backdrops = json_strings(&game->arena, json_get(row, "backdrops")),
        .every_turn = cache_codes(game, CODE_FRAGMENT, json_get(row, "every_turn")),
        .unread_mind = json_get(row, "mind"),
        .frames = frames_read(game, json_get(row, "frames")),
    };
    const cJSON *has = json_get(row, "has");
    const cJSON *exits = json_get(row, "exits");
    const cJSON *json = NULL;
    cJSON_ArrayForEach (json, has)
        if (json->string)
            PUSH(&game->arena, &read.has, (struct setting){json->string, read_setting(game, json)});
    cJSON_ArrayForEach (json, exits)
        PUSH(&game->arena, &read.exits, read_exit(game, json));
    *mould = read;
    return mould;
}

struct setting *settings_find(const struct settings *settings, const char *key)
{
    EACH (setting, settings)
        if (text_equal(setting->key, key))
            return setting;
    return NULL;
}
