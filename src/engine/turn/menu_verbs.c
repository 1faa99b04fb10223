#include "engine/turn/menu_verbs.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/world/scope.h"

static bool has_shape(const struct grammar_line *line, enum slot_pattern shape)
{
    const struct grammar_part *first = line->items;

    while (first < line->items + line->count - 1 && first->slot == ROLE_NONE)
        first++;
    if (line->phrasing)
        return false;
    if (line->two_words)
        return shape != SLOTS_TWO_NOUNS;
    if (shape == SLOTS_NONE)
        return first->slot == ROLE_NONE;
    return first->slot == ROLE_NOUN && !first->place &&
           (shape == SLOTS_NOUN || grammar_has_slot(line, ROLE_SECOND));
}

const struct grammar_line *menu_verb_line(const struct verb *verb, enum slot_pattern shape)
{
    EACH (line, &verb->grammar)
        if (has_shape(line, shape))
            return line;
    return NULL;
}

static void add(struct arena *arena, struct menu_verbs *fittings, const struct verb *verb,
                enum slot_pattern shape, bool framed)
{
    const struct grammar_line *line = verb && !verb->secret ? menu_verb_line(verb, shape) : NULL;

    EACH (other, fittings) {
        if (other->line == line) {
            other->framed |= framed;
            return;
        }
    }
    if (line)
        PUSH(arena, fittings, (struct menu_verb){verb, line, framed});
}

/* `owner` is the thing itself or the room. A frame's later patterns are other ways to the same end,
 * so only the first is taken. */
static void add_framed(struct turn_context *ctx, struct menu_verbs *fittings,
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
            add(ctx->arena, fittings, verb,
                pattern->slots[ROLE_SECOND] ? SLOTS_TWO_NOUNS : SLOTS_NOUN, true);
            break;
        }
    }
}

struct menu_verbs menu_verbs_for(struct turn_context *ctx, const struct thing *thing)
{
    const struct thing *room = thing_room(ctx_actor(ctx));
    enum slot_pattern shape = thing ? SLOTS_NOUN : SLOTS_NONE;
    struct menu_verbs fittings = {0};

    /* Looking comes first, whatever else the story has added: a page may do it on a click. */
    if (thing)
        add(ctx->arena, &fittings, verb_named(ctx->game, VERB_EXAMINE), shape, false);
    EACH (verb, verbs_by_capability(ctx->game, ""))
        add(ctx->arena, &fittings, *verb, shape, false);
    if (!thing)
        return fittings;
    EACH (attr, &thing->def->has)
        if (value_is_true(attr->value))
            EACH (verb, verbs_by_capability(ctx->game, attr->key))
                add(ctx->arena, &fittings, *verb, shape, false);
    add_framed(ctx, &fittings, thing, thing);
    if (room)
        add_framed(ctx, &fittings, thing, room);
    return fittings;
}

/* A verb's `offer` has the last word, unless a frame names the verb. */
bool menu_verb_applies(struct turn_context *ctx, struct action action,
                       const struct menu_verb *fitting)
{
    const struct verb *verb = fitting->verb;

    if ((!verb->offer || fitting->framed) && plan_assess(ctx, action) >= PLAN_BLOCKED)
        return true;
    if (!verb->offer)
        return false;

    struct mark mark = ctx_mark(ctx);
    ctx_push(ctx, &action);
    bool offered = ctx_holds(ctx, verb->offer, NULL);
    ctx_rollback(ctx, &mark);
    return offered;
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
