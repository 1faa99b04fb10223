#include "engine/characters/behaviour_lines.h"

#include "engine/game/tokenizer.h"
#include "engine/characters/say_line.h"
#include "engine/world/dice.h"

static const char *said_key(struct stage *stage, const struct behaviour *behaviour, int index)
{
    return text_format(stage->arena, "%s%s.%d", KEY_SAID, behaviour->name, index + 1);
}

static int shared_keywords(struct stage *stage, const struct speech_line *line, const char *heard)
{
    const struct strings *keywords = line->answers.count ? &line->answers : &line->keywords;
    int shared = 0;

    EACH (keyword, keywords)
        shared += text_among(words_key(stage->arena, *keyword), heard);
    return shared;
}

void lines_say_one(struct stage *stage, struct thing *person, const struct behaviour *behaviour)
{
    struct world *world = stage->world;
    const char *heard = voice_last_heard(stage, person);
    int best = -1;
    int best_shared = 0;
    int best_said = 0;

    for (int i = 0; i < behaviour->lines.count; i++) {
        const struct speech_line *line = &behaviour->lines.items[i];
        int said = thing_whole(world, person, said_key(stage, behaviour, i));
        int shared = shared_keywords(stage, line, heard);
        fuel_burn(stage->run.fuel, 5);
        if ((said && (line->once || said >= world_turn(world) - 1)) ||
            (line->answers.count && !shared) || !stage_holds(stage, line->condition, person))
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
    stage_trace(stage, "%s says line %d of %s; keywords shared with \"%s\": %d", person->id,
                best + 1, behaviour->name, heard, best_shared);
    thing_set(world, person, said_key(stage, behaviour, best), value_whole(world_turn(world)));

    const struct speech_line *line = &behaviour->lines.items[best];
    voice_speak(stage, (struct utterance){person, NULL, line->words, line->direction,
                                          &line->keywords, NULL});
}
