#include "engine/turn/implied_scenery.h"

#include "engine/action/print.h"
#include "engine/english/inflect.h"
#include "engine/parser/pronouns.h"
#include "engine/world/scope.h"

static void add_words(struct stage *stage, struct map *prose, struct value text)
{
    if (text.type != VALUE_TEXT)
        return;

    struct words words =
        words_cut(stage->arena, value_unescaped(stage->arena, speech_settle(stage, text, true)));
    EACH (word, &words) {
        const char *stem = text_slice(stage->arena, word->text, strcspn(word->text, "'"));
        map_put(stage->arena, prose, stem, NULL);
        map_put(stage->arena, prose, word->text, NULL);
        map_put(stage->arena, prose, inflect_plural(stage->arena, stem), NULL);
    }
}

static void add_attribute(struct stage *stage, struct map *prose, const struct thing *thing,
                          const char *key)
{
    struct value text = thing_get(stage->world, thing, key);

    if (text.closure)
        text = run_code(&stage->run, text.closure->code, thing->id, NULL);
    add_words(stage, prose, text);
}

static struct map prose_in_view(struct stage *stage, struct parser *parser)
{
    struct world *world = stage->world;
    struct thing *room = thing_room(parser->actor);
    struct things lately = referents_all(stage->arena, world, parser->actor);
    struct value common = stage_call(stage, "common_scenery");
    const struct things *scope = parser_scope(parser);
    struct map prose = {0};

    for (int i = 0; i < common.count; i++)
        add_words(stage, &prose, common.items[i]);
    if (room && scope_sees(world, parser->actor, room)) {
        add_attribute(stage, &prose, room, "name");
        add_attribute(stage, &prose, room, "description");
    }
    EACH (thing, scope) {
        if (!thing_is(world, *thing, "handled"))
            add_attribute(stage, &prose, *thing, "appearance");
        if (things_include(&lately, *thing))
            add_attribute(stage, &prose, *thing, "description");
    }
    return prose;
}

bool scenery_is_meant(struct stage *stage, struct parser *parser, const struct parse *parse)
{
    bool unfound = parse->trouble == TROUBLE_THING || parse->trouble == TROUBLE_PLACE;
    struct range range = unfound ? parse->culprit : parse->command;
    bool bare_noun = parse->trouble == TROUBLE_VERB && range.to - range.from == 1;
    int last = range.to - 1;

    if ((!unfound && !bare_noun) || !scope_is_lit(stage->world, parser->actor))
        return false;

    /* Looking at the prose must not set off anything in it. */
    struct mark mark = stage_mark(stage);
    struct map prose = prose_in_view(stage, parser);
    stage_rollback(stage, &mark);

    bool some = false;
    bool all = true;
    for (int at = range.from; at <= last; at++) {
        const struct word *word = &parser->words.items[at];
        if (phrase_knows(parser, at) || word->kind == WORD_MARK)
            continue;

        bool found =
            word->kind != WORD_ID && (map_find(&prose, word->text) ||
                                      map_find(&prose, inflect_plural(stage->arena, word->text)));
        if (found && at == last && !parser_knows(parser, at))
            return true;
        some = some || (found && !parser_knows(parser, at));
        all = all && found;
    }
    return some && all;
}
