/* Parses expressions, by recursive descent from the lowest precedence to the highest. */
#include "engine/lang/parse_state.h"
#include "engine/lang/run.h"

enum level { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_ADD, LEVEL_MULTIPLY, LEVEL_SIGN };

static const struct {
    const char *token;
    enum level level;
    enum operator op;
} operators[] = {
    {"or", LEVEL_OR, OP_OR},
    {"and", LEVEL_AND, OP_AND},
    {"==", LEVEL_COMPARE, OP_EQUAL},
    {"!=", LEVEL_COMPARE, OP_UNEQUAL},
    {"<=", LEVEL_COMPARE, OP_AT_MOST},
    {">=", LEVEL_COMPARE, OP_AT_LEAST},
    {"<", LEVEL_COMPARE, OP_LESS},
    {">", LEVEL_COMPARE, OP_MORE},
    {"+", LEVEL_ADD, OP_PLUS},
    {"-", LEVEL_ADD, OP_MINUS},
    {"*", LEVEL_MULTIPLY, OP_TIMES},
    {"/", LEVEL_MULTIPLY, OP_DIVIDE},
    {"%", LEVEL_MULTIPLY, OP_REMAINDER},
};

static struct ast *read_level(struct code_reader *reader, enum level level);

static struct ast *constant(struct code_reader *reader, struct value value, const char *at)
{
    struct ast *node = reader_node(reader, NODE_VALUE, at);

    node->value = value;
    return node;
}

static struct ast *read_number(struct code_reader *reader)
{
    const char *start = reader->at;
    int64_t number = 0;

    while (is_digit(*reader->at) || (*reader->at == '.' && is_digit(reader->at[1])))
        reader->at++;
    if (!number_read(text_slice(reader->arena, start, (size_t)(reader->at - start)), &number))
        reader_fail(reader, start,
                    "this is not a number that can be held.\n"
                    "Keep numbers within nine million million, with at most one decimal point.");
    return constant(reader, value_number(number), start);
}

static struct ast *read_text(struct code_reader *reader, const char *quote)
{
    const char *start = reader->at;
    struct ast *node = reader_node(reader, NODE_TEXT, start);

    node->part = template_read(reader, quote);
    node->locals = reader->locals;
    node->value = value_text(text_slice(reader->arena, start, (size_t)(reader->at - start)));
    if (!*reader->at)
        reader_fail(reader, start - 1, "this text never ends.\nAdd its closing quote.");
    reader->at += strlen(quote);
    return node;
}

/* Reads up to and including `close`, into the node's parts. Returns how many there were. */
static int read_items(struct code_reader *reader, struct ast *node, const char *close)
{
    struct ast **tail = &node->part;
    int count = 0;

    while (!reader_takes(reader, close)) {
        if (count++ && !reader_takes(reader, ","))
            reader_unexpected(reader, text_format(reader->arena, "a comma or \"%s\"", close));
        *tail = expression_read(reader);
        tail = &(*tail)->next;
    }
    return count;
}

/* [for x in LIST if CONDITION give ITEM], which may lack either of its last two parts. With
 * `give KEY => VALUE` it makes a map. */
static struct ast *read_filter(struct code_reader *reader, const char *start)
{
    struct ast *node = reader_node(reader, NODE_FILTER, start);
    const struct local *outer = reader->locals;
    const char *name = reader_new_name(reader);

    reader_expect(reader, "in", "and the list to choose from");
    node->part = expression_read(reader);
    node->index = reader_declare(reader, name);

    struct ast *condition = constant(reader, value_truth(true), start);
    if (!reader_sees(reader, "give")) {
        reader_expect(reader, "if", "and the condition for keeping an item");
        condition = expression_read(reader);
    }
    node->part->next = condition;
    if (reader_takes(reader, "give")) {
        condition->next = expression_read(reader);
        if (reader_takes(reader, "=>"))
            condition->next->next = expression_read(reader);
    }
    reader_expect(reader, "]", "to close the list");
    reader->locals = outer;
    return node;
}

/* [a, b], or [a => 1, b => 2], or the empty map [=>]. */
static struct ast *read_list_or_map(struct code_reader *reader, const char *start)
{
    struct ast *node = reader_node(reader, NODE_LIST, start);

    if (reader_takes(reader, "=>")) {
        node->kind = NODE_MAP;
        reader_expect(reader, "]", "to close the empty map");
        return node;
    }
    for (struct ast *last = NULL; !reader_takes(reader, "]");) {
        if (last && !reader_takes(reader, ","))
            reader_unexpected(reader, "a comma or \"]\"");

        struct ast *item = expression_read(reader);
        if (!last && reader_sees(reader, "=>"))
            node->kind = NODE_MAP;
        *(last ? &last->next : &node->part) = item;
        last = item;
        if (node->kind == NODE_MAP) {
            reader_expect(reader, "=>", "and the value for this key");
            last = item->next = expression_read(reader);
        } else if (reader_sees(reader, ":")) {
            reader_unexpected(reader, "\"=>\" between a map's key and its value");
        }
    }
    return node;
}

static void check_count(struct code_reader *reader, const char *name, int count, int least,
                        int most, const char *at)
{
    if (count >= least && count <= most)
        return;

    int limit = count < least ? least : most;
    const char *bound = count < least ? "at least " : "at most ";
    reader_report(reader, at, "\"%s\" is given %d value%s.\nGive it %s%d.", name, count,
                  count == 1 ? "" : "s", least == most ? "" : bound, limit);
}

/* A command must be spelt out, so that it can be checked now. */
static void check_command(struct code_reader *reader, const struct ast *argument)
{
    const struct code_names *names = reader->names;
    struct strings locals = {0};

    if (argument->kind != NODE_TEXT || strchr(argument->value.text, '{')) {
        reader_report(reader, reader->code->text + argument->offset,
                      "a command must be written out, in quotes and without braces.\n"
                      "Put a value in a variable and name that: let x = …  try(\"open x\")");
        return;
    }
    for (const struct local *local = reader->locals; local; local = local->outer)
        PUSH(reader->arena, &locals, local->name);
    if (names->command)
        names->command(names->context, (size_t)argument->offset, argument->value.text, &locals);
}

/* Replaces the quoted name of a timer, a scene or the like with the key that the game has for
 * it. */
static void resolve_argument(struct code_reader *reader, enum name_kind kind, struct ast *argument)
{
    const char *at = reader->code->text + argument->offset;

    if (argument->kind != NODE_TEXT) {
        reader_report(reader, at, "this name must be written out.\nPut it in quotes.");
        return;
    }
    argument->kind = NODE_VALUE;
    argument->value = value_text(reader_resolve(reader, kind, argument->value.text, at).key);
}

/* The same for the last argument, which names a function that is to be given one value later. */
static void resolve_function_argument(struct code_reader *reader, struct ast *argument)
{
    while (argument->next)
        argument = argument->next;

    const char *at = reader->code->text + argument->offset;
    if (argument->kind != NODE_TEXT) {
        reader_report(reader, at, "the function's name must be written out.\nPut it in quotes.");
        return;
    }

    const char *name = argument->value.text;
    struct symbol symbol = reader_resolve(reader, NAME_FUNCTION, name, at);
    if (symbol.builtin)
        reader_report(reader, at,
                      "\"%s\" is a built-in, and cannot be given the answer.\n"
                      "Name a function of your own, which has \"takes: [answer]\".",
                      name);
    else if (symbol.key && symbol.parameter_count != 1)
        reader_report(reader, at,
                      "\"%s\" will be given one value, the answer, but it takes %d.\n"
                      "Give it \"takes: [answer]\".",
                      name, symbol.parameter_count);
    argument->kind = NODE_VALUE;
    argument->value = value_text(symbol.key);
}

/* A call of a function, a built-in or a message, whose name has just been read. */
static struct ast *read_call(struct code_reader *reader, enum name_kind kind, const char *name,
                             const char *start)
{
    struct symbol symbol = reader_resolve(reader, kind, name, start);
    struct ast *node =
        reader_node(reader, kind == NAME_MESSAGE ? NODE_MESSAGE : NODE_FUNCTION, start);
    int count = 0;

    if (*reader->at == '(') {
        reader->at++;
        count = read_items(reader, node, ")");
    }
    node->name = symbol.key;
    if (symbol.builtin) {
        static const char letters[] = "mepdir"; /* for the kinds from NAME_TIMER on */
        const char *takes = symbol.builtin->takes;
        int most = (int)strlen(takes);
        node->kind = NODE_BUILTIN;
        node->builtin = symbol.builtin;
        check_count(reader, name, count, most - symbol.builtin->optional, most, start);
        if (node->part && count == most && text_ends(takes, "f"))
            resolve_function_argument(reader, node->part);
        if (node->part && *takes == 'c')
            check_command(reader, node->part);
        if (node->part && strchr(letters, *takes) && *takes)
            resolve_argument(reader, NAME_TIMER + (strchr(letters, *takes) - letters), node->part);
    } else if (symbol.key) {
        check_count(reader, name, count, symbol.parameter_count, symbol.parameter_count, start);
    }
    return node;
}

/* @name, or @verb.name, with values in parentheses if it takes any. */
static struct ast *read_message(struct code_reader *reader, const char *start)
{
    const char *name = reader_word(reader);

    if (name && *reader->at == '.') {
        reader->at++;
        const char *rest = reader_word(reader);
        name = rest ? text_format(reader->arena, "%s.%s", name, rest) : NULL;
    }
    if (!name)
        reader_unexpected(reader, "the name of a message");
    return read_call(reader, NAME_MESSAGE, name, start);
}

static struct ast *read_name(struct code_reader *reader, const char *name, const char *start)
{
    const struct local *local = local_find(reader->locals, name);
    enum role role = role_named(name);

    if (text_among(name, "true false"))
        return constant(reader, value_truth(*name == 't'), start);
    if (text_equal(name, "nothing"))
        return constant(reader, NOTHING, start);
    if (role == ROLE_NONE && code_is_reserved(name)) {
        reader->at = start;
        reader_unexpected(reader, "a value");
    }
    if (reader->at[strspn(reader->at, " \t")] == '(') {
        reader_skip(reader);
        return read_call(reader, NAME_FUNCTION, name, start);
    }
    if (local || role != ROLE_NONE) {
        struct ast *node = reader_node(reader, local ? NODE_LOCAL : NODE_ROLE, start);
        node->index = local ? local->index : (int)role;
        reader->code->roles |= local ? 0 : 1U << role;
        return node;
    }

    struct symbol symbol = reader_resolve(reader, NAME_GLOBAL, name, start);
    struct ast *node = constant(reader, value_thing(symbol.key), start);
    node->name = symbol.key;
    if (symbol.variable || !symbol.key)
        node->kind = NODE_VARIABLE;
    return node;
}

static struct ast *read_primary(struct code_reader *reader)
{
    static const char *const quotes[] = {"\"", "'", "\\\""};

    reader_skip(reader);

    const char *start = reader->at;
    if (is_digit(*start) || (*start == '.' && is_digit(start[1])))
        return read_number(reader);
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (reader_takes(reader, quotes[i]))
            return read_text(reader, quotes[i]);
    if (reader_takes(reader, "@"))
        return read_message(reader, start);
    if (reader_takes(reader, "(")) {
        struct ast *node = expression_read(reader);
        reader_expect(reader, ")", "to close the parenthesis");
        return node;
    }
    if (reader_takes(reader, "["))
        return reader_takes(reader, "for") ? read_filter(reader, start)
                                           : read_list_or_map(reader, start);

    const char *name = reader_word(reader);
    if (!name)
        reader_unexpected(reader, "a value");
    return read_name(reader, name, start);
}

static struct ast *entry_node(struct code_reader *reader, struct ast *whole, struct ast *key)
{
    struct ast *node = reader_node(reader, NODE_ENTRY, reader->code->text + key->offset);

    node->part = whole;
    whole->next = key;
    return node;
}

/* What follows a dot. `row.cost` is row["cost"] if that is a column and not an attribute. */
static struct ast *read_attribute(struct code_reader *reader, struct ast *owner)
{
    const char *start = reader->at;
    const char *name = reader_word(reader);

    if (!name)
        reader_unexpected(reader, "the name of an attribute after the dot");

    struct symbol symbol = reader_resolve(reader, NAME_ATTRIBUTE, name, start);
    if (symbol.column && (owner->kind == NODE_VALUE || owner->kind == NODE_ROLE))
        reader_report(reader, start,
                      "\"%s\" is a table's column or a map's key, and not an attribute.\n"
                      "For a thing to have it, declare it under \"attributes\".",
                      name);
    if (symbol.column)
        return entry_node(reader, owner, constant(reader, value_text(name), start));

    struct ast *node = reader_node(reader, NODE_ATTRIBUTE, start);
    node->name = symbol.key;
    node->value = value_text(name);
    node->index = symbol.fixed;
    node->part = owner;
    return node;
}

/* A value, with any dots and square brackets that follow it with no space between. */
static struct ast *read_attributes(struct code_reader *reader)
{
    struct ast *node = read_primary(reader);
    int depth = reader->depth;

    while (*reader->at == '.' || *reader->at == '[') {
        if (*reader->at++ == '.') {
            node = read_attribute(reader, node);
        } else {
            node = entry_node(reader, node, expression_read(reader));
            reader_expect(reader, "]", "after the key or the place");
        }
        reader_enter(reader);
    }
    reader->depth = depth;
    return node;
}

/* `not x`, and `-x`, which is 0 - x. */
static struct ast *read_prefixed(struct code_reader *reader, enum level level)
{
    const char *start = reader->at;

    if (!reader_takes(reader, level == LEVEL_NOT ? "not" : "-"))
        return level == LEVEL_NOT ? read_level(reader, LEVEL_COMPARE) : read_attributes(reader);

    reader_enter(reader);
    struct ast *operand = read_prefixed(reader, level);
    reader->depth--;

    struct ast *node = reader_node(reader, level == LEVEL_NOT ? NODE_NOT : NODE_CHAIN, start);
    node->part = operand;
    if (level == LEVEL_SIGN) {
        node->part = constant(reader, value_int(0), start);
        node->part->next = operand;
        operand->op = OP_MINUS;
    }
    return node;
}

/* Leaves the cursor alone if there is no operator, so that the end of a line can be seen. */
static enum operator take_operator(struct code_reader *reader, enum level level)
{
    const char *start = reader->at;

    for (int i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].level == level && reader_takes(reader, operators[i].token))
            return operators[i].op;
    reader->at = start;
    return OP_NONE;
}

/* A run of operators of one precedence becomes a single NODE_CHAIN, so that a long sum does not
 * make a deep tree. */
static struct ast *read_level(struct code_reader *reader, enum level level)
{
    if (level == LEVEL_NOT || level == LEVEL_SIGN)
        return read_prefixed(reader, level);

    struct ast *first = read_level(reader, level + 1);
    struct ast *last = first;
    for (enum operator op; (op = take_operator(reader, level)) != OP_NONE; last = last->next) {
        if (level == LEVEL_COMPARE && last != first)
            reader_fail(reader, reader->at - 1,
                        "comparisons cannot be chained.\nWrite a < b and b < c.");
        last->next = read_level(reader, level + 1);
        last->next->op = op;
    }
    if (last == first)
        return first;

    struct ast *chain = reader_node(reader, NODE_CHAIN, reader->code->text + first->offset);
    chain->part = first;
    return chain;
}

struct ast *expression_read(struct code_reader *reader)
{
    reader_enter(reader);
    struct ast *node = read_level(reader, LEVEL_OR);
    reader->depth--;
    return node;
}
