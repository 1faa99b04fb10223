#include "engine/characters/behaviour_lines.h"

#include "engine/characters/say_line.h"
#include "engine/game/tokenizer.h"
#include "engine/world/dice.h"

static const char *said_key(struct turn_context *ctx, const struct behaviour *behaviour, int index)
{
    return text_format(ctx->arena, "%s%s.%d", KEY_SAID, behaviour->name, index + 1);
}

static int shared_keywords(struct turn_context *ctx, const struct speech_line *line,
                           const char *heard)
{
    const struct strings *keywords = line->answers.count ? &line->answers : &line->keywords;
    int shared = 0;

    EACH (keyword, keywords)
        shared += text_among(words_key(ctx->arena, *keyword), heard);
    return shared;
}

void lines_say_one(struct turn_context *ctx, struct thing *person,
                   const struct behaviour *behaviour)
{
    struct world *world = ctx->world;
    const char *heard = voice_last_heard(ctx, person);
    int best = -1;
    int best_shared = 0;
    int best_said = 0;

    for (int i = 0; i < behaviour->lines.count; i++) {
        const struct speech_line *line = &behaviour->lines.items[i];
        int said = thing_int(world, person, said_key(ctx, behaviour, i));
        int shared = shared_keywords(ctx, line, heard);
        fuel_burn(ctx->run.fuel, 5);
        if ((said && (line->once || said >= world_turn(world) - 1)) ||
            (line->answers.count && !shared) || !ctx_holds(ctx, line->condition, person))
            continue;
        if (best < 0 || shared > best_shared || (shared == best_shared && said < best_said)) {
            best = i;
            best_shared = shared;
            best_said = said;
        }
    }

    /* Even the quiet answer when they are spoken to. */
    if (best < 0 || (!best_shared && behaviour->speaks < 100 &&
                     (int)dice_roll(world, 100) >= behaviour->speaks))
        return;
    ctx_trace(ctx, "%s says line %d of %s; keywords shared with \"%s\": %d", person->id, best + 1,
              behaviour->name, heard, best_shared);
    thing_set(world, person, said_key(ctx, behaviour, best), value_int(world_turn(world)));

    const struct speech_line *line = &behaviour->lines.items[best];
    voice_speak(
        ctx, (struct utterance){person, NULL, line->words, line->direction, &line->keywords, NULL});
}
