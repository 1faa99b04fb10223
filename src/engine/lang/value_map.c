/* A map's items are a sorted array, which is searched by bisection. */
#include "engine/lang/value_map.h"

#include <stdlib.h>

bool map_allows_key(struct value key)
{
    return key.type == VALUE_NUMBER || key.type == VALUE_TEXT || key.type == VALUE_THING;
}

/* Numbers come first, and then the rest by their spelling. */
static int compare_keys(struct value a, struct value b)
{
    if (a.type != b.type && (a.type == VALUE_NUMBER || b.type == VALUE_NUMBER))
        return a.type == VALUE_NUMBER ? -1 : 1;
    if (a.type == VALUE_NUMBER)
        return (a.number > b.number) - (a.number < b.number);
    for (;;) {
        unsigned char one = (unsigned char)value_next_char(&a.text);
        unsigned char other = (unsigned char)value_next_char(&b.text);
        if (one != other || !one)
            return one - other;
    }
}

/* Each is a pointer to a key in one list. Equal keys stay in their order there. */
static int compare_entries(const void *a, const void *b)
{
    const struct value *one = *(const struct value *const *)a;
    const struct value *other = *(const struct value *const *)b;
    int order = compare_keys(*one, *other);

    return order ? order : (one > other) - (one < other);
}

/* A key is kept as an ordinary text, even if it was typed. */
static struct value as_key(struct value key)
{
    key.typed = false;
    return key;
}

struct value map_of(struct arena *arena, struct value list)
{
    const struct value **entries = NEW_ARRAY(arena, const struct value *, list.count / 2 + 1);
    struct value *items = NEW_ARRAY(arena, struct value, list.count);
    struct value map = {.type = VALUE_MAP, .items = items};
    int count = 0;

    for (int i = 0; i + 1 < list.count; i += 2)
        if (map_allows_key(list.items[i]))
            entries[count++] = &list.items[i];
    qsort((void *)entries, (size_t)count, sizeof(const struct value *), compare_entries);
    for (int i = 0; i < count; i++) {
        if (entries[i][1].type == VALUE_NOTHING ||
            (i + 1 < count && compare_keys(*entries[i], *entries[i + 1]) == 0))
            continue;
        items[map.count++] = as_key(entries[i][0]);
        items[map.count++] = entries[i][1];
    }
    return map;
}

/* Whether the map has the key. Sets *at to the item where it is, or else belongs. A typed text
 * that is no key is looked for again with other capitals. */
static bool find(struct value map, struct value key, int *at)
{
    int low = 0;

    for (int high = map.count / 2; low < high;) {
        int middle = (low + high) / 2;
        int item = 2 * middle;
        if (compare_keys(map.items[item], key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *at = 2 * low;
    if (*at < map.count && compare_keys(map.items[*at], key) == 0)
        return true;
    for (int item = 0; key.typed && item < map.count; item += 2) {
        if (value_equal(map.items[item], key)) {
            *at = item;
            return true;
        }
    }
    return false;
}

struct value map_get(struct value map, struct value key)
{
    int at = 0;

    return map_allows_key(key) && find(map, key, &at) ? map.items[at + 1] : NOTHING;
}

struct value map_with(struct arena *arena, struct value map, struct value key, struct value value)
{
    struct value *items = NEW_ARRAY(arena, struct value, map.count + 2);
    struct value result = {.type = VALUE_MAP, .items = items};
    int at = 0;
    bool found = find(map, key, &at);

    for (int i = 0; i < at; i++)
        items[result.count++] = map.items[i];
    if (value.type != VALUE_NOTHING) {
        items[result.count++] = found ? map.items[at] : as_key(key);
        items[result.count++] = value;
    }
    for (int i = found ? at + 2 : at; i < map.count; i++)
        items[result.count++] = map.items[i];
    return result;
}

struct value map_keys(struct arena *arena, struct value map)
{
    struct values keys = {0};

    for (int i = 0; i < map.count; i += 2)
        PUSH(arena, &keys, map.items[i]);
    return value_list(&keys);
}
