#include "engine/characters/dialogue_choices.h"

#include "engine/characters/say_line.h"
#include "engine/world/dice.h"
#include "engine/world/feeling.h"

const struct dialogue_node *options_node(struct stage *stage, const char *name)
{
    const struct dialogue_node *node = dialogue_node(stage->game, name);

    fuel_burn(stage->run.fuel, 5);
    if (!node)
        fault_raise(FAULT_STORY, "the dialogue has no node \"%s\"", name);
    return node;
}

/* The node that this one stands for, or null if it stands for itself. */
static const struct dialogue_node *referred_to(struct stage *stage,
                                               const struct dialogue_node *node)
{
    return node->kind == DIALOGUE_REFERENCE ? options_node(stage, node->target) : NULL;
}

struct thing *options_person(struct stage *stage, const struct dialogue_node *node,
                             const char *whose)
{
    if (text_equal(whose, "speaker"))
        whose = node->person;
    if (whose && !text_equal(whose, "conversant"))
        return world_thing(stage->world, whose);
    return world_thing_in(stage->world, stage->run.host->role(&stage->run, ROLE_CONVERSANT));
}

struct thing *options_self(struct stage *stage, const struct dialogue_node *node)
{
    return options_person(stage, node, "speaker");
}

static const char *used_key(struct stage *stage, const struct dialogue_node *node)
{
    return text_format(stage->arena, "%s%s", KEY_USED, node->name);
}

bool options_is_open(struct stage *stage, const struct dialogue_node *node)
{
    for (; node; node = referred_to(stage, node))
        if ((node->once &&
             thing_is(stage->world, world_story(stage->world), used_key(stage, node))) ||
            !stage_holds(stage, node->condition, options_self(stage, node)))
            return false;
    return true;
}

void options_use(struct stage *stage, const struct dialogue_node *node)
{
    if (node->once)
        thing_set(stage->world, world_story(stage->world), used_key(stage, node),
                  value_truth(true));
}

/* The first node on the way from this one that gives the player something to choose, or null. */
static const struct dialogue_node *labelled(struct stage *stage, const struct dialogue_node *node)
{
    for (; node; node = referred_to(stage, node))
        if (node->kind == DIALOGUE_ITEM ? text_equal(node->person, "player") : node->label != NULL)
            return node;
    return NULL;
}

bool options_is_players(struct stage *stage, const struct dialogue_node *node)
{
    return labelled(stage, node) != NULL;
}

const char *options_label(struct stage *stage, const struct dialogue_node *node)
{
    node = labelled(stage, node);

    struct code *code = node->label ? node->label : node->cue;
    return voice_plain(stage, code ? code : node->direction, options_self(stage, node));
}

/* The general weight, plus each other weight times its feeling. */
static int64_t score_of(struct stage *stage, const struct dialogue_node *node)
{
    int64_t score = 0;

    for (; node; node = referred_to(stage, node)) {
        EACH (weight, &node->cause) {
            struct thing *person =
                weight->feeling ? options_person(stage, node, weight->whose) : NULL;
            int64_t term = weight->feeling ? 0 : weight->amount;
            if (person)
                number_multiply(weight->amount, feeling_get(stage->world, person, weight->feeling),
                                &term);
            score += term;
        }
    }
    return score;
}

static bool is_a_line(struct stage *stage, const struct dialogue_node *node)
{
    while (node->kind == DIALOGUE_REFERENCE)
        node = referred_to(stage, node);
    return node->kind == DIALOGUE_ITEM;
}

/* In proportion to the scores above zero; or evenly, if there are none. */
static int draw_lots(struct stage *stage, const int64_t *scores, int count)
{
    int64_t total = 0;

    for (int i = 0; i < count; i++)
        total += scores[i] > 0 ? scores[i] : 0;

    int64_t lot = (int64_t)dice_roll(stage->world, (uint64_t)(total ? total : count));
    for (int i = 0; total && i < count; i++)
        if ((lot -= scores[i] > 0 ? scores[i] : 0) < 0)
            return i;
    return (int)lot;
}

static const struct dialogue_node *best_of(struct stage *stage, const struct options *options,
                                           bool draw)
{
    int64_t *scores = NEW_ARRAY(stage->arena, int64_t, options->count);
    struct buffer why = {.arena = stage->arena};
    int best = 0;

    for (int i = 0; i < options->count; i++) {
        scores[i] = score_of(stage, options->items[i]);
        best = scores[i] > scores[best] ? i : best;
        if (stage->tracing)
            buffer_format(&why, "%s%s %s", i ? ", " : "", options->items[i]->name,
                          number_text(stage->arena, scores[i]));
    }
    if (draw)
        best = draw_lots(stage, scores, options->count);
    stage_trace(stage, "dialogue %s %s; scores: %s", draw ? "draws" : "goes to",
                options->items[best]->name, buffer_text(&why));
    return options->items[best];
}

const struct dialogue_node *options_choose(struct stage *stage, const struct strings *names,
                                           bool draw)
{
    struct options options = {0};
    bool player_has_a_say = false;
    bool someone_has_a_line = false;

    EACH (name, names) {
        const struct dialogue_node *node = options_node(stage, *name);
        if (!options_is_open(stage, node))
            continue;
        if (options_is_players(stage, node)) {
            player_has_a_say = true;
            continue;
        }
        someone_has_a_line = someone_has_a_line || is_a_line(stage, node);
        PUSH(stage->arena, &options, node);
    }
    if (!options.count || (player_has_a_say && !someone_has_a_line))
        return NULL;
    return best_of(stage, &options, draw);
}
