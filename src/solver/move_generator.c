#include "solver/move_generator.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/characters/conversation.h"
#include "engine/game/two_word_vocabulary.h"
#include "engine/world/scope.h"
#include "solver/sets.h"

/* A way of filling one line of a verb's grammar: freely, or as a frame's pattern says. */
struct recipe {
    const struct verb *verb;
    const struct grammar_line *line;
    const struct frame_pattern *pattern;
    struct code *condition; /* the frame's, if that can be judged before the action is known */
    unsigned slots;         /* a bit for each that the line has */
    bool potent;            /* it may change the state of play */
    bool only_looks; /* all that it changes is what arriving in a room nearly always has already */
    bool has_story_code; /* its verb is not the library's alone */
    bool loose;          /* its line is a roundabout one, which only a complete listing needs */
    struct {
        VEC_OF(struct goal);
    } musts;     /* fixed attributes that the verb needs */
    bool strict; /* without them it can only refuse */
    struct move_stats *yield;
};

struct recipes {
    VEC_OF(struct recipe);
};

struct move_generator {
    struct arena *arena;
    const struct analysis *analysis;
    struct recipes free, framed; /* the verbs' own, and those of the story's own frames */
    struct dict owned;           /* of struct recipes, by their owner's id */
    struct dict words;           /* of struct strings: a thing's words in two-word commands */
    struct dict kept;            /* texts that must outlast a turn */
    bool misses_a_frame, misses_a_change; /* no recipe fits one; or one that is potent */
    bool has_wildcards, has_ignored;      /* a frame takes any thing; one was not offered to it */
    bool takes_free_text;                 /* a command that is tried has a TEXT */
    bool steps_matter;  /* an implied step may do what the same command typed out cannot */
    bool anything_goes; /* the story might make use of any thing at all */
};

/* One listing. */
struct round {
    struct move_generator *generator;
    struct turn_context *ctx;
    enum breadth breadth;
    struct thing *room;
    struct things scope;
    struct strings near_words;
    struct moves moves;
    struct key_set listed; /* the hashes of the moves, in a complete listing */
};

static bool has_place(const struct grammar_line *line)
{
    EACH (part, line)
        if (part->place)
            return true;
    return false;
}

/* Of the lines that take the same things, one is enough. */
static bool is_redundant(const struct verb *verb, const struct grammar_line *line)
{
    for (const struct grammar_line *other = verb->grammar.items; other < line; other++)
        if (move_line_slots(other) == move_line_slots(line) &&
            has_place(other) == has_place(line) && other->two_words == line->two_words &&
            move_line_takes_lists(other) >= move_line_takes_lists(line))
            return true;
    return false;
}

static void use_line(struct move_generator *generator, struct recipe *recipe,
                     const struct grammar_line *line)
{
    recipe->line = line;
    recipe->slots = move_line_slots(line);
    recipe->loose =
        (line->library && line->phrasing) || (recipe->verb->two_words && !line->two_words);
    generator->takes_free_text |= recipe->slots >> ROLE_TEXT & 1 && !line->two_words;
}

/* Even one that only prints or refuses. */
static bool any_command_matters(const struct analysis *analysis)
{
    return analysis->acts_unasked || analysis->reads & (STATE_PRONOUNS | STATE_LAST_LINE);
}

/* A meta verb of the library's need not be tried if all that it can do is to print, to stand for
 * other commands, to go back to an earlier state, or to change what the story never looks at. */
static bool is_aside(const struct analysis *analysis, const struct verb *verb,
                     const struct effects *effects)
{
    unsigned harmless = STATE_LINE | STATE_HISTORY | (STATE_HINTS & ~analysis->reads);

    if (!verb->meta || effects->has_story_code || effects->unknown || effects->writes & ~harmless)
        return false;
    EACH (key, &effects->assigned)
        if (!analysis_is_incidental(analysis, *key))
            return false;
    return true;
}

static bool only_looks(const struct effects *effects)
{
    return effects->writes == STATE_VISIT && !effects->assigned.count && !effects->unknown;
}

static void add_verb(struct move_generator *generator, struct turn_context *ctx,
                     const struct verb *verb)
{
    const struct analysis *analysis = generator->analysis;
    struct effects effects = effects_of_verb(ctx->arena, ctx->game, verb);
    struct recipe recipe = {
        .verb = verb,
        .has_story_code = effects.has_story_code,
        .only_looks = only_looks(&effects) && !dict_find(&analysis->felt_verbs, verb->name),
        .strict = !verb->means && !verb->before && !any_command_matters(analysis),
        .potent = effects_change_state(&effects) || dict_find(&analysis->felt_verbs, verb->name),
    };

    generator->steps_matter |= verb->gives.count && !verb->grammar.count;
    if (is_aside(analysis, verb, &effects)) {
        if (!analysis->acts_unasked)
            return;
        recipe.potent = false;
    }
    EACH (need, &verb->needs) {
        struct goal goal = plan_goal(ctx, need->condition);
        if (goal.form == GOAL_ATTRIBUTE && !need->when &&
            game_attribute(ctx->game, goal.attribute)->fixed)
            PUSH(generator->arena, &recipe.musts, goal);
    }
    EACH (line, &verb->grammar) {
        if (is_redundant(verb, line))
            continue;
        use_line(generator, &recipe, line);
        recipe.yield = NEW(generator->arena, struct move_stats);
        PUSH(generator->arena, &generator->free, recipe);
        generator->anything_goes |= recipe.potent && (!line->library || effects.has_story_code) &&
                                    recipe.slots >> ROLE_NOUN & 1;
    }
}

/* Whether a verb may succeed only thanks to a thing that the pattern does not name, as EMPTY does
 * with whatever is in the box. */
static bool may_use_tool(struct move_generator *generator, struct turn_context *ctx,
                         const struct verb *verb)
{
    if (dict_find(&generator->analysis->toolless_verbs, verb->name))
        return false;

    struct effects effects = effects_of_verb(ctx->arena, ctx->game, verb);
    return effects.reads & STATE_ANY_THING || effects.writes & STATE_ACTIONS ||
           effects_read_roles(&effects, ROLE_SECOND, ROLE_THIRD);
}

static void add_pattern(struct move_generator *generator, struct turn_context *ctx,
                        struct recipes *recipes, const struct verb *verb, struct recipe recipe)
{
    unsigned named = 0;
    bool fitted = false;
    bool takes_noun = false;

    for (int slot = ROLE_NOUN; slot < SLOT_COUNT; slot++)
        named |= recipe.pattern->slots[slot] ? 1U << slot : 0;
    recipe.verb = verb;
    EACH (line, &verb->grammar) {
        if (is_redundant(verb, line) || (named & ~move_line_slots(line) && !line->two_words))
            continue;
        use_line(generator, &recipe, line);
        PUSH(generator->arena, recipes, recipe);
        takes_noun |= recipe.slots >> ROLE_NOUN & 1;
        fitted |= !(recipe.slots & ~named & ((1U << THING_SLOT_COUNT) - 1));
    }
    if (generator->anything_goes)
        return;

    /* If no line will do without more things than the pattern names, any thing might serve. */
    bool wild =
        !fitted || (takes_noun && !(named >> ROLE_NOUN & 1)) || may_use_tool(generator, ctx, verb);
    generator->has_wildcards |= wild;
    generator->anything_goes |= wild && recipe.potent;
}

static void add_frame(struct move_generator *generator, struct turn_context *ctx,
                      struct recipes *recipes, const struct frame *frame, const char *only_verb)
{
    struct effects effects = effects_of_frame(ctx->arena, ctx->game, frame);
    bool potent = effects_change_state(&effects);

    EACH (pattern, &frame->patterns) {
        struct recipe recipe = {
            .pattern = pattern, .potent = potent, .only_looks = only_looks(&effects)};
        if (frame->condition && !(frame->condition->roles & ~(1U << ROLE_HERE | 1U << ROLE_PLAYER)))
            recipe.condition = frame->condition;
        if (only_verb && !text_equal(only_verb, pattern->verb ? pattern->verb : ""))
            continue;

        int before = recipes->count;
        EACH (name, &generator->analysis->verbs) {
            const struct verb *verb = verb_named(ctx->game, *name);
            if (pattern->verb ? text_equal(*name, pattern->verb) : !verb->meta)
                add_pattern(generator, ctx, recipes, verb, recipe);
        }
        generator->misses_a_frame |= recipes->count == before;
        generator->misses_a_change |= recipes->count == before && potent;
    }
}

static const struct recipes *recipes_of(struct move_generator *generator, struct turn_context *ctx,
                                        const struct thing *owner)
{
    struct recipes *recipes = dict_get(&generator->owned, owner->id);

    if (!recipes) {
        struct frame_list frames = frames_of_thing(ctx, owner);
        recipes = NEW(generator->arena, struct recipes);
        EACH (frame, &frames)
            add_frame(generator, ctx, recipes, *frame, NULL);
        dict_put(generator->arena, &generator->owned, owner->def->id, recipes);
    }
    return recipes;
}

struct move_generator *generator_open(struct arena *arena, struct turn_context *ctx,
                                      const struct analysis *analysis)
{
    struct move_generator *generator = NEW(arena, struct move_generator);

    *generator = (struct move_generator){.arena = arena, .analysis = analysis};
    generator->anything_goes = analysis->uses_any_thing;
    generator->steps_matter = analysis->timed || analysis->uses_any_thing;
    EACH (name, &analysis->verbs) {
        add_verb(generator, ctx, verb_named(ctx->game, *name));
        EACH (frame, frames_of_story(ctx->game, *name))
            add_frame(generator, ctx, &generator->framed, frame, *name);
    }
    EACH (frame, frames_of_story(ctx->game, ""))
        add_frame(generator, ctx, &generator->framed, frame, "");
    EACH (entry, &analysis->members) {
        struct thing owner = {entry->key, thing_def_find(ctx->game, entry->key), .parent = NULL};
        thing_def_read(ctx->game, owner.def);
        recipes_of(generator, ctx, &owner);
    }
    return generator;
}

bool generator_fits_every_frame(const struct move_generator *generator)
{
    return !generator->misses_a_frame && !generator->has_ignored;
}

const char *generator_doubt(const struct move_generator *generator)
{
    if (generator->misses_a_change)
        return "it has a frame for a command that cannot be tried";
    return generator->analysis->reads_text && generator->takes_free_text ? CENSUS_TYPED_DOUBT
                                                                         : NULL;
}

/* Nothing in the story can tell such a thing from thin air, so it is left where it is. */
static bool is_bystander(const struct move_generator *generator, const struct indexed_thing *member)
{
    return member && member->plain && !generator->anything_goes &&
           !dict_find(&generator->analysis->named, member->id);
}

static const char *kept(struct move_generator *generator, const char *text)
{
    if (!dict_find(&generator->kept, text))
        dict_put(generator->arena, &generator->kept, text_copy(generator->arena, text), NULL);
    return dict_find(&generator->kept, text)->key;
}

static void add_word(struct round *round, struct strings *words, const char *typed)
{
    const char *word = two_word_entry(round->ctx->arena, round->ctx->game, typed);

    if (word)
        strings_add_once(round->generator->arena, words, word);
}

/* Its `words`, and any in a list among its attributes. */
static const struct strings *words_of(struct round *round, const struct thing *thing)
{
    struct move_generator *generator = round->generator;
    struct strings *words = dict_get(&generator->words, thing->id);

    if (words)
        return words;
    words = NEW(generator->arena, struct strings);
    EACH (attr, &thing->def->has)
        for (int i = 0; attr->value.type == VALUE_LIST && i < attr->value.count; i++)
            if (attr->value.items[i].type == VALUE_TEXT)
                add_word(round, words, attr->value.items[i].text);
    if (!words->count)
        EACH (word, &thing->def->words)
            add_word(round, words, *word);
    dict_put(generator->arena, &generator->words, thing->def->id, words);
    return words;
}

static bool is_fit(struct round *round, const struct recipe *recipe, enum role slot,
                   const struct thing *thing)
{
    if (round->breadth == BREADTH_RECKLESS ||
        (round->breadth == BREADTH_COMPLETE && !recipe->strict))
        return true;
    EACH (must, &recipe->musts)
        if (must->slot == slot &&
            thing_is(round->ctx->world, thing, must->attribute) == must->negated)
            return false;
    return true;
}

static struct strings words_for(struct round *round, const struct recipe *recipe)
{
    struct arena *arena = round->ctx->arena;
    bool all = round->breadth >= BREADTH_COMPLETE;
    struct strings words = {0};

    PUSH(arena, &words, "");
    if (all) {
        PUSH(arena, &words, "qzx"); /* for every word that the story does not know */
        EACH (word, &round->generator->analysis->typed_words)
            PUSH(arena, &words, *word);
    }
    if (all || !recipe->pattern)
        EACH (word, all ? &round->generator->analysis->words : &round->near_words)
            PUSH(arena, &words, *word);
    if (!all && !recipe->pattern && verb_is_go(recipe->verb))
        EACH (exit, &round->room->def->exits)
            PUSH(arena, &words, exit->direction);
    return words;
}

/* Each topic is also tried with another word, which gets it past a frame for the bare topic. */
static void add_dialogue_texts(struct round *round, struct strings *texts)
{
    struct arena *arena = round->ctx->arena;
    struct strings labels = conversation_menu(round->ctx);

    EACH (label, &labels)
        PUSH(arena, texts, kept(round->generator, *label));
    EACH (topic, &round->generator->analysis->topics) {
        PUSH(arena, texts, *topic);
        PUSH(arena, texts, kept(round->generator, text_format(arena, "%s something", *topic)));
    }
}

static struct strings texts_for(struct round *round, const struct recipe *recipe,
                                const struct move *move)
{
    struct turn_context *ctx = round->ctx;
    struct strings texts = {0};

    /* The library's orders are tried only to find out whether anyone takes them. */
    if (move->verb->rest_of_line && recipe->line->library) {
        if (round->breadth == BREADTH_COMPLETE)
            PUSH(ctx->arena, &texts, "something");
        return texts;
    }
    EACH (thing, &round->scope) {
        if ((*thing)->def->type != THING_PERSON ||
            !text_equal((*thing)->id, move->slots[ROLE_NOUN]))
            continue;
        struct strings topics = conversation_topics(ctx, *thing);
        EACH (topic, &topics)
            PUSH(ctx->arena, &texts, kept(round->generator, *topic));
    }
    EACH (text, &round->generator->analysis->texts)
        PUSH(ctx->arena, &texts, *text);
    PUSH(ctx->arena, &texts, "something");
    if (round->breadth == BREADTH_COMPLETE) {
        add_dialogue_texts(round, &texts);
        EACH (text, &round->generator->analysis->matched_texts)
            PUSH(ctx->arena, &texts, *text);
    }
    return texts;
}

static struct strings numbers_for(struct round *round, const struct recipe *recipe)
{
    struct turn_context *ctx = round->ctx;
    struct strings numbers = {0};

    for (int i = recipe->slots == 1U << ROLE_NUMBER ? conversation_menu(ctx).count : 1; i > 0; i--)
        PUSH(ctx->arena, &numbers, kept(round->generator, text_format(ctx->arena, "%d", i)));
    EACH (number, &round->generator->analysis->numbers)
        PUSH(ctx->arena, &numbers, *number);

    /* These stand for all the numbers that the story does not mention. */
    if (round->breadth == BREADTH_COMPLETE) {
        PUSH(ctx->arena, &numbers, "0");
        PUSH(ctx->arena, &numbers, "987654");
    }
    return numbers;
}

static struct strings directions_for(struct round *round, const struct recipe *recipe)
{
    struct strings directions = {0};

    /* To the library's own code, ways that lead nowhere differ only for such things as dials. */
    if (recipe->pattern || round->breadth == BREADTH_RECKLESS ||
        (round->breadth == BREADTH_COMPLETE &&
         (recipe->has_story_code || round->generator->analysis->uses_any_thing)))
        EACH (direction, game_directions(round->ctx->game))
            PUSH(round->ctx->arena, &directions, direction->name);
    else
        EACH (exit, &round->room->def->exits)
            PUSH(round->ctx->arena, &directions, exit->direction);
    return directions;
}

static struct strings options_for(struct round *round, const struct recipe *recipe,
                                  const struct move *move, enum role slot, const char *wanted)
{
    struct strings options = {0};

    if (slot == ROLE_NOUN && has_place(recipe->line)) {
        EACH (entry, &round->generator->analysis->members)
            if (((const struct indexed_thing *)entry->value)->type == THING_ROOM &&
                (round->breadth == BREADTH_COMPLETE ||
                 room_is_visited(round->ctx->world, entry->key)))
                PUSH(round->ctx->arena, &options, entry->key);
        return options;
    }
    if ((int)slot < THING_SLOT_COUNT) {
        EACH (thing, &round->scope)
            if (wanted ? text_equal((*thing)->id, wanted) ||
                             strings_find(&(*thing)->def->like, wanted) >= 0
                       : is_fit(round, recipe, slot, *thing))
                PUSH(round->ctx->arena, &options, (*thing)->def->id);
        return options;
    }
    if (wanted) {
        PUSH(round->ctx->arena, &options, wanted);
        return options;
    }
    if (slot == ROLE_TEXT)
        return recipe->line->two_words ? words_for(round, recipe) : texts_for(round, recipe, move);
    return slot == ROLE_NUMBER ? numbers_for(round, recipe) : directions_for(round, recipe);
}

/* Fills the slots from `slot` on, in every way. */
static void fill(struct round *round, const struct recipe *recipe, const struct thing *owner,
                 struct move move, int slot)
{
    while (slot < SLOT_COUNT && !(recipe->slots >> slot & 1))
        slot++;
    if (slot == SLOT_COUNT) {
        if (round->breadth != BREADTH_COMPLETE ||
            key_set_add(round->ctx->arena, &round->listed, move_hash(&move)))
            PUSH(round->ctx->arena, &round->moves, move);
        return;
    }

    const char *wanted = recipe->pattern ? recipe->pattern->slots[slot] : NULL;
    if (!wanted && recipe->pattern && recipe->line->two_words)
        wanted = recipe->pattern->slots[ROLE_DIRECTION];
    if (owner && slot < THING_SLOT_COUNT && text_equal(wanted, "self"))
        wanted = owner->id;

    struct strings options = options_for(round, recipe, &move, (enum role)slot, wanted);
    EACH (option, &options) {
        move.slots[slot] = *option;
        fill(round, recipe, owner, move, slot + 1);
    }
}

/* Of a verb's own recipe. Those with two things are many, and a story that wants one has a frame.
 */
static bool is_promising(const struct recipe *recipe)
{
    enum { FAIR_TRIAL = 60 };

    if (recipe->line->library && recipe->slots >> ROLE_SECOND & 1)
        return false;
    return recipe->musts.count || !recipe->line->library ||
           (!(recipe->slots >> ROLE_NOUN & 1) && recipe->slots >> ROLE_DIRECTION) ||
           recipe->yield->fruitful || recipe->yield->tries < FAIR_TRIAL;
}

static bool is_waiting(const struct recipe *recipe)
{
    return !recipe->slots && verb_is_wait(recipe->verb);
}

static bool is_wanted(const struct round *round, const struct recipe *recipe)
{
    if (round->breadth == BREADTH_COMPLETE)
        return recipe->pattern || recipe->potent || is_waiting(recipe) ||
               any_command_matters(round->generator->analysis) ||
               (recipe->verb->needs.count && round->generator->steps_matter);
    if (recipe->loose)
        return false;
    if (round->breadth == BREADTH_RECKLESS)
        return !recipe->pattern || recipe->pattern->verb;
    if (recipe->pattern && !recipe->pattern->verb)
        return text_among(recipe->verb->name, "examine wait");
    if (recipe->pattern)
        return (recipe->potent && !recipe->only_looks) || round->breadth >= BREADTH_CURIOUS;
    if (is_waiting(recipe))
        return true;
    return recipe->potent && !recipe->only_looks &&
           (round->breadth != BREADTH_LIKELY || is_promising(recipe));
}

struct question {
    struct turn_context *ctx;
    struct code *condition;
    bool holds;
};

static void ask(void *context)
{
    struct question *question = context;

    question->holds = ctx_holds(question->ctx, question->condition, NULL);
}

/* A faulty condition is left for the move itself to show up. */
static bool is_timely(const struct round *round, const struct recipe *recipe)
{
    struct question question = {round->ctx, recipe->condition, true};
    struct mark mark = ctx_mark(round->ctx);
    struct fault fault;

    if (!recipe->condition || round->breadth != BREADTH_LIKELY)
        return true;
    *round->ctx->run.fuel = (struct fuel){0};
    if (!fault_catch(ask, &question, &fault) && fault.kind != FAULT_STORY)
        fault_reraise(&fault);
    ctx_rollback(round->ctx, &mark);
    return question.holds;
}

static void follow(struct round *round, const struct recipes *recipes, const struct thing *owner)
{
    EACH (recipe, recipes)
        if (is_wanted(round, recipe) && is_timely(round, recipe))
            fill(round, recipe, owner,
                 (struct move){.verb = recipe->verb, .line = recipe->line, .yield = recipe->yield},
                 ROLE_NOUN);
}

struct moves generator_list(struct move_generator *generator, struct turn_context *ctx,
                            enum breadth breadth)
{
    struct thing *player = world_player(ctx->world);
    struct round round = {generator, ctx, breadth, .room = thing_room(player)};

    if (!round.room)
        return round.moves;

    struct things scope = scope_list(ctx->arena, ctx->world, player);
    EACH (thing, &scope)
        if (breadth != BREADTH_RECKLESS &&
            is_bystander(generator, dict_get(&generator->analysis->members, (*thing)->id)))
            generator->has_ignored |= generator->has_wildcards;
        else
            PUSH(ctx->arena, &round.scope, *thing);

    /* Two-word commands work by touch. */
    if (generator->analysis->words.count) {
        struct things near = scope_surroundings(ctx->arena, ctx->world, round.room);
        EACH (thing, &near)
            EACH (word, words_of(&round, *thing))
                strings_add_once(ctx->arena, &round.near_words, *word);
    }
    follow(&round, &generator->framed, NULL);
    follow(&round, recipes_of(generator, ctx, round.room), round.room);
    EACH (thing, &round.scope)
        follow(&round, recipes_of(generator, ctx, *thing), *thing);
    follow(&round, &generator->free, NULL);
    return round.moves;
}
