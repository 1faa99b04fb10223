/* Compares the senses that reach an action's things with those that its verb asks for. */
#include "engine/action/distance.h"

#include "engine/action/print.h"
#include "engine/world/scope.h"
#include "engine/world/senses.h"

static bool takes_place(const struct verb *verb)
{
    EACH (line, &verb->grammar)
        EACH (part, line)
            if (part->place)
                return true;
    return false;
}

bool distance_prevents(struct turn_context *ctx, const struct action *action, struct thing *thing)
{
    struct thing *actor = ctx_slot(ctx, action, ROLE_ACTOR);
    const struct verb *verb = action->verb;

    return !verb->meta && senses_is_distant(ctx->world, actor, thing) &&
           !(senses_reaching(ctx->world, actor, thing) & verb->afar) &&
           !(thing->def->type == THING_ROOM && takes_place(verb));
}

struct thing *distance_too_far(struct turn_context *ctx, const struct action *action)
{
    if (!game_info(ctx->game)->has_senses)
        return NULL;
    for (enum role slot = ROLE_NOUN; slot <= ROLE_THIRD; slot++) {
        struct thing *thing = ctx_slot(ctx, action, slot);
        if (thing && distance_prevents(ctx, action, thing))
            return thing;
    }
    return NULL;
}

void distance_note_witness(struct turn_context *ctx)
{
    struct action *action = ctx->action;

    action->witnessed = print_is_witnessed(ctx);
    action->seen_in = action->witnessed ? thing_room(ctx_actor(ctx)) : NULL;
}

const struct thing *distance_place_seen(struct turn_context *ctx)
{
    struct thing *here = thing_room(ctx->player);
    struct thing *now = thing_room(ctx_actor(ctx));
    struct thing *place = ctx->action->seen_in ? ctx->action->seen_in : now;

    if (!place || place == here || now == here ||
        (!ctx->action->seen_in && !scope_sees(ctx->world, ctx->player, ctx_actor(ctx))))
        return NULL;
    return senses_reaching(ctx->world, ctx->player, place) & SENSE_SIGHT ? place : NULL;
}

bool distance_only_heard(struct turn_context *ctx, struct thing *person)
{
    return person != ctx->player &&
           senses_reaching(ctx->world, ctx->player, person) & SENSE_SOUND &&
           !scope_sees(ctx->world, ctx->player, person);
}
