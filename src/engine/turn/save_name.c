/* Recovers a save's name from the text of the line. */
#include "engine/turn/save_name.h"

/* Whether the name in the request is the command's own TEXT. A story's code may also ask for a
 * save under a name of its choosing, which must be left alone. */
static bool passed_on_its_text(const struct turn_context *ctx, const struct action *action)
{
    struct value text = action->slots[ROLE_TEXT];
    bool takes_text = false;

    EACH (line, &action->verb->grammar)
        takes_text = takes_text || (!line->two_words && grammar_has_slot(line, ROLE_TEXT));
    return action->verb->meta && takes_text &&
           text_equal(ctx->flags.save_name,
                      text.type == VALUE_NOTHING ? "" : value_unescaped(ctx->arena, text));
}

/* The index of the last word before the name. That is the last word which the grammar requires, or
 * else an "as" just before the TEXT. */
static int word_before_name(const struct understanding *meant)
{
    const struct grammar_match *match = &meant->decision.reading->match;
    struct range text = match->slots[ROLE_TEXT];
    int at = (text.to ? text.from : meant->parse.command.to) - 1;

    if (text.to && parser_word_is(meant->parser, at, "as"))
        return at;
    for (int i = match->line->count - 1; i > 0 && at > meant->parse.command.from; i--) {
        const struct grammar_part *part = &match->line->items[i];
        if (part->slot == ROLE_TEXT)
            continue;
        if (!part->optional)
            break;
        at -= strings_find(&part->words, meant->parser->words.items[at].text) >= 0;
    }
    return at;
}

void save_name_extend(struct turn_context *ctx, const struct understanding *meant)
{
    const struct grammar_match *match = &meant->decision.reading->match;
    enum history_request request = ctx->flags.history_request;

    if ((request != HISTORY_SAVE && request != HISTORY_RESTORE) || match->line->two_words ||
        !passed_on_its_text(ctx, &meant->decision.action) ||
        (match->slots[ROLE_TEXT].to && match->slots[ROLE_TEXT].to != meant->parse.command.to))
        return;

    const struct parser *parser = meant->parser;
    const char *after = parser->line + parser->words.items[word_before_name(meant)].end;
    const char *beyond = parser->line + parser->words.items[meant->parse.command.to - 1].end;

    /* In "save. north" and "save game!" the command has ended before any name. */
    bool unnamed = !match->slots[ROLE_TEXT].to && (*beyond != ' ' || !beyond[strspn(beyond, " ")]);
    ctx->flags.save_name =
        unnamed ? text_slice(ctx->arena, after, (size_t)(beyond - after)) : after;
    ctx->flags.save_name_is_grammar = unnamed;
}
