/* From expat's events to a tree. The file is untrusted: it may declare nothing, so it has no
 * entities to expand or to fetch, and its depth and its number of elements are bounded. */
#include "convert/xml_reader.h"

#include <expat.h>
#include <strings.h>

#include "base/limits.h"
#include "base/utf8.h"

struct reading {
    struct import *import;
    XML_Parser parser;
    struct xml_element document; /* the root's parent */
    struct xml_element *open;
    int depth, count;
    bool stopped;
    struct fault fault; /* that stopped it */
};

/* What expat has found: a tag with its attributes, or some text. */
struct event {
    struct reading *reading;
    const char *text;
    int length;
    const char **attributes;
};

bool xml_opens_with(const char *bytes, size_t size, const char *root)
{
    char opening[1024] = "";
    size_t length = 0;

    /* Its ASCII alone, which leaves out both a byte-order mark and the padding of UTF-16. */
    for (size_t i = 0; i < size && length + 1 < sizeof opening; i++)
        if (bytes[i] && (unsigned char)bytes[i] < 0x80)
            opening[length++] = bytes[i];

    const char *tag = opening + strspn(opening, " \t\r\n");
    while (tag && (text_starts(tag, "<?") || text_starts(tag, "<!")))
        tag = strchr(tag + 1, '<');
    return tag && *tag == '<' && strncasecmp(tag + 1, root, strlen(root)) == 0;
}

static struct import_pos place_now(const struct reading *reading)
{
    return (struct import_pos){(int)XML_GetCurrentLineNumber(reading->parser),
                               (int)XML_GetCurrentColumnNumber(reading->parser) + 1};
}

static void open_element(void *context)
{
    const struct event *tag = context;
    struct reading *reading = tag->reading;
    struct arena *arena = reading->import->arena;
    struct xml_element *parent = reading->open;
    struct xml_element *element = NEW(arena, struct xml_element);

    if (++reading->depth > LIMIT_NESTING || ++reading->count > LIMIT_XML_ELEMENTS)
        import_fail(reading->import, place_now(reading),
                    "XML may be nested %d deep and have %d elements, and this is past that.\n"
                    "Check that this is the right file.",
                    LIMIT_NESTING, LIMIT_XML_ELEMENTS);
    *element = (struct xml_element){.name = text_copy(arena, tag->text),
                                    .place = place_now(reading),
                                    .text.arena = arena,
                                    .parent = parent};
    for (const char **word = tag->attributes; *word; word++)
        PUSH(arena, &element->attributes, text_copy(arena, *word));
    *(parent->last ? &parent->last->next : &parent->first) = element;
    reading->open = parent->last = element;
}

static void add_text(void *context)
{
    const struct event *event = context;
    struct buffer *text = &event->reading->open->text;

    buffer_add_bytes(text, event->text, (size_t)event->length);
    buffer_text(text);
}

static void refuse_doctype(void *context)
{
    const struct event *event = context;

    import_fail(event->reading->import, place_now(event->reading),
                "a DOCTYPE cannot be used here, nor the entities that it declares.\nTake it out.");
}

/* A fault must not be raised through expat, which could then never be freed. */
static void handle(void (*work)(void *context), struct event event)
{
    struct reading *reading = event.reading;

    if (reading->stopped || fault_catch(work, &event, &reading->fault))
        return;
    reading->stopped = true;
    XML_StopParser(reading->parser, false);
}

static void on_start(void *reading, const char *name, const char **attributes)
{
    handle(open_element, (struct event){reading, name, 0, attributes});
}

static void on_text(void *reading, const char *text, int length)
{
    handle(add_text, (struct event){reading, text, length, NULL});
}

static void on_doctype(void *reading, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)system, (void)public, (void)has_subset;
    handle(refuse_doctype, (struct event){reading, name, 0, NULL});
}

static void on_end(void *context, const char *name)
{
    struct reading *reading = context;

    (void)name;
    if (reading->stopped)
        return;
    reading->open = reading->open->parent;
    reading->depth--;
}

static _Noreturn void explain(const struct reading *reading)
{
    struct import *import = reading->import;
    enum XML_Error error = XML_GetErrorCode(reading->parser);
    XML_Index at = XML_GetCurrentByteIndex(reading->parser);
    bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
                     error == XML_ERROR_PARTIAL_CHAR;
    bool miscoded = error == XML_ERROR_INVALID_TOKEN && at >= 0 && (size_t)at < import->size &&
                    (unsigned char)import->bytes[at] >= 0x80 &&
                    !utf8_valid_prefix(import->bytes + at, import->size - (size_t)at);

    if (reading->stopped)
        fault_reraise(&reading->fault);
    if (cut_short && reading->depth)
        import_fail(import, place_now(reading),
                    "the file ends here, inside the <%s> of line %d.\n"
                    "It has been cut short: get a whole copy.",
                    reading->open->name, reading->open->place.line);
    if (miscoded || error == XML_ERROR_UNKNOWN_ENCODING)
        import_fail(import, place_now(reading), "this is not UTF-8.\nSave the file as UTF-8.");
    import_fail(
        import, place_now(reading),
        "the XML is faulty here: %s.\nMend it, or save the file again from its own program.",
        XML_ErrorString(error));
}

static void parse(void *context)
{
    struct reading *reading = context;

    XML_SetUserData(reading->parser, reading);
    XML_SetElementHandler(reading->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reading->parser, on_text);
    XML_SetStartDoctypeDeclHandler(reading->parser, on_doctype);
    if (XML_Parse(reading->parser, reading->import->bytes, (int)reading->import->size, true) !=
        XML_STATUS_OK)
        explain(reading);
}

/* An editor that saves a file in another encoding leaves its declaration as it was, so the bytes
 * are believed first. Null leaves it to the declaration. */
static const char *evident_encoding(const struct import *import)
{
    if (utf8_valid_prefix(import->bytes, import->size) == import->size)
        return "UTF-8";
    return memchr(import->bytes, '\0', import->size < 4 ? import->size : 4) ? "UTF-16" : NULL;
}

const struct xml_element *xml_read(struct import *import)
{
    struct reading *reading = NEW(import->arena, struct reading);
    struct fault fault;

    *reading = (struct reading){.import = import,
                                .parser = XML_ParserCreate(evident_encoding(import)),
                                .open = &reading->document};
    if (!reading->parser)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");

    bool finished = fault_catch(parse, reading, &fault);
    XML_ParserFree(reading->parser);
    if (!finished)
        fault_reraise(&fault);
    return reading->document.first;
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
