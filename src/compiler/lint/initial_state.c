/* Every thing is filed under its rooms once, so that no check need search the whole story. */
#include "compiler/lint/initial_state.h"

#include "compiler/character_rows.h"
#include "compiler/attributes.h"

const struct datum *tableau_text(const struct sketch *sketch, const char *key)
{
    const struct quality *quality = qualities_find(sketch, key);
    const struct datum *value = quality ? quality->value : NULL;

    return value && value->kind == DATUM_TEXT && *value->text ? value : NULL;
}

bool tableau_allows(const struct tableau *tableau, const struct sketch *sketch, const char *warning)
{
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        if (datum_lists(draft_kin(sketch, rank)->body, "allow", warning))
            return true;
    return datum_lists(tableau->draft->facts, "allow", warning);
}

static const struct vocabulary *vocabulary_for(struct draft *draft, const struct sketch *sketch)
{
    const struct datum *name = tableau_text(sketch, "name");
    const struct datum *plural = tableau_text(sketch, "plural_name");
    struct strings id = text_split(&draft->scratch, sketch->id, "_");
    struct strings phrases = {0};

    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        MEMBERS (phrase, datum_get(draft_kin(sketch, rank)->body, "words"))
            PUSH(&draft->scratch, &phrases, phrase->text);
    return vocabulary_make(draft->arena, name ? name->text : text_join(&draft->scratch, &id, " "),
                           plural ? plural->text : NULL, &phrases);
}

static bool can_move(const struct sketch *sketch)
{
    return mind_rows_is_restless(sketch) || qualities_hold(sketch, "portable") ||
           qualities_hold(sketch, "pushable") || qualities_hold(sketch, "vehicle") ||
           qualities_hold(sketch, "obedient");
}

static struct figure *make_figure(struct draft *draft, const struct sketch *sketch)
{
    struct figure *figure = NEW(draft->arena, struct figure);

    figure->sketch = sketch;
    figure->vocabulary = vocabulary_for(draft, sketch);
    for (const struct sketch *at = sketch; at; at = at->holder) {
        figure->with_player = figure->with_player || text_equal(at->id, "player");
        figure->roams = figure->roams || figure->with_player || can_move(at);
    }
    arena_reset(&draft->scratch);
    return figure;
}

static void place(struct tableau *tableau, struct figure *figure, struct figure *room)
{
    if (!figure || (figure->rooms.count && figure->rooms.items[figure->rooms.count - 1] == room))
        return;
    PUSH(tableau->draft->arena, &figure->rooms, room);
    PUSH(tableau->draft->arena, &room->present, figure);
}

static void place_doors_and_backdrops(struct tableau *tableau, struct figure *room)
{
    MEMBERS (way, datum_get(room->sketch->body, "exits"))
        if (datum_get(way, "door"))
            place(tableau, map_get(&tableau->figures, datum_text(way, "door")), room);
    for (int rank = 0; rank <= room->sketch->lineage.count; rank++)
        MEMBERS (backdrop, datum_get(draft_kin(room->sketch, rank)->body, "backdrops"))
            place(tableau, map_get(&tableau->figures, backdrop->text), room);
}

/* A knocker is wherever its door is. */
static void place_by_holder(struct tableau *tableau, struct figure *figure)
{
    const struct sketch *root = figure->sketch;

    while (root->holder)
        root = root->holder;

    struct figure *outermost = map_get(&tableau->figures, root->id);
    if (outermost == figure)
        return;
    if (root->sort == SORT_ROOM)
        place(tableau, figure, outermost);
    EACH (room, &outermost->rooms)
        place(tableau, figure, *room);
}

struct tableau tableau_make(struct draft *draft)
{
    struct tableau tableau = {.draft = draft};

    EACH (entry, &draft->things)
        if (((const struct sketch *)entry->value)->sort != SORT_KIND)
            map_put(draft->arena, &tableau.figures, entry->key, make_figure(draft, entry->value));
    EACH (entry, &tableau.figures) {
        struct figure *figure = entry->value;
        const struct quality *lock = qualities_find(figure->sketch, "key");
        const char *id = lock && lock->value ? lock->value->text : NULL;
        struct figure *key = id ? map_get(&tableau.figures, id) : NULL;
        if (key)
            key->is_key = true;
        if (figure->sketch->sort == SORT_ROOM)
            place_doors_and_backdrops(&tableau, figure);
    }
    EACH (entry, &tableau.figures)
        place_by_holder(&tableau, entry->value);
    return tableau;
}
