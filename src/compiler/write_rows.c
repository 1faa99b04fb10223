/* The order of the work. Code is read by the same reader that a turn uses, through a game opened
 * over the rows; so the rows that give names their meanings come first, and the things last. */
#include "compiler/write_rows.h"

#include "compiler/write_json.h"
#include "compiler/frame_rows.h"
#include "compiler/dialogue_rows.h"
#include "compiler/inheritance.h"
#include "compiler/gather_messages.h"
#include "compiler/character_rows.h"
#include "compiler/apply_library.h"
#include "compiler/check_code.h"
#include "compiler/thing_rows.h"
#include "compiler/check_types.h"
#include "compiler/verb_rows.h"
#include "compiler/start_locations.h"

static void put_apart(struct draft *draft, const char *section, const struct map *entries)
{
    EACH (entry, entries) {
        emit_built(&draft->row, entry->value);
        draft_put_row(draft, section, entry->key);
    }
}

static void put_attributes(struct draft *draft)
{
    buffer_add_char(&draft->row, '{');
    draft_add_entries(draft, &draft->attributes);
    mind_rows_add_attributes(draft);
    buffer_add_char(&draft->row, '}');
    draft_put_row(draft, "attributes", "");
}

static void proof_entries(struct draft *draft, const struct map *entries)
{
    EACH (entry, entries)
        proof_all(draft, entry->value);
}

static void check_opposites(struct draft *draft)
{
    EACH (entry, &draft->directions) {
        struct datum *opposite = datum_get(entry->value, "opposite");
        if (opposite)
            opposite->text = draft_find_direction(draft, opposite->text, datum_spot(opposite));
    }
}

static void check_facts(struct draft *draft, struct spot facts)
{
    const char *title = datum_text(draft->facts, "title");
    const struct datum *ifid = datum_get(draft->facts, "ifid");

    if (title ? !*title : !(draft->facts && draft->facts->flawed))
        notes_error(draft->notes, facts,
                    "the story has no title.\nUnder \"story\", write \"title:\" and its name.");
    if (ifid) {
        size_t length = strspn(ifid->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-");
        if (ifid->text[length] || length < 8 || length > 63)
            notes_error(draft->notes, datum_spot(ifid),
                        "an IFID is 8 to 63 capital letters, digits and hyphens.\n"
                        "Make a UUID, and write it in capitals.");
    }
    proof_all(draft, draft->facts);
}

static void put_facts(struct draft *draft, const struct sketch *start)
{
    buffer_add_char(&draft->row, '{');
    emit_parts(&draft->row, draft->facts);
    if (start && !datum_get(draft->facts, "start"))
        emit_text(&draft->row, "start", start->id);
    buffer_add_char(&draft->row, '}');
    draft_put_row(draft, "story", "");
}

void assemble_game(struct draft *draft, struct layer *library, struct layer *story,
                   struct media_stock *stock)
{
    struct spot facts =
        story->facts ? datum_key_spot(story->facts) : (struct spot){story->first_sheet, 0};

    draft->row.arena = draft->arena;
    messages_gather(draft, library);
    messages_gather(draft, story);
    overlay_layers(draft, library, story);

    check_opposites(draft);
    draft_put_together(draft, "directions", &draft->directions);
    mind_rows_put(draft);
    put_attributes(draft);
    graph_put(draft);
    media_rows_put(draft, stock);
    draft_put_together(draft, "variables", &draft->variables);
    draft_put_together(draft, "every_turn", &draft->rules);
    draft_put_together(draft, "timers", &draft->timers);
    draft_put_together(draft, "scenes", &draft->scenes);
    draft_put_together(draft, "hints", &draft->hints);
    draft_put_together(draft, "words", &draft->words);
    put_apart(draft, "function", &draft->functions);
    put_apart(draft, "message", &draft->messages);
    verb_rows_put(draft);

    draft->game = game_open(rows_source(draft->rows));
    proof_entries(draft, &draft->attributes);
    proof_entries(draft, &draft->variables);
    proof_entries(draft, &draft->functions);
    proof_entries(draft, &draft->messages);
    proof_entries(draft, &draft->rules);
    proof_entries(draft, &draft->timers);
    proof_entries(draft, &draft->scenes);
    proof_entries(draft, &draft->hints);
    proof_entries(draft, &draft->behaviours);
    proof_entries(draft, &draft->pages);
    verb_rows_index(draft);
    frame_rows_put(draft);
    check_facts(draft, facts);

    lineage_trace(draft);
    put_facts(draft, whereabouts_settle(draft, facts));
    thing_rows_put(draft);
    value_types_check(draft);
    mind_rows_put_restless(draft);
    media_rows_check_uses(draft);
}
