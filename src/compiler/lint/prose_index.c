/* A passage is a template, or a branch of one, that has words of its own. It is known by the first
 * of those, which is printed whenever the rest is. */
#include "compiler/lint/prose_index.h"

#include <stdlib.h>

#include "engine/action/prose_coverage.h"
#include "base/utf8.h"
#include "engine/lang/ast.h"
#include "compiler/check_code.h"
#include "compiler/schema.h"

struct gathering {
    struct draft *draft;
    struct passages *passages;
    const struct datum *datum;
    const struct code *code;
};

/* What becomes of a text in some part of an expression. */
enum fate { FATE_UNKNOWN, FATE_PRINTED, FATE_COMPARED };

static bool has_letters(const char *text)
{
    while (*text)
        if (utf8_is_wordlike(utf8_next(&text)))
            return true;
    return false;
}

/* As against a name, a command or a password. */
static bool reads_as_sentence(const char *text)
{
    return strchr(text, ' ') && strpbrk(text, ".!?");
}

static bool is_wording(const struct node *piece)
{
    return piece->kind == NODE_WORDS ? has_letters(piece->name)
                                     : piece->kind == NODE_VERB || piece->kind == NODE_LINK ||
                                           piece->kind == NODE_MENTION;
}

/* The block's own words, with a gap for whatever is chosen or worked out. */
static const char *excerpt_of(const struct gathering *it, const struct node *block)
{
    struct arena *scratch = &it->draft->scratch;
    struct buffer out = {.arena = scratch};

    for (const struct node *piece = block->part; piece; piece = piece->next)
        buffer_add(&out, piece->name && piece->kind != NODE_MENTION ? piece->name : "{…}");
    return notes_quote(it->draft->notes, text_trim(scratch, buffer_text(&out)));
}

static void add_passage(const struct gathering *it, const struct node *block, int offset)
{
    struct arena *arena = it->passages->arena;
    const struct shape *shape = it->datum->shape;
    const char *text = it->code->text;
    struct spot spot = datum_spot_within(it->datum, (size_t)offset + strspn(text + offset, " \n"));
    struct passage passage = {
        .file = text_format(arena, "%s%s", spot.sheet->folder, spot.sheet->path),
        .line = spot_line(spot),
        .offset = spot.offset,
        .excerpt = text_copy(arena, excerpt_of(it, block)),
        .key = ledger_key(arena, (struct place){it->code, offset}),
    };

    if (shape->form == FORM_VALUE || shape->traits & ATTRIBUTE)
        passage.stored_key =
            ledger_key(arena, (struct place){&(struct code){.text = text}, offset});
    PUSH(arena, it->passages, passage);
}

static void search_code(const struct gathering *it, const struct node *node, enum fate fate);

static void search_template(const struct gathering *it, const struct node *block)
{
    const struct node *first = block->part;

    while (first && !is_wording(first))
        first = first->next;
    if (first)
        add_passage(it, block, first->offset);
    for (const struct node *piece = block->part; piece; piece = piece->next)
        for (const struct node *part = piece->part; part; part = part->next)
            if (part->kind == NODE_BLOCK)
                search_template(it, part);
            else
                search_code(it, part, piece->kind == NODE_PRINT ? FATE_PRINTED : FATE_COMPARED);
}

static bool compares(const struct node *chain)
{
    enum join join = chain->part->next ? chain->part->next->join : JOIN_NONE;

    return join >= JOIN_EQUAL && join <= JOIN_AT_LEAST;
}

static enum fate fate_of_part(const struct node *node, const struct node *part, enum fate fate)
{
    if (node->kind == NODE_CHAIN)
        return compares(node) ? FATE_COMPARED : fate;
    if (node->kind != NODE_BUILTIN)
        return FATE_UNKNOWN;
    if (text_among(node->builtin->name, "say refuse aside heading puzzled") ||
        (text_equal(node->builtin->name, "finish") && part != node->part))
        return FATE_PRINTED;
    return FATE_COMPARED;
}

static void search_code(const struct gathering *it, const struct node *node, enum fate fate)
{
    if (node->kind != NODE_TEXT)
        for (const struct node *part = node->part; part; part = part->next)
            search_code(it, part, fate_of_part(node, part, fate));
    else if (fate == FATE_PRINTED || (fate == FATE_UNKNOWN && reads_as_sentence(node->value.text)))
        search_template(it, node->part);
}

static void visit(void *context, const struct datum *datum, const struct code *code)
{
    struct gathering *it = context;
    enum form form = datum->shape->form;
    bool describes = datum->key && text_among(datum->key, "description appearance inscription");

    it->datum = datum;
    it->code = code;
    if (code->kind != CODE_TEMPLATE && form != FORM_DEED)
        search_code(it, code->tree, FATE_UNKNOWN);
    else if (form == FORM_TEMPLATE ||
             (form == FORM_VALUE && (describes || reads_as_sentence(code->text))))
        search_template(it, code->tree);
}

/* The `direction` of an end is a word to the game, and not to the player. */
static void search_page(struct gathering *it, const struct datum *page)
{
    MEMBERS (node, page)
        MEMBERS (part, node)
            if (!datum_get(node, "end") || !text_equal(part->key, "direction"))
                proof_each(it->draft, part, visit, it);
}

static int compare_passages(const void *left, const void *right)
{
    const struct passage *a = left;
    const struct passage *b = right;
    int order = strcmp(a->file, b->file);

    return order ? order : a->offset - b->offset;
}

void passages_gather(struct draft *draft, void *context)
{
    struct passages *passages = context;
    struct gathering it = {.draft = draft, .passages = passages};
    const struct map *sections[] = {
        &draft->variables, &draft->attributes, &draft->functions, &draft->messages,
        &draft->verbs,     &draft->rules,      &draft->timers,    &draft->scenes,
        &draft->hints,     &draft->behaviours,
    };

    proof_each(draft, draft->facts, visit, &it);
    proof_each(draft, draft->frames[0], visit, &it);
    for (int i = 0; i < COUNT_OF(sections); i++)
        EACH (entry, sections[i])
            proof_each(draft, entry->value, visit, &it);
    EACH (entry, &draft->things)
        proof_each(draft, ((const struct sketch *)entry->value)->body, visit, &it);
    EACH (entry, &draft->pages)
        search_page(&it, entry->value);
    if (passages->count)
        qsort(passages->items, (size_t)passages->count, sizeof *passages->items, compare_passages);
}
