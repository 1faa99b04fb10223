/* The language has no declared types, so what a name should hold is learnt in two ways.
 *
 * - An attribute of the library holds what its `holds` lists, or else the type of its default.
 *   A feeling holds a number.
 * - A story's own name may hold anything. But a text that spells a truth or a number is a mistake
 * if the attribute's default has that type, or if code uses the name as one: "no" counts as true,
 *   and "3" + 1 is "31". */
#include "compiler/check_types.h"

#include "base/number.h"
#include "base/utf8.h"
#include "engine/lang/ast.h"
#include "compiler/schema.h"

/* How code uses a name, as bits. */
enum use { USE_CONDITION = 1, USE_TRUTH = 2, USE_NUMBER = 4 };

/* A value as it was written, in YAML or in code. */
struct literal {
    enum value_type type;
    const char *text; /* null for a list or nothing */
    struct spot spot;
};

/* What is known of one variable or attribute. */
struct usage {
    unsigned uses;
    VEC_OF(struct literal); /* the texts that it is given which spell another type */
};

static struct usage *usage_of(struct draft *draft, bool attribute, const char *name)
{
    struct map *usages = attribute ? &draft->attribute_usages : &draft->variable_usages;
    struct usage *usage = map_get(usages, name);

    if (!usage) {
        usage = NEW(draft->arena, struct usage);
        map_put(draft->arena, usages, text_copy(draft->arena, name), usage);
    }
    return usage;
}

/* The uses to which a text is unsuited because it spells a value of another type. */
static unsigned misleading_uses(struct draft *draft, const char *text)
{
    enum { LONGEST = 32 };

    if (strnlen(text, LONGEST) == LONGEST)
        return 0;

    const char *word = utf8_fold(&draft->scratch, text_trim(&draft->scratch, text));
    return (text_among(word, "false no off 0 nothing null") ? USE_CONDITION | USE_TRUTH : 0) |
           (text_among(word, "true yes on") ? USE_TRUTH : 0) |
           (number_is_spelt(word) ? USE_NUMBER : 0);
}

static const char *bare_name(const char *key)
{
    return text_starts(key, GAME_OWN_PREFIX) ? key + strlen(GAME_OWN_PREFIX) : key;
}

static struct literal literal_of(const struct datum *datum)
{
    static const enum value_type types[] = {
        [DATUM_TEXT] = VALUE_TEXT,     [DATUM_LIST] = VALUE_LIST, [DATUM_TRUTH] = VALUE_TRUTH,
        [DATUM_NUMBER] = VALUE_NUMBER, [DATUM_ID] = VALUE_THING,
    };

    return (struct literal){types[datum->kind], datum->text, datum_spot(datum)};
}

/* The types that an attribute is declared to hold, as bits; or 0 if it may hold any. */
static unsigned declared_types(const struct datum *attribute)
{
    static const char *const names[] = {[VALUE_NUMBER] = "number",
                                        [VALUE_TEXT] = "text",
                                        [VALUE_THING] = "thing",
                                        [VALUE_LIST] = "list"};
    const struct datum *initial = datum_get(attribute, "default");
    unsigned types = 0;

    if (attribute && text_equal(attribute->shape->key, "feelings"))
        return 1U << VALUE_NUMBER;
    if (!attribute || !attribute->sheet->library)
        return 0;
    for (int type = 0; type < COUNT_OF(names); type++)
        types |= names[type] && datum_lists(attribute, "holds", names[type]) ? 1U << type : 0;
    if (types || (initial && !initial->sheet->library))
        return types;
    if (!initial || initial->kind == DATUM_TRUTH)
        return 1U << VALUE_TRUTH;
    return initial->kind == DATUM_NUMBER ? 1U << VALUE_NUMBER : 0;
}

static bool has_idle_zeros(const char *digits)
{
    return (*digits == '0' && digits[1] && digits[1] != '.') ||
           (strchr(digits, '.') && text_ends(digits, "0"));
}

/* Any attribute can be cleared, with nothing or false. A number does for a truth, since 0 is false,
 * and for a text, unless it has zeros that would not be printed, as in 007 and 1.10. */
static bool fits(struct literal value, unsigned types)
{
    if (!types || types & 1U << value.type || value.type == VALUE_NOTHING)
        return true;
    if (value.type == VALUE_NUMBER)
        return types == 1U << VALUE_TRUTH ||
               (types == 1U << VALUE_TEXT && !has_idle_zeros(value.text));
    return value.type == VALUE_TRUTH && text_equal(value.text, "false");
}

static const char *misfit_message(struct draft *draft, const char *key, struct literal value,
                                  unsigned types)
{
    static const char *const cures[] = {
        [VALUE_TRUTH] = "Write true or false, with no quotes.",
        [VALUE_NUMBER] = "Write the number in digits, with no quotes.",
        [VALUE_TEXT] = "Write the text in quotes.",
        [VALUE_THING] = "Write the thing's id, with no quotes.",
        [VALUE_LIST] = "Write the items between square brackets.",
    };
    const struct datum *attribute = map_get(&draft->attributes, key);
    enum value_type wanted = VALUE_TRUTH;

    while (!(types & 1U << wanted))
        wanted++;
    return text_format(&draft->scratch, "\"%s\" holds %s, but is given %s.\n%s%s", bare_name(key),
                       value_type_name(wanted),
                       value.type == VALUE_TEXT    ? text_format(&draft->scratch, "the text %s",
                                                                 notes_quote(draft->notes, value.text))
                       : value.type == VALUE_TRUTH ? "true"
                                                   : value_type_name(value.type),
                       cures[wanted],
                       attribute->sheet->library && !datum_flag(attribute, "shared")
                           ? " For an attribute of your own, declare it under \"attributes\"."
                           : "");
}

/* The texts of two attributes are names: a picture's id, and one of the pronouns. */
static bool is_allowed(const struct draft *draft, const char *key, const char *text)
{
    if (*text && text_equal(key, "picture"))
        return map_find(&draft->pictures, text) != NULL;
    return !*text || !text_equal(key, "pronoun") ||
           shape_part(shape_part(shape_part(&shape_of_file, "things"), key), text);
}

static const char *disallowed_message(struct draft *draft, const char *key, const char *text)
{
    return text_format(&draft->scratch, "%s is not a %s.\n%s", notes_quote(draft->notes, text), key,
                       text_equal(key, "picture") ? "Define it under \"pictures\"."
                                                  : "Write he, she, it or they.");
}

static void keep_text(struct draft *draft, bool attribute, const char *name, struct literal value)
{
    value.text = text_copy(draft->arena, value.text);
    PUSH(draft->arena, usage_of(draft, attribute, name), value);
}

static bool is_name(const struct node *node)
{
    return node->kind == NODE_VARIABLE || node->kind == NODE_ATTRIBUTE;
}

/* A text that code assigns to a variable or an attribute, or compares with one. */
static void note_text(struct proof *proof, const struct node *name, const struct node *text,
                      bool assigned)
{
    struct draft *draft = proof->draft;

    if (!is_name(name) || text->kind != NODE_TEXT)
        return;

    bool attribute = name->kind == NODE_ATTRIBUTE;
    struct literal value = {.type = VALUE_TEXT, .text = text->value.text};
    unsigned types = attribute ? declared_types(map_get(&draft->attributes, name->name)) : 0;
    if (!fits(value, types)) {
        proof_doubt(proof, (size_t)text->offset, misfit_message(draft, name->name, value, types));
    } else if (attribute && !strchr(value.text, '{') &&
               !is_allowed(draft, name->name, value.text)) {
        proof_doubt(proof, (size_t)text->offset, disallowed_message(draft, name->name, value.text));
    } else if (assigned && !types && misleading_uses(draft, value.text)) {
        value.spot = datum_spot(proof->datum);
        keep_text(draft, attribute, name->name, value);
    }
}

/* The use to which an operator puts one operand, given the other. */
static unsigned use_beside(enum join join, const struct node *other, unsigned use_of_result)
{
    enum value_type type = other->kind == NODE_VALUE ? other->value.type : VALUE_NOTHING;

    if (join == JOIN_AND || join == JOIN_OR)
        return use_of_result & USE_CONDITION;
    if (join != JOIN_EQUAL && join != JOIN_UNEQUAL && join != JOIN_PLUS)
        return USE_NUMBER;
    return type == VALUE_NUMBER ? USE_NUMBER : type == VALUE_TRUTH ? USE_TRUTH : 0;
}

static void note_node(struct proof *proof, const struct node *node, unsigned use);

static void note_chain(struct proof *proof, const struct node *chain, unsigned use)
{
    const struct node *second = chain->part->next;
    const struct node *before = NULL;
    bool joins_text = false;

    if (!second)
        return;
    for (const struct node *part = chain->part; part; part = part->next)
        joins_text |= part->kind == NODE_TEXT && second->join == JOIN_PLUS;
    for (const struct node *part = chain->part; part; before = part, part = part->next) {
        const struct node *other = before ? before : second;
        enum join join = before ? part->join : second->join;
        if (join == JOIN_EQUAL || join == JOIN_UNEQUAL)
            note_text(proof, part, other, false);
        note_node(proof, part, joins_text ? 0 : use_beside(join, other, use));
    }
}

static void note_node(struct proof *proof, const struct node *node, unsigned use)
{
    if (is_name(node) && use)
        usage_of(proof->draft, node->kind == NODE_ATTRIBUTE, node->name)->uses |= use;
    if (node->kind == NODE_ASSIGN)
        note_text(proof, node->part, node->part->next, true);
    if (node->kind == NODE_CHAIN) {
        note_chain(proof, node, use);
        return;
    }
    for (const struct node *part = node->part; part; part = part->next) {
        bool condition = node->kind == NODE_NOT || node->kind == NODE_IF ||
                         (node->kind == NODE_FILTER && part != node->part);
        note_node(proof, part, condition ? USE_CONDITION : 0);
    }
}

void value_types_note_code(struct proof *proof, const struct code *code)
{
    note_node(proof, code->tree, code->kind == CODE_EXPRESSION ? USE_CONDITION : 0);
}

/* Checks a first value against what is declared, and keeps it to be checked against the uses. */
static void check_first_value(struct draft *draft, bool attribute, const char *name,
                              struct literal value)
{
    unsigned types = attribute ? declared_types(map_get(&draft->attributes, name)) : 0;

    if (!fits(value, types))
        notes_add(draft->notes, NOTE_STRICT, value.spot, "%s",
                  misfit_message(draft, name, value, types));
    else if (value.type == VALUE_TEXT && attribute && !is_allowed(draft, name, value.text))
        notes_add(draft->notes, NOTE_STRICT, value.spot, "%s",
                  disallowed_message(draft, name, value.text));
    else if (value.type == VALUE_TEXT && !types && misleading_uses(draft, value.text))
        keep_text(draft, attribute, name, value);
    else if (attribute && value.type == VALUE_TRUTH && text_equal(value.text, "true"))
        usage_of(draft, true, name)->uses |= USE_TRUTH;
    arena_reset(&draft->scratch);
}

static void check_default(struct draft *draft, const char *key, const struct datum *initial)
{
    if (!initial)
        return;
    usage_of(draft, true, key)->uses |= initial->kind == DATUM_NUMBER  ? USE_NUMBER
                                        : initial->kind == DATUM_TRUTH ? USE_TRUTH
                                                                       : 0;
    check_first_value(draft, true, key, literal_of(initial));
}

static void check_qualities(struct draft *draft, const struct sketch *sketch)
{
    EACH (quality, &sketch->qualities) {
        const struct datum *value = quality->value;
        if (!value)
            check_first_value(draft, true, quality->key,
                              (struct literal){VALUE_TRUTH, "true", datum_key_spot(sketch->body)});
        else if (value->shape->form == FORM_VALUE && !text_equal(quality->key, "picture"))
            check_first_value(draft, true, quality->key, literal_of(value));
    }
}

static void check_usages(struct draft *draft, const struct map *usages)
{
    EACH (entry, usages) {
        const struct usage *usage = entry->value;
        EACH (value, usage) {
            unsigned clash = usage->uses & misleading_uses(draft, value->text);
            if (clash)
                notes_add(draft->notes, NOTE_STRICT, value->spot,
                          "\"%s\" is used as %s, but is given the text %s.\n%s",
                          bare_name(entry->key), clash & USE_NUMBER ? "a number" : "true or false",
                          notes_quote(draft->notes, value->text),
                          clash & USE_NUMBER
                              ? "Write the number with no quotes."
                              : "Write true or false, with no quotes: any text counts as true.");
            arena_reset(&draft->scratch);
        }
    }
}

void value_types_check(struct draft *draft)
{
    EACH (entry, &draft->variables)
        check_first_value(draft, false, entry->key, literal_of(entry->value));
    EACH (entry, &draft->attributes)
        check_default(draft, entry->key, datum_get(entry->value, "default"));
    EACH (entry, &draft->things)
        check_qualities(draft, entry->value);
    check_usages(draft, &draft->variable_usages);
    check_usages(draft, &draft->attribute_usages);
}
