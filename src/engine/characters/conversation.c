#include "engine/characters/conversation.h"

#include "engine/action/print.h"
#include "engine/characters/dialogue_choices.h"
#include "engine/characters/say_line.h"
#include "engine/parser/vocabulary.h"
#include "engine/world/feeling.h"
#include "engine/world/scope.h"

static struct value recall(struct turn_context *ctx, const char *key)
{
    return thing_get(ctx->world, world_turn_state(ctx->world), key);
}

static void keep(struct turn_context *ctx, const char *key, struct value value)
{
    thing_set(ctx->world, world_turn_state(ctx->world), key, value);
}

static struct strings recall_names(struct turn_context *ctx, const char *key)
{
    struct value names = recall(ctx, key);

    return text_split(ctx->arena, names.type == VALUE_TEXT ? names.text : "", " ");
}

static void keep_names(struct turn_context *ctx, const char *key, const struct strings *names)
{
    keep(ctx, key, names->count ? value_text(text_join(ctx->arena, names, " ")) : NOTHING);
}

void conversation_close(struct turn_context *ctx)
{
    keep(ctx, KEY_CONVERSANT, NOTHING);
    keep(ctx, KEY_MENU, NOTHING);
    keep(ctx, KEY_SUBDIALOGS, NOTHING);
    keep(ctx, KEY_TOGETHER, NOTHING);
}

bool conversation_is_with(struct turn_context *ctx, const struct thing *person)
{
    return value_equal(recall(ctx, KEY_CONVERSANT), value_thing(person->id));
}

static struct dialogue_nodes open_menu(struct turn_context *ctx, const struct strings *names)
{
    struct dialogue_nodes menu = {0};

    EACH (name, names) {
        const struct dialogue_node *node = dialogue_node(ctx->game, *name);
        if (node && choice_is_players(ctx, node) && choice_is_open(ctx, node))
            PUSH(ctx->arena, &menu, node);
    }
    return menu;
}

static struct dialogue_nodes menu_now(struct turn_context *ctx)
{
    struct strings names = ctx_ending(ctx) ? (struct strings){0} : recall_names(ctx, KEY_MENU);

    return open_menu(ctx, &names);
}

static void speak(struct turn_context *ctx, const struct dialogue_node *node)
{
    struct thing *speaker = choice_self(ctx, node);
    struct thing *hearer = node->hearer ? choice_person(ctx, node, node->hearer) : NULL;

    if (hearer && speaker == world_player(ctx->world))
        keep(ctx, KEY_CONVERSANT, value_thing(hearer->id));
    if (speaker && (node->cue || node->direction))
        voice_speak(ctx, (struct utterance){speaker, hearer, node->cue, node->direction,
                                            &node->keywords, node->audio ? node->name : NULL});
}

/* Returns false if the node's own code has ended the talk, or begun another. */
static bool enter(struct turn_context *ctx, const struct dialogue_node *node)
{
    int talks = ctx->flags.talks_begun;

    choice_use(ctx, node);
    if (node->kind == DIALOGUE_ITEM)
        speak(ctx, node);
    EACH (weight, &node->effect) {
        struct thing *person = choice_person(ctx, node, weight->whose);
        if (person && weight->feeling)
            feeling_add(ctx->world, person, weight->feeling, weight->amount);
    }
    if (node->kind == DIALOGUE_END) {
        struct value parting[] = {value_plain(ctx->arena, node->target),
                                  value_plain(ctx->arena, voice_plain(ctx, node->direction, NULL))};
        thing_set(ctx->world, world_globals(ctx->world), KEY_PARTING,
                  value_list(&(struct values){parting, COUNT_OF(parting), 0}));
    }
    ctx_run(ctx, node->effect_code, choice_self(ctx, node));
    if (ctx_ending(ctx))
        conversation_close(ctx);
    return talks == ctx->flags.talks_begun && recall(ctx, KEY_CONVERSANT).type == VALUE_THING;
}

static void descend(struct turn_context *ctx, const struct dialogue_node *subdialog)
{
    struct strings within = recall_names(ctx, KEY_SUBDIALOGS);

    if (within.count == LIMIT_NESTING)
        fault_raise(FAULT_STORY, "subdialogs are nested more than %d deep at \"%s\"", LIMIT_NESTING,
                    subdialog->name);
    PUSH(ctx->arena, &within, subdialog->name);
    keep_names(ctx, KEY_SUBDIALOGS, &within);
}

/* The subdialog that has just ended, or null if it was the whole talk. */
static const struct dialogue_node *ascend(struct turn_context *ctx)
{
    struct strings within = recall_names(ctx, KEY_SUBDIALOGS);

    if (!within.count)
        return NULL;
    within.count--;
    keep_names(ctx, KEY_SUBDIALOGS, &within);
    return dialogue_node(ctx->game, within.items[within.count]);
}

/* The node to enter after this one; or null, with the menu open or the talk closed. Running out of
 * options is an end with no value. */
static const struct dialogue_node *onward(struct turn_context *ctx,
                                          const struct dialogue_node *node)
{
    const char *value = node->kind == DIALOGUE_END ? node->target : NULL;

    if (node->kind == DIALOGUE_SUBDIALOG)
        descend(ctx, node);
    if (node->kind == DIALOGUE_SUBDIALOG || node->kind == DIALOGUE_REFERENCE)
        return choice_node(ctx, node->target);
    for (node = value ? ascend(ctx) : node; node; node = ascend(ctx), value = NULL) {
        const struct strings *branch = value ? dict_get(&node->after, value) : NULL;
        const struct strings *names = branch ? branch : &node->next;
        const struct dialogue_node *chosen = choice_automatic(ctx, names, node->draw);
        if (chosen)
            return chosen;
        if (open_menu(ctx, names).count) {
            keep_names(ctx, KEY_MENU, names);
            return NULL;
        }
    }
    conversation_close(ctx);
    return NULL;
}

/* Whoever set it off, a talk is the player's to hear, and the player is its actor. */
static void walk(struct turn_context *ctx, const struct dialogue_node *node)
{
    struct action talking = *ctx->action;

    talking.slots[ROLE_ACTOR] = ctx->idle.slots[ROLE_ACTOR];
    talking.source = NULL;
    talking.redirected = false;
    ctx_push(ctx, &talking);
    keep(ctx, KEY_MENU, NOTHING);
    while (node && enter(ctx, node))
        node = onward(ctx, node);
    ctx_pop(ctx);
}

void conversation_begin(struct turn_context *ctx, const struct dialogue_node *node,
                        struct thing *person)
{
    person = person ? person : world_thing(ctx->world, node->person);
    conversation_close(ctx);
    ctx->flags.talks_begun++;
    keep(ctx, KEY_CONVERSANT, value_thing(person->id));
    keep(ctx, KEY_TOGETHER, value_truth(scope_is_near(world_player(ctx->world), person)));
    walk(ctx, node);
}

/* How many words the longest of a node's topics has, of those that are wholly in what was asked. */
static int topic_fit(struct turn_context *ctx, const struct dialogue_node *node, const char *asked)
{
    int best = 0;

    EACH (topic, &node->topics) {
        struct strings words = text_split(ctx->arena, words_key(ctx->arena, *topic), " ");
        int found = 0;
        EACH (word, &words)
            found += vocabulary_is_article(*word) || text_among(*word, asked) ||
                     text_among(text_format(ctx->arena, "%ss", *word), asked);
        best = found == words.count && found > best ? found : best;
    }
    return best;
}

/* Conditions are weighed as if the talk had begun, since they may speak of the conversant. */
static struct dialogue_nodes open_entries(struct turn_context *ctx, struct thing *person)
{
    const struct strings *names = dialogue_entries(ctx->game, person->id);
    struct mark mark = ctx_mark(ctx);
    struct dialogue_nodes entries = {0};

    keep(ctx, KEY_CONVERSANT, value_thing(person->id));
    EACH (name, names)
        if (choice_is_open(ctx, choice_node(ctx, *name)))
            PUSH(ctx->arena, &entries, choice_node(ctx, *name));
    ctx_rollback(ctx, &mark);
    return entries;
}

const struct dialogue_node *conversation_entry(struct turn_context *ctx, struct thing *person,
                                               const char *topic)
{
    struct dialogue_nodes entries = open_entries(ctx, person);
    const char *asked = topic ? words_key(ctx->arena, topic) : NULL;
    const struct dialogue_node *best = NULL;
    int best_fit = 0;

    EACH (entry, &entries) {
        int fit =
            asked ? topic_fit(ctx, *entry, asked) : !(*entry)->topics.count && !(*entry)->secret;
        best = fit > best_fit ? *entry : best;
        best_fit = fit > best_fit ? fit : best_fit;
    }
    return best;
}

struct strings conversation_topics(struct turn_context *ctx, struct thing *person)
{
    struct dialogue_nodes entries = open_entries(ctx, person);
    struct strings topics = {0};

    EACH (entry, &entries)
        if ((*entry)->topics.count && !(*entry)->secret)
            strings_add_once(ctx->arena, &topics, (*entry)->topics.items[0]);
    return topics;
}

struct strings conversation_menu(struct turn_context *ctx)
{
    struct mark mark = ctx_mark(ctx);
    struct dialogue_nodes menu = menu_now(ctx);
    struct strings labels = {0};

    EACH (node, &menu)
        PUSH(ctx->arena, &labels, choice_label(ctx, *node));
    ctx_rollback(ctx, &mark);
    return labels;
}

bool conversation_choose(struct turn_context *ctx, int number)
{
    struct dialogue_nodes menu = menu_now(ctx);

    if (number < 1 || number > menu.count)
        return false;
    walk(ctx, menu.items[number - 1]);
    return true;
}

int conversation_choice_for(struct turn_context *ctx, const char *words, bool whole)
{
    struct strings labels = conversation_menu(ctx);
    const char *key = words_key(ctx->arena, words);
    struct strings typed = text_split(ctx->arena, key, " ");
    int found = 0;
    int count = 0;

    for (int i = 0; i < labels.count; i++) {
        const char *label = words_key(ctx->arena, labels.items[i]);
        bool all = whole ? typed.count > 1 && text_starts(label, key) : typed.count > 0;
        if (typed.count && text_equal(label, key))
            return i + 1;
        EACH (word, &typed)
            all = all && text_among(*word, label);
        found = all ? i + 1 : found;
        count += all;
    }
    return count == 1 ? found : 0;
}

void conversation_check(struct turn_context *ctx)
{
    struct thing *person = world_thing_in(ctx->world, recall(ctx, KEY_CONVERSANT));

    if (person && (!menu_now(ctx).count || (value_is_true(recall(ctx, KEY_TOGETHER)) &&
                                            !scope_is_near(world_player(ctx->world), person))))
        conversation_close(ctx);
}

void conversation_show_menu(struct turn_context *ctx)
{
    struct strings labels = conversation_menu(ctx);

    ctx->flags.apart = ctx->flags.apart || labels.count;
    for (int i = 0; i < labels.count; i++)
        print_message(ctx, SPAN_MENU, MSG_CHOICE,
                      (struct value[]){value_int(i + 1), value_plain(ctx->arena, labels.items[i])});
}

struct value conversation_parting(struct turn_context *ctx, bool direction)
{
    struct value parting = thing_get(ctx->world, world_globals(ctx->world), KEY_PARTING);

    return parting.count ? parting.items[direction] : NOTHING;
}
