/* `+` joins two lists, or joins texts if either side is a text. All other arithmetic needs
 * numbers. Square brackets reach into a list or a map. */
#include "engine/lang/operators.h"

#include "engine/lang/value_map.h"

enum { BYTES_PER_STEP = 16 };

/* The last few lists that `+` has made, each with room to spare after its items. Adding to one of
 * them copies nothing, so a loop that says `list = list + [x]` takes linear time. The shorter list
 * is not disturbed, since it has its own count. */
struct growing_lists {
    struct growing_list {
        struct values values;
        size_t size;
    } latest[8]; /* the most recently used first */
};

static size_t checked_size(size_t size)
{
    if (size > LIMIT_TEXT_BYTES)
        fault_raise(FAULT_STORY,
                    "a text or a list may hold at most %d characters or items, %d deep",
                    LIMIT_TEXT_BYTES, LIMIT_NESTING);
    return size;
}

struct value charge_for_value(struct run *run, struct value value)
{
    size_t size = checked_size(value_size(value, LIMIT_NESTING));

    fuel_burn(run->fuel, (long)(value.type >= VALUE_LIST ? 2 * size : size / BYTES_PER_STEP));
    return value;
}

/* An attribute that was never set counts as zero. */
static int64_t number_of(struct value value)
{
    if (value.type == VALUE_NUMBER)
        return value.number;
    if (value.type > VALUE_TRUTH || value_is_true(value))
        fault_raise(FAULT_STORY, "arithmetic needs a number, and was given %s",
                    value.type == VALUE_TRUTH ? "true" : value_type_name(value.type));
    return 0;
}

static bool is_whole_of(struct value value, const struct growing_list *list)
{
    return value.count && value.count == list->values.count && value.items == list->values.items;
}

static void extend(struct run *run, struct growing_list *list, struct value more)
{
    size_t size = more.count ? value_size(more, LIMIT_NESTING) - 1 : 0;

    list->size = checked_size(list->size + size);
    fuel_burn(run->fuel, 2 * (long)size + 1);
    PUSH_ALL(run->arena, &list->values, &more);
}

static struct value add_lists(struct run *run, struct value a, struct value b)
{
    if (!run->growing)
        run->growing = NEW(run->arena, struct growing_lists);

    struct growing_list *latest = run->growing->latest;
    struct growing_list sum = {.size = 1};
    int at = 0;
    while (at < COUNT_OF(run->growing->latest) - 1 && !is_whole_of(a, &latest[at]))
        at++;
    if (is_whole_of(a, &latest[at]))
        sum = latest[at];
    else
        extend(run, &sum, a);
    extend(run, &sum, b);
    memmove(latest + 1, latest, (size_t)at * sizeof *latest);
    latest[0] = sum;
    return value_list(&sum.values);
}

static struct value text_of(struct run *run, struct value value)
{
    if (value.type == VALUE_NUMBER)
        return value_text(number_text(run->arena, value.number));
    if (value.type != VALUE_TEXT && value_is_true(value))
        fault_raise(FAULT_STORY, "only a text or a number can be added to a text, not %s",
                    value_type_name(value.type));
    return value.type == VALUE_TEXT ? value : value_text("");
}

/* If either text has names in it, the sum keeps both as they are and prints them in turn, so that
 * each name still refers to the scope in which it was written. */
static struct value add_texts(struct run *run, struct value a, struct value b)
{
    struct value sum = value_text(text_format(run->arena, "%s%s", a.text, b.text));

    sum.typed = a.typed || b.typed;
    if (a.closure || b.closure) {
        struct value *halves = NEW_ARRAY(run->arena, struct value, 2);
        halves[0] = a;
        halves[1] = b;
        sum.closure = CLONE(run->arena, (struct closure){.halves = halves});
    }
    return sum;
}

static int64_t calculate(enum operator op, int64_t a, int64_t b)
{
    int64_t result = 0;
    bool fits = true;

    if (b == 0 && (op == OP_DIVIDE || op == OP_REMAINDER))
        fault_raise(FAULT_STORY, "division by zero");
    switch (op) {
    case OP_PLUS: fits = !__builtin_add_overflow(a, b, &result); break;
    case OP_MINUS: fits = !__builtin_sub_overflow(a, b, &result); break;
    case OP_TIMES: fits = number_multiply(a, b, &result); break;
    case OP_DIVIDE: fits = number_divide(a, b, &result); break;
    case OP_REMAINDER:
        /* The remainder has the divisor's sign, so that counting down round a dial works. */
        result = a % b;
        result += result && (result < 0) != (b < 0) ? b : 0;
        break;
    default: break;
    }
    if (!fits || result == INT64_MIN)
        fault_raise(FAULT_STORY, "overflow: numbers must stay within nine million million");
    return result;
}

struct value operator_apply(struct run *run, enum operator op, struct value a, struct value b)
{
    switch (op) {
    case OP_EQUAL:
    case OP_UNEQUAL:
        if (a.type == b.type && (a.type == VALUE_TEXT || a.type >= VALUE_LIST))
            charge_for_value(run, b);
        return value_truth(value_equal(a, b) == (op == OP_EQUAL));
    case OP_LESS: return value_truth(number_of(a) < number_of(b));
    case OP_AT_MOST: return value_truth(number_of(a) <= number_of(b));
    case OP_MORE: return value_truth(number_of(a) > number_of(b));
    case OP_AT_LEAST: return value_truth(number_of(a) >= number_of(b));
    default: break;
    }
    if (op == OP_PLUS && b.type == VALUE_LIST && (a.type == VALUE_LIST || !value_is_true(a)))
        return add_lists(run, a, b);
    if (op == OP_PLUS && (a.type == VALUE_TEXT || b.type == VALUE_TEXT))
        return charge_for_value(run, add_texts(run, text_of(run, a), text_of(run, b)));
    return value_number(calculate(op, number_of(a), number_of(b)));
}

struct value operator_key(struct run *run, struct value key)
{
    if (key.type != VALUE_TEXT)
        return key;
    fuel_burn(run->fuel, (long)strlen(key.text) / 2);
    if (value_needs_expanding(key))
        return run->host->expand(run, key, true);
    key.closure = NULL;
    return key;
}

static struct value checked_key(struct value key)
{
    if (!map_allows_key(key))
        fault_raise(FAULT_STORY, "a map's key must be a text, a number or a thing, not %s",
                    value_type_name(key.type));
    return key;
}

struct value operator_map(struct run *run, struct value list)
{
    struct values items = {0};

    for (int i = 0; i < list.count; i++) {
        struct value item = i % 2 ? list.items[i] : checked_key(operator_key(run, list.items[i]));
        PUSH(run->arena, &items, item);
    }
    fuel_burn(run->fuel, 4L * list.count);
    return map_of(run->arena, charge_for_value(run, value_list(&items)));
}

/* The place in a list that a key means, from 1; or 0 if it has no such place. */
static int place_in(struct value list, struct value key)
{
    if (key.type != VALUE_NUMBER)
        fault_raise(FAULT_STORY, "a place in a list must be a number, not %s",
                    value_type_name(key.type));

    int place = number_to_int(key.number);
    return place >= 1 && place <= list.count ? place : 0;
}

static void check_has_entries(struct value whole)
{
    if (whole.type < VALUE_LIST && !value_equal(whole, NOTHING))
        fault_raise(FAULT_STORY, "only a list or a map has entries, and this is %s",
                    value_type_name(whole.type));
}

struct value operator_entry(struct run *run, struct value whole, struct value key)
{
    check_has_entries(whole);
    fuel_burn(run->fuel, 4 + (key.typed ? whole.count / 4 : 0));
    if (whole.type != VALUE_LIST)
        return map_get(whole, key);

    int place = place_in(whole, key);
    return place ? whole.items[place - 1] : NOTHING;
}

static struct value with_entry(struct run *run, struct value whole, const struct value *keys,
                               int count, struct value value)
{
    check_has_entries(whole);
    if (count > 1)
        value = with_entry(run, operator_entry(run, whole, *keys), keys + 1, count - 1, value);
    fuel_burn(run->fuel, 4 + whole.count / 2);
    if (whole.type != VALUE_LIST)
        return map_with(run->arena, whole, checked_key(*keys), value);

    int place = place_in(whole, *keys);
    if (!place)
        fault_raise(FAULT_STORY, "a list of %d has no item %s: to lengthen it, use +", whole.count,
                    number_text(run->arena, keys->number));

    struct value *items = NEW_ARRAY(run->arena, struct value, whole.count);
    memcpy(items, whole.items, (size_t)whole.count * sizeof *items);
    items[place - 1] = value;
    whole.items = items;
    return whole;
}

struct value operator_with_entry(struct run *run, struct value whole, struct values keys,
                                 struct value value)
{
    whole = with_entry(run, whole, keys.items, keys.count, value);
    fuel_burn(run->fuel, (long)checked_size(value_size(whole, LIMIT_NESTING)) / 4);
    return whole;
}
