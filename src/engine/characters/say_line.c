#include "engine/characters/say_line.h"

#include "engine/action/print.h"
#include "engine/game/character_def.h"
#include "engine/game/tokenizer.h"
#include "engine/world/scope.h"

static struct value text_of(struct turn_context *ctx, struct code *code, const struct thing *self)
{
    return code ? run_code(&ctx->run, code, self ? self->id : NULL, NULL) : NOTHING;
}

const char *voice_plain(struct turn_context *ctx, struct code *code, const struct thing *self)
{
    return code ? value_unescaped(ctx->arena, print_expand(ctx, text_of(ctx, code, self), true))
                : "";
}

struct things voice_audience(struct turn_context *ctx, struct thing *person)
{
    struct thing *room = thing_room(person);
    struct things around =
        room ? scope_surroundings(ctx->arena, ctx->world, room) : (struct things){0};
    struct things audience = {0};

    EACH (other, &around)
        if ((*other)->def->type == THING_PERSON && *other != person &&
            scope_sees(ctx->world, *other, person))
            PUSH(ctx->arena, &audience, *other);
    return audience;
}

void voice_let_hear(struct turn_context *ctx, struct thing *speaker, const char *words)
{
    struct things audience = voice_audience(ctx, speaker);

    EACH (hearer, &audience)
        if (character_of(ctx->game, (*hearer)->def)->behaviours.count)
            thing_set(ctx->world, *hearer, KEY_HEARD, value_text(words_key(ctx->arena, words)));
}

const char *voice_last_heard(struct turn_context *ctx, struct thing *person)
{
    const char *heard = thing_text(ctx->world, person, KEY_HEARD);

    return heard ? heard : "";
}

void voice_forget(struct turn_context *ctx, struct thing *person)
{
    thing_set(ctx->world, person, KEY_HEARD, NOTHING);
}

void voice_speak(struct turn_context *ctx, struct utterance utterance)
{
    struct thing *speaker = utterance.speaker;

    /* The words are filled in once, so that what is heard is what was printed. */
    struct value words = print_expand(ctx, text_of(ctx, utterance.words, speaker), false);
    struct value about[] = {value_thing(speaker->id), words,
                            text_of(ctx, utterance.direction, speaker),
                            value_thing(utterance.hearer ? utterance.hearer->id : NULL)};

    ctx->flags.apart = true;
    print_message(ctx, SPAN_STORY, MSG_SPOKEN, about);
    if (utterance.recording && media_find(ctx->game, utterance.recording))
        print_media(ctx, (struct prose_part){.kind = PROSE_AUDIO,
                                             .text = noun_of(ctx->world, speaker).name,
                                             .target = utterance.recording});
    ctx->flags.apart = true;
    if (!game_behaviours(ctx->game)->count)
        return;
    if (utterance.keywords->count)
        voice_let_hear(ctx, speaker, text_join(ctx->arena, utterance.keywords, " "));
    else if (words.type == VALUE_TEXT)
        voice_let_hear(ctx, speaker, value_unescaped(ctx->arena, print_expand(ctx, words, true)));
}
