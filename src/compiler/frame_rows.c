/* A frame names a verb and not a phrasing, so `match` is resolved once and for all here. */
#include "compiler/frame_rows.h"

#include "base/utf8.h"
#include "engine/game/verb_def.h"
#include "engine/parser/author_command.h"
#include "compiler/write_json.h"
#include "compiler/check_code.h"

struct matching {
    struct draft *draft;
    const struct datum *command;
    bool owned; /* by a thing, which is its `self` */
};

static const struct sketch *thing_named(const struct matching *matching, const char *word)
{
    return draft_thing(matching->draft, word, matching->command->sheet->library);
}

static bool fits(void *context, enum role slot, const char *word)
{
    const struct matching *matching = context;

    if ((int)slot >= THING_SLOT_COUNT)
        return false;
    return (matching->owned && text_equal(word, "self")) || thing_named(matching, word);
}

static void refuse_word(const struct matching *matching, const char *word)
{
    struct draft *draft = matching->draft;
    const char *text = matching->command->text;
    const char *at = strstr(text, word);
    struct spot spot = datum_spot_within(matching->command, at ? (size_t)(at - text) : 0);
    struct nearest nearest = nearest_start(word);

    if (text_equal(word, "self")) {
        notes_error(draft->notes, spot,
                    "this frame belongs to no thing, so it has no \"self\".\n"
                    "Name the thing by its id, or move the frame to that thing.");
        return;
    }
    nearest_offer(&nearest, "self");
    nearest_offer(&nearest, "anything");
    draft_offer(draft, &nearest, &draft->things);
    draft_offer(draft, &nearest, &draft->directions);
    notes_error(draft->notes, spot, "%s cannot fill a slot of this command.\n%s",
                notes_quote(draft->notes, word),
                notes_suggest(draft->notes, &nearest,
                              "Write a thing's id (not its name), \"self\" or \"anything\"."));
}

static void refuse_grammar(const struct matching *matching)
{
    struct draft *draft = matching->draft;
    const struct datum *command = matching->command;
    struct strings words = text_split(&draft->scratch, command->text, " \n");
    struct nearest nearest =
        nearest_start(words.count ? utf8_fold(&draft->scratch, *words.items) : "");

    if (notes_afford(draft->notes, draft->verbs.count))
        EACH (entry, &draft->rows->rows) {
            const struct row *row = entry->value;
            if (text_equal(row->section, "word") && *row->key)
                nearest_offer(&nearest, row->key);
        }
    notes_error(draft->notes, datum_spot(command), "no verb's grammar fits %s.\n%s",
                notes_quote(draft->notes, command->text),
                nearest.distance == 0
                    ? "Write it as a player would type it, with one id in each slot."
                    : notes_suggest(draft->notes, &nearest, "Add the verb under \"verbs\"."));
}

static void write_pattern(struct buffer *out, const struct matching *matching,
                          const struct literal *literal)
{
    emit_comma(out);
    buffer_add_char(out, '{');
    emit_text(out, "verb", literal->verb);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const char *name = literal->slots[slot];
        const struct sketch *thing =
            name && slot < THING_SLOT_COUNT ? thing_named(matching, name) : NULL;
        emit_text(out, role_name((enum role)slot), thing ? thing->id : name);
    }
    buffer_add_char(out, '}');
}

/* A WORD is matched by its name, so any other would be a frame that never applies. */
static void check_word(const struct matching *matching, const struct literal *literal)
{
    struct draft *draft = matching->draft;
    const char *word = literal->slots[ROLE_TEXT];

    if (!word || !verb_named(&draft->game, literal->verb)->two_words ||
        map_find(&draft->words, word))
        return;

    struct nearest nearest = nearest_start(word);
    draft_offer(draft, &nearest, &draft->words);
    notes_error(draft->notes, datum_spot(matching->command), "%s is not the name of a word.\n%s",
                notes_quote(draft->notes, word),
                notes_suggest(draft->notes, &nearest, "Add it under \"words\"."));
}

/* Writes the patterns of one command, and adds their verbs to `verbs`: "" for `anything`. */
static bool write_patterns(struct buffer *out, struct matching *matching, struct strings *verbs)
{
    struct draft *draft = matching->draft;
    const char *command = text_trim(&draft->scratch, matching->command->text);
    const char *stray = NULL;
    struct literals literals = {0};

    if (text_equal(command, "anything"))
        PUSH(&draft->scratch, &literals, (struct literal){0});
    else
        literals = literal_read(&draft->scratch, &draft->game, command,
                                &(struct literal_names){matching, fits}, &stray);
    if (!literals.count && stray)
        refuse_word(matching, stray);
    else if (!literals.count)
        refuse_grammar(matching);
    EACH (literal, &literals) {
        check_word(matching, literal);
        write_pattern(out, matching, literal);
        strings_add_once(&draft->scratch, verbs, literal->verb ? literal->verb : "");
    }
    return literals.count > 0;
}

/* Returns the frame as JSON without its closing brace, or null if it is faulty. That and `verbs`
 * are in the scratch arena. */
static const char *read_frame(struct draft *draft, struct datum *frame, bool owned,
                              struct strings *verbs)
{
    bool sound = proof_all(draft, frame);
    struct buffer out = {.arena = &draft->scratch};
    const struct datum *match = datum_get(frame, "match");

    if (match && !frame->flawed && datum_count(frame) == 1 + !!datum_get(frame, "if"))
        notes_add(
            draft->notes, NOTE_WARNING, datum_spot(frame),
            "this frame does nothing.\nGive it a \"before\", an \"instead\" or an \"after\".");
    buffer_add(&out, "{\"match\":[");
    MEMBERS (command, match)
        sound &= write_patterns(&out, &(struct matching){draft, command, owned}, verbs);
    buffer_add_char(&out, ']');
    emit_parts(&out, frame);
    return sound ? buffer_text(&out) : NULL;
}

void frame_rows_add(struct draft *draft, const struct datum *frames)
{
    if (!datum_first(frames))
        return;
    emit_key(&draft->row, "frames");
    buffer_add_char(&draft->row, '[');
    MEMBERS (frame, frames) {
        const char *json = read_frame(draft, frame, true, &(struct strings){0});
        if (json) {
            emit_comma(&draft->row);
            buffer_format(&draft->row, "%s}", json);
        }
    }
    buffer_add_char(&draft->row, ']');
}

static struct buffer *list_for(struct draft *draft, struct map *by_verb, const char *verb)
{
    struct buffer *list = map_get(by_verb, verb);

    if (!list) {
        list = NEW(draft->arena, struct buffer);
        list->arena = draft->arena;
        map_put(draft->arena, by_verb, text_copy(draft->arena, verb), list);
    }
    return list;
}

void frame_rows_put(struct draft *draft)
{
    struct map by_verb = {0};
    int order = 0;

    for (int layer = 0; layer < COUNT_OF(draft->frames); layer++)
        MEMBERS (frame, draft->frames[layer]) {
            struct strings verbs = {0};
            const char *json = read_frame(draft, frame, false, &verbs);
            if (!json)
                continue;
            order++;
            EACH (verb, &verbs) {
                struct buffer *list = list_for(draft, &by_verb, *verb);
                emit_comma(list);
                buffer_format(list, "%s,\"order\":%d}", json, order);
            }
        }
    EACH (entry, &by_verb) {
        buffer_format(&draft->row, "[%s]", buffer_text(entry->value));
        draft_put_row(draft, "frames", entry->key);
    }
}
