/* Builds a tree from expat's events. The file is untrusted: a DOCTYPE is refused, so there are no
 * entities to expand or to fetch, and its depth and its number of elements are limited. */
#include "convert/xml_reader.h"

#include <expat.h>
#include <strings.h>

#include "base/limits.h"
#include "base/utf8.h"

struct xml_reader {
    struct import *import;
    const char *bytes; /* what expat is given */
    size_t size;
    XML_Parser parser;
    struct xml_element document; /* the root's parent */
    struct xml_element *open;
    int depth, count;
    bool stopped;
    struct fault fault; /* that stopped it */
};

/* What expat has found: a tag with its attributes, or some text. */
struct xml_event {
    struct xml_reader *reader;
    const char *text;
    int length;
    const char **attributes;
};

bool xml_opens_with(const char *text, const char *root)
{
    const char *tag = text + strspn(text, " \t\r\n");

    while (tag && (text_starts(tag, "<?") || text_starts(tag, "<!")))
        tag = strchr(tag + 1, '<');
    return tag && *tag == '<' && strncasecmp(tag + 1, root, strlen(root)) == 0;
}

static struct import_pos place_now(const struct xml_reader *reader)
{
    return (struct import_pos){(int)XML_GetCurrentLineNumber(reader->parser),
                               (int)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static void open_element(void *context)
{
    const struct xml_event *tag = context;
    struct xml_reader *reader = tag->reader;
    struct arena *arena = reader->import->arena;
    struct xml_element *parent = reader->open;
    struct xml_element *element = NEW(arena, struct xml_element);

    if (++reader->depth > LIMIT_NESTING || ++reader->count > LIMIT_XML_ELEMENTS)
        import_fail(reader->import, place_now(reader),
                    "XML may be nested %d deep and have %d elements, and this is past that.\n"
                    "Check that this is the right file.",
                    LIMIT_NESTING, LIMIT_XML_ELEMENTS);
    *element = (struct xml_element){.name = text_copy(arena, tag->text),
                                    .place = place_now(reader),
                                    .text.arena = arena,
                                    .parent = parent};
    for (const char **word = tag->attributes; *word; word++)
        PUSH(arena, &element->attributes, text_copy(arena, *word));
    *(parent->last ? &parent->last->next : &parent->first) = element;
    reader->open = parent->last = element;
}

static void add_text(void *context)
{
    const struct xml_event *event = context;
    struct buffer *text = &event->reader->open->text;

    buffer_add_bytes(text, event->text, (size_t)event->length);
    buffer_text(text);
}

static void refuse_doctype(void *context)
{
    const struct xml_event *event = context;

    import_fail(event->reader->import, place_now(event->reader),
                "a DOCTYPE cannot be used here, nor the entities that it declares.\nTake it out.");
}

/* A fault must not be raised through expat, which could then never be freed. */
static void handle(void (*work)(void *context), struct xml_event event)
{
    struct xml_reader *reader = event.reader;

    if (reader->stopped || fault_catch(work, &event, &reader->fault))
        return;
    reader->stopped = true;
    XML_StopParser(reader->parser, false);
}

static void on_start(void *reader, const char *name, const char **attributes)
{
    handle(open_element, (struct xml_event){reader, name, 0, attributes});
}

static void on_text(void *reader, const char *text, int length)
{
    handle(add_text, (struct xml_event){reader, text, length, NULL});
}

static void on_doctype(void *reader, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)system, (void)public, (void)has_subset;
    handle(refuse_doctype, (struct xml_event){reader, name, 0, NULL});
}

static void on_end(void *context, const char *name)
{
    struct xml_reader *reader = context;

    (void)name;
    if (reader->stopped)
        return;
    reader->open = reader->open->parent;
    reader->depth--;
}

static _Noreturn void explain(const struct xml_reader *reader)
{
    struct import *import = reader->import;
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    XML_Index at = XML_GetCurrentByteIndex(reader->parser);
    bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
                     error == XML_ERROR_PARTIAL_CHAR;
    bool miscoded = error == XML_ERROR_INVALID_TOKEN && at >= 0 && (size_t)at < reader->size &&
                    (unsigned char)reader->bytes[at] >= 0x80 &&
                    !utf8_valid_prefix(reader->bytes + at, reader->size - (size_t)at);

    if (reader->stopped)
        fault_reraise(&reader->fault);
    if (cut_short && reader->depth)
        import_fail(import, place_now(reader),
                    "the file ends here, inside the <%s> of line %d.\n"
                    "It has been cut short: get a whole copy.",
                    reader->open->name, reader->open->place.line);
    if (miscoded || error == XML_ERROR_UNKNOWN_ENCODING)
        import_fail(import, place_now(reader), "this is not UTF-8.\nSave the file as UTF-8.");
    import_fail(
        import, place_now(reader),
        "the XML is faulty here: %s.\nMend it, or save the file again from its own program.",
        XML_ErrorString(error));
}

static void parse(void *context)
{
    struct xml_reader *reader = context;

    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    if (XML_Parse(reader->parser, reader->bytes, (int)reader->size, true) != XML_STATUS_OK)
        explain(reader);
}

/* An editor that saves a file in another encoding leaves its declaration as it was, so bytes that
 * are valid Unicode are believed first. Only otherwise does expat decode them, by the
 * declaration. */
const struct xml_element *xml_read(struct import *import)
{
    struct xml_reader *reader = NEW(import->arena, struct xml_reader);
    struct decoded file = decode_text(import->arena, import->bytes, import->size, NULL);
    const char *named = text_starts(file.encoding, "utf-16") ? "utf-16" : NULL;
    struct fault fault;

    *reader = (struct xml_reader){
        .import = import,
        .bytes = file.invalid ? import->bytes : file.text - file.mark_size,
        .size = file.invalid ? import->size : file.size + file.mark_size,
        .parser = XML_ParserCreate(file.invalid ? named : "utf-8"),
        .open = &reader->document,
    };
    if (!reader->parser)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");

    bool finished = fault_catch(parse, reader, &fault);
    XML_ParserFree(reader->parser);
    if (!finished)
        fault_reraise(&fault);
    return reader->document.first;
}

bool xml_is(const struct xml_element *element, const char *name)
{
    return strcasecmp(element->name, name) == 0;
}

const struct xml_element *xml_child(const struct xml_element *element, const char *name)
{
    const struct xml_element *child = element ? element->first : NULL;

    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

const char *xml_attribute(const struct xml_element *element, const char *name)
{
    for (int i = 0; element && i < element->attributes.count; i += 2)
        if (strcasecmp(element->attributes.items[i], name) == 0)
            return element->attributes.items[i + 1];
    return "";
}

const char *xml_text(const struct xml_element *element)
{
    return element && element->text.length ? element->text.bytes : "";
}
