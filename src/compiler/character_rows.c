#include "compiler/character_rows.h"

#include "base/limits.h"
#include "compiler/write_json.h"
#include "compiler/attributes.h"
#include "compiler/schema.h"

static const struct map no_names;

static void check_among(struct draft *draft, const char *name, struct spot spot, const char *what,
                        const struct map *names, const struct map *more_names)
{
    struct nearest nearest = nearest_start(name);

    if (map_find(names, name) || map_find(more_names, name))
        return;
    draft_offer(draft, &nearest, names);
    draft_offer(draft, &nearest, more_names);
    notes_error(draft->notes, spot, "%s is not %s.\n%s", notes_quote(draft->notes, name), what,
                notes_suggest(draft->notes, &nearest, "Define it, or take this out."));
}

void mind_rows_check_feeling(struct draft *draft, const char *name, struct spot spot)
{
    check_among(draft, name, spot, "a feeling", &draft->feelings, &no_names);
}

static void check_deed_name(struct draft *draft, const char *name, struct spot spot)
{
    check_among(draft, name, spot, "a verb or a behaviour", &draft->behaviours, &draft->verbs);
}

static void check_temper(struct draft *draft, const struct datum *temper)
{
    const struct datum *rate = datum_get(temper, "rate");

    if (rate && *rate->text == '-')
        notes_error(draft->notes, datum_spot(rate),
                    "a rate is the share of the way back that is gone in a turn.\nWrite a number "
                    "from 0 to 1.");
    MEMBERS (part, temper)
        MEMBERS (cause, part)
            check_deed_name(draft, cause->key, datum_key_spot(cause));
}

static void check_behaviour(struct draft *draft, const struct datum *behaviour)
{
    MEMBERS (ideal, datum_get(behaviour, "ideal"))
        mind_rows_check_feeling(draft, ideal->key, datum_key_spot(ideal));
    MEMBERS (goal, datum_get(behaviour, "goals"))
        draft_find_thing(draft, goal, DRAFT_THINGS, "the goal is");
    MEMBERS (trigger, datum_get(behaviour, "triggered_by"))
        check_deed_name(draft, trigger->text, datum_spot(trigger));
}

static void put_feelings(struct draft *draft)
{
    struct buffer *row = &draft->row;
    int common = draft->feelings.count;

    EACH (entry, &draft->things)
        MEMBERS (own, datum_get(((const struct sketch *)entry->value)->body, "feelings"))
            if (!map_find(&draft->feelings, own->key))
                map_put(draft->arena, &draft->feelings, own->key, own);
    buffer_add_char(row, '{');
    EACH (entry, &draft->feelings) {
        emit_key(row, entry->key);
        if (entry < draft->feelings.items + common) {
            check_temper(draft, entry->value);
            emit_built(row, entry->value);
        } else {
            buffer_add(row, "{\"personal\":true}");
        }
    }
    buffer_add_char(row, '}');
    draft_put_row(draft, "feelings", "");
}

void mind_rows_put(struct draft *draft)
{
    put_feelings(draft);
    EACH (entry, &draft->personalities) {
        MEMBERS (temper, entry->value) {
            mind_rows_check_feeling(draft, temper->key, datum_key_spot(temper));
            check_temper(draft, temper);
        }
    }
    EACH (entry, &draft->behaviours)
        check_behaviour(draft, entry->value);
    draft_put_together(draft, "personalities", &draft->personalities);
    draft_put_together(draft, "behaviours", &draft->behaviours);
}

void mind_rows_add_attributes(struct draft *draft)
{
    EACH (entry, &draft->feelings) {
        const char *key = text_format(draft->arena, GAME_OWN_PREFIX "%s", entry->key);
        const struct datum *own = map_get(&draft->attributes, key);
        const struct datum *plain = map_get(&draft->attributes, entry->key);
        own = own || !plain || plain->sheet->library ? own : plain;
        if (own)
            notes_error(
                draft->notes, datum_key_spot(entry->value),
                "\"%s\" is already an attribute, at %s.\nRename one: a feeling reads as an "
                "attribute.",
                entry->key,
                notes_where(draft->notes, datum_key_spot(own), datum_key_spot(entry->value)));
        emit_key(&draft->row, key);
        buffer_add(&draft->row, "{\"feeling\":true}");
        map_put(draft->arena, &draft->attributes, key, entry->value);
    }
}

void mind_rows_check(struct draft *draft, const struct sketch *sketch)
{
    const struct datum *body = sketch->body;
    const struct datum *personality = datum_get(body, "personality");

    MEMBERS (part, body)
        if (part->shape->traits & MIND && sketch->sort != SORT_PERSON && sketch->sort != SORT_KIND)
            notes_error(draft->notes, datum_key_spot(part),
                        "only a person can have \"%s\".\nMove \"%s\" to \"people\".", part->key,
                        sketch->id);
    MEMBERS (temper, datum_get(body, "feelings"))
        check_temper(draft, temper);
    if (personality)
        check_among(draft, personality->text, datum_spot(personality), "a personality",
                    &draft->personalities, &no_names);
    MEMBERS (name, datum_get(body, "behaviours"))
        check_among(draft, name->text, datum_spot(name), "a behaviour", &draft->behaviours,
                    &no_names);
    if (datum_get(body, "goal"))
        draft_find_thing(draft, datum_get(body, "goal"), DRAFT_THINGS, "the goal is");
    MEMBERS (appointment, datum_get(body, "schedule"))
        if (datum_get(appointment, "in"))
            draft_find_thing(draft, datum_get(appointment, "in"), 1U << SORT_ROOM,
                             "they are due in");
    MEMBERS (place, datum_get(body, "wanders"))
        draft_find_thing(draft, place, 1U << SORT_ROOM | 1U << SORT_KIND, "they wander in");
}

/* Each key comes whole from the nearest kin that has it. */
void mind_rows_add(struct draft *draft, const struct sketch *sketch)
{
    struct strings written = {0};

    for (int rank = 0; rank <= sketch->lineage.count; rank++) {
        MEMBERS (part, draft_kin(sketch, rank)->body) {
            if (!(part->shape->traits & MIND) || strings_find(&written, part->key) >= 0)
                continue;
            buffer_add(&draft->row, written.count ? "" : ",\"mind\":{");
            PUSH(&draft->scratch, &written, part->key);
            emit_key(&draft->row, part->key);
            emit_built(&draft->row, part);
        }
    }
    buffer_add(&draft->row, written.count ? "}" : "");
}

bool mind_rows_is_restless(const struct sketch *sketch)
{
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        MEMBERS (part, draft_kin(sketch, rank)->body)
            if (part->first && text_among(part->key, "wants schedule wanders"))
                return true;
    return qualities_hold(sketch, "follows");
}

void mind_rows_put_restless(struct draft *draft)
{
    struct strings ids = {0};

    EACH (entry, &draft->things) {
        const struct sketch *sketch = entry->value;
        if (sketch->sort != SORT_PERSON || !mind_rows_is_restless(sketch))
            continue;
        if (ids.count == LIMIT_RESTLESS)
            notes_error(draft->notes, datum_key_spot(sketch->body),
                        "at most %d people may want, follow, wander or keep a schedule, for each "
                        "is read on every turn.\n"
                        "Give the rest behaviours or \"every_turn\", which cost nothing while the "
                        "player is away.",
                        LIMIT_RESTLESS);
        PUSH(draft->arena, &ids, sketch->id);
    }
    emit_strings(&draft->row, &ids);
    draft_put_row(draft, "restless", "");
}
