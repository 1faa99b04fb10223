/* Reads the rows of named slots. */
#include "engine/game/slot_def.h"

#include "engine/game/row_cache.h"

struct strings slot_def_parameters(void)
{
    static const char *names[MOST_SLOTS_IN_FORM] = {"a", "b", "c"};

    return (struct strings){names, COUNT_OF(names), COUNT_OF(names)};
}

static const char *spelling_of(struct arena *arena, const struct grammar_line *line)
{
    struct strings words = {0};

    EACH (part, line)
        if (part->slot == ROLE_NONE && !part->optional)
            PUSH(arena, &words, part->words.items[0]);
    return text_join(arena, &words, " ");
}

static void *read_slot_def(struct game *game, const cJSON *row)
{
    struct slot_def def = {0};

    if (!row)
        return NULL;
    JSON_EACH (json, json_get(row, "forms")) {
        struct slot_form form = {.value = row_expression(game, json, "value")};
        if (form.value)
            form.value->takes = slot_def_parameters();
        JSON_EACH (line, json_get(json, "grammar")) {
            const char *bare = cJSON_GetStringValue(line);
            if (grammar_read_form(&game->arena, bare ? bare : cache_text(line, "text"), &form.line))
                return NULL;
            if (!form.spelling)
                form.spelling = spelling_of(&game->arena, &form.line);
            PUSH(&game->arena, &def, form);
        }
    }
    return CLONE(&game->arena, def);
}

const struct slot_def *slot_def_named(struct game *game, const char *name)
{
    const struct slot_def *def = cache_row(game, SECTION_SLOT, name, read_slot_def);

    if (!def)
        fault_raise(FAULT_DAMAGED, "the game file is damaged: it has lost the slot \"%s\"", name);
    return def;
}
