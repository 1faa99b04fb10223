#include "engine/turn/command_menu.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "engine/action/exits.h"
#include "engine/characters/conversation.h"
#include "engine/turn/command_text.h"
#include "engine/turn/menu_verbs.h"
#include "engine/world/scope.h"

/* With more verbs than MOST_AT_ONCE, the menu of them all is split by first letter. */
enum { MOST_SECONDS = 60, MOST_AT_ONCE = 40 };

/* A line of a verb's grammar, being filled in from the left. */
struct draft {
    struct turn_context *ctx;
    struct menu *menu;
    struct action action;
    const struct grammar_line *line;
    const char *words; /* for a topic or a direction */
};

/* The draft in words, as far as its slots are filled. */
struct wording {
    const char *label, *command;
    const char *heading; /* the label, with the noun named too */
    enum role wanted;    /* the first empty slot, or ROLE_NONE */
};

static struct wording word(const struct draft *draft)
{
    struct turn_context *ctx = draft->ctx;
    struct strings label = {0}, command = {0}, heading = {0};
    enum role wanted = ROLE_NONE;

    EACH (part, draft->line) {
        enum role slot = part->slot != ROLE_NONE && draft->line->two_words ? ROLE_NOUN : part->slot;
        const struct thing *thing =
            slot != ROLE_NONE ? world_thing_in(ctx->world, draft->action.slots[slot]) : NULL;
        const char *shown = slot != ROLE_NONE ? draft->words : part->words.items[0];

        if (part->optional || (slot != ROLE_NONE && !thing && draft->line->two_words))
            continue;
        if (!thing && !shown) {
            wanted = slot;
            break;
        }
        shown = thing ? thing_in_words(ctx, thing) : shown;
        if (slot != ROLE_NOUN)
            PUSH(ctx->arena, &label, shown);
        PUSH(ctx->arena, &heading, shown);
        PUSH(ctx->arena, &command, thing ? text_format(ctx->arena, "#%s", thing->id) : shown);
    }
    return (struct wording){text_join(ctx->arena, &label, " "),
                            text_join(ctx->arena, &command, " "),
                            text_join(ctx->arena, &heading, " "), wanted};
}

static void add(const struct draft *draft, struct menu_item item)
{
    EACH (other, &draft->menu->items)
        if (text_equal(other->label, item.label) && text_equal(other->further, item.further) &&
            text_equal(other->command, item.command))
            return;
    PUSH(draft->ctx->arena, &draft->menu->items, item);
}

/* The topics or the directions that could fill a slot. */
static struct strings words_for(const struct draft *draft, enum role slot)
{
    struct turn_context *ctx = draft->ctx;
    struct thing *noun = world_thing_in(ctx->world, draft->action.slots[ROLE_NOUN]);

    if (slot == ROLE_DIRECTION)
        return exit_list(ctx, thing_room(ctx_actor(ctx)));
    return slot == ROLE_TEXT && noun ? conversation_topics(ctx, noun) : (struct strings){0};
}

/* What no menu can finish is sent as it stands, for the parser to ask the rest. */
static void add_line(const struct draft *draft)
{
    struct arena *arena = draft->ctx->arena;
    struct wording wording = word(draft);
    struct menu_item item = {wording.label, wording.command, NULL, false};

    if (wording.wanted != ROLE_NONE)
        item.label = text_format(arena, "%s …", item.label);
    if (wording.wanted == ROLE_SECOND || words_for(draft, wording.wanted).count) {
        item.command = NULL;
        item.further =
            text_format(arena, "%d.%s", (int)(draft->line - draft->action.verb->grammar.items),
                        draft->action.verb->name);
    }
    add(draft, item);
}

static void add_second(struct draft draft, const struct thing *second, bool unlikely)
{
    draft.action.slots[ROLE_SECOND] = value_thing(second->id);
    add(&draft, (struct menu_item){thing_in_words(draft.ctx, second), word(&draft).command, NULL,
                                   unlikely});
}

/* Things with which the verb makes sense come first. The rest follow, since a frame may make sense
 * of any of them, and to list only those would give its puzzle away. */
static void fill_seconds(const struct draft *draft)
{
    struct turn_context *ctx = draft->ctx;
    struct things likely = slot_candidates(ctx, draft->action, ROLE_SECOND);
    struct things scope = scope_list(ctx->arena, ctx->world, ctx_actor(ctx));
    struct dict listed = {0};

    for (int pass = 0; pass < 2; pass++) {
        EACH (thing, pass ? &scope : &likely) {
            if (listed.count == MOST_SECONDS || dict_find(&listed, (*thing)->id) ||
                action_involves(&draft->action, *thing) || *thing == ctx_actor(ctx) ||
                !prose_may_link(ctx->world, *thing))
                continue;
            dict_put(ctx->arena, &listed, (*thing)->id, NULL);
            add_second(*draft, *thing, pass);
        }
    }
}

static void take_line(struct draft *draft, const struct verb *verb, const struct grammar_line *line)
{
    draft->action.verb = verb;
    draft->line = line;
    draft->action.undecided = 0;
    EACH (part, line)
        if (part->slot != ROLE_NONE && part->slot != ROLE_NOUN)
            draft->action.undecided |= 1U << part->slot;
}

/* The name is the one that add_line() made: a line's number, a stop and its verb. */
static void fill_further(struct draft *draft, const char *name)
{
    char *rest = NULL;
    long number = strtol(name, &rest, 10);
    const struct verb *verb = *rest == '.' ? verb_named(draft->ctx->game, rest + 1) : NULL;

    if (!verb || verb->secret || number < 0 || number >= verb->grammar.count)
        return;
    take_line(draft, verb, &verb->grammar.items[number]);

    struct wording wording = word(draft);
    struct strings words = words_for(draft, wording.wanted);
    draft->menu->heading = text_format(draft->ctx->arena, "%s …", wording.heading);
    if (wording.wanted == ROLE_SECOND)
        fill_seconds(draft);
    EACH (each, &words) {
        draft->words = *each;
        add(draft, (struct menu_item){text_copy(draft->ctx->arena, *each), word(draft).command,
                                      NULL, false});
    }
}

/* Not where no second thing could make sense. Where just one does, the whole command is offered
 * beside the way to the others. */
static void add_two_nouns(const struct draft *draft, const struct menu_verb *fitting)
{
    struct things seconds = slot_candidates(draft->ctx, draft->action, ROLE_SECOND);

    if (seconds.count == 1 && prose_may_link(draft->ctx->world, seconds.items[0])) {
        struct draft whole = *draft;
        whole.action.slots[ROLE_SECOND] = value_thing(seconds.items[0]->id);
        add_line(&whole);
    }
    if (seconds.count || fitting->framed || menu_verb_has_target(draft->ctx, fitting->verb))
        add_line(draft);
}

static int by_label(const void *a, const void *b)
{
    return strcmp(((const struct menu_item *)a)->label, ((const struct menu_item *)b)->label);
}

static void sort(struct menu *menu)
{
    if (menu->items.count)
        qsort(menu->items.items, (size_t)menu->items.count, sizeof *menu->items.items, by_label);
}

static void fill_first(struct draft *draft, const struct thing *thing)
{
    struct menu_verbs fittings = menu_verbs_for(draft->ctx, thing);

    EACH (fitting, &fittings) {
        take_line(draft, fitting->verb, fitting->line);
        if (!menu_verb_applies(draft->ctx, draft->action, fitting))
            continue;
        if (word(draft).wanted == ROLE_SECOND)
            add_two_nouns(draft, fitting);
        else
            add_line(draft);
    }
    if (!thing)
        sort(draft->menu);
    add(draft, (struct menu_item){"more …", NULL, MENU_ALL, true});
}

/* Keeps the verbs that begin with a letter, which may be "", and follows them with the alphabet. */
static void split_by_letter(const struct draft *draft, const char *letter)
{
    struct arena *arena = draft->ctx->arena;
    struct menu whole = *draft->menu;

    *draft->menu = (struct menu){.thing = whole.thing, .heading = whole.heading};
    EACH (item, &whole.items)
        if (*letter && text_starts(item->label, letter))
            add(draft, *item);
    EACH (item, &whole.items) {
        const char *rest = item->label;
        utf8_next(&rest);
        const char *first = text_slice(arena, item->label, (size_t)(rest - item->label));
        add(draft, (struct menu_item){utf8_capitalise(arena, first), NULL,
                                      text_format(arena, MENU_ALL "%s", first), *letter});
    }
}

static void fill_all(struct draft *draft, const struct thing *thing, const char *letter)
{
    struct verbs verbs = menu_verbs_all(draft->ctx->arena, draft->ctx->game);

    EACH (verb, &verbs) {
        const struct grammar_line *lines[] = {
            menu_verb_line(*verb, thing ? SLOTS_NOUN : SLOTS_NONE),
            thing ? menu_verb_line(*verb, SLOTS_TWO_NOUNS) : NULL,
        };
        for (int i = 0; i < COUNT_OF(lines); i++) {
            if (!lines[i])
                continue;
            take_line(draft, *verb, lines[i]);
            add_line(draft);
        }
    }
    sort(draft->menu);
    if (draft->menu->items.count > MOST_AT_ONCE)
        split_by_letter(draft, letter);
}

void menu_fill(struct turn_context *ctx, struct thing *thing, const char *name, struct menu *menu)
{
    struct draft draft = {ctx, menu, ctx->idle, NULL, NULL};

    if (thing)
        draft.action.slots[ROLE_NOUN] = value_thing(thing->id);
    if (!name)
        fill_first(&draft, thing);
    else if (text_starts(name, MENU_ALL))
        fill_all(&draft, thing, name + strlen(MENU_ALL));
    else
        fill_further(&draft, name);
}

bool menu_is_examine(const char *command)
{
    return text_starts(command, VERB_EXAMINE " ");
}

struct strings menu_verb_words(struct arena *arena, struct game *game)
{
    struct verbs verbs = menu_verbs_all(arena, game);
    struct dict words = {0};
    struct strings listed = {0};

    EACH (verb, &verbs)
        if ((*verb)->grammar.count && (*verb)->grammar.items->items->slot == ROLE_NONE)
            dict_put(arena, &words, (*verb)->grammar.items->items->words.items[0], NULL);
    EACH (each, verbs_first_words(game))
        dict_put(arena, &words, *each, NULL);
    EACH (entry, &words)
        PUSH(arena, &listed, text_copy(arena, entry->key));
    return listed;
}
