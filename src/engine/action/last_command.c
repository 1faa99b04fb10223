#include "engine/action/last_command.h"

void last_command_keep(struct turn_context *ctx, const char *command)
{
    thing_set(ctx->world, world_turn_state(ctx->world), KEY_COMMAND,
              value_plain(ctx->arena, command));
    thing_set(ctx->world, world_turn_state(ctx->world), KEY_SLIP, NOTHING);
}

struct value last_command_get(struct turn_context *ctx)
{
    return thing_get(ctx->world, world_turn_state(ctx->world), KEY_COMMAND);
}

void last_command_keep_typo(struct turn_context *ctx, const char *before, const char *after)
{
    struct value sides[] = {value_plain(ctx->arena, before), value_plain(ctx->arena, after)};

    thing_set(ctx->world, world_turn_state(ctx->world), KEY_SLIP,
              value_list(&(struct values){sides, COUNT_OF(sides), 0}));
}

struct value last_command_mended(struct turn_context *ctx, const char *words)
{
    struct value sides = thing_get(ctx->world, world_turn_state(ctx->world), KEY_SLIP);

    if (sides.type != VALUE_LIST)
        return NOTHING;
    return value_text(text_format(ctx->arena, "%s%s%s", sides.items[0].text,
                                  value_plain(ctx->arena, words).text, sides.items[1].text));
}
