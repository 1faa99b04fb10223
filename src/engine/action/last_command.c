#include "engine/action/last_command.h"

void recall_keep_command(struct stage *stage, const char *command)
{
    thing_set(stage->world, world_memory(stage->world), KEY_COMMAND,
              value_plain(stage->arena, command));
    thing_set(stage->world, world_memory(stage->world), KEY_SLIP, NOTHING);
}

struct value recall_command(struct stage *stage)
{
    return thing_get(stage->world, world_memory(stage->world), KEY_COMMAND);
}

void recall_keep_slip(struct stage *stage, const char *before, const char *after)
{
    struct value sides[] = {value_plain(stage->arena, before), value_plain(stage->arena, after)};

    thing_set(stage->world, world_memory(stage->world), KEY_SLIP,
              value_list(&(struct values){sides, COUNT_OF(sides), 0}));
}

struct value recall_mended(struct stage *stage, const char *words)
{
    struct value sides = thing_get(stage->world, world_memory(stage->world), KEY_SLIP);

    if (sides.type != VALUE_LIST)
        return NOTHING;
    return value_text(text_format(stage->arena, "%s%s%s", sides.items[0].text,
                                  value_plain(stage->arena, words).text, sides.items[1].text));
}
