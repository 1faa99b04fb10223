/* The template reader takes any lone word in braces for a verb, and must go on doing so for games
 * that are already built. So the words are judged here, on the tree that it made.
 *
 * A word is a verb if it is marked, as in {verb frob}. Otherwise it must be in the list of English
 * verbs, or be the name of one of the story's own verbs; and it must not stand where only a noun
 * can. A verb that could as well be a tag, one of the story's names or a misspelt variable must
 * also follow a subject. */
#include "compiler/check_braces.h"

#include <ctype.h>

#include "base/utf8.h"
#include "engine/english/inflect.h"
#include "engine/lang/ast.h"
#include "compiler/yaml/word_lists.h"

/* What the text so far says about a verb that would come next, from the least hopeful up. */
enum position { AFTER_NOUN_MARKER, AFTER_FULL_STOP, AFTER_OTHER, AFTER_SUBJECT };

struct context {
    enum position position;
    bool spaced;      /* a space comes last */
    bool has_subject; /* the sentence has had one */
    bool has_verb;    /* the sentence has had one in braces */
};

static const struct context opening = {.position = AFTER_OTHER, .spaced = true};

static void pass_word(struct draft *draft, struct context *context, const char *word)
{
    struct notes *notes = draft->notes;

    if (word_lists_have(notes, "subject", word)) {
        context->position = AFTER_SUBJECT;
        context->has_subject = true;
    } else if (word_lists_have(notes, "conjunction", word)) {
        context->position = context->has_subject ? AFTER_SUBJECT : AFTER_OTHER;
    } else if (word_lists_have(notes, "before_noun", word)) {
        context->position = AFTER_NOUN_MARKER;
    } else if (context->position != AFTER_SUBJECT ||
               !(text_ends(word, "ly") || word_lists_have(notes, "adverb", word))) {
        context->position = AFTER_OTHER;
    }
}

static void pass_words(struct draft *draft, struct context *context, const char *words)
{
    for (const char *at = words; *at;) {
        size_t length = strcspn(at, " \n,;:.!?\"()");
        if (length)
            pass_word(draft, context,
                      utf8_fold(&draft->scratch, text_slice(&draft->scratch, at, length)));
        else if (*at == ',')
            context->position = context->has_verb ? AFTER_SUBJECT : AFTER_OTHER;
        else if (strchr(".!?:", *at) && !(*at == '.' && at > words && at[-1] == '.'))
            *context = (struct context){.position = AFTER_FULL_STOP};
        else if (!strchr(" \n", *at))
            context->position = AFTER_OTHER;
        context->spaced = *at == ' ' || *at == '\n';
        at += length ? length : 1;
    }
}

/* The library's verbs do not count for a story, since some have names such as "inventory". */
static bool is_verb(const struct proof *proof, const char *word)
{
    const struct datum *verb = map_get(&proof->draft->verbs, word);

    return word_lists_have(proof->draft->notes, "verb", word) ||
           (verb && verb->sheet->library == proof->datum->sheet->library);
}

/* The verb of which the word is the form for "it", as "take" is for "takes"; or null. */
static const char *plain_form(const struct proof *proof, const char *word)
{
    static const char *const endings[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}};
    struct arena *arena = &proof->draft->scratch;

    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (!text_ends(word, endings[i][0]))
            continue;
        const char *verb = text_format(arena, "%.*s%s", (int)(strlen(word) - strlen(endings[i][0])),
                                       word, endings[i][1]);
        if (is_verb(proof, verb) && text_equal(inflect_verb(arena, verb, true), word))
            return verb;
    }
    return NULL;
}

/* The story's variable, or the parameter, that is spelt most like the word. */
static struct nearest nearest_variable(const struct proof *proof, const struct code *code,
                                       const char *word)
{
    struct nearest nearest = nearest_start(word);

    if (!code->library)
        draft_offer(proof->draft, &nearest, &proof->draft->variables);
    EACH (parameter, &code->takes)
        nearest_offer(&nearest, *parameter);
    return nearest;
}

static bool is_own(const struct datum *definition)
{
    return definition && !definition->sheet->library;
}

/* Whether the story has a thing, an attribute, a function or a message of this name. */
static bool is_own_name(struct draft *draft, const char *word)
{
    const struct sketch *thing = map_get(&draft->things, word);
    const char *key = text_format(&draft->scratch, GAME_OWN_PREFIX "%s", word);

    return (thing && is_own(thing->body)) || is_own(map_get(&draft->attributes, word)) ||
           map_find(&draft->attributes, key) || map_find(&draft->functions, key) ||
           is_own(map_get(&draft->messages, word));
}

/* What the writer of a word that is no verb most likely wanted. */
static const char *likely_cure(const struct proof *proof, const struct code *code, const char *word,
                               struct context context)
{
    static const char *const tags[][2] = {
        {"means_else", "For the other branch of an {if …}, write {else}."},
        {"means_end", "To close an {if …} or a {one of}, write {end}."},
        {"means_emphasis", "Templates are plain text, with no {italic} or {bold}: take it out."},
        {"means_break", "To break a line write \\n, and for a paragraph leave an empty line."},
    };
    struct draft *draft = proof->draft;
    struct arena *arena = &draft->scratch;
    struct nearest value = nearest_variable(proof, code, word);
    const char *plain = plain_form(proof, word);

    if (text_equal(word, "end"))
        return "It closes nothing: take it out, or open an {if …} or a {one of} before it.";
    for (int i = 0; i < COUNT_OF(tags); i++)
        if (word_lists_have(draft->notes, tags[i][0], word))
            return tags[i][1];
    if (plain && context.position == AFTER_SUBJECT)
        return text_format(arena, "Write a verb as it would follow \"you\": {%s}.", plain);
    if (map_find(&draft->functions, text_format(arena, GAME_OWN_PREFIX "%s", word)))
        return text_format(arena, "To print what the function gives, write {= %s()}.", word);
    if (map_find(&draft->things, word) && is_own_name(draft, word))
        return text_format(arena, "To name the thing, write {the %s}.", word);
    if (map_find(&draft->attributes, word))
        return text_format(arena, "To print the attribute, say whose it is: {= self.%s}.", word);
    if (map_find(&draft->messages, word))
        return text_format(arena, "To print the message, write {@%s}.", word);
    for (int role = 0; role < ROLE_COUNT; role++)
        nearest_offer(&value, role_name((enum role)role));
    if (value.best)
        return text_format(arena, "To print \"%s\", write {= %s}.", value.best, value.best);
    return text_format(
        arena, "To print a value write {= %s}, and for the braces themselves \\{%s}.", word, word);
}

/* Whether letters come straight after it, other than those of "{do}n't" and "{can}not". */
static bool runs_on(const struct node *verb)
{
    const struct node *next = verb->next;

    return next && next->kind == NODE_WORDS && isalpha((unsigned char)*next->name) &&
           !text_starts(next->name, "n't") && !text_starts(next->name, "n’t") &&
           !text_starts(next->name, "not");
}

/* Why the word cannot be taken for a verb, or null if it can. `word` is without its particle. */
static const char *objection(const struct proof *proof, const struct code *code,
                             const struct node *node, const char *word, struct context context)
{
    bool small = *node->name == *word;

    if (!is_verb(proof, word))
        return "it is not a verb that Lamplight knows";
    if (strpbrk(node->name + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return "only the first letter of a verb can be a capital";
    if (context.position == AFTER_NOUN_MARKER || (context.position == AFTER_FULL_STOP && small))
        return "a verb does not belong here";
    if (runs_on(node))
        return "it runs into the next word";
    if (strpbrk(node->name, " '") || (context.position == AFTER_SUBJECT && context.spaced))
        return NULL;

    enum { SHORTEST_MISSPELLING = 3 };
    struct nearest variable = nearest_variable(proof, code, word);
    bool misspelt = variable.best && variable.distance == 1 && strlen(word) >= SHORTEST_MISSPELLING;
    bool ambiguous = misspelt || word_lists_have(proof->draft->notes, "needs_subject", word) ||
                     (!code->library && is_own_name(proof->draft, word));
    return ambiguous ? "it follows no subject" : NULL;
}

static void check_verb(struct proof *proof, const struct code *code, const struct node *node,
                       struct context *context)
{
    struct arena *arena = &proof->draft->scratch;
    const char *word = utf8_fold(arena, text_slice(arena, node->name, strcspn(node->name, " ")));
    bool marked = node->index;
    const char *fault = marked ? NULL : objection(proof, code, node, word, *context);

    if (fault)
        proof_doubt(proof, (size_t)node->offset,
                    text_format(arena,
                                "{%s} would be printed as a verb, but %s.\n"
                                "%s If it is a verb, write {verb %s}.",
                                node->name, fault, likely_cure(proof, code, word, *context),
                                node->name));
    *context = (struct context){.position = AFTER_OTHER, .has_subject = true, .has_verb = true};
}

static void check_template(struct proof *proof, const struct code *code, const struct node *block,
                           struct context *context);

/* Finds the texts in an expression or a statement, each of which is a template. */
static void check_code(struct proof *proof, const struct code *code, const struct node *node)
{
    struct context context = opening;

    if (node->kind == NODE_TEXT) {
        check_template(proof, code, node->part, &context);
        return;
    }
    for (const struct node *part = node->part; part && node->kind != NODE_VALUE; part = part->next)
        check_code(proof, code, part);
}

/* What follows an {if} or a {one of} is given the benefit of its most hopeful branch. */
static void check_choice(struct proof *proof, const struct code *code, const struct node *choice,
                         struct context *context)
{
    struct context best = {.position = AFTER_NOUN_MARKER};
    int uncovered = 0; /* conditions less branches: 0 if no branch need be taken */

    for (const struct node *part = choice->part; part; part = part->next) {
        struct context after = *context;
        uncovered += part->kind == NODE_BLOCK ? -1 : 1;
        if (part->kind != NODE_BLOCK) {
            check_code(proof, code, part);
            continue;
        }
        check_template(proof, code, part, &after);
        best = after.position >= best.position ? after : best;
    }
    if (uncovered || best.position >= context->position)
        *context = best;
}

static void check_template(struct proof *proof, const struct code *code, const struct node *block,
                           struct context *context)
{
    for (const struct node *piece = block->part; piece; piece = piece->next) {
        const char *source = code->text + piece->offset;

        if (piece->kind == NODE_WORDS) {
            if (*source == '}' && piece->offset && source[-1] == '}')
                proof_doubt(proof, (size_t)piece->offset,
                            "this brace closes nothing, and would be printed.\n"
                            "Take it out; or, to print it, write \\}.");
            pass_words(proof->draft, context, piece->name);
        } else if (piece->kind == NODE_VERB) {
            check_verb(proof, code, piece, context);
        } else if (piece->kind == NODE_IF || piece->kind == NODE_ONE_OF) {
            check_choice(proof, code, piece, context);
        } else {
            check_code(proof, code, piece);
            *context = (struct context){AFTER_SUBJECT, false, true, context->has_verb};
            if (piece->kind == NODE_MENTION && text_among(piece->name, "their Their"))
                context->position = AFTER_NOUN_MARKER;
        }
    }
}

void braces_check(struct proof *proof, const struct code *code)
{
    struct context context = opening;

    if (code->kind == CODE_TEMPLATE)
        check_template(proof, code, code->tree, &context);
    else
        check_code(proof, code, code->tree);
}
