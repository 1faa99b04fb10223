/* From libyaml's events to a tree. libyaml accepts much that a story must not hold: aliases, which
 * can multiply a small file into a vast one; keys given twice; nesting without end. */
#include "compiler/yaml/read_yaml.h"

#include <yaml.h>

#include "base/limits.h"
#include "base/dict.h"
#include "base/utf8.h"
#include "compiler/yaml/json_as_yaml.h"
#include "compiler/yaml/backslashes.h"
#include "compiler/yaml/yaml_errors.h"

/* libyaml stops at its first fault. To find the next, we blot that one out and start again, until
 * so many bytes have been read. */
enum { MOST_REREADING = 4 << 20 };

struct reading {
    struct notes *notes;
    const struct sheet *sheet;
    bool json;
    struct arena scratch;
    char *text; /* what libyaml is shown: the sheet's text, altered, but with nothing moved */

    yaml_parser_t parser;
    yaml_event_t event;
    bool stopped;
    struct stumble stumble; /* kept up to date, in case the next event is a fault */
    struct {
        size_t line, column;
        int offset;
    } cursor;
    struct datum *root;
};

/* libyaml counts characters, and we count bytes. Marks come in order, but for those of a fault. */
static int offset_of(struct reading *reading, yaml_mark_t mark)
{
    if (mark.line < reading->cursor.line ||
        (mark.line == reading->cursor.line && mark.column < reading->cursor.column))
        memset(&reading->cursor, 0, sizeof reading->cursor);

    const char *at = reading->text + reading->cursor.offset;
    while (*at && (reading->cursor.line < mark.line || reading->cursor.column < mark.column)) {
        bool ends_line = utf8_next(&at) == '\n';
        reading->cursor.line += ends_line;
        reading->cursor.column = ends_line ? 0 : reading->cursor.column + 1;
    }
    return reading->cursor.offset = (int)(at - reading->text);
}

/* Moves to the next event, and returns its type: YAML_NO_EVENT once there has been a fault. */
static yaml_event_type_t advance(struct reading *reading)
{
    yaml_event_delete(&reading->event);
    if (reading->stopped || yaml_parser_parse(&reading->parser, &reading->event))
        return reading->event.type;
    if (reading->parser.error == YAML_MEMORY_ERROR)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    reading->stopped = true;
    reading->stumble.problem = reading->parser.problem;
    reading->stumble.begun_at = offset_of(reading, reading->parser.context_mark);
    reading->stumble.at = reading->parser.error == YAML_READER_ERROR
                              ? (int)reading->parser.problem_offset
                              : offset_of(reading, reading->parser.problem_mark);
    return YAML_NO_EVENT;
}

static void refuse_marks(struct reading *reading, const struct datum *datum, bool anchor, bool tag)
{
    if (anchor)
        notes_add(
            reading->notes, NOTE_MISREAD, datum_spot(datum),
            "YAML's anchors (&) and aliases (*) cannot be used in a story.\n"
            "If this is text, put it in quotes. To share attributes, use \"like\" and a kind.");
    else if (tag)
        notes_add(reading->notes, NOTE_MISREAD, datum_spot(datum),
                  "YAML takes a word that begins with \"!\" for a tag, and would drop it.\n"
                  "If this is text, put it in quotes. In a condition, write \"not\".");
}

static void read_scalar(struct reading *reading, struct datum *datum)
{
    const char *value = (const char *)reading->event.data.scalar.value;
    size_t length = reading->event.data.scalar.length;
    yaml_scalar_style_t style = reading->event.data.scalar.style;

    refuse_marks(reading, datum, reading->event.data.scalar.anchor, reading->event.data.scalar.tag);
    datum->kind = DATUM_TEXT;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        datum->style = STYLE_BLOCK;
    else if (style != YAML_PLAIN_SCALAR_STYLE)
        datum->style = STYLE_QUOTED;

    if (reading->json && datum->style == STYLE_QUOTED)
        datum->text = disguise_lift(reading->notes, datum_spot(datum), datum->end);
    else
        datum->text = text_slice(reading->notes->arena, value, length);
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        escapes_check_quoted(reading->notes, datum, reading->json);
    if (memchr(value, '\0', length))
        notes_error(reading->notes, datum_spot(datum),
                    "this text has a NUL character in it.\nTake out the escape that spells it.");
    if (strlen(datum->text) > LIMIT_TEXT_BYTES) {
        notes_add(reading->notes, NOTE_MISREAD, datum_spot(datum),
                  "this text is longer than the limit of %d bytes.\nDivide it into several.",
                  LIMIT_TEXT_BYTES);
        datum->text = "";
    }
}

static void refuse_repeats(struct reading *reading, const struct datum *table)
{
    struct map seen = {0};

    MEMBERS (member, table) {
        const struct datum *first = map_get(&seen, member->key);
        if (first)
            notes_twice(reading->notes, member->key, datum_key_spot(member), datum_key_spot(first));
        else
            map_put(&reading->scratch, &seen, member->key, member);
    }
    arena_reset(&reading->scratch);
}

static bool is_usable_key(struct reading *reading, const struct datum *key)
{
    const char *fault = NULL;

    if (key->kind != DATUM_TEXT)
        fault = "YAML takes this for a key, but a key must be a word.\n"
                "If it is text, put it in quotes.";
    else if (text_equal(key->text, "<<"))
        fault = "YAML's merge key (<<) cannot be used in a story.\n"
                "To share attributes, use \"like\" and a kind.";
    else if (text_starts(key->text, "\xC2\xA0"))
        fault = "this line is indented with no-break spaces, as text from a web page often is.\n"
                "Type ordinary spaces in their place.";
    if (fault && !reading->stopped)
        notes_add(reading->notes, NOTE_MISREAD, datum_spot(key), "%s", fault);
    return !fault;
}

static void read_datum(struct reading *reading, struct datum *datum, int depth);

static void read_members(struct reading *reading, struct datum *parent, int depth)
{
    bool keyed = parent->kind == DATUM_TABLE;
    yaml_event_type_t closer = keyed ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    struct datum **link = &parent->first;

    while (advance(reading) != closer && !reading->stopped) {
        struct datum *member = NEW(reading->notes->arena, struct datum);
        struct datum key = {0};
        if (keyed) {
            read_datum(reading, &key, depth);
            advance(reading);
        }
        read_datum(reading, member, depth);
        member->key = key.text;
        member->key_at = keyed ? key.at : member->at;
        if (keyed && !is_usable_key(reading, &key)) {
            parent->flawed = true;
            continue;
        }
        *link = member;
        link = &member->next;
    }
    if (keyed && !reading->stopped)
        refuse_repeats(reading, parent);
}

static void read_collection(struct reading *reading, struct datum *datum, bool flow, int depth)
{
    bool outermost_flow = flow && reading->stumble.bracket < 0;

    if (depth >= LIMIT_NESTING) {
        notes_add(reading->notes, NOTE_MISREAD, datum_spot(datum),
                  "this is nested more than %d deep.\nLook for brackets that are never closed.",
                  LIMIT_NESTING);
        reading->stopped = true;
        return;
    }
    datum->style = flow ? STYLE_FLOW : STYLE_PLAIN;
    if (outermost_flow)
        reading->stumble.bracket = datum->at;
    read_members(reading, datum, depth + 1);
    if (outermost_flow && !reading->stopped) {
        reading->stumble.bracket = -1;
        reading->stumble.last_at = offset_of(reading, reading->event.start_mark);
        reading->stumble.last_end = offset_of(reading, reading->event.end_mark);
    }
}

/* Reads what the current event begins. */
static void read_datum(struct reading *reading, struct datum *datum, int depth)
{
    const yaml_event_t *event = &reading->event;

    if (reading->stopped)
        return;
    datum->sheet = reading->sheet;
    datum->at = reading->stumble.last_at = offset_of(reading, event->start_mark);
    datum->end = reading->stumble.last_end = offset_of(reading, event->end_mark);
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(reading, datum);
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        datum->kind = DATUM_LIST;
        refuse_marks(reading, datum, event->data.sequence_start.anchor,
                     event->data.sequence_start.tag);
        read_collection(reading, datum,
                        event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE, depth);
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        datum->kind = DATUM_TABLE;
        refuse_marks(reading, datum, event->data.mapping_start.anchor,
                     event->data.mapping_start.tag);
        read_collection(reading, datum, event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                        depth);
    } else {
        refuse_marks(reading, datum, true, false);
    }
}

static void read_documents(struct reading *reading)
{
    advance(reading);
    while (advance(reading) == YAML_DOCUMENT_START_EVENT) {
        struct spot start = {reading->sheet, offset_of(reading, reading->event.start_mark)};
        struct datum *document = NEW(reading->notes->arena, struct datum);
        advance(reading);
        read_datum(reading, document, 0);
        advance(reading);
        if (reading->stopped || text_equal(document->text, ""))
            continue;
        if (!reading->root) {
            reading->root = document;
            continue;
        }
        notes_error(reading->notes, start,
                    "a second YAML document begins here, and a file holds only one.\n"
                    "Take out the \"---\", or move what follows to a file of its own.");
        reading->notes->incomplete = true;
    }
}

static void read_once(struct reading *reading)
{
    reading->root = NULL;
    reading->stopped = false;
    reading->stumble = (struct stumble){.bracket = -1};
    yaml_parser_delete(&reading->parser);
    if (!yaml_parser_initialize(&reading->parser))
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    yaml_parser_set_input_string(&reading->parser, (const unsigned char *)reading->text,
                                 (size_t)reading->sheet->size);
    read_documents(reading);
}

static void read_sheet(void *context)
{
    struct reading *reading = context;
    struct notes *notes = reading->notes;
    const struct sheet *sheet = reading->sheet;

    reading->text = text_copy(notes->arena, sheet->text);
    reading->stopped = reading->json ? !disguise_json(notes, sheet, reading->text)
                                     : !stumble_forestall(notes, sheet, reading->text);
    for (int spent = 0; !reading->stopped; reading->stopped = spent > MOST_REREADING) {
        read_once(reading);
        if (!reading->stumble.problem)
            return;
        if (reading->json)
            disguise_explain(notes, (struct spot){sheet, reading->stumble.at});
        if (reading->json || !stumble_explain(notes, sheet, reading->text, &reading->stumble))
            return;
        spent += sheet->size;
    }
}

struct datum *syntax_read(struct notes *notes, const struct sheet *sheet, bool json)
{
    struct reading reading = {.notes = notes, .sheet = sheet, .json = json};
    struct fault fault;
    bool finished = fault_catch(read_sheet, &reading, &fault);

    yaml_event_delete(&reading.event);
    yaml_parser_delete(&reading.parser);
    arena_free(&reading.scratch);
    if (!finished)
        fault_pass_on(&fault);
    notes->incomplete |= reading.stopped;
    return reading.stopped ? NULL : reading.root;
}
