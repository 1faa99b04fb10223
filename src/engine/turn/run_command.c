#include "engine/turn/run_command.h"

#include "engine/action/perform.h"
#include "engine/action/print.h"
#include "engine/parser/pronouns.h"
#include "engine/world/scope.h"

/* A list of nouns stops here, with enough left to finish the turn. */
enum { MOST_FUEL_FOR_A_LIST = LIMIT_FUEL / 5 * 4 };

/* The things that the prose has mentioned since a saying; or only those that it brought in with
 * "a". */
static struct things mentioned_since(struct turn_context *ctx, int first, bool only_new)
{
    struct things things = {0};

    for (int i = first; i < ctx->prose.count; i++)
        EACH (piece, &ctx->prose.items[i].parts)
            EACH (noun, &piece->nouns)
                if (noun->id && (!only_new || piece->form == FORM_A))
                    PUSH(ctx->arena, &things, world_thing(ctx->world, noun->id));
    return things;
}

/* "It" is a thing that was named; or the one that was in the way; or the one that has come to
 * light. */
static void note_referents(struct turn_context *ctx, const struct decision *choice,
                           struct action_counts counts, int first)
{
    struct thing *actor = world_thing_in(ctx->world, choice->action.slots[ROLE_ACTOR]);
    struct things revealed = mentioned_since(ctx, first, true);
    struct things things = {0};

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        struct value value = choice->action.slots[slot];
        if (slot == ROLE_NOUN && choice->things.count)
            value = value_thing(choice->things.items[choice->things.count - 1]->id);
        if (value.type == VALUE_NOTHING && !counts.done && ctx->events.count)
            value = ctx->events.items[ctx->events.count - 1].action.slots[slot];
        if (value.type == VALUE_THING)
            PUSH(ctx->arena, &things, world_thing_in(ctx->world, value));
    }
    if (!things.count)
        return;
    if (revealed.count == 1)
        PUSH(ctx->arena, &things, revealed.items[0]);
    pronouns_note(ctx->arena, ctx->world, actor, &things);
    if (choice->things.count > 1 || revealed.count > 1)
        pronouns_note_group(ctx->arena, ctx->world, actor,
                            choice->things.count > 1 ? &choice->things : &revealed);
}

/* A guess is owned up to, ahead of a reply that does not name it anyway. */
static void own_up(struct turn_context *ctx, int first, const struct decision *choice)
{
    struct things mentioned = mentioned_since(ctx, first, false);

    if (choice->guessed && !things_include(&mentioned, choice->guessed) &&
        value_equal(choice->action.slots[ROLE_ACTOR], ctx->idle.slots[ROLE_ACTOR]))
        print_preface(ctx, first, MSG_GUESSED, value_thing(choice->guessed->id));
}

struct action_counts run_action(struct turn_context *ctx, const struct decision *choice)
{
    struct action action = choice->action;
    struct thing *actor = world_thing_in(ctx->world, action.slots[ROLE_ACTOR]);
    int count = choice->things.count ? choice->things.count : 1;
    struct action_counts counts = {0};

    for (int i = 0; i < count && !ctx->flags.override.kind; i++) {
        counts.before_last = ctx_mark(ctx);
        if (i > 0 && (ctx_ending(ctx) || !scope_sees(ctx->world, actor, choice->things.items[i])))
            continue;
        if (i > 0 && ctx->run.fuel->burnt > MOST_FUEL_FOR_A_LIST) {
            print_message(ctx, SPAN_ASIDE, MSG_LINE_CUT_SHORT, NULL);
            counts.refused++;
            break;
        }
        if (choice->things.count)
            action.slots[ROLE_NOUN] = value_thing(choice->things.items[i]->id);
        if (perform(ctx, action))
            counts.done++;
        else
            counts.refused++;
    }
    return counts;
}

struct action_counts run_command(struct turn_context *ctx, const struct decision *choice)
{
    int first = ctx->prose.count;
    struct action_counts counts = run_action(ctx, choice);

    own_up(ctx, first, choice);
    note_referents(ctx, choice, counts, first);
    return counts;
}

const char *reworded_line(struct turn_context *ctx, const struct command_override *override,
                          const char *rest)
{
    return rest ? text_format(ctx->arena, "%s. %s", override->text, rest) : override->text;
}
