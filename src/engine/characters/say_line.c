#include "engine/characters/say_line.h"

#include "engine/action/print.h"
#include "engine/game/character_def.h"
#include "engine/game/tokenizer.h"
#include "engine/world/scope.h"

static struct value text_of(struct stage *stage, struct code *code, const struct thing *self)
{
    return code ? run_code(&stage->run, code, self ? self->id : NULL, NULL) : NOTHING;
}

const char *voice_plain(struct stage *stage, struct code *code, const struct thing *self)
{
    return code ? value_unescaped(stage->arena,
                                  speech_settle(stage, text_of(stage, code, self), true))
                : "";
}

struct things voice_audience(struct stage *stage, struct thing *person)
{
    struct thing *room = thing_room(person);
    struct things around =
        room ? scope_surroundings(stage->arena, stage->world, room) : (struct things){0};
    struct things audience = {0};

    EACH (other, &around)
        if ((*other)->mould->sort == SORT_PERSON && *other != person &&
            scope_sees(stage->world, *other, person))
            PUSH(stage->arena, &audience, *other);
    return audience;
}

void voice_let_hear(struct stage *stage, struct thing *speaker, const char *words)
{
    struct things audience = voice_audience(stage, speaker);

    EACH (hearer, &audience)
        if (mind_of(stage->game, (*hearer)->mould)->behaviours.count)
            thing_set(stage->world, *hearer, KEY_HEARD, value_text(words_key(stage->arena, words)));
}

const char *voice_last_heard(struct stage *stage, struct thing *person)
{
    const char *heard = thing_text(stage->world, person, KEY_HEARD);

    return heard ? heard : "";
}

void voice_forget(struct stage *stage, struct thing *person)
{
    thing_set(stage->world, person, KEY_HEARD, NOTHING);
}

void voice_speak(struct stage *stage, struct utterance utterance)
{
    struct thing *speaker = utterance.speaker;

    /* The words are filled in once, so that what is heard is what was printed. */
    struct value words = speech_settle(stage, text_of(stage, utterance.words, speaker), false);
    struct value about[] = {value_thing(speaker->id), words,
                            text_of(stage, utterance.direction, speaker),
                            value_thing(utterance.hearer ? utterance.hearer->id : NULL)};

    stage->notes.apart = true;
    speech_message(stage, SPAN_STORY, "spoken", about);
    if (utterance.recording && media_find(stage->game, utterance.recording))
        speech_show(stage, (struct piece){.kind = PIECE_AUDIO,
                                          .text = noun_of(stage->world, speaker).name,
                                          .target = utterance.recording});
    stage->notes.apart = true;
    if (!mind_behaviours(stage->game)->count)
        return;
    if (utterance.keywords->count)
        voice_let_hear(stage, speaker, text_join(stage->arena, utterance.keywords, " "));
    else if (words.type == VALUE_TEXT)
        voice_let_hear(stage, speaker,
                       value_unescaped(stage->arena, speech_settle(stage, words, true)));
}
