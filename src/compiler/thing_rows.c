/* All things are checked before any is written, for a row draws on those of its ancestors. */
#include "compiler/thing_rows.h"

#include "base/limits.h"
#include "engine/game/tokenizer.h"
#include "compiler/write_json.h"
#include "compiler/frame_rows.h"
#include "compiler/character_rows.h"
#include "compiler/check_code.h"
#include "compiler/attributes.h"

/* Inheritance multiplies: one long description may be copied to a great many things. */
#define MOST_ROW_BYTES (4 * (size_t)LIMIT_STORY_BYTES)

static void check_exit(struct draft *draft, struct datum *way)
{
    struct datum *to = datum_get(way, "to");
    struct datum *door = datum_get(way, "door");

    if (to)
        draft_find_thing(draft, to, 1U << SORT_ROOM,
                         text_format(&draft->scratch, "the %s exit leads to", way->key));
    else if (!datum_get(way, "refuse") && !way->flawed)
        notes_error(draft->notes, datum_key_spot(way),
                    "the %s exit leads nowhere.\nName a room, or give it a \"refuse\" to print.",
                    way->key);
    if (door)
        draft_find_thing(draft, door, 1U << SORT_THING,
                         text_format(&draft->scratch, "the door of the %s exit is", way->key));
}

/* Leaves each exit under its direction's own name. */
static void check_exits(struct draft *draft, const struct sketch *sketch)
{
    const struct datum *exits = datum_get(sketch->body, "exits");
    struct map seen = {0};

    if (datum_first(exits) && sketch->sort != SORT_ROOM)
        notes_error(draft->notes, datum_key_spot(exits),
                    "only a room can have exits, and they are not inherited.\n"
                    "Move \"%s\" to \"rooms\", or move its exits to a room.",
                    sketch->id);
    MEMBERS (way, exits) {
        const char *direction = draft_find_direction(draft, way->key, datum_key_spot(way));
        if (direction) {
            const struct datum *first = map_get(&seen, direction);
            if (first)
                notes_twice(draft->notes, direction, datum_key_spot(way), datum_key_spot(first));
            else
                map_put(&draft->scratch, &seen, direction, way);
            way->key = direction;
        }
        check_exit(draft, way);
    }
}

static void check_sketch(struct draft *draft, struct sketch *sketch)
{
    struct datum *key = datum_get(sketch->body, "key");

    MEMBERS (part, sketch->body)
        if (!text_equal(part->key, "frames"))
            proof_all(draft, part);
    if (key && text_equal(key->text, "nothing"))
        key->kind = DATUM_NOTHING;
    else if (key)
        draft_find_thing(draft, key, DRAFT_THINGS, "the key is");
    MEMBERS (backdrop, datum_get(sketch->body, "backdrops"))
        draft_find_thing(draft, backdrop, 1U << SORT_THING | 1U << SORT_PERSON, "the backdrop is");
    check_exits(draft, sketch);
    mind_rows_check(draft, sketch);
    qualities_gather(draft, sketch);
}

static const char *zone_of(const struct sketch *sketch)
{
    while (sketch->holder) {
        sketch = sketch->holder;
        if (sketch->is_zone)
            break;
    }
    return sketch->id;
}

static void add_strings(struct buffer *out, const char *key, const struct strings *strings)
{
    if (!strings->count)
        return;
    emit_key(out, key);
    emit_strings(out, strings);
}

/* A list of its own, followed by those of its ancestors. */
static void add_gathered(struct draft *draft, const struct sketch *sketch, const char *key)
{
    struct strings texts = {0};

    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        MEMBERS (item, datum_get(draft_kin(sketch, rank)->body, key))
            PUSH(&draft->scratch, &texts, item->text);
    add_strings(&draft->row, key, &texts);
}

static void add_rules(struct buffer *out, const struct sketch *sketch)
{
    int count = 0;

    for (int rank = 0; rank <= sketch->lineage.count; rank++) {
        const struct datum *rule = datum_get(draft_kin(sketch, rank)->body, "every_turn");
        if (!rule || !rule->text)
            continue;
        buffer_add(out, count++ ? "," : ",\"every_turn\":[");
        emit_code(out, rule);
    }
    buffer_add(out, count ? "]" : "");
}

static void add_inheritance(struct draft *draft, const struct sketch *sketch)
{
    struct strings like = {0};

    EACH (ancestor, &sketch->lineage)
        PUSH(&draft->scratch, &like, ancestor->sketch->id);
    add_gathered(draft, sketch, "words");
    add_strings(&draft->row, "like", &like);
    add_gathered(draft, sketch, "backdrops");
    add_rules(&draft->row, sketch);
}

static void add_exits(struct buffer *out, const struct datum *exits)
{
    if (!datum_first(exits))
        return;
    emit_key(out, "exits");
    buffer_add_char(out, '[');
    MEMBERS (way, exits) {
        emit_comma(out);
        buffer_add_char(out, '{');
        emit_text(out, "direction", way->key);
        emit_parts(out, way);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void file_names(struct draft *draft, struct map *filed, const char *phrase)
{
    struct words words = words_cut(&draft->scratch, phrase);

    EACH (word, &words) {
        if (word->kind != WORD_PLAIN || strpbrk(word->text, "0123456789") ||
            map_find(filed, word->text))
            continue;

        const char *key = text_copy(draft->rows->arena, word->text);
        map_put(draft->arena, filed, key, NULL);
        rows_put(draft->rows, "name", key, "true");
    }
}

/* So that a word which names something elsewhere is not taken for a typo here. */
static void put_names(struct draft *draft)
{
    struct map filed = {0};

    EACH (entry, &draft->things) {
        const struct sketch *sketch = entry->value;
        const char *name = datum_text(sketch->body, "name");
        if (name || sketch->sort != SORT_KIND)
            file_names(draft, &filed, name ? name : sketch->id);
        MEMBERS (word, datum_get(sketch->body, "words"))
            file_names(draft, &filed, word->text);
        arena_reset(&draft->scratch);
    }
}

static void write_row(struct draft *draft, const struct sketch *sketch, int order)
{
    struct buffer *out = &draft->row;

    buffer_format(out, "{\"order\":%d", order);
    emit_text(out, "location", sketch->holder ? sketch->holder->id : NULL);
    qualities_add(draft, sketch);
    add_inheritance(draft, sketch);
    mind_rows_add(draft, sketch);
    add_exits(out, datum_get(sketch->body, "exits"));
    frame_rows_add(draft, datum_get(sketch->body, "frames"));
    buffer_add_char(out, '}');
    arena_reset(&draft->scratch);
}

void thing_rows_put(struct draft *draft)
{
    struct arena *arena = draft->rows->arena;
    size_t total = 0;
    int order = 0;

    EACH (entry, &draft->things)
        check_sketch(draft, entry->value);
    put_names(draft);
    EACH (entry, &draft->things) {
        struct sketch *sketch = entry->value;
        sketch->is_zone = sketch->sort != SORT_THING || qualities_hold(sketch, "vehicle");
    }
    EACH (entry, &draft->things) {
        const struct sketch *sketch = entry->value;
        write_row(draft, sketch, ++order);
        total += draft->row.length;
        if (total > MOST_ROW_BYTES)
            fault_raise(FAULT_TOO_LARGE,
                        "with all that they inherit, this story's things come to more than the "
                        "limit of %zu MB. Put a long text that many share into a message",
                        MOST_ROW_BYTES >> 20);
        rows_add_thing(draft->rows, (struct thing_row){text_copy(arena, zone_of(sketch)),
                                                       text_copy(arena, sketch->id), sketch->sort,
                                                       draft_take_row(draft)});
    }
}
