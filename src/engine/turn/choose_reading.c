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
    const struct split *split = &reading->split;
    struct action action = {.verb = split->verb};

    action.slots[ROLE_ACTOR] = value_thing(parser->actor->id);
    action.slots[ROLE_DIRECTION] = value_text(split->direction);
    action.slots[ROLE_NUMBER] =
        split->slots[ROLE_NUMBER].to ? value_number(split->number) : NOTHING;
    action.slots[ROLE_TEXT] = typed_text(parser, split->slots[ROLE_TEXT]);
    EACH (part, split->line) {
        if (part->slot == ROLE_NONE)
            continue;
        if (action.slots[part->slot].type == VALUE_NOTHING)
            action.undecided |= 1U << part->slot;

        const struct phrase *phrase =
            (int)part->slot < THING_SLOT_COUNT ? reading->phrases[part->slot] : NULL;
        if (phrase && !phrase->rest && phrase->group->things.count == 1)
            action_decide(&action, part->slot, phrase->group->things.items[0]);
    }
    return action;
}

static bool takes_many(const struct reading *reading)
{
    EACH (part, reading->split.line)
        if (part->many)
            return true;
    return false;
}

static void stall(struct choice *choice, enum verdict verdict, const struct group *group,
                  struct things things)
{
    choice->verdict = verdict;
    choice->group = group;
    choice->things = things;
}

/* One thing for a group; or, if the player has to be asked, null and the things to ask about. */
static struct thing *settle_one(struct stage *stage, struct choice *choice, enum role slot,
                                const struct group *group, struct things *rivals)
{
    *rivals = pick_one(stage, choice->action, slot, group, &choice->things);
    if (rivals->count > 1)
        return NULL;
    if (group->things.count > 1 && group->kind != GROUP_LATEST &&
        !pick_are_alike(stage, &group->things))
        choice->guessed = rivals->items[0];
    return rivals->items[0];
}

static void settle_others(struct stage *stage, struct choice *choice, bool ask)
{
    for (enum role slot = ROLE_SECOND; slot <= ROLE_THIRD; slot++) {
        const struct phrase *phrase = choice->reading->phrases[slot];
        struct things rivals = {0};
        if (!phrase || !(choice->action.undecided >> slot & 1) || choice->verdict != VERDICT_ACT)
            continue;

        struct thing *thing = NULL;
        if (phrase->group->things.count)
            thing = settle_one(stage, choice, slot, phrase->group, &rivals);
        if (thing)
            action_decide(&choice->action, slot, thing);
        else if (ask)
            stall(choice, rivals.count ? VERDICT_WHICH : VERDICT_NONE, phrase->group, rivals);
    }
}

static void settle_nouns(struct stage *stage, struct choice *choice)
{
    const struct phrase *phrase = choice->reading->phrases[ROLE_NOUN];
    bool many = takes_many(choice->reading);

    for (const struct phrase *item = phrase; item; item = item->rest) {
        const struct group *group = item->group;
        struct things found = {0};
        if (group->kind == GROUP_COUNT && group->count > group->things.count) {
            stall(choice, VERDICT_TOO_FEW, group, group->things);
            return;
        }
        if (group->kind != GROUP_ONE && group->kind != GROUP_LATEST &&
            (many || !group->things.count)) {
            found = pick_many(stage, choice->action, group);
        } else if (!settle_one(stage, choice, ROLE_NOUN, group, &found)) {
            stall(choice, VERDICT_WHICH, group, found);
            return;
        }
        fuel_burn(stage->run.fuel, (long)found.count * choice->things.count / 16);
        EACH (thing, &found)
            if (!things_include(&choice->things, *thing))
                PUSH(stage->arena, &choice->things, *thing);
    }
    if (choice->things.count)
        action_decide(&choice->action, ROLE_NOUN, choice->things.items[0]);
    else if (phrase)
        stall(choice, VERDICT_NONE, phrase->group, choice->things);
}

static void supply_missing(struct stage *stage, struct choice *choice)
{
    enum role slot = choice->reading->split.missing->slot;

    /* With another slot to come, a guess would only lead to a question about the guess. */
    if ((int)slot >= THING_SLOT_COUNT || choice->action.undecided != 1U << slot ||
        choice->reading->split.missing->place || !plan_supply(stage, &choice->action, slot)) {
        choice->verdict = VERDICT_MISSING;
        return;
    }
    choice->guessed = world_thing_in(stage->world, choice->action.slots[slot]);
    if (slot == ROLE_NOUN)
        PUSH(stage->arena, &choice->things, choice->guessed);
}

/* The other slots are settled before the noun, which may depend on them, and again after it. */
static struct choice settle(struct stage *stage, struct parser *parser,
                            const struct reading *reading)
{
    struct choice choice = {.reading = reading, .action = outline(parser, reading)};

    settle_others(stage, &choice, false);
    settle_nouns(stage, &choice);
    settle_others(stage, &choice, true);
    if (choice.verdict == VERDICT_ACT && reading->split.missing)
        supply_missing(stage, &choice);
    return choice;
}

/* How loosely a reading's slots are filled. TEXT takes any words, so it is the loosest of all,
 * and the more so the more it takes: "say hello to the man" is not all speech. */
static int looseness_of(const struct reading *reading)
{
    struct range text = reading->split.slots[ROLE_TEXT];
    int looseness = text.to ? 2 + text.to - text.from : 0;

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        looseness += reading->phrases[slot] && !reading->phrases[slot]->group->exact;
    return looseness;
}

/* Positive if `a` is the better: the story's grammar, then exact names, then sense, then the most
 * words accounted for by the grammar. */
static int compare(const struct choice *a, const struct choice *b)
{
    const struct split *left = &a->reading->split;
    const struct split *right = &b->reading->split;
    const int differences[] = {
        left->missing ? left->fitted - right->fitted : 0,
        right->line->phrasing - left->line->phrasing,
        right->line->library - left->line->library,
        split_doubt(right) / 2 - split_doubt(left) / 2,
        looseness_of(b->reading) - looseness_of(a->reading),
        (a->prospect > PROSPECT_ABSURD) - (b->prospect > PROSPECT_ABSURD),
        left->fitted - right->fitted,
        split_doubt(right) - split_doubt(left),
        right->line->turned - left->line->turned,
        left->missing ? 0 : (int)a->prospect - (int)b->prospect,
    };

    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

struct choice choice_make(struct stage *stage, struct parser *parser, const struct parse *parse)
{
    struct choice best = {0};

    EACH (reading, &parse->readings) {
        struct choice choice = settle(stage, parser, reading);
        if (parse->readings.count > 1)
            choice.prospect = plan_prospect(stage, choice.action);
        if (parse->readings.count > 1 && choice.verdict == VERDICT_MISSING &&
            (int)reading->split.missing->slot < THING_SLOT_COUNT &&
            !choice_options(stage, choice.action, reading->split.missing->slot).count)
            choice.prospect = PROSPECT_ABSURD;
        if (!best.reading || compare(&choice, &best) > 0)
            best = choice;
    }
    return best;
}

struct things choice_options(struct stage *stage, struct action action, enum role slot)
{
    struct thing *actor = world_thing_in(stage->world, action.slots[ROLE_ACTOR]);
    struct things scope = scope_list(stage->arena, stage->world, actor);
    struct things options = {0};

    EACH (thing, &scope) {
        if (options.count == CHOICE_MOST_OPTIONS || stage->run.fuel->burnt > LIMIT_FUEL / 4 * 3)
            break;

        struct action option = action;
        action_decide(&option, slot, *thing);
        if (!action_involves(&action, *thing) && plan_prospect(stage, option) >= PROSPECT_BLOCKED)
            PUSH(stage->arena, &options, *thing);
    }
    return options;
}
