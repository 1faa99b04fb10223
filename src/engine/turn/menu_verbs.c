/* Gathers a menu's verbs from the game's index of them and from frames. */
#include "engine/turn/menu_verbs.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/world/scope.h"

static bool has_slots(const struct grammar_line *line, enum slot_pattern slots)
{
    const struct grammar_part *first = line->items;

    while (first < line->items + line->count - 1 && first->slot == ROLE_NONE)
        first++;
    if (line->phrasing)
        return false;
    if (line->two_words)
        return slots != SLOTS_TWO_NOUNS;
    if (slots == SLOTS_NONE)
        return first->slot == ROLE_NONE;
    return first->slot == ROLE_NOUN && !first->place &&
           (slots == SLOTS_NOUN || grammar_has_slot(line, ROLE_SECOND));
}

const struct grammar_line *menu_verb_line(const struct verb *verb, enum slot_pattern slots)
{
    EACH (line, &verb->grammar)
        if (has_slots(line, slots))
            return line;
    return NULL;
}

static void add(struct arena *arena, struct menu_verbs *entries, const struct verb *verb,
                enum slot_pattern slots, bool framed)
{
    const struct grammar_line *line = verb && !verb->secret ? menu_verb_line(verb, slots) : NULL;

    EACH (other, entries) {
        if (other->line == line) {
            other->framed |= framed;
            return;
        }
    }
    if (line)
        PUSH(arena, entries, (struct menu_verb){verb, line, framed});
}

/* Adds the verbs that the frames of `owner`, which is the thing or its room, name with the
 * thing. A frame's patterns are synonyms, so only the first that names the thing is used. */
static void add_framed(struct turn_context *ctx, struct menu_verbs *entries,
                       const struct thing *thing, const struct thing *owner)
{
    struct frame_list frames = frames_of_thing(ctx, owner);

    EACH (frame, &frames) {
        EACH (pattern, &(*frame)->patterns) {
            const char *noun = pattern->slots[ROLE_NOUN];
            const struct verb *verb = pattern->verb ? verb_named(ctx->game, pattern->verb) : NULL;
            if (!verb || verb->secret ||
                !(text_equal(noun, thing->id) || (owner == thing && text_equal(noun, "self"))))
                continue;
            add(ctx->arena, entries, verb,
                pattern->slots[ROLE_SECOND] ? SLOTS_TWO_NOUNS : SLOTS_NOUN, true);
            break;
        }
    }
}

struct menu_verbs menu_verbs_for(struct turn_context *ctx, const struct thing *thing)
{
    const struct thing *room = thing_room(ctx_actor(ctx));
    enum slot_pattern slots = thing ? SLOTS_NOUN : SLOTS_NONE;
    struct menu_verbs entries = {0};

    /* EXAMINE is always first, because the page may play it when the menu is opened. */
    if (thing)
        add(ctx->arena, &entries, verb_named(ctx->game, VERB_EXAMINE), slots, false);
    EACH (verb, verbs_by_capability(ctx->game, ""))
        add(ctx->arena, &entries, *verb, slots, false);
    if (!thing)
        return entries;
    EACH (attr, &thing->def->has)
        if (value_is_true(attr->value))
            EACH (verb, verbs_by_capability(ctx->game, attr->key))
                add(ctx->arena, &entries, *verb, slots, false);
    add_framed(ctx, &entries, thing, thing);
    if (room)
        add_framed(ctx, &entries, thing, room);
    return entries;
}

bool menu_verb_applies(struct turn_context *ctx, struct action action,
                       const struct menu_verb *entry)
{
    const struct verb *verb = entry->verb;

    if ((!verb->offer || entry->framed) && plan_assess(ctx, action) >= PLAN_BLOCKED)
        return true;
    return verb->offer && ctx_holds_for(ctx, action, verb->offer);
}

bool menu_verb_has_target(struct turn_context *ctx, const struct verb *verb)
{
    struct things scope = scope_list(ctx->arena, ctx->world, ctx_actor(ctx));

    EACH (thing, &scope) {
        struct frame_list frames = frames_of_thing(ctx, *thing);
        EACH (frame, &frames)
            EACH (pattern, &(*frame)->patterns)
                if (text_equal(pattern->verb, verb->name) &&
                    text_equal(pattern->slots[ROLE_SECOND], "self"))
                    return true;
    }
    return false;
}

struct verbs menu_verbs_all(struct arena *arena, struct game *game)
{
    struct verbs verbs = {0};
    struct dict met = {0};

    EACH (word, verbs_first_words(game)) {
        EACH (verb, verbs_by_word(game, *word)) {
            if (!(*verb)->secret && !dict_find(&met, (*verb)->name))
                PUSH(arena, &verbs, *verb);
            dict_put(arena, &met, (*verb)->name, NULL);
        }
    }
    return verbs;
}
