/* Tests and scores the nodes that a dialogue could go to next. */
#include "engine/characters/dialogue_choices.h"

#include "engine/characters/say_line.h"
#include "engine/world/dice.h"
#include "engine/world/feeling.h"

const struct dialogue_node *choice_node(struct turn_context *ctx, const char *name)
{
    const struct dialogue_node *node = dialogue_node(ctx->game, name);

    fuel_burn(ctx->run.fuel, 5);
    if (!node)
        fault_raise(FAULT_STORY, "the dialogue has no node \"%s\"", name);
    return node;
}

/* A reference's target, or null for any other node. */
static const struct dialogue_node *referred_to(struct turn_context *ctx,
                                               const struct dialogue_node *node)
{
    return node->kind == DIALOGUE_REFERENCE ? choice_node(ctx, node->target) : NULL;
}

struct thing *choice_person(struct turn_context *ctx, const struct dialogue_node *node,
                            const char *whose)
{
    if (text_equal(whose, "speaker"))
        whose = node->person;
    if (whose && !text_equal(whose, "conversant"))
        return world_thing(ctx->world, whose);
    return world_thing_in(ctx->world, state_get(ctx->world, KEY_CONVERSANT));
}

struct thing *choice_self(struct turn_context *ctx, const struct dialogue_node *node)
{
    return choice_person(ctx, node, "speaker");
}

static const char *used_key(struct turn_context *ctx, const struct dialogue_node *node)
{
    return text_format(ctx->arena, "%s%s", KEY_USED, node->name);
}

bool choice_is_open(struct turn_context *ctx, const struct dialogue_node *node)
{
    for (; node; node = referred_to(ctx, node))
        if ((node->once && thing_is(ctx->world, world_globals(ctx->world), used_key(ctx, node))) ||
            !ctx_holds(ctx, node->condition, choice_self(ctx, node)))
            return false;
    return true;
}

void choice_use(struct turn_context *ctx, const struct dialogue_node *node)
{
    if (node->once)
        thing_set(ctx->world, world_globals(ctx->world), used_key(ctx, node), value_truth(true));
}

/* Follows references to the first node that is the player's line or has a label. Null if there
 * is none. */
static const struct dialogue_node *labelled(struct turn_context *ctx,
                                            const struct dialogue_node *node)
{
    for (; node; node = referred_to(ctx, node))
        if (node->kind == DIALOGUE_ITEM ? text_equal(node->person, PERSON_PLAYER)
                                        : node->label != NULL)
            return node;
    return NULL;
}

bool choice_is_players(struct turn_context *ctx, const struct dialogue_node *node)
{
    return labelled(ctx, node) != NULL;
}

const char *choice_label(struct turn_context *ctx, const struct dialogue_node *node)
{
    node = labelled(ctx, node);

    struct code *code = node->label ? node->label : node->cue;
    return say_as_text(ctx, code ? code : node->direction, choice_self(ctx, node));
}

/* The sum of a node's `cause` weights, each multiplied by the feeling that it names, if it names
 * one. */
static int64_t score_of(struct turn_context *ctx, const struct dialogue_node *node)
{
    int64_t score = 0;

    for (; node; node = referred_to(ctx, node)) {
        EACH (weight, &node->cause) {
            struct thing *person = weight->feeling ? choice_person(ctx, node, weight->whose) : NULL;
            int64_t term = weight->feeling ? 0 : weight->amount;
            if (person)
                number_multiply(weight->amount, feeling_get(ctx->world, person, weight->feeling),
                                &term);
            score += term;
        }
    }
    return score;
}

static bool is_a_line(struct turn_context *ctx, const struct dialogue_node *node)
{
    while (node->kind == DIALOGUE_REFERENCE)
        node = referred_to(ctx, node);
    return node->kind == DIALOGUE_ITEM;
}

/* Picks an index at random, in proportion to the scores that are above zero; or evenly, if none
 * is. */
static int draw_lots(struct turn_context *ctx, const int64_t *scores, int count)
{
    int64_t total = 0;

    for (int i = 0; i < count; i++)
        total += scores[i] > 0 ? scores[i] : 0;

    int64_t lot = (int64_t)dice_roll(ctx->world, (uint64_t)(total ? total : count));
    for (int i = 0; total && i < count; i++)
        if ((lot -= scores[i] > 0 ? scores[i] : 0) < 0)
            return i;
    return (int)lot;
}

static const struct dialogue_node *best_of(struct turn_context *ctx,
                                           const struct dialogue_nodes *options, bool draw)
{
    int64_t *scores = NEW_ARRAY(ctx->arena, int64_t, options->count);
    struct buffer why = {.arena = ctx->arena};
    int best = 0;

    for (int i = 0; i < options->count; i++) {
        scores[i] = score_of(ctx, options->items[i]);
        best = scores[i] > scores[best] ? i : best;
        if (ctx->tracing)
            buffer_format(&why, "%s%s %s", i ? ", " : "", options->items[i]->name,
                          number_text(ctx->arena, scores[i]));
    }
    if (draw)
        best = draw_lots(ctx, scores, options->count);
    ctx_trace(ctx, "dialogue %s %s; scores: %s", draw ? "draws" : "goes to",
              options->items[best]->name, buffer_text(&why));
    return options->items[best];
}

const struct dialogue_node *choice_automatic(struct turn_context *ctx, const struct strings *names,
                                             bool draw)
{
    struct dialogue_nodes options = {0};
    bool player_can_choose = false;
    bool someone_has_a_line = false;

    EACH (name, names) {
        const struct dialogue_node *node = choice_node(ctx, *name);
        if (!choice_is_open(ctx, node))
            continue;
        if (choice_is_players(ctx, node)) {
            player_can_choose = true;
            continue;
        }
        someone_has_a_line = someone_has_a_line || is_a_line(ctx, node);
        PUSH(ctx->arena, &options, node);
    }
    if (!options.count || (player_can_choose && !someone_has_a_line))
        return NULL;
    return best_of(ctx, &options, draw);
}
