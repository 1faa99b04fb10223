#include "engine/turn/run_command.h"

#include "engine/action/perform.h"
#include "engine/action/print.h"
#include "engine/parser/pronouns.h"
#include "engine/world/scope.h"

/* A list of nouns stops here, with enough left to finish the turn. */
enum { MOST_FUEL_FOR_A_LIST = LIMIT_FUEL / 5 * 4 };

/* The things that the prose has mentioned since a saying; or only those that it brought in with
 * "a". */
static struct things mentioned_since(struct stage *stage, int first, bool only_new)
{
    struct things things = {0};

    for (int i = first; i < stage->prose.count; i++)
        EACH (piece, &stage->prose.items[i].pieces)
            EACH (noun, &piece->nouns)
                if (noun->id && (!only_new || piece->form == FORM_A))
                    PUSH(stage->arena, &things, world_thing(stage->world, noun->id));
    return things;
}

/* "It" is a thing that was named; or the one that was in the way; or the one that has come to
 * light. */
static void note_referents(struct stage *stage, const struct choice *choice, struct tally tally,
                           int first)
{
    struct thing *actor = world_thing_in(stage->world, choice->action.slots[ROLE_ACTOR]);
    struct things revealed = mentioned_since(stage, first, true);
    struct things things = {0};

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        struct value value = choice->action.slots[slot];
        if (slot == ROLE_NOUN && choice->things.count)
            value = value_thing(choice->things.items[choice->things.count - 1]->id);
        if (value.type == VALUE_NOTHING && !tally.done && stage->events.count)
            value = stage->events.items[stage->events.count - 1].action.slots[slot];
        if (value.type == VALUE_THING)
            PUSH(stage->arena, &things, world_thing_in(stage->world, value));
    }
    if (!things.count)
        return;
    if (revealed.count == 1)
        PUSH(stage->arena, &things, revealed.items[0]);
    referents_note(stage->arena, stage->world, actor, &things);
    if (choice->things.count > 1 || revealed.count > 1)
        referents_note_group(stage->arena, stage->world, actor,
                             choice->things.count > 1 ? &choice->things : &revealed);
}

/* A guess is owned up to, ahead of a reply that does not name it anyway. */
static void own_up(struct stage *stage, int first, const struct choice *choice)
{
    struct things mentioned = mentioned_since(stage, first, false);

    if (choice->guessed && !things_include(&mentioned, choice->guessed) &&
        value_equal(choice->action.slots[ROLE_ACTOR], stage->idle.slots[ROLE_ACTOR]))
        speech_preface(stage, first, "guessed", value_thing(choice->guessed->id));
}

struct tally obey(struct stage *stage, const struct choice *choice)
{
    struct action action = choice->action;
    struct thing *actor = world_thing_in(stage->world, action.slots[ROLE_ACTOR]);
    int count = choice->things.count ? choice->things.count : 1;
    int first = stage->prose.count;
    struct tally tally = {0};

    for (int i = 0; i < count && !stage->notes.detour.kind; i++) {
        if (i > 0 &&
            (stage_ending(stage) || !scope_sees(stage->world, actor, choice->things.items[i])))
            continue;
        if (i > 0 && stage->run.fuel->burnt > MOST_FUEL_FOR_A_LIST) {
            speech_message(stage, SPAN_ASIDE, "line_cut_short", NULL);
            tally.refused++;
            break;
        }
        if (choice->things.count)
            action.slots[ROLE_NOUN] = value_thing(choice->things.items[i]->id);
        if (perform(stage, action))
            tally.done++;
        else
            tally.refused++;
    }
    own_up(stage, first, choice);
    note_referents(stage, choice, tally, first);
    return tally;
}

const char *obey_reworded(struct stage *stage, const struct detour *detour, const char *rest)
{
    return rest ? text_format(stage->arena, "%s. %s", detour->text, rest) : detour->text;
}
