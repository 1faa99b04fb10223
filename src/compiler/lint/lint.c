/* The round of the checks, and the two that are short: one-way exits and missing descriptions. */
#include "compiler/lint/lint.h"

#include "compiler/lint/ambiguous_things.h"
#include "compiler/lint/unimplemented_nouns.h"
#include "engine/parser/author_command.h"

static bool leads_to(const struct sketch *from, const struct sketch *to)
{
    MEMBERS (way, datum_get(from->body, "exits"))
        if (text_equal(datum_text(way, "to"), to->id))
            return true;
    return false;
}

/* An exit back that only refuses shows that the author has thought of it. */
static void check_exit(const struct tableau *tableau, const struct sketch *room,
                       const struct datum *way)
{
    struct draft *draft = tableau->draft;
    const char *to = datum_text(way, "to");
    const struct sketch *beyond = to ? map_get(&draft->things, to) : NULL;

    if (!beyond || datum_flag(way, "one_way") || leads_to(beyond, room))
        return;

    const char *back = datum_text(map_get(&draft->directions, way->key), "opposite");
    const struct datum *taken = back ? datum_get(datum_get(beyond->body, "exits"), back) : NULL;
    if (taken && !datum_get(taken, "to"))
        return;
    notes_add(draft->notes, NOTE_WARNING, datum_key_spot(way),
              "the %s exit leads to \"%s\", which has no exit back to \"%s\".\n"
              "Give it %s; or, if that is meant, write {to: %s, one_way: true}.",
              way->key, to, room->id,
              back && !taken ? text_format(&draft->scratch, "\"%s: %s\"", back, room->id) : "one",
              to);
}

static bool is_any_name(void *context, enum role slot, const char *word)
{
    return (int)slot < THING_SLOT_COUNT && (text_equal(word, "self") || map_find(context, word));
}

static bool examines(struct draft *draft, const char *command, const struct sketch *sketch)
{
    const char *stray = NULL;
    struct literals literals =
        literal_read(&draft->scratch, &draft->game, command,
                     &(struct literal_names){&draft->things, is_any_name}, &stray);

    EACH (literal, &literals) {
        const char *noun = literal->slots[ROLE_NOUN];
        if (text_equal(literal->verb, "examine") &&
            (!noun || text_equal(noun, "self") || text_equal(noun, sketch->id)))
            return true;
    }
    return false;
}

static bool has_frame_for_examining(struct draft *draft, const struct sketch *sketch)
{
    for (int rank = 0; rank <= sketch->lineage.count; rank++)
        MEMBERS (frame, datum_get(draft_kin(sketch, rank)->body, "frames"))
            MEMBERS (command, datum_get(frame, "match"))
                if (examines(draft, command->text, sketch))
                    return true;
    return false;
}

static void check_description(const struct tableau *tableau, const struct sketch *sketch)
{
    bool room = sketch->sort == SORT_ROOM;

    if (tableau_text(sketch, "description") || sketch->body->sheet->library ||
        tableau_allows(tableau, sketch, "undescribed") ||
        (!room && has_frame_for_examining(tableau->draft, sketch)))
        return;
    notes_add(tableau->draft->notes, NOTE_WARNING, datum_key_spot(sketch->body),
              "\"%s\" has no description, so %s will have nothing to say of it.\n"
              "Give it a \"description\"; or write \"allow: undescribed\".",
              sketch->id, room ? "LOOK" : "EXAMINE");
}

void advice_give(struct draft *draft, void *context)
{
    struct tableau tableau = tableau_make(draft);

    /* A story that leaves the library out has its own ideas of naming and describing. */
    bool usual = draft->whole_library;
    (void)context;
    EACH (entry, &tableau.figures) {
        const struct sketch *sketch = ((const struct figure *)entry->value)->sketch;
        if (!tableau_allows(&tableau, sketch, "one_way"))
            MEMBERS (way, datum_get(sketch->body, "exits"))
                check_exit(&tableau, sketch, way);
        if (usual)
            check_description(&tableau, sketch);
        arena_reset(&draft->scratch);
    }
    if (usual) {
        alike_check(&tableau);
        nouns_check(&tableau);
    }
}
