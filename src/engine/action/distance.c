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

void distance_note_found_far(struct turn_context *ctx, const struct thing *thing)
{
    struct action *action = ctx->action;

    for (enum role slot = ROLE_NOUN; thing && slot <= ROLE_THIRD; slot++)
        if (action->slots[slot].type == VALUE_THING &&
            text_equal(action->slots[slot].id, thing->id))
            action->found_far |= 1U << slot;
}

static bool is_own_frame(const struct thing *thing, const struct frame *frame)
{
    EACH (own, &thing->def->frames)
        if (own == frame)
            return true;
    return false;
}

/* Whether a frame is for this very thing, and can only have been written for it at a distance:
 * nobody can go to where the thing is, or it is fixed and the frame is for some other place. */
static bool is_written_for_afar(struct turn_context *ctx, const struct frame_match *match,
                                enum role slot, struct thing *thing)
{
    const struct thing *room = thing_room(thing);

    if (!(match->things_named & 1U << slot) || thing->def->type == THING_PERSON ||
        (match->owner == thing && !is_own_frame(thing, match->frame)))
        return false;
    if (!room || (!room->exits->count && !room_is_visited(ctx->world, room->id)))
        return true;
    return !thing_is(ctx->world, thing, ATTR_PORTABLE) &&
           match->owner == thing_room(ctx_actor(ctx));
}

/* A bit for each slot whose thing is too far away, and which the frame is not known to allow
 * for. The author has thought of distance if the verb works from afar by any sense, or the
 * frame's condition asks where the actor is. A frame for every action, whatever its things, has
 * nothing to do with their distance. */
static unsigned slots_overlooked(struct turn_context *ctx, const struct frame_match *match)
{
    const struct code *condition = match->frame->condition;
    unsigned slots = 0;

    if (match->frame->afar || ctx->action->verb->afar ||
        (condition && condition->roles & 1U << ROLE_HERE))
        return 0;
    for (enum role slot = ROLE_NOUN; slot <= ROLE_THIRD; slot++) {
        struct thing *thing = ctx_slot(ctx, ctx->action, slot);
        if (thing && (match->names_verb || match->things_named || match->owner == thing) &&
            distance_prevents(ctx, ctx->action, thing) &&
            !is_written_for_afar(ctx, match, slot, thing))
            slots |= 1U << slot;
    }
    return slots & ~match->found_far;
}

/* Code may test the distance anywhere, even in a function or a template. So it is run, and taken
 * back if it never did. */
bool distance_run_before(struct turn_context *ctx, const struct frame_match *match)
{
    struct action *action = ctx->action;
    struct action was = *action;
    unsigned overlooked = slots_overlooked(ctx, match);
    struct mark mark = ctx_mark(ctx);

    action->found_far = 0;

    bool goes_on = ctx_run(ctx, match->frame->before, match->owner);
    if (!(overlooked & ~action->found_far))
        return goes_on;
    ctx_rollback(ctx, &mark);
    *action = was;
    return true;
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

bool distance_tell_of_door(struct turn_context *ctx)
{
    struct action *action = ctx->action;
    struct thing *door = action->witnessed ? NULL : ctx_slot(ctx, action, ROLE_NOUN);
    int before = ctx->prose.count;

    if (!door || !thing_is(ctx->world, door, ATTR_DOOR) || print_is_witnessed(ctx) ||
        !scope_sees_near(ctx->world, ctx->player, door) || !game_message(ctx->game, MSG_FAR_SIDE))
        return false;
    action->witnessed = true;
    print_message(ctx, SPAN_STORY, MSG_FAR_SIDE, (struct value[]){value_thing(door->id)});
    action->witnessed = false;
    return ctx->prose.count > before;
}
