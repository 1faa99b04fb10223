#include "engine/characters/conversation.h"

#include "engine/action/print.h"
#include "engine/parser/vocabulary.h"
#include "engine/characters/dialogue_choices.h"
#include "engine/characters/say_line.h"
#include "engine/world/feeling.h"
#include "engine/world/scope.h"

static struct value recall(struct stage *stage, const char *key)
{
    return thing_get(stage->world, world_memory(stage->world), key);
}

static void keep(struct stage *stage, const char *key, struct value value)
{
    thing_set(stage->world, world_memory(stage->world), key, value);
}

static struct strings recall_names(struct stage *stage, const char *key)
{
    struct value names = recall(stage, key);

    return text_split(stage->arena, names.type == VALUE_TEXT ? names.text : "", " ");
}

static void keep_names(struct stage *stage, const char *key, const struct strings *names)
{
    keep(stage, key, names->count ? value_text(text_join(stage->arena, names, " ")) : NOTHING);
}

void talk_close(struct stage *stage)
{
    keep(stage, KEY_CONVERSANT, NOTHING);
    keep(stage, KEY_MENU, NOTHING);
    keep(stage, KEY_SUBDIALOGS, NOTHING);
    keep(stage, KEY_TOGETHER, NOTHING);
}

bool talk_is_with(struct stage *stage, const struct thing *person)
{
    return value_equal(recall(stage, KEY_CONVERSANT), value_thing(person->id));
}

static struct options open_menu(struct stage *stage, const struct strings *names)
{
    struct options menu = {0};

    EACH (name, names) {
        const struct dialogue_node *node = dialogue_node(stage->game, *name);
        if (node && options_is_players(stage, node) && options_is_open(stage, node))
            PUSH(stage->arena, &menu, node);
    }
    return menu;
}

static struct options menu_now(struct stage *stage)
{
    struct strings names =
        stage_ending(stage) ? (struct strings){0} : recall_names(stage, KEY_MENU);

    return open_menu(stage, &names);
}

static void speak(struct stage *stage, const struct dialogue_node *node)
{
    struct thing *speaker = options_self(stage, node);
    struct thing *hearer = node->hearer ? options_person(stage, node, node->hearer) : NULL;

    if (hearer && speaker == world_player(stage->world))
        keep(stage, KEY_CONVERSANT, value_thing(hearer->id));
    if (speaker && (node->cue || node->direction))
        voice_speak(stage, (struct utterance){speaker, hearer, node->cue, node->direction,
                                              &node->keywords, node->audio ? node->name : NULL});
}

/* Returns false if the node's own code has ended the talk, or begun another. */
static bool enter(struct stage *stage, const struct dialogue_node *node)
{
    int talks = stage->notes.talks_begun;

    options_use(stage, node);
    if (node->kind == DIALOGUE_ITEM)
        speak(stage, node);
    EACH (weight, &node->effect) {
        struct thing *person = options_person(stage, node, weight->whose);
        if (person && weight->feeling)
            feeling_add(stage->world, person, weight->feeling, weight->amount);
    }
    if (node->kind == DIALOGUE_END) {
        struct value parting[] = {
            value_plain(stage->arena, node->target),
            value_plain(stage->arena, voice_plain(stage, node->direction, NULL))};
        thing_set(stage->world, world_story(stage->world), KEY_PARTING,
                  value_list(&(struct values){parting, COUNT_OF(parting), 0}));
    }
    stage_run(stage, node->effect_code, options_self(stage, node));
    if (stage_ending(stage))
        talk_close(stage);
    return talks == stage->notes.talks_begun && recall(stage, KEY_CONVERSANT).type == VALUE_THING;
}

static void descend(struct stage *stage, const struct dialogue_node *subdialog)
{
    struct strings within = recall_names(stage, KEY_SUBDIALOGS);

    if (within.count == LIMIT_NESTING)
        fault_raise(FAULT_STORY, "subdialogs are nested more than %d deep at \"%s\"", LIMIT_NESTING,
                    subdialog->name);
    PUSH(stage->arena, &within, subdialog->name);
    keep_names(stage, KEY_SUBDIALOGS, &within);
}

/* The subdialog that has just ended, or null if it was the whole talk. */
static const struct dialogue_node *ascend(struct stage *stage)
{
    struct strings within = recall_names(stage, KEY_SUBDIALOGS);

    if (!within.count)
        return NULL;
    within.count--;
    keep_names(stage, KEY_SUBDIALOGS, &within);
    return dialogue_node(stage->game, within.items[within.count]);
}

/* The node to enter after this one; or null, with the menu open or the talk closed. Running out of
 * options is an end with no value. */
static const struct dialogue_node *onward(struct stage *stage, const struct dialogue_node *node)
{
    const char *value = node->kind == DIALOGUE_END ? node->target : NULL;

    if (node->kind == DIALOGUE_SUBDIALOG)
        descend(stage, node);
    if (node->kind == DIALOGUE_SUBDIALOG || node->kind == DIALOGUE_REFERENCE)
        return options_node(stage, node->target);
    for (node = value ? ascend(stage) : node; node; node = ascend(stage), value = NULL) {
        const struct strings *branch = value ? map_get(&node->after, value) : NULL;
        const struct strings *names = branch ? branch : &node->next;
        const struct dialogue_node *chosen = options_choose(stage, names, node->draw);
        if (chosen)
            return chosen;
        if (open_menu(stage, names).count) {
            keep_names(stage, KEY_MENU, names);
            return NULL;
        }
    }
    talk_close(stage);
    return NULL;
}

/* Whoever set it off, a talk is the player's to hear, and the player is its actor. */
static void walk(struct stage *stage, const struct dialogue_node *node)
{
    struct action talking = *stage->action;

    talking.slots[ROLE_ACTOR] = stage->idle.slots[ROLE_ACTOR];
    talking.source = NULL;
    talking.redirected = false;
    stage_push(stage, &talking);
    keep(stage, KEY_MENU, NOTHING);
    while (node && enter(stage, node))
        node = onward(stage, node);
    stage_pop(stage);
}

void talk_begin(struct stage *stage, const struct dialogue_node *node, struct thing *person)
{
    person = person ? person : world_thing(stage->world, node->person);
    talk_close(stage);
    stage->notes.talks_begun++;
    keep(stage, KEY_CONVERSANT, value_thing(person->id));
    keep(stage, KEY_TOGETHER, value_truth(scope_is_near(world_player(stage->world), person)));
    walk(stage, node);
}

/* How many words the longest of a node's topics has, of those that are wholly in what was asked. */
static int topic_fit(struct stage *stage, const struct dialogue_node *node, const char *asked)
{
    int best = 0;

    EACH (topic, &node->topics) {
        struct strings words = text_split(stage->arena, words_key(stage->arena, *topic), " ");
        int found = 0;
        EACH (word, &words)
            found += vocabulary_is_article(*word) || text_among(*word, asked) ||
                     text_among(text_format(stage->arena, "%ss", *word), asked);
        best = found == words.count && found > best ? found : best;
    }
    return best;
}

/* Conditions are weighed as if the talk had begun, since they may speak of the conversant. */
static struct options open_entries(struct stage *stage, struct thing *person)
{
    const struct strings *names = dialogue_entries(stage->game, person->id);
    struct mark mark = stage_mark(stage);
    struct options entries = {0};

    keep(stage, KEY_CONVERSANT, value_thing(person->id));
    EACH (name, names)
        if (options_is_open(stage, options_node(stage, *name)))
            PUSH(stage->arena, &entries, options_node(stage, *name));
    stage_rollback(stage, &mark);
    return entries;
}

const struct dialogue_node *talk_entry(struct stage *stage, struct thing *person, const char *topic)
{
    struct options entries = open_entries(stage, person);
    const char *asked = topic ? words_key(stage->arena, topic) : NULL;
    const struct dialogue_node *best = NULL;
    int best_fit = 0;

    EACH (entry, &entries) {
        int fit =
            asked ? topic_fit(stage, *entry, asked) : !(*entry)->topics.count && !(*entry)->secret;
        best = fit > best_fit ? *entry : best;
        best_fit = fit > best_fit ? fit : best_fit;
    }
    return best;
}

struct strings talk_topics(struct stage *stage, struct thing *person)
{
    struct options entries = open_entries(stage, person);
    struct strings topics = {0};

    EACH (entry, &entries)
        if ((*entry)->topics.count && !(*entry)->secret)
            strings_add_once(stage->arena, &topics, (*entry)->topics.items[0]);
    return topics;
}

struct strings talk_menu(struct stage *stage)
{
    struct mark mark = stage_mark(stage);
    struct options menu = menu_now(stage);
    struct strings labels = {0};

    EACH (node, &menu)
        PUSH(stage->arena, &labels, options_label(stage, *node));
    stage_rollback(stage, &mark);
    return labels;
}

bool talk_choose(struct stage *stage, int number)
{
    struct options menu = menu_now(stage);

    if (number < 1 || number > menu.count)
        return false;
    walk(stage, menu.items[number - 1]);
    return true;
}

int talk_choice_for(struct stage *stage, const char *words, bool whole)
{
    struct strings labels = talk_menu(stage);
    const char *key = words_key(stage->arena, words);
    struct strings typed = text_split(stage->arena, key, " ");
    int found = 0;
    int count = 0;

    for (int i = 0; i < labels.count; i++) {
        const char *label = words_key(stage->arena, labels.items[i]);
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

void talk_review(struct stage *stage)
{
    struct thing *person = world_thing_in(stage->world, recall(stage, KEY_CONVERSANT));

    if (person && (!menu_now(stage).count || (value_is_true(recall(stage, KEY_TOGETHER)) &&
                                              !scope_is_near(world_player(stage->world), person))))
        talk_close(stage);
}

void talk_show_menu(struct stage *stage)
{
    struct strings labels = talk_menu(stage);

    stage->notes.apart = stage->notes.apart || labels.count;
    for (int i = 0; i < labels.count; i++)
        speech_message(
            stage, SPAN_MENU, "choice",
            (struct value[]){value_whole(i + 1), value_plain(stage->arena, labels.items[i])});
}

struct value talk_parting(struct stage *stage, bool direction)
{
    struct value parting = thing_get(stage->world, world_story(stage->world), KEY_PARTING);

    return parting.count ? parting.items[direction] : NOTHING;
}
