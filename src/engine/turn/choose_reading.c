#include "engine/turn/choose_reading.h"

#include "engine/turn/choose_things.h"
#include "engine/world/scope.h"

/* What was typed in a TEXT slot, symbols and all, but without any quotes around it. */
static struct value typed_text(struct parser *parser, struct range range)
{
    const struct word *words = parser->words.items;

    if (!range.to)
        return NOTHING;
    if (range.to - range.from > 2 && parser_word_is(parser, range.from, "\"") &&
        parser_word_is(parser, range.to - 1, "\"")) {
        range.from++;
        range.to--;
    }

    size_t start = range.from ? (size_t)words[range.from - 1].end : 0;
    size_t end =
        range.to < parser->words.count ? (size_t)words[range.to].start : strlen(parser->line);
    return value_plain(
        parser->arena,
        text_trim(parser->arena, text_slice(parser->arena, parser->line + start, end - start)));
}

/* The action, with only those slots decided that leave no room for doubt. */
static struct action outline(struct parser *parser, const struct reading *reading)
{
    const struct grammar_match *match = &reading->match;
    struct action action = {.verb = match->verb};

    action.slots[ROLE_ACTOR] = value_thing(parser->actor->id);
    action.slots[ROLE_DIRECTION] = value_text(match->direction);
    action.slots[ROLE_NUMBER] =
        match->slots[ROLE_NUMBER].to ? value_number(match->number) : NOTHING;
    action.slots[ROLE_TEXT] = typed_text(parser, match->slots[ROLE_TEXT]);
    EACH (part, match->line) {
        if (part->slot == ROLE_NONE)
            continue;
        if (action.slots[part->slot].type == VALUE_NOTHING)
            action.undecided |= 1U << part->slot;

        const struct noun_phrase *phrase =
            (int)part->slot < THING_SLOT_COUNT ? reading->phrases[part->slot] : NULL;
        if (phrase && !phrase->rest && phrase->group->things.count == 1)
            action_decide(&action, part->slot, phrase->group->things.items[0]);
    }
    return action;
}

static bool takes_many(const struct reading *reading)
{
    EACH (part, reading->match.line)
        if (part->many)
            return true;
    return false;
}

static void stall(struct decision *choice, enum decision_kind kind, const struct noun_group *group,
                  struct things things)
{
    choice->kind = kind;
    choice->group = group;
    choice->things = things;
}

/* One thing for a group; or, if the player has to be asked, null and the things to ask about. */
static struct thing *settle_one(struct turn_context *ctx, struct decision *choice, enum role slot,
                                const struct noun_group *group, struct things *rivals)
{
    *rivals = choose_thing(ctx, choice->action, slot, group, &choice->things);
    if (rivals->count > 1)
        return NULL;
    if (group->things.count > 1 && group->kind != GROUP_LATEST &&
        !things_are_alike(ctx, &group->things))
        choice->guessed = rivals->items[0];
    return rivals->items[0];
}

static void settle_others(struct turn_context *ctx, struct decision *choice, bool ask)
{
    for (enum role slot = ROLE_SECOND; slot <= ROLE_THIRD; slot++) {
        const struct noun_phrase *phrase = choice->reading->phrases[slot];
        struct things rivals = {0};
        if (!phrase || !(choice->action.undecided >> slot & 1) || choice->kind != DECISION_ACT)
            continue;

        struct thing *thing = NULL;
        if (phrase->group->things.count)
            thing = settle_one(ctx, choice, slot, phrase->group, &rivals);
        if (thing)
            action_decide(&choice->action, slot, thing);
        else if (ask)
            stall(choice, rivals.count ? DECISION_WHICH : DECISION_NONE, phrase->group, rivals);
    }
}

static void settle_nouns(struct turn_context *ctx, struct decision *choice)
{
    const struct noun_phrase *phrase = choice->reading->phrases[ROLE_NOUN];
    bool many = takes_many(choice->reading);

    for (const struct noun_phrase *item = phrase; item; item = item->rest) {
        const struct noun_group *group = item->group;
        struct things found = {0};
        if (group->kind == GROUP_COUNT && group->count > group->things.count) {
            stall(choice, DECISION_TOO_FEW, group, group->things);
            return;
        }
        if (group->kind != GROUP_ONE && group->kind != GROUP_LATEST &&
            (many || !group->things.count)) {
            found = choose_things(ctx, choice->action, group);
        } else if (!settle_one(ctx, choice, ROLE_NOUN, group, &found)) {
            stall(choice, DECISION_WHICH, group, found);
            return;
        }
        fuel_burn(ctx->run.fuel, (long)found.count * choice->things.count / 16);
        EACH (thing, &found)
            if (!things_include(&choice->things, *thing))
                PUSH(ctx->arena, &choice->things, *thing);
    }
    if (choice->things.count)
        action_decide(&choice->action, ROLE_NOUN, choice->things.items[0]);
    else if (phrase)
        stall(choice, DECISION_NONE, phrase->group, choice->things);
}

static void supply_missing(struct turn_context *ctx, struct decision *choice)
{
    enum role slot = choice->reading->match.missing->slot;

    /* With another slot to come, a guess would only lead to a question about the guess. */
    if ((int)slot >= THING_SLOT_COUNT || choice->action.undecided != 1U << slot ||
        choice->reading->match.missing->place || !plan_supply(ctx, &choice->action, slot)) {
        choice->kind = DECISION_MISSING;
        return;
    }
    choice->guessed = world_thing_in(ctx->world, choice->action.slots[slot]);
    if (slot == ROLE_NOUN)
        PUSH(ctx->arena, &choice->things, choice->guessed);
}

/* The other slots are settled before the noun, which may depend on them, and again after it. */
static struct decision settle(struct turn_context *ctx, struct parser *parser,
                              const struct reading *reading)
{
    struct decision choice = {.reading = reading, .action = outline(parser, reading)};

    settle_others(ctx, &choice, false);
    settle_nouns(ctx, &choice);
    settle_others(ctx, &choice, true);
    if (choice.kind == DECISION_ACT && reading->match.missing)
        supply_missing(ctx, &choice);
    return choice;
}

/* How loosely a reading's slots are filled. TEXT takes any words, so it is the loosest of all,
 * and the more so the more it takes: "say hello to the man" is not all speech. */
static int looseness_of(const struct reading *reading)
{
    struct range text = reading->match.slots[ROLE_TEXT];
    int looseness = text.to ? 2 + text.to - text.from : 0;

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        looseness += reading->phrases[slot] && !reading->phrases[slot]->group->exact;
    return looseness;
}

/* Positive if `a` is the better: the story's grammar, then exact names, then sense, then the most
 * words accounted for by the grammar. */
static int compare(const struct decision *a, const struct decision *b)
{
    const struct grammar_match *left = &a->reading->match;
    const struct grammar_match *right = &b->reading->match;
    const int differences[] = {
        left->missing ? left->fitted - right->fitted : 0,
        right->line->phrasing - left->line->phrasing,
        right->line->library - left->line->library,
        match_gap_cost(right) / 2 - match_gap_cost(left) / 2,
        looseness_of(b->reading) - looseness_of(a->reading),
        (a->prospect > PLAN_ABSURD) - (b->prospect > PLAN_ABSURD),
        left->fitted - right->fitted,
        match_gap_cost(right) - match_gap_cost(left),
        right->line->turned - left->line->turned,
        left->missing ? 0 : (int)a->prospect - (int)b->prospect,
    };

    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

struct decision choose_reading(struct turn_context *ctx, struct parser *parser,
                               const struct parse *parse)
{
    struct decision best = {0};

    EACH (reading, &parse->readings) {
        struct decision choice = settle(ctx, parser, reading);
        if (parse->readings.count > 1)
            choice.prospect = plan_assess(ctx, choice.action);
        if (parse->readings.count > 1 && choice.kind == DECISION_MISSING &&
            (int)reading->match.missing->slot < THING_SLOT_COUNT &&
            !slot_candidates(ctx, choice.action, reading->match.missing->slot).count)
            choice.prospect = PLAN_ABSURD;
        if (!best.reading || compare(&choice, &best) > 0)
            best = choice;
    }
    return best;
}

struct things slot_candidates(struct turn_context *ctx, struct action action, enum role slot)
{
    struct thing *actor = world_thing_in(ctx->world, action.slots[ROLE_ACTOR]);
    struct things scope = scope_list(ctx->arena, ctx->world, actor);
    struct things options = {0};

    EACH (thing, &scope) {
        if (options.count == MOST_CANDIDATES || ctx->run.fuel->burnt > LIMIT_FUEL / 4 * 3)
            break;

        struct action option = action;
        action_decide(&option, slot, *thing);
        if (!action_involves(&action, *thing) && plan_assess(ctx, option) >= PLAN_BLOCKED)
            PUSH(ctx->arena, &options, *thing);
    }
    return options;
}
