/* Collects the words of the prose in view, and looks the unknown words up among them. */
#include "engine/turn/implied_scenery.h"

#include "engine/action/print.h"
#include "engine/english/inflect.h"
#include "engine/parser/pronouns.h"
#include "engine/world/scope.h"

static void add_words(struct turn_context *ctx, struct dict *prose, struct value text)
{
    if (text.type != VALUE_TEXT)
        return;

    struct words words = tokenize(ctx->arena, print_plain(ctx, text));
    fuel_burn(ctx->run.fuel, 25L * words.count);
    EACH (word, &words) {
        const char *stem = text_slice(ctx->arena, word->text, strcspn(word->text, "'"));
        dict_put(ctx->arena, prose, stem, NULL);
        dict_put(ctx->arena, prose, word->text, NULL);
        dict_put(ctx->arena, prose, inflect_plural(ctx->arena, stem), NULL);
    }
}

static void add_attribute(struct turn_context *ctx, struct dict *prose, const struct thing *thing,
                          const char *key)
{
    struct value text = thing_get(ctx->world, thing, key);

    if (text.closure)
        text = run_code(&ctx->run, text.closure->code, thing->id, NULL);
    add_words(ctx, prose, text);
}

static struct dict prose_in_view(struct turn_context *ctx, struct parser *parser)
{
    struct world *world = ctx->world;
    struct thing *room = thing_room(parser->actor);
    struct things lately = pronouns_all(ctx->arena, world, parser->actor);
    struct value common = ctx_call(ctx, FN_COMMON_SCENERY);
    const struct things *scope = parser_scope(parser);
    struct dict prose = {0};

    for (int i = 0; i < common.count; i++)
        add_words(ctx, &prose, common.items[i]);
    if (room && scope_sees(world, parser->actor, room)) {
        add_attribute(ctx, &prose, room, ATTR_NAME);
        add_attribute(ctx, &prose, room, ATTR_DESCRIPTION);
    }
    EACH (thing, scope) {
        if (!thing_is(world, *thing, ATTR_HANDLED))
            add_attribute(ctx, &prose, *thing, ATTR_APPEARANCE);
        if (things_include(&lately, *thing))
            add_attribute(ctx, &prose, *thing, ATTR_DESCRIPTION);
    }
    return prose;
}

bool scenery_is_meant(struct turn_context *ctx, struct parser *parser, const struct parse *parse)
{
    bool unfound = parse->error == PARSE_NO_THING || parse->error == PARSE_NO_PLACE;
    struct range range = unfound ? parse->culprit : parse->command;
    bool bare_noun = parse->error == PARSE_NO_VERB && range.to - range.from == 1;
    int last = range.to - 1;

    if ((!unfound && !bare_noun) || !scope_is_lit(ctx->world, parser->actor))
        return false;

    /* Templates can have side effects, which must not happen here. */
    struct mark mark = ctx_mark(ctx);
    struct dict prose = prose_in_view(ctx, parser);
    ctx_rollback(ctx, &mark);

    /* It is scenery if the last word is in the prose and names nothing in scope; or if all the
     * words are in the prose, and one of them names nothing in scope. */
    bool some = false;
    bool all = true;
    for (int at = range.from; at <= last; at++) {
        const struct word *word = &parser->words.items[at];
        if (phrase_knows(parser, at) || word->kind == WORD_MARK)
            continue;

        bool found =
            word->kind != WORD_ID && (dict_find(&prose, word->text) ||
                                      dict_find(&prose, inflect_plural(ctx->arena, word->text)));
        if (found && at == last && !parser_knows(parser, at))
            return true;
        some = some || (found && !parser_knows(parser, at));
        all = all && found;
    }
    return some && all;
}
