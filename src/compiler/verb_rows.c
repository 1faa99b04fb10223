/* Every list of verbs has the story's before the library's, which is how the story wins a tie. */
#include "compiler/verb_rows.h"

#include "engine/action/planner_goal.h"
#include "base/number.h"
#include "engine/game/two_word_vocabulary.h"
#include "compiler/write_json.h"
#include "compiler/check_code.h"

struct verb_list {
    VEC_OF(struct datum *);
};

static struct verb_list in_order(struct draft *draft)
{
    struct verb_list verbs = {0};

    for (int library = 0; library <= 1; library++)
        EACH (entry, &draft->verbs) {
            struct datum *verb = entry->value;
            if (verb->sheet->library == library)
                PUSH(draft->arena, &verbs, verb);
        }
    return verbs;
}

/* A faulty line is dropped, so that the verb can still be read when frames are checked. */
static void file_grammar(struct draft *draft, struct map *by_word, const struct datum *verb,
                         struct datum *grammar)
{
    for (struct datum **link = grammar ? &grammar->first : NULL; link && *link;) {
        struct grammar_line line = {0};
        const char *fault = grammar_read(&draft->scratch, (*link)->text, &line);
        if (fault) {
            notes_error(draft->notes, datum_spot(*link), "%s", fault);
            *link = (*link)->next;
            continue;
        }
        struct strings keys = grammar_keys(&draft->scratch, &line);
        EACH (key, &keys)
            draft_file_under(draft, by_word, *key, verb->key);
        link = &(*link)->next;
    }
    arena_reset(&draft->scratch);
}

/* A need whose condition was faulty is no more use than a faulty line of grammar. */
static void drop_empty_needs(const struct datum *verb)
{
    struct datum *needs = datum_get(verb, "needs");

    for (struct datum **link = needs ? &needs->first : NULL; link && *link;)
        if (datum_get(*link, "if"))
            link = &(*link)->next;
        else
            *link = (*link)->next;
}

static void put_first_words(struct draft *draft, const struct map *by_word)
{
    struct strings words = {0};

    EACH (entry, by_word) {
        const struct strings *verbs = entry->value;
        bool secret = true;
        EACH (verb, verbs)
            secret = secret && datum_flag(map_get(&draft->verbs, *verb), "secret");
        if (*entry->key && !secret)
            PUSH(&draft->scratch, &words, entry->key);
    }
    emit_strings(&draft->row, &words);
    draft_put_row(draft, "first_words", "");
}

/* The verb for each word that begins a two-word line, by as much of the word as counts. */
static void put_stems(struct draft *draft, const struct verb_list *verbs)
{
    const char *counted = datum_text(draft->facts, "word_length");
    struct map filed = {0};
    int64_t length = 0;

    if (counted)
        number_read(counted, &length);
    buffer_add_char(&draft->row, '{');
    EACH (verb, verbs) {
        MEMBERS (written, datum_get(*verb, "grammar")) {
            struct grammar_line line;
            if (grammar_read(&draft->scratch, written->text, &line) || !line.two_words)
                continue;
            EACH (word, &line.items[0].words) {
                const char *key = lexicon_key(&draft->scratch, *word, number_whole(length));
                if (!map_find(&filed, key))
                    emit_text(&draft->row, key, (*verb)->key);
                map_put(&draft->scratch, &filed, key, *verb);
            }
        }
    }
    buffer_add_char(&draft->row, '}');
    draft_put_row(draft, "stems", "");
}

void verb_rows_put(struct draft *draft)
{
    struct verb_list verbs = in_order(draft);
    struct map by_word = {0};

    EACH (verb, &verbs) {
        file_grammar(draft, &by_word, *verb, datum_get(*verb, "grammar"));
        file_grammar(draft, &by_word, *verb, datum_get(*verb, "phrasings"));
        drop_empty_needs(*verb);
        emit_built(&draft->row, *verb);
        draft_put_row(draft, "verb", (*verb)->key);
    }
    draft_put_index(draft, "word", &by_word);
    put_first_words(draft, &by_word);
    put_stems(draft, &verbs);
}

static void file_gifts(struct draft *draft, struct map *by_goal, const struct datum *verb)
{
    MEMBERS (gift, datum_get(verb, "gives")) {
        struct code code;
        if (!proof_code(draft, gift, &code))
            continue;
        struct goal goal = goal_of(&code);
        const char *key = goal_key(&draft->scratch, &goal);
        if (key)
            draft_file_under(draft, by_goal, key, verb->key);
        else
            notes_error(draft->notes, datum_spot(gift),
                        "%s is not something that a verb can give.\n"
                        "Write SLOT.attribute, held(SLOT), reachable(SLOT) or inside(SLOT, SLOT), "
                        "with \"not\" before it if you like; a SLOT is noun, second or third.",
                        notes_quote(draft->notes, gift->text));
    }
}

static void file_capabilities(struct draft *draft, struct map *by_capability,
                              const struct datum *verb)
{
    if (datum_get(verb, "offer"))
        draft_file_under(draft, by_capability, "", verb->key);
    MEMBERS (need, datum_get(verb, "needs")) {
        struct code code;
        if (datum_get(need, "when") || !proof_code(draft, datum_get(need, "if"), &code))
            continue;
        struct goal goal = goal_of(&code);
        if (goal.form == GOAL_ATTRIBUTE && goal.slot == ROLE_NOUN && !goal.negated &&
            datum_flag(map_get(&draft->attributes, goal.attribute), "fixed"))
            draft_file_under(draft, by_capability, goal.attribute, verb->key);
    }
}

void verb_rows_index(struct draft *draft)
{
    struct verb_list verbs = in_order(draft);
    struct map by_goal = {0};
    struct map by_capability = {0};

    EACH (verb, &verbs) {
        proof_all(draft, *verb);
        file_gifts(draft, &by_goal, *verb);
        file_capabilities(draft, &by_capability, *verb);
    }
    draft_put_index(draft, "gives", &by_goal);
    draft_put_index(draft, "capability", &by_capability);
}
