/* Reading what word processors and editors save as plain text. */
#include "convert/screenplay/text_lines.h"

#include <strings.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "compiler/schema.h"
#include "convert/escape_text.h"

enum { TAB_WIDTH = 4 };

/* Gives plain line feeds and ordinary spaces. */
static const char *clean(struct arena *arena, struct decoded file)
{
    struct buffer out = {.arena = arena};

    for (const char *at = file.text; at < file.text + file.size;) {
        int32_t character = *at ? utf8_next(&at) : (unsigned char)*at++;
        if (character == '\t')
            buffer_format(&out, "%*s", TAB_WIDTH, "");
        else if (character >= 0x80 && character < 0xA0) /* Windows-1252 once misread as Latin-1 */
            buffer_add(&out,
                       decode_text(arena, (char[]){(char)character, 0}, 1, WINDOWS_1252).text);
        else if (character != 0xFEFF)
            utf8_add(&out, !character || character == 0xA0 ? ' ' : character);
    }
    return escape_controls(arena, buffer_text(&out), out.length);
}

const char *text_lines_decode(const struct import *import)
{
    struct decoded file = decode_text(import->arena, import->bytes, import->size, WINDOWS_1252);

    return clean(import->arena, file);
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

const char *text_lines_opening(struct arena *arena, struct decoded opening)
{
    const char *text = clean(arena, opening);
    struct text_lines lines = text_lines_split(arena, text);
    char first = text[strspn(text, " \n")];

    EACH (line, &lines)
        if (opens_section(arena, line->text))
            return "";
    return first == '<' || first == '{' || strlen(opening.text) < opening.size ? "" : text;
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
