/* Writes the verbs' rows, and the indexes by which a turn finds a verb without looking at them all.
 * Every index lists the story's verbs before the library's, which is how the story wins a tie. */
#include "compiler/steps.h"

#include "base/number.h"
#include "compiler/check_code.h"
#include "compiler/write_json.h"
#include "engine/action/planner_goal.h"
#include "engine/game/two_word_vocabulary.h"

struct verb_list {
    VEC_OF(struct yaml_node *);
};

static struct verb_list in_order(struct compilation *comp)
{
    struct verb_list verbs = {0};

    for (int library = 0; library <= 1; library++)
        EACH (entry, &comp->verbs) {
            struct yaml_node *verb = entry->value;
            if (verb->src->library == library)
                PUSH(comp->arena, &verbs, verb);
        }
    return verbs;
}

/* Indexes the verb under the words that can begin each line of grammar. An invalid line is removed,
 * so that the verb can still be loaded when frames are checked. */
static void index_grammar(struct compilation *comp, struct dict *by_word,
                          const struct yaml_node *verb, struct yaml_node *grammar)
{
    for (struct yaml_node **link = grammar ? &grammar->first : NULL; link && *link;) {
        struct grammar_line line = {0};
        const char *fault = grammar_read(&comp->scratch, (*link)->text, &line);
        if (fault) {
            diag_error(comp->diag, yaml_pos(*link), "%s", fault);
            *link = (*link)->next;
            continue;
        }
        slot_rows_check_uses(comp, *link, &line);

        struct strings keys = grammar_keys(&comp->scratch, &line);
        EACH (key, &keys)
            comp_add_to_index(comp, by_word, *key, verb->key);
        link = &(*link)->next;
    }
    arena_reset(&comp->scratch);
}

/* Removes needs that lost their condition in validation, for the same reason. */
static void drop_empty_needs(const struct yaml_node *verb)
{
    struct yaml_node *needs = yaml_get(verb, "needs");

    for (struct yaml_node **link = needs ? &needs->first : NULL; link && *link;)
        if (yaml_get(*link, "if"))
            link = &(*link)->next;
        else
            *link = (*link)->next;
}

static void put_first_words(struct compilation *comp, const struct dict *by_word)
{
    struct strings words = {0};

    EACH (entry, by_word) {
        const struct strings *verbs = entry->value;
        bool secret = true;
        EACH (verb, verbs)
            secret = secret && yaml_flag(dict_get(&comp->verbs, *verb), "secret");
        if (*entry->key && !secret)
            PUSH(&comp->scratch, &words, entry->key);
    }
    write_strings(&comp->row, &words);
    comp_put_row(comp, "first_words", "");
}

/* For two-word games: maps each verb word, cut to the story's `word_length`, to its verb. */
static void put_stems(struct compilation *comp, const struct verb_list *verbs)
{
    const char *counted = yaml_text(comp->facts, "word_length");
    struct dict written_keys = {0};
    int64_t length = 0;

    if (counted)
        number_read(counted, &length);
    buffer_add_char(&comp->row, '{');
    EACH (verb, verbs) {
        MEMBERS (written, yaml_get(*verb, "grammar")) {
            struct grammar_line line;
            if (grammar_read(&comp->scratch, written->text, &line) || !line.two_words)
                continue;
            EACH (word, &line.items[0].words) {
                const char *key = two_word_key(&comp->scratch, *word, number_to_int(length));
                if (!dict_find(&written_keys, key))
                    write_text(&comp->row, key, (*verb)->key);
                dict_put(&comp->scratch, &written_keys, key, *verb);
            }
        }
    }
    buffer_add_char(&comp->row, '}');
    comp_put_row(comp, "stems", "");
}

void verb_rows_put(struct compilation *comp)
{
    struct verb_list verbs = in_order(comp);
    struct dict by_word = {0};

    EACH (verb, &verbs) {
        index_grammar(comp, &by_word, *verb, yaml_get(*verb, "grammar"));
        index_grammar(comp, &by_word, *verb, yaml_get(*verb, "phrasings"));
        drop_empty_needs(*verb);
        write_built(&comp->row, *verb);
        comp_put_row(comp, "verb", (*verb)->key);
    }
    comp_put_index(comp, "word", &by_word);
    put_first_words(comp, &by_word);
    put_stems(comp, &verbs);
}

/* Indexes the verb under each goal that it gives, for the planner. */
static void index_gives(struct compilation *comp, struct dict *by_goal,
                        const struct yaml_node *verb)
{
    MEMBERS (gives, yaml_get(verb, "gives")) {
        struct code code;
        if (!check_code(comp, gives, &code))
            continue;
        struct goal goal = goal_of(&code);
        const char *key = goal_key(&comp->scratch, &goal);
        if (key)
            comp_add_to_index(comp, by_goal, key, verb->key);
        else
            diag_error(comp->diag, yaml_pos(gives),
                       "%s is not something that a verb can give.\n"
                       "Write SLOT.attribute, held(SLOT), reachable(SLOT) or inside(SLOT, SLOT), "
                       "with \"not\" before it if you like; a SLOT is noun, second or third.",
                       diag_quote(comp->diag, gives->text));
    }
}

/* Indexes the verb under each fixed attribute that its noun must have, and under "" if it has an
 * `offer`. Menus use this to find the verbs that suit a thing. */
static void index_capabilities(struct compilation *comp, struct dict *by_capability,
                               const struct yaml_node *verb)
{
    if (yaml_get(verb, "offer"))
        comp_add_to_index(comp, by_capability, "", verb->key);
    MEMBERS (need, yaml_get(verb, "needs")) {
        struct code code;
        if (yaml_get(need, "when") || !check_code(comp, yaml_get(need, "if"), &code))
            continue;
        struct goal goal = goal_of(&code);
        if (goal.form == GOAL_ATTRIBUTE && goal.slot == ROLE_NOUN && !goal.negated &&
            yaml_flag(dict_get(&comp->attributes, goal.attribute), "fixed"))
            comp_add_to_index(comp, by_capability, goal.attribute, verb->key);
    }
}

void verb_rows_index(struct compilation *comp)
{
    struct verb_list verbs = in_order(comp);
    struct dict by_goal = {0};
    struct dict by_capability = {0};

    EACH (verb, &verbs) {
        check_all_code(comp, *verb);
        index_gives(comp, &by_goal, *verb);
        index_capabilities(comp, &by_capability, *verb);
    }
    comp_put_index(comp, "gives", &by_goal);
    comp_put_index(comp, "capability", &by_capability);
}
