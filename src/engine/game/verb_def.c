/* Reads the rows of verbs and of their indexes. */
#include "engine/game/verb_def.h"

#include "engine/game/row_cache.h"
#include "engine/game/sense_def.h"

/* Adds the lines as written, and then a variant of each line whose particle can move. The library's
 * lines are stored as bare strings, and the story's as CODE. */
static void read_grammar(struct game *game, struct verb *verb, const cJSON *array, bool phrasing)
{
    int first = verb->grammar.count;

    JSON_EACH (json, array) {
        const char *bare = cJSON_GetStringValue(json);
        struct grammar_line line;
        if (grammar_read(&game->arena, bare ? bare : cache_text(json, "text"), &line))
            fault_raise(FAULT_DAMAGED, "the game file is damaged: \"%s\" has lost its grammar",
                        verb->name);
        verb->two_words = verb->two_words || line.two_words;
        line.phrasing = phrasing;
        line.library = bare != NULL;
        PUSH(&game->arena, &verb->grammar, line);
    }
    for (int i = first, written = verb->grammar.count; i < written; i++) {
        struct grammar_line turned;
        if (grammar_move_particle(&game->arena, &verb->grammar.items[i], &turned))
            PUSH(&game->arena, &verb->grammar, turned);
    }
}

static struct need read_need(struct game *game, const cJSON *json)
{
    if (!json_get(json, "if"))
        fault_raise(FAULT_DAMAGED, "the game file is damaged: a need has lost its condition");
    return (struct need){
        .condition = row_expression(game, json, "if"),
        .when = row_expression(game, json, "when"),
        .refusal = row_template(game, json, "else"),
        .waivable = json_bool(json, "waivable"),
        .unplanned = json_bool(json, "unplanned"),
    };
}

static void *read_verb(struct game *game, const cJSON *row)
{
    if (!row)
        return NULL;

    struct verb verb = {
        .name = row->string,
        .meta = json_bool(row, "meta"),
        .rest_of_line = json_bool(row, "rest_of_line"),
        .gives = cache_codes(game, CODE_EXPRESSION, json_get(row, "gives")),
        .drastic = json_bool(row, "drastic"),
        .secret = json_bool(row, "secret"),
        .ordered = json_bool(row, "ordered"),
        .offer = row_expression(game, row, "offer"),
        .all = row_expression(game, row, "all"),
        .all_order = row_expression(game, row, "all_order"),
        .afar = senses_read(json_get(row, "afar")),
        .noise = row_template(game, row, "noise"),
        .may_mean = row_fragment(game, row, "may_mean"),
        .means = row_fragment(game, row, "means"),
        .before = row_fragment(game, row, "before"),
        .effect = row_fragment(game, row, "do"),
        .report = row_template(game, row, "report"),
    };

    read_grammar(game, &verb, json_get(row, "grammar"), false);
    read_grammar(game, &verb, json_get(row, "phrasings"), true);

    JSON_EACH (json, json_get(row, "needs"))
        PUSH(&game->arena, &verb.needs, read_need(game, json));
    return CLONE(&game->arena, verb);
}

const struct verb *verb_named(struct game *game, const char *name)
{
    return cache_row(game, SECTION_VERB, name, read_verb);
}

static void *read_verbs(struct game *game, const cJSON *row)
{
    struct verbs *verbs = NEW(&game->arena, struct verbs);
    struct strings names = json_strings(&game->arena, row);

    EACH (name, &names) {
        const struct verb *verb = verb_named(game, *name);
        if (verb)
            PUSH(&game->arena, verbs, verb);
    }
    return verbs;
}

const struct verbs *verbs_by_word(struct game *game, const char *first_word)
{
    return cache_row(game, SECTION_WORD, first_word, read_verbs);
}

const struct verbs *verbs_that_give(struct game *game, const char *goal_key)
{
    return cache_row(game, SECTION_GIVES, goal_key, read_verbs);
}

const struct verbs *verbs_by_capability(struct game *game, const char *attribute)
{
    return cache_row(game, SECTION_CAPABILITY, attribute, read_verbs);
}

const struct strings *verbs_first_words(struct game *game)
{
    return cache_strings(game, SECTION_FIRST_WORDS, "");
}

bool verbs_take_object(const struct verbs *verbs, const char *word)
{
    EACH (verb, verbs)
        EACH (line, &(*verb)->grammar)
            if (line->count > 1 && (int)line->items[1].slot < THING_SLOT_COUNT && !line->phrasing &&
                !line->turned && strings_find(&line->items[0].words, word) >= 0)
                return true;
    return false;
}

bool verb_is_go(const struct verb *verb)
{
    return text_equal(verb->name, VERB_GO);
}

bool verb_is_wait(const struct verb *verb)
{
    return text_equal(verb->name, VERB_WAIT);
}
