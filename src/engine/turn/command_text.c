#include "engine/turn/command_text.h"

#include "engine/turn/known_exits.h"
#include "engine/turn/map_walk.h"
#include "engine/world/scope.h"

const char *phrasing_of_thing(struct stage *stage, const struct thing *thing)
{
    struct noun noun = noun_of(stage->world, thing);

    if (noun.gender == GENDER_YOU)
        return noun_pronoun(GENDER_YOU, CASE_REFLEXIVE, false);
    return text_format(stage->arena, "%s%s", noun_determiner(stage->arena, &noun, true), noun.name);
}

const char *phrasing_of_line(struct stage *stage, const char *line)
{
    if (!strchr(line, '#'))
        return line;

    const struct thing *goal = walk_goal(stage->world, line);
    if (goal)
        return text_format(stage->arena, "%.*s%s", (int)strcspn(line, "#"), line,
                           landmark_name(stage->world, goal));

    struct words words = words_cut(stage->arena, line);
    struct things scope = scope_list(stage->arena, stage->world, world_player(stage->world));
    struct buffer out = {.arena = stage->arena};
    int copied = 0;
    EACH (word, &words) {
        EACH (thing, &scope) {
            if (word->kind != WORD_ID || !text_equal(word->text, (*thing)->id))
                continue;
            buffer_add_bytes(&out, line + copied, (size_t)(word->start - copied));
            buffer_add(&out, phrasing_of_thing(stage, *thing));
            copied = word->end;
        }
    }
    buffer_add(&out, line + copied);
    return buffer_text(&out);
}

/* The player's own word for a split word, unless it is an abbreviation. */
static const char *wording_of(const struct parser *parser, const struct grammar_part *part)
{
    EACH (word, &parser->words)
        if (strlen(word->text) > 1 && strings_find(&part->words, word->text) >= 0)
            return word->text;
    return part->optional ? NULL : part->words.items[0];
}

const char *phrasing_of_split(struct stage *stage, const struct parser *parser,
                              const struct choice *choice)
{
    const struct split *split = &choice->reading->split;
    struct strings words = {0};

    EACH (part, split->line) {
        const char *word = NULL;
        if (part > split->missing && split->gap == parser->words.count)
            break;
        if (part->slot == ROLE_NONE)
            word = wording_of(parser, part);
        else if (part->slot == ROLE_NOUN && choice->things.count > 1)
            word = noun_pronoun(GENDER_THEY, CASE_OBJECT, true);
        else if (choice->action.slots[part->slot].type == VALUE_THING)
            word = phrasing_of_thing(
                stage, world_thing_in(stage->world, choice->action.slots[part->slot]));
        else if (part != split->missing)
            word = parser_typed(parser, split->slots[part->slot]);
        if (word && *word)
            PUSH(stage->arena, &words, word);
    }
    return text_join(stage->arena, &words, " ");
}

static const char *phrasing_of_value(struct stage *stage, struct value value)
{
    if (value.type == VALUE_THING)
        return phrasing_of_thing(stage, world_thing_in(stage->world, value));
    if (value.type == VALUE_NUMBER)
        return number_text(stage->arena, value.number);
    return value.type == VALUE_TEXT ? value_unescaped(stage->arena, value) : NULL;
}

const char *phrasing_of_action(struct stage *stage, const struct action *action)
{
    const char *best = NULL;
    int most_slots = -1;

    EACH (line, &action->verb->grammar) {
        struct strings words = {0};
        int slots = 0;
        EACH (part, line) {
            slots += part->slot != ROLE_NONE;
            if (!part->optional)
                PUSH(stage->arena, &words,
                     part->slot == ROLE_NONE ? part->words.items[0]
                                             : phrasing_of_value(stage, action->slots[part->slot]));
        }
        if (!line->phrasing && slots > most_slots && strings_find(&words, NULL) < 0) {
            best = text_join(stage->arena, &words, " ");
            most_slots = slots;
        }
    }
    return best;
}
