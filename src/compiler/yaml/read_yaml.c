/* Builds a tree from libyaml's events. It also refuses what libyaml accepts but a story must not
 * have: aliases, which can expand a small file into a huge one; repeated keys; and nesting past the
 * limit. */
#include "compiler/yaml/read_yaml.h"

#include <yaml.h>

#include "base/dict.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/yaml/accidental_escapes.h"
#include "compiler/yaml/json_as_yaml.h"
#include "compiler/yaml/yaml_errors.h"

/* libyaml stops at its first error. To find the next one, we blank that out and parse the file
 * again, until this many bytes have been read in all. */
enum { MOST_REREADING = 4 << 20 };

struct yaml_reader {
    struct diag_log *diag;
    const struct source_text *src;
    bool json;
    struct arena scratch;
    char *text; /* what libyaml reads: an altered copy of src->text, with the same offsets */

    yaml_parser_t parser;
    yaml_event_t event;
    bool stopped;
    struct yaml_error error; /* kept up to date, in case the next event is an error */
    struct {
        size_t line, column;
        int offset;
    } cursor;
    struct yaml_node *root;
};

/* Converts libyaml's line and column, which count characters, to a byte offset. It carries on from
 * the last mark, since marks come in order except for those of an error. */
static int offset_of(struct yaml_reader *reader, yaml_mark_t mark)
{
    if (mark.line < reader->cursor.line ||
        (mark.line == reader->cursor.line && mark.column < reader->cursor.column))
        memset(&reader->cursor, 0, sizeof reader->cursor);

    const char *at = reader->text + reader->cursor.offset;
    while (*at && (reader->cursor.line < mark.line || reader->cursor.column < mark.column)) {
        bool ends_line = utf8_next(&at) == '\n';
        reader->cursor.line += ends_line;
        reader->cursor.column = ends_line ? 0 : reader->cursor.column + 1;
    }
    return reader->cursor.offset = (int)(at - reader->text);
}

/* Moves to the next event, and returns its type: YAML_NO_EVENT once there has been an error. */
static yaml_event_type_t advance(struct yaml_reader *reader)
{
    yaml_event_delete(&reader->event);
    if (reader->stopped || yaml_parser_parse(&reader->parser, &reader->event))
        return reader->event.type;
    if (reader->parser.error == YAML_MEMORY_ERROR)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    reader->stopped = true;
    reader->error.problem = reader->parser.problem;
    reader->error.begun_at = offset_of(reader, reader->parser.context_mark);
    reader->error.at = reader->parser.error == YAML_READER_ERROR
                           ? (int)reader->parser.problem_offset
                           : offset_of(reader, reader->parser.problem_mark);
    return YAML_NO_EVENT;
}

static void refuse_anchor_or_tag(struct yaml_reader *reader, const struct yaml_node *yaml,
                                 bool anchor, bool tag)
{
    if (anchor)
        diag_add(
            reader->diag, DIAG_MISREAD, yaml_pos(yaml),
            "YAML's anchors (&) and aliases (*) cannot be used in a story.\n"
            "If this is text, put it in quotes. To share attributes, use \"like\" and a kind.");
    else if (tag)
        diag_add(reader->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "YAML takes a word that begins with \"!\" for a tag, and would drop it.\n"
                 "If this is text, put it in quotes. In a condition, write \"not\".");
}

static void read_scalar(struct yaml_reader *reader, struct yaml_node *yaml)
{
    const char *value = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    yaml_scalar_style_t style = reader->event.data.scalar.style;

    refuse_anchor_or_tag(reader, yaml, reader->event.data.scalar.anchor,
                         reader->event.data.scalar.tag);
    yaml->kind = YAML_TEXT;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        yaml->style = STYLE_BLOCK;
    else if (style != YAML_PLAIN_SCALAR_STYLE)
        yaml->style = STYLE_QUOTED;

    if (reader->json && yaml->style == STYLE_QUOTED)
        yaml->text = json_unmask(reader->diag, yaml_pos(yaml), yaml->end);
    else
        yaml->text = text_slice(reader->diag->arena, value, length);
    if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE)
        escapes_check_quoted(reader->diag, yaml, reader->json);
    if (memchr(value, '\0', length))
        diag_error(reader->diag, yaml_pos(yaml),
                   "this text has a NUL character in it.\nTake out the escape that spells it.");
    if (strlen(yaml->text) > LIMIT_TEXT_BYTES) {
        diag_add(reader->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "this text is longer than the limit of %d bytes.\nDivide it into several.",
                 LIMIT_TEXT_BYTES);
        yaml->text = "";
    }
}

static void refuse_repeats(struct yaml_reader *reader, const struct yaml_node *table)
{
    struct dict seen = {0};

    MEMBERS (member, table) {
        const struct yaml_node *first = dict_get(&seen, member->key);
        if (first)
            diag_duplicate(reader->diag, member->key, yaml_key_pos(member), yaml_key_pos(first));
        else
            dict_put(&reader->scratch, &seen, member->key, member);
    }
    arena_reset(&reader->scratch);
}

static bool is_usable_key(struct yaml_reader *reader, const struct yaml_node *key)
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
    if (fault && !reader->stopped)
        diag_add(reader->diag, DIAG_MISREAD, yaml_pos(key), "%s", fault);
    return !fault;
}

static void read_node(struct yaml_reader *reader, struct yaml_node *yaml, int depth);

static void read_members(struct yaml_reader *reader, struct yaml_node *parent, int depth)
{
    bool keyed = parent->kind == YAML_TABLE;
    yaml_event_type_t closer = keyed ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    struct yaml_node **link = &parent->first;

    while (advance(reader) != closer && !reader->stopped) {
        struct yaml_node *member = NEW(reader->diag->arena, struct yaml_node);
        struct yaml_node key = {0};
        if (keyed) {
            read_node(reader, &key, depth);
            advance(reader);
        }
        read_node(reader, member, depth);
        member->key = key.text;
        member->key_at = keyed ? key.at : member->at;
        if (keyed && !is_usable_key(reader, &key)) {
            parent->lost_member = true;
            continue;
        }
        *link = member;
        link = &member->next;
    }
    if (keyed && !reader->stopped)
        refuse_repeats(reader, parent);
}

static void read_collection(struct yaml_reader *reader, struct yaml_node *yaml, bool flow,
                            int depth)
{
    bool outermost_flow = flow && reader->error.bracket < 0;

    if (depth >= LIMIT_NESTING) {
        diag_add(reader->diag, DIAG_MISREAD, yaml_pos(yaml),
                 "this is nested more than %d deep.\nLook for brackets that are never closed.",
                 LIMIT_NESTING);
        reader->stopped = true;
        return;
    }
    yaml->style = flow ? STYLE_FLOW : STYLE_PLAIN;
    if (outermost_flow)
        reader->error.bracket = yaml->at;
    read_members(reader, yaml, depth + 1);
    if (outermost_flow && !reader->stopped) {
        reader->error.bracket = -1;
        reader->error.last_at = offset_of(reader, reader->event.start_mark);
        reader->error.last_end = offset_of(reader, reader->event.end_mark);
    }
}

/* Reads the scalar or the collection that begins with the current event. */
static void read_node(struct yaml_reader *reader, struct yaml_node *yaml, int depth)
{
    const yaml_event_t *event = &reader->event;

    if (reader->stopped)
        return;
    yaml->src = reader->src;
    yaml->at = reader->error.last_at = offset_of(reader, event->start_mark);
    yaml->end = reader->error.last_end = offset_of(reader, event->end_mark);
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(reader, yaml);
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        yaml->kind = YAML_LIST;
        refuse_anchor_or_tag(reader, yaml, event->data.sequence_start.anchor,
                             event->data.sequence_start.tag);
        read_collection(reader, yaml, event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                        depth);
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        yaml->kind = YAML_TABLE;
        refuse_anchor_or_tag(reader, yaml, event->data.mapping_start.anchor,
                             event->data.mapping_start.tag);
        read_collection(reader, yaml, event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                        depth);
    } else {
        refuse_anchor_or_tag(reader, yaml, true, false);
    }
}

/* Parses the whole text from its start. */
static void read_documents(struct yaml_reader *reader)
{
    reader->root = NULL;
    reader->stopped = false;
    reader->error = (struct yaml_error){.bracket = -1};
    yaml_parser_delete(&reader->parser);
    if (!yaml_parser_initialize(&reader->parser))
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    yaml_parser_set_input_string(&reader->parser, (const unsigned char *)reader->text,
                                 (size_t)reader->src->size);
    advance(reader);
    while (advance(reader) == YAML_DOCUMENT_START_EVENT) {
        struct source_pos start = {reader->src, offset_of(reader, reader->event.start_mark)};
        struct yaml_node *document = NEW(reader->diag->arena, struct yaml_node);
        advance(reader);
        read_node(reader, document, 0);
        advance(reader);
        if (reader->stopped || (!reader->json && text_equal(document->text, "")))
            continue;
        if (!reader->root) {
            reader->root = document;
            continue;
        }
        diag_error(reader->diag, start,
                   "a second YAML document begins here, and a file holds only one.\n"
                   "Take out the \"---\", or move what follows to a file of its own.");
        reader->diag->incomplete = true;
    }
}

static void read_source(void *context)
{
    struct yaml_reader *reader = context;
    struct diag_log *diag = reader->diag;
    const struct source_text *src = reader->src;

    reader->text = text_copy(diag->arena, src->text);
    reader->stopped = reader->json ? !json_mask(diag, src, reader->text)
                                   : !yaml_errors_prepare(diag, src, reader->text);
    for (int spent = 0; !reader->stopped; reader->stopped = spent > MOST_REREADING) {
        read_documents(reader);
        if (!reader->error.problem)
            return;
        if (reader->json) {
            diag_error(diag, (struct source_pos){src, reader->error.at},
                       "the JSON %s here.\nLook for a missing comma, colon or bracket just before.",
                       reader->error.at < src->size ? "goes wrong" : "stops short");
            return;
        }
        if (!yaml_errors_explain(diag, src, reader->text, &reader->error))
            return;
        spent += src->size;
    }
}

struct yaml_node *read_yaml(struct diag_log *diag, const struct source_text *src, bool json)
{
    struct yaml_reader reader = {.diag = diag, .src = src, .json = json};
    struct fault fault;
    bool finished = fault_catch(read_source, &reader, &fault);

    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    arena_free(&reader.scratch);
    if (!finished)
        fault_reraise(&fault);
    diag->incomplete |= reader.stopped;
    return reader.stopped ? NULL : reader.root;
}
