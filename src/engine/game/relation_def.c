/* Reads relations. Each thing's first partners have a row of their own, so that a turn reads only
 * those of the things that it asks about. */
#include "engine/game/relation_def.h"

#include "engine/game/row_cache.h"
#include "engine/lang/value_map.h"

struct relation relation_of_type(const char *name, const char *type)
{
    type = type ? type : "many_to_many";
    return (struct relation){
        .name = name,
        .one_from = text_among(type, "one_to_one one_to_many couples"),
        .one_to = text_among(type, "one_to_one many_to_one couples"),
        .symmetric = text_among(type, "mutual couples groups"),
        .groups = text_equal(type, "groups"),
    };
}

static void *read_relation(struct game *game, const cJSON *row)
{
    return row ? CLONE(&game->arena, relation_of_type(row->string, json_text(row, "type"))) : NULL;
}

const struct relation *relation_find(struct game *game, const char *name)
{
    return cache_row(game, SECTION_RELATION, name, read_relation);
}

const char *relation_row_key(struct arena *arena, const struct relation *relation,
                             enum relation_side side, const char *id)
{
    return text_format(arena, "%s%c%s", relation->name, relation->symmetric ? RELATION_FROM : side,
                       id);
}

static void *read_partners(struct game *game, const cJSON *row)
{
    struct strings ids = json_strings(&game->arena, row);
    struct values items = {0};

    EACH (id, &ids) {
        PUSH(&game->arena, &items, value_thing(*id));
        PUSH(&game->arena, &items, value_truth(true));
    }
    return CLONE(&game->arena,
                 (struct first_partners){.things = map_of(&game->arena, value_list(&items))});
}

struct first_partners *relation_first_partners(struct game *game, const char *row_key)
{
    return cache_row(game, SECTION_PAIRS, row_key, read_partners);
}
