#include "engine/turn/menu_verbs.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/world/scope.h"

static bool has_shape(const struct grammar_line *line, enum shape shape)
{
    const struct grammar_part *first = line->items;

    while (first < line->items + line->count - 1 && first->slot == ROLE_NONE)
        first++;
    if (line->phrasing)
        return false;
    if (line->two_words)
        return shape != SHAPE_TWO_NOUNS;
    if (shape == SHAPE_BARE)
        return first->slot == ROLE_NONE;
    return first->slot == ROLE_NOUN && !first->place &&
           (shape == SHAPE_NOUN || grammar_has_slot(line, ROLE_SECOND));
}

const struct grammar_line *fitting_line(const struct verb *verb, enum shape shape)
{
    EACH (line, &verb->grammar)
        if (has_shape(line, shape))
            return line;
    return NULL;
}

static void add(struct arena *arena, struct fittings *fittings, const struct verb *verb,
                enum shape shape, bool framed)
{
    const struct grammar_line *line = verb && !verb->secret ? fitting_line(verb, shape) : NULL;

    EACH (other, fittings) {
        if (other->line == line) {
            other->framed |= framed;
            return;
        }
    }
    if (line)
        PUSH(arena, fittings, (struct fitting){verb, line, framed});
}

/* `owner` is the thing itself or the room. A frame's later patterns are other ways to the same end,
 * so only the first is taken. */
static void add_framed(struct stage *stage, struct fittings *fittings, const struct thing *thing,
                       const struct thing *owner)
{
    struct frame_list frames = cues_frames_of(stage, owner);

    EACH (frame, &frames) {
        EACH (pattern, &(*frame)->patterns) {
            const char *noun = pattern->slots[ROLE_NOUN];
            const struct verb *verb = pattern->verb ? verb_named(stage->game, pattern->verb) : NULL;
            if (!verb || verb->secret ||
                !(text_equal(noun, thing->id) || (owner == thing && text_equal(noun, "self"))))
                continue;
            add(stage->arena, fittings, verb,
                pattern->slots[ROLE_SECOND] ? SHAPE_TWO_NOUNS : SHAPE_NOUN, true);
            break;
        }
    }
}

struct fittings fitting_verbs(struct stage *stage, const struct thing *thing)
{
    const struct thing *room = thing_room(stage_actor(stage));
    enum shape shape = thing ? SHAPE_NOUN : SHAPE_BARE;
    struct fittings fittings = {0};

    /* Looking comes first, whatever else the story has added: a page may do it on a click. */
    if (thing)
        add(stage->arena, &fittings, verb_named(stage->game, "examine"), shape, false);
    EACH (verb, verbs_by_capability(stage->game, ""))
        add(stage->arena, &fittings, *verb, shape, false);
    if (!thing)
        return fittings;
    EACH (setting, &thing->mould->has)
        if (value_is_true(setting->value))
            EACH (verb, verbs_by_capability(stage->game, setting->key))
                add(stage->arena, &fittings, *verb, shape, false);
    add_framed(stage, &fittings, thing, thing);
    if (room)
        add_framed(stage, &fittings, thing, room);
    return fittings;
}

/* A verb's `offer` has the last word, unless a frame names the verb. */
bool fitting_holds(struct stage *stage, struct action action, const struct fitting *fitting)
{
    const struct verb *verb = fitting->verb;

    if ((!verb->offer || fitting->framed) && plan_prospect(stage, action) >= PROSPECT_BLOCKED)
        return true;
    if (!verb->offer)
        return false;

    struct mark mark = stage_mark(stage);
    stage_push(stage, &action);
    bool offered = stage_holds(stage, verb->offer, NULL);
    stage_rollback(stage, &mark);
    return offered;
}

bool fitting_awaited(struct stage *stage, const struct verb *verb)
{
    struct things scope = scope_list(stage->arena, stage->world, stage_actor(stage));

    EACH (thing, &scope) {
        struct frame_list frames = cues_frames_of(stage, *thing);
        EACH (frame, &frames)
            EACH (pattern, &(*frame)->patterns)
                if (text_equal(pattern->verb, verb->name) &&
                    text_equal(pattern->slots[ROLE_SECOND], "self"))
                    return true;
    }
    return false;
}

struct verbs fitting_every_verb(struct arena *arena, struct game *game)
{
    struct verbs verbs = {0};
    struct map met = {0};

    EACH (word, verbs_first_words(game)) {
        EACH (verb, verbs_by_word(game, *word)) {
            if (!(*verb)->secret && !map_find(&met, (*verb)->name))
                PUSH(arena, &verbs, *verb);
            map_put(arena, &met, (*verb)->name, NULL);
        }
    }
    return verbs;
}
