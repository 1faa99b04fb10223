/* Checks that a lone word in braces, as in "{The actor} {take} it", is really a verb. The template
 * parser takes any such word for one, and must go on doing so for games that are already built. So
 * the words are judged here, on its syntax tree.
 *
 * A word is a verb if it is marked, as in {verb frob}. Otherwise it must be in the list of English
 * verbs, or be the name of one of the story's own verbs; and it must not stand where only a noun
 * can. Some verbs, such as {name}, may really be meant as a tag, as one of the story's names
 * or as a variable. Those are accepted only after a subject. */
#include "compiler/check_code.h"

#include <ctype.h>

#include "base/utf8.h"
#include "compiler/english_words.h"
#include "engine/english/inflect.h"
#include "engine/lang/ast.h"

/* What came just before a word, from the least to the most likely place for a verb. A noun marker
 * is a word such as "the". */
enum last_word { AFTER_NOUN_MARKER, AFTER_FULL_STOP, AFTER_OTHER, AFTER_SUBJECT };

/* What is known of the sentence up to some point. */
struct lead_in {
    enum last_word position;
    bool spaced;      /* a space comes last */
    bool has_subject; /* the sentence has had one */
    bool has_verb;    /* the sentence has had one in braces */
};

static const struct lead_in sentence_start = {.position = AFTER_OTHER, .spaced = true};

static void scan_word(struct compilation *comp, struct lead_in *lead, const char *word)
{
    struct diag_log *diag = comp->diag;

    if (english_words_have(diag, "subject", word)) {
        lead->position = AFTER_SUBJECT;
        lead->has_subject = true;
    } else if (english_words_have(diag, "conjunction", word)) {
        lead->position = lead->has_subject ? AFTER_SUBJECT : AFTER_OTHER;
    } else if (english_words_have(diag, "before_noun", word)) {
        lead->position = AFTER_NOUN_MARKER;
    } else if (lead->position != AFTER_SUBJECT ||
               !(text_ends(word, "ly") || english_words_have(diag, "adverb", word))) {
        lead->position = AFTER_OTHER;
    }
}

static void scan_words(struct compilation *comp, struct lead_in *lead, const char *words)
{
    for (const char *at = words; *at;) {
        size_t length = strcspn(at, " \n,;:.!?\"()");
        if (length)
            scan_word(comp, lead,
                      utf8_fold(&comp->scratch, text_slice(&comp->scratch, at, length)));
        else if (*at == ',')
            lead->position = lead->has_verb ? AFTER_SUBJECT : AFTER_OTHER;
        else if (strchr(".!?:", *at) && !(*at == '.' && at > words && at[-1] == '.'))
            *lead = (struct lead_in){.position = AFTER_FULL_STOP};
        else if (!strchr(" \n", *at))
            lead->position = AFTER_OTHER;
        lead->spaced = *at == ' ' || *at == '\n';
        at += length ? length : 1;
    }
}

/* The library's verbs do not count for a story, since some have names such as "inventory". */
static bool is_verb(const struct code_check *check, const char *word)
{
    const struct yaml_node *verb = dict_get(&check->comp->verbs, word);

    return english_words_have(check->comp->diag, "verb", word) ||
           (verb && verb->src->library == check->yaml->src->library);
}

/* The verb of which the word is the form for "it", as "take" is for "takes"; or null. */
static const char *plain_form(const struct code_check *check, const char *word)
{
    static const char *const endings[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}};
    struct arena *arena = &check->comp->scratch;

    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (!text_ends(word, endings[i][0]))
            continue;
        const char *verb = text_format(arena, "%.*s%s", (int)(strlen(word) - strlen(endings[i][0])),
                                       word, endings[i][1]);
        if (is_verb(check, verb) && text_equal(inflect_verb(arena, verb, true), word))
            return verb;
    }
    return NULL;
}

/* The story's variable, or the parameter, that is spelt most like the word. */
static struct nearest nearest_variable(const struct code_check *check, const struct code *code,
                                       const char *word)
{
    struct nearest nearest = nearest_start(word);

    if (!code->library)
        comp_offer_names(check->comp, &nearest, &check->comp->variables);
    EACH (parameter, &code->takes)
        nearest_offer(&nearest, *parameter);
    return nearest;
}

static bool is_own(const struct yaml_node *definition)
{
    return definition && !definition->src->library;
}

/* Whether the story has a thing, an attribute, a function or a message of this name. */
static bool is_own_name(struct compilation *comp, const char *word)
{
    const struct thing_source *thing = dict_get(&comp->things, word);
    const char *key = text_format(&comp->scratch, GAME_OWN_PREFIX "%s", word);

    return (thing && is_own(thing->body)) || is_own(dict_get(&comp->attributes, word)) ||
           dict_find(&comp->attributes, key) || dict_find(&comp->functions, key) ||
           is_own(dict_get(&comp->messages, word));
}

/* Guesses what the writer of a word that is not a verb wanted, and says how to write that. */
static const char *likely_fix(const struct code_check *check, const struct code *code,
                              const char *word, struct lead_in lead)
{
    static const char *const tags[][2] = {
        {"means_else", "For the other branch of an {if …}, write {else}."},
        {"means_end", "To close an {if …}, a {one of} or a style, write {end}."},
        {"means_order", "It closes nothing: open a {one of} before it."},
        {"means_emphasis",
         "Write {italic}…{end} or {bold}…{end}, with an {end} for each tag in the text."},
        {"means_break", "To break a line write \\n, and for a paragraph leave an empty line."},
    };
    struct compilation *comp = check->comp;
    struct arena *arena = &comp->scratch;
    struct nearest value = nearest_variable(check, code, word);
    const char *plain = plain_form(check, word);

    if (text_equal(word, "end"))
        return "It closes nothing: take it out, or open an {if …}, a {one of} or a style before "
               "it.";
    for (int i = 0; i < COUNT_OF(tags); i++)
        if (english_words_have(comp->diag, tags[i][0], word))
            return tags[i][1];
    if (plain && lead.position == AFTER_SUBJECT)
        return text_format(arena, "Write a verb as it would follow \"you\": {%s}.", plain);
    if (plain && lead.position == AFTER_OTHER && !value.best)
        return text_format(arena,
                           "For a verb that changes only with the tense, write {tense %s}. To "
                           "print a value, write {= %s}.",
                           word, word);
    if (dict_find(&comp->functions, text_format(arena, GAME_OWN_PREFIX "%s", word)))
        return text_format(arena, "To print what the function gives, write {= %s()}.", word);
    if (dict_find(&comp->things, word) && is_own_name(comp, word))
        return text_format(arena, "To name the thing, write {the %s}.", word);
    if (dict_find(&comp->attributes, word))
        return text_format(arena, "To print the attribute, say whose it is: {= self.%s}.", word);
    if (dict_find(&comp->messages, word))
        return text_format(arena, "To print the message, write {@%s}.", word);
    for (int role = 0; role < ROLE_COUNT; role++)
        nearest_offer(&value, role_name((enum role)role));
    if (value.best)
        return text_format(arena, "To print \"%s\", write {= %s}.", value.best, value.best);
    return text_format(
        arena, "To print a value write {= %s}, and for the braces themselves \\{%s}.", word, word);
}

/* Whether letters come straight after it, other than those of "{do}n't" and "{can}not". */
static bool runs_on(const struct ast *verb)
{
    const struct ast *next = verb->next;

    return next && next->kind == NODE_WORDS && isalpha((unsigned char)*next->name) &&
           !text_starts(next->name, "n't") && !text_starts(next->name, "n’t") &&
           !text_starts(next->name, "not");
}

/* Why the word cannot be taken for a verb, or null if it can. `word` is without its particle. */
static const char *why_not_verb(const struct code_check *check, const struct code *code,
                                const struct ast *node, const char *word, struct lead_in lead)
{
    bool small = *node->name == *word;

    if (!is_verb(check, word))
        return "it is not a verb that Lamplight knows";
    if (strpbrk(node->name + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return "only the first letter of a verb can be a capital";
    if (lead.position == AFTER_NOUN_MARKER || (lead.position == AFTER_FULL_STOP && small))
        return "a verb does not belong here";
    if (runs_on(node))
        return "it runs into the next word";
    if (strpbrk(node->name, " '") || (lead.position == AFTER_SUBJECT && lead.spaced))
        return NULL;

    enum { SHORTEST_MISSPELLING = 3 };
    struct nearest variable = nearest_variable(check, code, word);
    bool misspelt = variable.best && variable.distance == 1 && strlen(word) >= SHORTEST_MISSPELLING;
    bool ambiguous = misspelt || english_words_have(check->comp->diag, "needs_subject", word) ||
                     (!code->library && is_own_name(check->comp, word));
    return ambiguous ? "it follows no subject" : NULL;
}

static void check_verb(struct code_check *check, const struct code *code, const struct ast *node,
                       struct lead_in *lead)
{
    struct arena *arena = &check->comp->scratch;
    const char *word = utf8_fold(arena, text_slice(arena, node->name, strcspn(node->name, " ")));
    bool marked = node->index;
    const char *fault = marked ? NULL : why_not_verb(check, code, node, word, *lead);

    if (fault)
        check_code_report(check, (size_t)node->offset,
                          text_format(arena,
                                      "{%s} would be printed as a verb, but %s.\n"
                                      "%s If it is a verb, write {verb %s}.",
                                      node->name, fault, likely_fix(check, code, word, *lead),
                                      node->name));
    *lead = (struct lead_in){.position = AFTER_OTHER, .has_subject = true, .has_verb = true};
}

static void check_template(struct code_check *check, const struct code *code,
                           const struct ast *block, struct lead_in *lead);

/* Finds the texts in an expression or a statement, each of which is a template. */
static void check_ast(struct code_check *check, const struct code *code, const struct ast *node)
{
    struct lead_in lead = sentence_start;

    if (node->kind == NODE_TEXT) {
        check_template(check, code, node->part, &lead);
        return;
    }
    for (const struct ast *part = node->part; part && node->kind != NODE_VALUE; part = part->next)
        check_ast(check, code, part);
}

/* The text after an {if} or a {one of} is judged as if it followed whichever branch best suits a
 * verb. */
static void check_choice(struct code_check *check, const struct code *code,
                         const struct ast *choice, struct lead_in *lead)
{
    struct lead_in best = {.position = AFTER_NOUN_MARKER};
    int uncovered = 0; /* conditions less branches: 0 if no branch need be taken */

    for (const struct ast *part = choice->part; part; part = part->next) {
        struct lead_in after = *lead;
        uncovered += part->kind == NODE_BLOCK ? -1 : 1;
        if (part->kind != NODE_BLOCK) {
            check_ast(check, code, part);
            continue;
        }
        check_template(check, code, part, &after);
        best = after.position >= best.position ? after : best;
    }
    if (uncovered || best.position >= lead->position)
        *lead = best;
}

static void check_template(struct code_check *check, const struct code *code,
                           const struct ast *block, struct lead_in *lead)
{
    for (const struct ast *item = block->part; item; item = item->next) {
        const char *source = code->text + item->offset;

        if (item->kind == NODE_WORDS) {
            if (*source == '}' && item->offset && source[-1] == '}')
                check_code_report(check, (size_t)item->offset,
                                  "this brace closes nothing, and would be printed.\n"
                                  "Take it out; or, to print it, write \\}.");
            scan_words(check->comp, lead, item->name);
        } else if (item->kind == NODE_TENSED) {
            scan_words(check->comp, lead, item->name);
        } else if (item->kind == NODE_VERB) {
            check_verb(check, code, item, lead);
        } else if (item->kind == NODE_STYLE) {
            check_template(check, code, item->part, lead);
        } else if (item->kind == NODE_IF || item->kind == NODE_ONE_OF ||
                   item->kind == NODE_ALTERNATIVE) {
            check_choice(check, code, item, lead);
        } else {
            check_ast(check, code, item);
            *lead = (struct lead_in){AFTER_SUBJECT, false, true, lead->has_verb};
            if (item->kind == NODE_MENTION && text_among(item->name, "their Their"))
                lead->position = AFTER_NOUN_MARKER;
        }
    }
}

void check_braces(struct code_check *check, const struct code *code)
{
    struct lead_in lead = sentence_start;

    if (code->kind == CODE_TEMPLATE)
        check_template(check, code, code->tree, &lead);
    else
        check_ast(check, code, code->tree);
}
