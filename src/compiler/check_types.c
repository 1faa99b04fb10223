/* Finds values of the wrong type, such as "no" where false is meant. The language has no declared
 * types, so what a name should hold is inferred:
 * - An attribute of the library has the types that its key `holds` lists, or else the type of its
 *   default. A feeling is a number.
 * - A story's own name may hold anything. But a text that spells a truth or a number is a mistake
 *   if the attribute's default has that type, or if code uses the name as that type: "no" counts as
 *   true, and "3" + 1 is "31". */
#include "compiler/check_code.h"

#include "base/number.h"
#include "base/utf8.h"
#include "compiler/schema.h"
#include "engine/lang/ast.h"

/* How code uses a name, as bits. */
enum value_use { USE_CONDITION = 1, USE_TRUTH = 2, USE_NUMBER = 4 };

/* A value as it was written, in YAML or in code. */
struct literal {
    enum value_type type;
    const char *text; /* null for a list or nothing */
    struct source_pos pos;
};

/* What is known of one variable or attribute. */
struct name_usage {
    unsigned uses;
    VEC_OF(struct literal); /* the texts that it is given which spell another type */
};

static struct name_usage *usage_of(struct compilation *comp, bool attribute, const char *name)
{
    struct dict *usages = attribute ? &comp->attribute_usages : &comp->variable_usages;

    return dict_ensure(comp->arena, usages, name, sizeof(struct name_usage));
}

/* The uses for which a text would mislead, because it spells a value of another type. */
static unsigned misleading_uses(struct compilation *comp, const char *text)
{
    enum { LONGEST = 32 };

    if (strnlen(text, LONGEST) == LONGEST)
        return 0;

    const char *word = utf8_fold(&comp->scratch, text_trim(&comp->scratch, text));
    return (text_among(word, "false no off 0 nothing null") ? USE_CONDITION | USE_TRUTH : 0) |
           (text_among(word, "true yes on") ? USE_TRUTH : 0) |
           (number_is_valid(word) ? USE_NUMBER : 0);
}

static const char *bare_name(const char *key)
{
    return text_starts(key, GAME_OWN_PREFIX) ? key + strlen(GAME_OWN_PREFIX) : key;
}

static struct literal literal_of(const struct yaml_node *yaml)
{
    static const enum value_type types[] = {
        [YAML_TEXT] = VALUE_TEXT,     [YAML_LIST] = VALUE_LIST, [YAML_BOOL] = VALUE_TRUTH,
        [YAML_NUMBER] = VALUE_NUMBER, [YAML_ID] = VALUE_THING,  [YAML_MAP] = VALUE_MAP,
    };

    return (struct literal){types[yaml->kind], yaml->text, yaml_pos(yaml)};
}

/* The types that an attribute is declared to hold, as bits; or 0 if it may hold any. */
static unsigned declared_types(const struct yaml_node *attribute)
{
    static const char *const names[] = {[VALUE_NUMBER] = "number",
                                        [VALUE_TEXT] = "text",
                                        [VALUE_THING] = "thing",
                                        [VALUE_LIST] = "list"};
    const struct yaml_node *initial = yaml_get(attribute, "default");
    unsigned types = 0;

    if (attribute && text_equal(attribute->schema->key, "feelings"))
        return 1U << VALUE_NUMBER;
    if (!attribute || !attribute->src->library)
        return 0;
    for (int type = 0; type < COUNT_OF(names); type++)
        types |= names[type] && yaml_has_item(attribute, "holds", names[type]) ? 1U << type : 0;
    if (types || (initial && !initial->src->library))
        return types;
    if (!initial || initial->kind == YAML_BOOL)
        return 1U << VALUE_TRUTH;
    return initial->kind == YAML_NUMBER ? 1U << VALUE_NUMBER : 0;
}

static bool has_unprinted_zeros(const char *digits)
{
    return (*digits == '0' && digits[1] && digits[1] != '.') ||
           (strchr(digits, '.') && text_ends(digits, "0"));
}

/* Whether a value suits an attribute that holds `types`. Any attribute can be cleared, with nothing
 * or false. A number will do for a truth, since 0 is false. It will also do for a text, unless it
 * has zeros that would not be printed, as in 007 and 1.10. */
static bool fits(struct literal value, unsigned types)
{
    if (!types || types & 1U << value.type || value.type == VALUE_NOTHING)
        return true;
    if (value.type == VALUE_NUMBER)
        return types == 1U << VALUE_TRUTH ||
               (types == 1U << VALUE_TEXT && !has_unprinted_zeros(value.text));
    return value.type == VALUE_TRUTH && text_equal(value.text, "false");
}

static const char *wrong_type_message(struct compilation *comp, const char *key,
                                      struct literal value, unsigned types)
{
    static const char *const fixes[] = {
        [VALUE_TRUTH] = "Write true or false, with no quotes.",
        [VALUE_NUMBER] = "Write the number in digits, with no quotes.",
        [VALUE_TEXT] = "Write the text in quotes.",
        [VALUE_THING] = "Write the thing's id, with no quotes.",
        [VALUE_LIST] = "Write the items between square brackets.",
    };
    const struct yaml_node *attribute = dict_get(&comp->attributes, key);
    enum value_type wanted = VALUE_TRUTH;

    while (!(types & 1U << wanted))
        wanted++;
    return text_format(&comp->scratch, "\"%s\" holds %s, but is given %s.\n%s%s", bare_name(key),
                       value_type_name(wanted),
                       value.type == VALUE_TEXT    ? text_format(&comp->scratch, "the text %s",
                                                                 diag_quote(comp->diag, value.text))
                       : value.type == VALUE_TRUTH ? "true"
                                                   : value_type_name(value.type),
                       fixes[wanted],
                       attribute->src->library && !yaml_flag(attribute, "shared")
                           ? " For an attribute of your own, declare it under \"attributes\"."
                           : "");
}

/* What is wrong with a text as the value of an attribute, or null. The texts of two attributes are
 * names: `picture` holds a picture's id, and `pronoun` one of the pronouns. */
static const char *bad_name_message(struct compilation *comp, const char *key, const char *text)
{
    const char *fix = NULL;

    if (text_equal(key, "picture") && !dict_find(&comp->pictures, text))
        fix = "Define it under \"pictures\".";
    else if (text_equal(key, "pronoun") &&
             !schema_part(schema_part(schema_part(&story_schema, "things"), key), text))
        fix = "Write he, she, it or they.";
    if (!fix || !*text)
        return NULL;
    return text_format(&comp->scratch, "%s is not a %s.\n%s", diag_quote(comp->diag, text), key,
                       fix);
}

static void save_suspect_text(struct compilation *comp, bool attribute, const char *name,
                              struct literal value)
{
    value.text = text_copy(comp->arena, value.text);
    PUSH(comp->arena, usage_of(comp, attribute, name), value);
}

static bool is_name(const struct ast *node)
{
    return node->kind == NODE_VARIABLE || node->kind == NODE_ATTRIBUTE;
}

/* Checks a text that code assigns to a variable or an attribute, or compares with one. */
static void record_text(struct code_check *check, const struct ast *name, const struct ast *text,
                        bool assigned)
{
    struct compilation *comp = check->comp;

    if (!is_name(name) || text->kind != NODE_TEXT)
        return;

    bool attribute = name->kind == NODE_ATTRIBUTE;
    struct literal value = {.type = VALUE_TEXT, .text = text->value.text};
    unsigned types = attribute ? declared_types(dict_get(&comp->attributes, name->name)) : 0;
    const char *error = NULL;
    if (!fits(value, types))
        error = wrong_type_message(comp, name->name, value, types);
    else if (attribute && !strchr(value.text, '{'))
        error = bad_name_message(comp, name->name, value.text);
    if (error) {
        check_code_report(check, (size_t)text->offset, error);
    } else if (assigned && !types && misleading_uses(comp, value.text)) {
        value.pos = yaml_pos(check->yaml);
        save_suspect_text(comp, attribute, name->name, value);
    }
}

/* How an operator uses one operand, given the other. */
static unsigned use_beside(enum operator op, const struct ast *other, unsigned use_of_result)
{
    enum value_type type = other->kind == NODE_VALUE ? other->value.type : VALUE_NOTHING;

    if (op == OP_AND || op == OP_OR)
        return use_of_result & USE_CONDITION;
    if (op != OP_EQUAL && op != OP_UNEQUAL && op != OP_PLUS)
        return USE_NUMBER;
    return type == VALUE_NUMBER ? USE_NUMBER : type == VALUE_TRUTH ? USE_TRUTH : 0;
}

static void record_uses(struct code_check *check, const struct ast *node, unsigned use);

static void record_chain(struct code_check *check, const struct ast *chain, unsigned use)
{
    const struct ast *second = chain->part->next;
    const struct ast *before = NULL;
    bool joins_text = false;

    if (!second)
        return;
    for (const struct ast *part = chain->part; part; part = part->next)
        joins_text |= part->kind == NODE_TEXT && second->op == OP_PLUS;
    for (const struct ast *part = chain->part; part; before = part, part = part->next) {
        const struct ast *other = before ? before : second;
        enum operator op = before ? part->op : second->op;
        if (op == OP_EQUAL || op == OP_UNEQUAL)
            record_text(check, part, other, false);
        record_uses(check, part, joins_text ? 0 : use_beside(op, other, use));
    }
}

static void record_uses(struct code_check *check, const struct ast *node, unsigned use)
{
    if (is_name(node) && use)
        usage_of(check->comp, node->kind == NODE_ATTRIBUTE, node->name)->uses |= use;
    if (node->kind == NODE_ASSIGN)
        record_text(check, node->part, node->part->next, true);
    if (node->kind == NODE_CHAIN) {
        record_chain(check, node, use);
        return;
    }
    for (const struct ast *part = node->part; part; part = part->next) {
        bool condition = node->kind == NODE_NOT || node->kind == NODE_IF ||
                         node->kind == NODE_WHILE ||
                         (node->kind == NODE_FILTER && part == node->part->next);
        record_uses(check, part, condition ? USE_CONDITION : 0);
    }
}

void check_types_in_code(struct code_check *check, const struct code *code)
{
    record_uses(check, code->tree, code->kind == CODE_EXPRESSION ? USE_CONDITION : 0);
}

/* Checks a first value against what is declared, and keeps it to be checked against the uses. */
static void check_first_value(struct compilation *comp, bool attribute, const char *name,
                              struct literal value)
{
    unsigned types = attribute ? declared_types(dict_get(&comp->attributes, name)) : 0;
    const char *error = NULL;

    if (!fits(value, types))
        error = wrong_type_message(comp, name, value, types);
    else if (value.type == VALUE_TEXT && attribute)
        error = bad_name_message(comp, name, value.text);
    if (error)
        diag_add(comp->diag, DIAG_STRICT, value.pos, "%s", error);
    else if (value.type == VALUE_TEXT && !types && misleading_uses(comp, value.text))
        save_suspect_text(comp, attribute, name, value);
    else if (attribute && value.type == VALUE_TRUTH && text_equal(value.text, "true"))
        usage_of(comp, true, name)->uses |= USE_TRUTH;
    arena_reset(&comp->scratch);
}

static void check_default(struct compilation *comp, const char *key,
                          const struct yaml_node *initial)
{
    if (!initial)
        return;
    usage_of(comp, true, key)->uses |= initial->kind == YAML_NUMBER ? USE_NUMBER
                                       : initial->kind == YAML_BOOL ? USE_TRUTH
                                                                    : 0;
    check_first_value(comp, true, key, literal_of(initial));
}

static void check_attributes(struct compilation *comp, const struct thing_source *thing)
{
    EACH (attr, &thing->attributes) {
        const struct yaml_node *value = attr->value;
        if (!value)
            check_first_value(comp, true, attr->key,
                              (struct literal){VALUE_TRUTH, "true", yaml_key_pos(thing->body)});
        else if (value->schema->type == TYPE_VALUE && !text_equal(attr->key, "picture"))
            check_first_value(comp, true, attr->key, literal_of(value));
    }
}

static void check_usages(struct compilation *comp, const struct dict *usages)
{
    EACH (entry, usages) {
        const struct name_usage *usage = entry->value;
        EACH (value, usage) {
            unsigned clash = usage->uses & misleading_uses(comp, value->text);
            if (clash)
                diag_add(comp->diag, DIAG_STRICT, value->pos,
                         "\"%s\" is used as %s, but is given the text %s.\n%s",
                         bare_name(entry->key), clash & USE_NUMBER ? "a number" : "true or false",
                         diag_quote(comp->diag, value->text),
                         clash & USE_NUMBER
                             ? "Write the number with no quotes."
                             : "Write true or false, with no quotes: any text counts as true.");
            arena_reset(&comp->scratch);
        }
    }
}

void check_types(struct compilation *comp)
{
    EACH (entry, &comp->variables)
        check_first_value(comp, false, entry->key, literal_of(entry->value));
    EACH (entry, &comp->attributes)
        check_default(comp, entry->key, yaml_get(entry->value, "default"));
    EACH (entry, &comp->things)
        check_attributes(comp, entry->value);
    check_usages(comp, &comp->variable_usages);
    check_usages(comp, &comp->attribute_usages);
}
