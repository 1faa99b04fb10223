/* Reading what word processors and editors save as plain text. */
#include "convert/screenplay/text_lines.h"

#include <strings.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "compiler/schema.h"
#include "convert/escape_text.h"

enum { OPENING_BYTES = 32 * 1024, TAB_WIDTH = 4, UNKNOWN = 0xFFFD };

/* Where Windows-1252 differs from Latin-1: from 0x80 on. */
static const uint16_t windows_letters[32] = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

static void add_character(struct buffer *out, int32_t character)
{
    if (character == '\t')
        buffer_format(out, "%*s", TAB_WIDTH, "");
    else if (character != 0xFEFF)
        utf8_add(out, character == 0xA0 ? ' ' : character);
}

/* Which byte of each pair is the high one, or -1 if this is not UTF-16. */
static int high_byte(const unsigned char *bytes, size_t size)
{
    for (int high = 0; size >= 4 && high < 2; high++)
        if ((bytes[high] == 0xFE && bytes[1 - high] == 0xFF) ||
            (!bytes[high] && bytes[1 - high] && !bytes[2 + high] && bytes[3 - high]))
            return high;
    return -1;
}

static void add_wide(struct buffer *out, const unsigned char *bytes, size_t size, int high)
{
    int32_t leading = 0;

    for (; size >= 2; bytes += 2, size -= 2) {
        int32_t unit = bytes[high] << 8 | bytes[1 - high];
        bool leads = (unit & 0xFC00) == 0xD800;
        if ((unit & 0xFC00) == 0xDC00)
            unit = leading ? 0x10000 + ((leading & 0x3FF) << 10) + (unit & 0x3FF) : UNKNOWN;
        if (!leads)
            add_character(out, unit);
        leading = leads ? unit : 0;
    }
}

static void add_narrow(struct buffer *out, const char *bytes, size_t size)
{
    for (const char *at = bytes, *valid = bytes; at < bytes + size;) {
        if (at >= valid)
            valid = at + utf8_valid_prefix(at, (size_t)(bytes + size - at));

        int32_t character = at < valid ? utf8_next(&at) : (unsigned char)*at++;
        add_character(out, character >> 5 == 4 ? windows_letters[character - 0x80] : character);
    }
}

static struct buffer unicode_of(struct arena *arena, const char *bytes, size_t size)
{
    struct buffer out = {.arena = arena};
    int high = high_byte((const unsigned char *)bytes, size);

    if (high < 0)
        add_narrow(&out, bytes, size);
    else
        add_wide(&out, (const unsigned char *)bytes, size, high);
    return out;
}

const char *text_lines_decode(struct arena *arena, const char *bytes, size_t size)
{
    struct buffer text = unicode_of(arena, bytes, size);

    return escape_controls(arena, buffer_text(&text), text.length);
}

struct text_lines text_lines_split(struct arena *arena, const char *text)
{
    const struct text_line blank = {.text = ""};
    struct text_lines lines = {0};

    PUSH(arena, &lines, blank);
    while (*text) {
        size_t length = strcspn(text, "\n");
        PUSH(arena, &lines,
             (struct text_line){text_trim(arena, text_slice(arena, text, length)),
                                (int)strspn(text, " "), lines.count});
        text += length + (text[length] != '\0');
    }
    PUSH(arena, &lines, blank);
    return (struct text_lines){.items = lines.items + 1, .count = lines.count - 2};
}

struct import_pos text_line_pos(const struct text_line *line)
{
    return (struct import_pos){line->number, line->indent + 1};
}

/* A section of a story, with nothing after its colon that could be speech. */
static bool opens_section(struct arena *arena, const char *line)
{
    size_t length = strcspn(line, ":");
    const char *rest = line + length + strspn(line + length, ": ");

    return line[length] && strchr("{[#", *rest) &&
           schema_part(&story_schema, text_slice(arena, line, length));
}

static bool may_be_script(struct arena *arena, const char *text)
{
    struct text_lines lines = text_lines_split(arena, text);
    char first = text[strspn(text, " \n")];

    EACH (line, &lines)
        if (opens_section(arena, line->text))
            return false;
    return first != '<' && first != '{';
}

bool text_lines_probe(const char *bytes, size_t size,
                      bool (*question)(struct arena *arena, const char *text))
{
    struct arena arena = {0};
    struct buffer opening = unicode_of(&arena, bytes, size < OPENING_BYTES ? size : OPENING_BYTES);
    const char *text = escape_controls(&arena, buffer_text(&opening), opening.length);
    bool answer = strlen(buffer_text(&opening)) == opening.length && may_be_script(&arena, text) &&
                  question(&arena, text);

    arena_free(&arena);
    return answer;
}

static bool is_small(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_LL && character != 0xDF; /* STRAßE */
}

bool is_all_capitals(const char *text)
{
    bool any = false;

    for (int32_t character; (character = utf8_next(&text));) {
        if (is_small(character))
            return false;
        any = any || utf8proc_category(character) == UTF8PROC_CATEGORY_LU;
    }
    return any;
}

bool starts_lower_case(const char *text)
{
    return is_small(utf8_next(&text));
}

const char *to_name_case(struct arena *arena, const char *name)
{
    struct buffer out = {.arena = arena};
    int letters = 0; /* of this word, so far */

    if (!is_all_capitals(name))
        return name;
    for (int32_t character; (character = utf8_next(&name));) {
        bool possessive = (character == '\'' || character == 0x2019) && letters > 1;
        utf8_add(&out, letters ? utf8proc_tolower(character) : character);
        letters = possessive || (utf8_is_wordlike(character) && character > '9') ? letters + 1 : 0;
    }
    return buffer_text(&out);
}

bool is_scene_heading(const char *text)
{
    static const char *const openings[] = {"INT", "EXT", "EST", "INT/EXT", "EXT/INT", "I/E"};
    size_t length = strcspn(text, ". ");

    for (int i = 0; text[length] && i < COUNT_OF(openings); i++)
        if (length == strlen(openings[i]) && strncasecmp(text, openings[i], length) == 0)
            return true;
    return false;
}

bool is_scene_transition(const char *text)
{
    return is_all_capitals(text) && (text_ends(text, " TO:") || text_starts(text, "FADE "));
}
