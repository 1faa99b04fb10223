/* From libyaml's events to a tree. libyaml accepts much that a story must not hold: aliases, which
 * can multiply a small file into a vast one; keys given twice; nesting without end. */
#include "compiler/yaml/read_yaml.h"

#include <yaml.h>

#include "base/dict.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/yaml/backslashes.h"
#include "compiler/yaml/json_as_yaml.h"
#include "compiler/yaml/yaml_errors.h"

/* libyaml stops at its first fault. To find the next, we blot that one out and start again, until
 * so many bytes have been read. */
enum { MOST_REREADING = 4 << 20 };

struct reading {
    struct diag_log *diag;
    const struct source_text *src;
    bool json;
    struct arena scratch;
    char *text; /* what libyaml is shown: the sheet's text, altered, but with nothing moved */

    yaml_parser_t parser;
    yaml_event_t event;
    bool stopped;
    struct yaml_error error; /* kept up to date, in case the next event is a fault */
    struct {
        size_t line, column;
        int offset;
    } cursor;
    struct yaml_node *root;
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
    reading->error.problem = reading->parser.problem;
    reading->error.begun_at = offset_of(reading, reading->parser.context_mark);
    reading->error.at = reading->parser.error == YAML_READER_ERROR
                            ? (int)reading->parser.problem_offset
                            : offset_of(reading, reading->parser.problem_mark);
    return YAML_NO_EVENT;
}

static void refuse_marks(struct reading *reading, const struct yaml_node *yaml, bool anchor,
                         bool tag)
{
    if (anchor)
        diag_add(
            reading->diag, DIAG_MISREAD, yaml_pos(yaml),
            "YAML's anchors (&) and aliases (*) cannot be used in a story.\n"
            "If this is text, put it in quotes. To share attributes, use \"like\" and a kind.");
    else if (tag)
        diag_add(reading->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "YAML takes a word that begins with \"!\" for a tag, and would drop it.\n"
                 "If this is text, put it in quotes. In a condition, write \"not\".");
}

static void read_scalar(struct reading *reading, struct yaml_node *yaml)
{
    const char *value = (const char *)reading->event.data.scalar.value;
    size_t length = reading->event.data.scalar.length;
    yaml_scalar_style_t style = reading->event.data.scalar.style;

    refuse_marks(reading, yaml, reading->event.data.scalar.anchor, reading->event.data.scalar.tag);
    yaml->kind = YAML_TEXT;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        yaml->style = STYLE_BLOCK;
    else if (style != YAML_PLAIN_SCALAR_STYLE)
        yaml->style = STYLE_QUOTED;

    if (reading->json && yaml->style == STYLE_QUOTED)
        yaml->text = json_unmask(reading->diag, yaml_pos(yaml), yaml->end);
    else
        yaml->text = text_slice(reading->diag->arena, value, length);
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        backslash_check_quoted(reading->diag, yaml, reading->json);
    if (memchr(value, '\0', length))
        diag_error(reading->diag, yaml_pos(yaml),
                   "this text has a NUL character in it.\nTake out the escape that spells it.");
    if (strlen(yaml->text) > LIMIT_TEXT_BYTES) {
        diag_add(reading->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "this text is longer than the limit of %d bytes.\nDivide it into several.",
                 LIMIT_TEXT_BYTES);
        yaml->text = "";
    }
}

static void refuse_repeats(struct reading *reading, const struct yaml_node *table)
{
    struct dict seen = {0};

    MEMBERS (member, table) {
        const struct yaml_node *first = dict_get(&seen, member->key);
        if (first)
            diag_duplicate(reading->diag, member->key, yaml_key_pos(member), yaml_key_pos(first));
        else
            dict_put(&reading->scratch, &seen, member->key, member);
    }
    arena_reset(&reading->scratch);
}

static bool is_usable_key(struct reading *reading, const struct yaml_node *key)
{
    const char *fault = NULL;

    if (key->kind != YAML_TEXT)
        fault = "YAML takes this for a key, but a key must be a word.\n"
                "If it is text, put it in quotes.";
    else if (text_equal(key->text, "<<"))
        fault = "YAML's merge key (<<) cannot be used in a story.\n"
                "To share attributes, use \"like\" and a kind.";
    else if (text_starts(key->text, "\xC2\xA0"))
        fault = "this line is indented with no-break spaces, as text from a web page often is.\n"
                "Type ordinary spaces in their place.";
    if (fault && !reading->stopped)
        diag_add(reading->diag, DIAG_MISREAD, yaml_pos(key), "%s", fault);
    return !fault;
}

static void read_datum(struct reading *reading, struct yaml_node *yaml, int depth);

static void read_members(struct reading *reading, struct yaml_node *parent, int depth)
{
    bool keyed = parent->kind == YAML_TABLE;
    yaml_event_type_t closer = keyed ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    struct yaml_node **link = &parent->first;

    while (advance(reading) != closer && !reading->stopped) {
        struct yaml_node *member = NEW(reading->diag->arena, struct yaml_node);
        struct yaml_node key = {0};
        if (keyed) {
            read_datum(reading, &key, depth);
            advance(reading);
        }
        read_datum(reading, member, depth);
        member->key = key.text;
        member->key_at = keyed ? key.at : member->at;
        if (keyed && !is_usable_key(reading, &key)) {
            parent->lost_member = true;
            continue;
        }
        *link = member;
        link = &member->next;
    }
    if (keyed && !reading->stopped)
        refuse_repeats(reading, parent);
}

static void read_collection(struct reading *reading, struct yaml_node *yaml, bool flow, int depth)
{
    bool outermost_flow = flow && reading->error.bracket < 0;

    if (depth >= LIMIT_NESTING) {
        diag_add(reading->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "this is nested more than %d deep.\nLook for brackets that are never closed.",
                 LIMIT_NESTING);
        reading->stopped = true;
        return;
    }
    yaml->style = flow ? STYLE_FLOW : STYLE_PLAIN;
    if (outermost_flow)
        reading->error.bracket = yaml->at;
    read_members(reading, yaml, depth + 1);
    if (outermost_flow && !reading->stopped) {
        reading->error.bracket = -1;
        reading->error.last_at = offset_of(reading, reading->event.start_mark);
        reading->error.last_end = offset_of(reading, reading->event.end_mark);
    }
}

/* Reads what the current event begins. */
static void read_datum(struct reading *reading, struct yaml_node *yaml, int depth)
{
    const yaml_event_t *event = &reading->event;

    if (reading->stopped)
        return;
    yaml->src = reading->src;
    yaml->at = reading->error.last_at = offset_of(reading, event->start_mark);
    yaml->end = reading->error.last_end = offset_of(reading, event->end_mark);
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(reading, yaml);
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        yaml->kind = YAML_LIST;
        refuse_marks(reading, yaml, event->data.sequence_start.anchor,
                     event->data.sequence_start.tag);
        read_collection(reading, yaml, event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                        depth);
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        yaml->kind = YAML_TABLE;
        refuse_marks(reading, yaml, event->data.mapping_start.anchor,
                     event->data.mapping_start.tag);
        read_collection(reading, yaml, event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                        depth);
    } else {
        refuse_marks(reading, yaml, true, false);
    }
}

static void read_documents(struct reading *reading)
{
    advance(reading);
    while (advance(reading) == YAML_DOCUMENT_START_EVENT) {
        struct source_pos start = {reading->src, offset_of(reading, reading->event.start_mark)};
        struct yaml_node *document = NEW(reading->diag->arena, struct yaml_node);
        advance(reading);
        read_datum(reading, document, 0);
        advance(reading);
        if (reading->stopped || text_equal(document->text, ""))
            continue;
        if (!reading->root) {
            reading->root = document;
            continue;
        }
        diag_error(reading->diag, start,
                   "a second YAML document begins here, and a file holds only one.\n"
                   "Take out the \"---\", or move what follows to a file of its own.");
        reading->diag->incomplete = true;
    }
}

static void read_once(struct reading *reading)
{
    reading->root = NULL;
    reading->stopped = false;
    reading->error = (struct yaml_error){.bracket = -1};
    yaml_parser_delete(&reading->parser);
    if (!yaml_parser_initialize(&reading->parser))
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    yaml_parser_set_input_string(&reading->parser, (const unsigned char *)reading->text,
                                 (size_t)reading->src->size);
    read_documents(reading);
}

static void read_sheet(void *context)
{
    struct reading *reading = context;
    struct diag_log *diag = reading->diag;
    const struct source_text *src = reading->src;

    reading->text = text_copy(diag->arena, src->text);
    reading->stopped = reading->json ? !json_mask(diag, src, reading->text)
                                     : !yaml_errors_prepare(diag, src, reading->text);
    for (int spent = 0; !reading->stopped; reading->stopped = spent > MOST_REREADING) {
        read_once(reading);
        if (!reading->error.problem)
            return;
        if (reading->json)
            json_explain_error(diag, (struct source_pos){src, reading->error.at});
        if (reading->json || !yaml_errors_explain(diag, src, reading->text, &reading->error))
            return;
        spent += src->size;
    }
}

struct yaml_node *read_yaml(struct diag_log *diag, const struct source_text *src, bool json)
{
    struct reading reading = {.diag = diag, .src = src, .json = json};
    struct fault fault;
    bool finished = fault_catch(read_sheet, &reading, &fault);

    yaml_event_delete(&reading.event);
    yaml_parser_delete(&reading.parser);
    arena_free(&reading.scratch);
    if (!finished)
        fault_reraise(&fault);
    diag->incomplete |= reading.stopped;
    return reading.stopped ? NULL : reading.root;
}
