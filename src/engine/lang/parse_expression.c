/* Reading expressions, by recursive descent from the loosest operator to the tightest. */
#include "engine/lang/reader.h"
#include "engine/lang/run.h"

enum level { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_ADD, LEVEL_MULTIPLY, LEVEL_SIGN };

static const struct {
    const char *token;
    enum level level;
    enum join join;
} operators[] = {
    {"or", LEVEL_OR, JOIN_OR},
    {"and", LEVEL_AND, JOIN_AND},
    {"==", LEVEL_COMPARE, JOIN_EQUAL},
    {"!=", LEVEL_COMPARE, JOIN_UNEQUAL},
    {"<=", LEVEL_COMPARE, JOIN_AT_MOST},
    {">=", LEVEL_COMPARE, JOIN_AT_LEAST},
    {"<", LEVEL_COMPARE, JOIN_LESS},
    {">", LEVEL_COMPARE, JOIN_MORE},
    {"+", LEVEL_ADD, JOIN_PLUS},
    {"-", LEVEL_ADD, JOIN_MINUS},
    {"*", LEVEL_MULTIPLY, JOIN_TIMES},
    {"/", LEVEL_MULTIPLY, JOIN_OVER},
    {"%", LEVEL_MULTIPLY, JOIN_REMAINDER},
};

static struct node *read_level(struct reader *reader, enum level level);

static struct node *constant(struct reader *reader, struct value value, const char *at)
{
    struct node *node = reader_node(reader, NODE_VALUE, at);

    node->value = value;
    return node;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static struct node *read_number(struct reader *reader)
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

static struct node *read_text(struct reader *reader, const char *quote)
{
    const char *start = reader->at;
    struct node *node = reader_node(reader, NODE_TEXT, start);

    node->part = template_read(reader, quote);
    node->locals = reader->locals;
    node->value = value_text(text_slice(reader->arena, start, (size_t)(reader->at - start)));
    if (!*reader->at)
        reader_fail(reader, start - 1, "this text never ends.\nAdd its closing quote.");
    reader->at += strlen(quote);
    return node;
}

/* Reads up to and including `close`, into the node's parts. Returns how many there were. */
static int read_items(struct reader *reader, struct node *node, const char *close)
{
    struct node **tail = &node->part;
    int count = 0;

    while (!reader_takes(reader, close)) {
        if (count++ && !reader_takes(reader, ","))
            reader_unexpected(reader, text_format(reader->arena, "a comma or \"%s\"", close));
        *tail = expression_read(reader);
        tail = &(*tail)->next;
    }
    return count;
}

/* [for x in LIST if CONDITION] */
static struct node *read_filter(struct reader *reader, const char *start)
{
    struct node *node = reader_node(reader, NODE_FILTER, start);
    const struct local *outer = reader->locals;
    const char *name = reader_new_name(reader);

    reader_expect(reader, "in", "and the list to choose from");
    node->part = expression_read(reader);
    reader_expect(reader, "if", "and the condition for keeping an item");
    node->index = reader_declare(reader, name);
    node->part->next = expression_read(reader);
    reader_expect(reader, "]", "to close the list");
    reader->locals = outer;
    return node;
}

static void check_count(struct reader *reader, const char *name, int count, int least, int most,
                        const char *at)
{
    if (count >= least && count <= most)
        return;

    int limit = count < least ? least : most;
    const char *bound = count < least ? "at least " : "at most ";
    reader_complain(reader, at,
                    text_format(reader->arena, "\"%s\" is given %d value%s.\nGive it %s%d.", name,
                                count, count == 1 ? "" : "s", least == most ? "" : bound, limit));
}

/* A command must be spelt out, so that it can be checked now. */
static void check_command(struct reader *reader, const struct node *argument)
{
    const struct code_names *names = reader->names;
    struct strings locals = {0};

    if (argument->kind != NODE_TEXT || strchr(argument->value.text, '{')) {
        reader_complain(reader, reader->code->text + argument->offset,
                        "a command must be written out, in quotes and without braces.\n"
                        "Put a value in a variable and name that: let x = …  try(\"open x\")");
        return;
    }
    for (const struct local *local = reader->locals; local; local = local->outer)
        PUSH(reader->arena, &locals, local->name);
    if (names->command)
        names->command(names->context, (size_t)argument->offset, argument->value.text, &locals);
}

/* Leaves the key under which the game has what is named. */
static void resolve_argument(struct reader *reader, enum name_kind kind, struct node *argument)
{
    const char *at = reader->code->text + argument->offset;

    if (argument->kind != NODE_TEXT) {
        reader_complain(reader, at, "this name must be written out.\nPut it in quotes.");
        return;
    }
    argument->kind = NODE_VALUE;
    argument->value = value_text(reader_resolve(reader, kind, argument->value.text, at).key);
}

static struct node *read_call(struct reader *reader, enum name_kind kind, const char *name,
                              const char *start)
{
    struct meaning meaning = reader_resolve(reader, kind, name, start);
    struct node *node =
        reader_node(reader, kind == NAME_MESSAGE ? NODE_MESSAGE : NODE_FUNCTION, start);
    int count = 0;

    if (*reader->at == '(') {
        reader->at++;
        count = read_items(reader, node, ")");
    }
    node->name = meaning.key;
    if (meaning.builtin) {
        static const char letters[] = "mepdi"; /* for the kinds from NAME_TIMER on */
        const char *takes = meaning.builtin->takes;
        int most = (int)strlen(takes);
        node->kind = NODE_BUILTIN;
        node->builtin = meaning.builtin;
        check_count(reader, name, count, most - meaning.builtin->optional, most, start);
        if (node->part && *takes == 'c')
            check_command(reader, node->part);
        if (node->part && strchr(letters, *takes) && *takes)
            resolve_argument(reader, NAME_TIMER + (strchr(letters, *takes) - letters), node->part);
    } else if (meaning.key) {
        check_count(reader, name, count, meaning.parameter_count, meaning.parameter_count, start);
    }
    return node;
}

/* @name, or @verb.name, with values in parentheses if it takes any. */
static struct node *read_message(struct reader *reader, const char *start)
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

static struct node *read_name(struct reader *reader, const char *name, const char *start)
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
        struct node *node = reader_node(reader, local ? NODE_LOCAL : NODE_ROLE, start);
        node->index = local ? local->index : (int)role;
        reader->code->roles |= local ? 0 : 1U << role;
        return node;
    }

    struct meaning meaning = reader_resolve(reader, NAME_GLOBAL, name, start);
    struct node *node = constant(reader, value_thing(meaning.key), start);
    node->name = meaning.key;
    if (meaning.variable || !meaning.key)
        node->kind = NODE_VARIABLE;
    return node;
}

static struct node *read_primary(struct reader *reader)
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
        struct node *node = expression_read(reader);
        reader_expect(reader, ")", "to close the parenthesis");
        return node;
    }
    if (reader_takes(reader, "[")) {
        if (reader_takes(reader, "for"))
            return read_filter(reader, start);
        struct node *node = reader_node(reader, NODE_LIST, start);
        read_items(reader, node, "]");
        return node;
    }

    const char *name = reader_word(reader);
    if (!name)
        reader_unexpected(reader, "a value");
    return read_name(reader, name, start);
}

static struct node *read_attributes(struct reader *reader)
{
    struct node *node = read_primary(reader);
    int depth = reader->depth;

    while (*reader->at == '.') {
        const char *start = ++reader->at;
        const char *name = reader_word(reader);
        if (!name)
            reader_unexpected(reader, "the name of an attribute after the dot");

        struct meaning meaning = reader_resolve(reader, NAME_ATTRIBUTE, name, start);
        struct node *owner = node;
        node = reader_node(reader, NODE_ATTRIBUTE, start);
        node->name = meaning.key;
        node->index = meaning.fixed;
        node->part = owner;
        reader_enter(reader);
    }
    reader->depth = depth;
    return node;
}

/* `not x`, and `-x`, which is 0 - x. */
static struct node *read_prefixed(struct reader *reader, enum level level)
{
    const char *start = reader->at;

    if (!reader_takes(reader, level == LEVEL_NOT ? "not" : "-"))
        return level == LEVEL_NOT ? read_level(reader, LEVEL_COMPARE) : read_attributes(reader);

    reader_enter(reader);
    struct node *operand = read_prefixed(reader, level);
    reader_leave(reader);

    struct node *node = reader_node(reader, level == LEVEL_NOT ? NODE_NOT : NODE_CHAIN, start);
    node->part = operand;
    if (level == LEVEL_SIGN) {
        node->part = constant(reader, value_whole(0), start);
        node->part->next = operand;
        operand->join = JOIN_MINUS;
    }
    return node;
}

/* Leaves the cursor alone if there is no operator, so that the end of a line can be seen. */
static enum join take_operator(struct reader *reader, enum level level)
{
    const char *start = reader->at;

    for (int i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].level == level && reader_takes(reader, operators[i].token))
            return operators[i].join;
    reader->at = start;
    return JOIN_NONE;
}

static struct node *read_level(struct reader *reader, enum level level)
{
    if (level == LEVEL_NOT || level == LEVEL_SIGN)
        return read_prefixed(reader, level);

    struct node *first = read_level(reader, level + 1);
    struct node *last = first;
    for (enum join join; (join = take_operator(reader, level)) != JOIN_NONE; last = last->next) {
        if (level == LEVEL_COMPARE && last != first)
            reader_fail(reader, reader->at - 1,
                        "comparisons cannot be chained.\nWrite a < b and b < c.");
        last->next = read_level(reader, level + 1);
        last->next->join = join;
    }
    if (last == first)
        return first;

    struct node *chain = reader_node(reader, NODE_CHAIN, reader->code->text + first->offset);
    chain->part = first;
    return chain;
}

struct node *expression_read(struct reader *reader)
{
    reader_enter(reader);
    struct node *node = read_level(reader, LEVEL_OR);
    reader_leave(reader);
    return node;
}
