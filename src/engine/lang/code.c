/* The names of the roles, and the entry point of the parsers. */
#include "engine/lang/code.h"

#include "engine/lang/parse_state.h"

static const char *const role_names[ROLE_COUNT] = {
    [ROLE_ACTOR] = "actor", [ROLE_NOUN] = "noun",     [ROLE_SECOND] = "second",
    [ROLE_THIRD] = "third", [ROLE_NUMBER] = "number", [ROLE_DIRECTION] = "direction",
    [ROLE_TEXT] = "text",   [ROLE_VERB] = "verb",     [ROLE_SELF] = "self",
    [ROLE_HERE] = "here",   [ROLE_PLAYER] = "player", [ROLE_CONVERSANT] = "conversant",
    [ROLE_SCORE] = "score", [ROLE_MOVES] = "moves",
};

enum role role_named(const char *name)
{
    enum role role = ROLE_ACTOR;

    while (role < ROLE_COUNT && !text_equal(role_names[role], name))
        role++;
    return role;
}

const char *role_name(enum role role)
{
    return role_names[role];
}

bool code_is_reserved(const char *name)
{
    return role_named(name) != ROLE_NONE ||
           text_among(name, "let if then elif else end for in do return and or not true false "
                            "nothing anything");
}

/* The tree of a fragment that is one call, with the whole text as its argument. */
static struct ast *read_as_argument(struct code_reader *reader)
{
    const struct code *code = reader->code;
    const char *name = text_format(reader->arena, "_%s", code->call);
    struct ast *block = reader_node(reader, NODE_BLOCK, code->text);
    struct ast *call = block->part = reader_node(reader, NODE_BUILTIN, code->text);
    struct ast *text = call->part = reader_node(reader, NODE_TEXT, code->text);

    call->builtin = reader_resolve(reader, NAME_FUNCTION, name, code->text).builtin;
    text->part = template_read(reader, "");
    text->value = value_text(code->text);
    return block;
}

static void read_whole(void *context)
{
    struct code_reader *reader = context;
    struct code *code = reader->code;
    const struct ast *tree = NULL;

    code->local_count = 0;
    EACH (parameter, &code->takes)
        reader_declare(reader, *parameter);
    switch (code->kind) {
    case CODE_FRAGMENT:
        tree = code->call ? read_as_argument(reader) : statements_read(reader);
        break;
    case CODE_EXPRESSION: tree = expression_read(reader); break;
    case CODE_TEMPLATE: tree = template_read(reader, ""); break;
    }
    reader_skip(reader);
    if (*reader->at)
        reader_unexpected(reader,
                          code->kind == CODE_FRAGMENT
                              ? "it only where there is an \"if\" or a \"for\" to close"
                              : "a single condition, joining its parts with \"and\" or \"or\"");
    code->tree = reader->has_error ? NULL : tree;
}

bool code_read(struct arena *arena, struct code *code, const struct code_names *names)
{
    struct code_reader reader = {.arena = arena, .code = code, .names = names, .at = code->text};
    struct fault fault;

    if (!fault_catch(read_whole, &reader, &fault) && !reader.abandoned)
        fault_reraise(&fault);
    return !reader.has_error;
}
