/* The language does the reading. We give it the things, and turn its offsets into spots. */
#include "compiler/check_code.h"

#include "engine/action/compile_code.h"
#include "engine/lang/ast.h"
#include "engine/game/character_def.h"
#include "compiler/check_braces.h"
#include "compiler/yaml/backslashes.h"
#include "compiler/schema.h"
#include "compiler/check_types.h"

/* Each fault is placed by a walk through its text, so a text of nothing else must be cut off. */
enum { MOST_FAULTS_IN_ONE_TEXT = 200 };

struct spot proof_spot(const struct proof *proof, size_t offset)
{
    offset = offset > proof->lead ? offset - proof->lead : 0;
    return datum_spot_within(proof->datum, strnlen(proof->datum->text, offset));
}

static bool is_thing(void *context, const char *id)
{
    const struct proof *proof = context;

    return map_find(&proof->draft->things, id) != NULL;
}

static void tell_unknown(void *context, size_t offset, enum name_kind kind, const char *name)
{
    struct proof *proof = context;

    if (proof->fault_count++ < MOST_FAULTS_IN_ONE_TEXT)
        draft_refuse_name(proof->draft, kind, name, proof_spot(proof, offset));
}

static void tell_fault(void *context, size_t offset, const char *message)
{
    struct proof *proof = context;

    if (proof->fault_count++ < MOST_FAULTS_IN_ONE_TEXT)
        notes_error(proof->draft->notes, proof_spot(proof, offset), "%s", message);
}

void proof_doubt(struct proof *proof, size_t offset, const char *message)
{
    if (proof->fault_count++ < MOST_FAULTS_IN_ONE_TEXT)
        notes_add(proof->draft->notes, NOTE_STRICT, proof_spot(proof, offset), "%s", message);
}

static size_t indent_at(const char *text, int offset)
{
    while (offset && text[offset - 1] != '\n')
        offset--;
    return strspn(text + offset, " \t");
}

/* A value that is indented below its `return` is read as a statement, and never runs. Statements
 * that line up with the `return` are only dead code, which imported games can have. */
static void check_returns(struct proof *proof, const char *text, const struct node *parent)
{
    for (const struct node *node = parent->part; node; node = node->next) {
        if (node->kind == NODE_RETURN && !node->part && node->next &&
            indent_at(text, node->next->offset) > indent_at(text, node->offset))
            proof_doubt(proof, (size_t)node->offset,
                        "this \"return\" gives nothing, and what follows it never runs.\n"
                        "Begin its value on the same line, or take out what follows.");
        check_returns(proof, text, node);
    }
}

static bool read_code(struct draft *draft, const struct datum *datum, const struct datum *takes,
                      struct code *code)
{
    enum form form = datum->shape->form;
    struct proof proof = {.draft = draft, .datum = datum};

    arena_reset(&draft->scratch);
    *code = (struct code){
        .kind = form_code_kind(form),
        .text = datum->text,
        .file = datum->sheet->path,
        .line = datum_line(datum),
        .library = datum->sheet->library,
    };
    if (form == FORM_DEED) {
        code->text = mind_deed_text(&draft->scratch, datum->text, false);
        proof.lead = strcspn(code->text, "\"") + 1;
    }
    if (datum->shape->traits & WITH_GOAL)
        PUSH(&draft->scratch, &code->takes, "goal");
    MEMBERS (parameter, takes)
        PUSH(&draft->scratch, &code->takes, parameter->text);
    if (!script_check(&draft->scratch, &draft->game, code,
                      &(struct script_checker){&proof, is_thing, tell_unknown, tell_fault}))
        return false;
    braces_check(&proof, code);
    check_returns(&proof, code->text, code->tree);
    value_types_note_code(&proof, code);

    const char *path = escapes_find_path(code->text);
    if (path)
        proof_doubt(
            &proof, (size_t)(path - code->text),
            "a template takes this backslash and \"n\" for a line break, though they seem to "
            "be part of a path.\n"
            "To print a backslash, write two; or four, between YAML's double quotes. If the "
            "line is to break, put a space before the backslash.");
    return true;
}

bool proof_code(struct draft *draft, const struct datum *datum, struct code *code)
{
    return read_code(draft, datum, NULL, code);
}

static bool is_code(const struct datum *datum)
{
    enum form form = datum->shape->form;

    /* A name is printed as it stands, even when it is given under `has`. */
    if (form == FORM_VALUE)
        return !text_equal(datum->key, "name");
    return form >= FORM_TEMPLATE;
}

static void check_parameters(struct draft *draft, const struct datum *takes)
{
    struct map seen = {0};

    MEMBERS (parameter, takes) {
        const struct datum *first = map_get(&seen, parameter->text);
        if (first)
            notes_twice(draft->notes, parameter->text, datum_spot(parameter), datum_spot(first));
        map_put(&draft->scratch, &seen, parameter->text, parameter);
    }
}

static bool proof_within(struct draft *draft, struct datum *datum, const struct datum *takes)
{
    struct code code;
    bool sound = true;

    if (datum->kind == DATUM_ID)
        return draft_find_thing(draft, datum, DRAFT_ANY, "this value is") != NULL;
    if (datum->kind == DATUM_TEXT)
        return !is_code(datum) || read_code(draft, datum, takes, &code);
    if (datum->kind == DATUM_RECORD) {
        takes = datum_get(datum, "takes");
        check_parameters(draft, takes);
    }
    MEMBERS (member, datum)
        sound &= proof_within(draft, member, takes);
    return sound;
}

bool proof_all(struct draft *draft, struct datum *datum)
{
    return !datum || proof_within(draft, datum, NULL);
}

static void visit_within(struct draft *draft, const struct datum *datum, const struct datum *takes,
                         proof_visitor *visit, void *context)
{
    struct code code;

    if (datum->kind == DATUM_TEXT && is_code(datum) && !datum->sheet->library &&
        read_code(draft, datum, takes, &code))
        visit(context, datum, &code);
    if (datum->kind == DATUM_RECORD)
        takes = datum_get(datum, "takes");
    MEMBERS (member, datum)
        visit_within(draft, member, takes, visit, context);
}

void proof_each(struct draft *draft, const struct datum *datum, proof_visitor *visit, void *context)
{
    if (datum)
        visit_within(draft, datum, NULL, visit, context);
}
