/* The escapes here are those that engine/lang/parse_template.c reads. */
#include "convert/escape_text.h"

#include "base/utf8.h"
#include "compiler/yaml/accidental_escapes.h"
#include "compiler/yaml/decode_text.h"

const char *escape_controls(struct arena *arena, const char *bytes, size_t size)
{
    struct buffer out = {.arena = arena};
    struct decoded file = decode_text(arena, bytes, size, LATIN_1);

    for (const char *at = file.text; at < file.text + file.size;) {
        int32_t character = *at ? utf8_next(&at) : (unsigned char)*at++;
        if (character == '\r' && *at == '\n')
            continue;
        if (character == '\r' || character == '\n')
            character = '\n';
        else if (character < ' ' || (character >= 0x7F && character < 0xA0))
            character = ' ';
        utf8_add(&out, character);
    }
    return buffer_text(&out);
}

const char *escape_one_line(struct arena *arena, const char *text)
{
    struct strings words = text_split(arena, text, " \n");

    return text_join(arena, &words, " ");
}

/* Whether this is a blank line between two paragraphs, which a template keeps. Any other line break
 * must be escaped, or the template may take it for mere wrapping. */
static bool parts_paragraphs(const char *text, const char *at)
{
    return at > text && at[-1] != '\n' && text_starts(at, "\n\n") && !strchr(" \t\r\n", at[2]);
}

static void add_escaped(struct buffer *out, const char *text, bool quoted)
{
    for (const char *at = text; *at; at++) {
        if (!quoted && parts_paragraphs(text, at)) {
            buffer_add(out, "\n\n");
            at++;
        } else if (*at == '\n') {
            /* Without the space, the checker would take "A:\nno" for a path. */
            buffer_add(out, escapes_seems_path(text, at, at + 1) ? " \\n" : "\\n");
        } else {
            if (*at == '\\' || *at == '{' || text_starts(at, "[[") || (quoted && *at == '"'))
                buffer_add_char(out, '\\');
            buffer_add_char(out, *at);
        }
    }
}

const char *escape_template(struct arena *arena, const char *text)
{
    struct buffer out = {.arena = arena};

    if (!text)
        return NULL;
    add_escaped(&out, text, false);
    return buffer_text(&out);
}

const char *escape_string(struct arena *arena, const char *text)
{
    struct buffer out = {.arena = arena};

    buffer_add_char(&out, '"');
    add_escaped(&out, text, true);
    buffer_add_char(&out, '"');
    return buffer_text(&out);
}

const char *title_from_name(struct arena *arena, const char *name)
{
    struct buffer spaced = {.arena = arena};

    for (name = text_slice(arena, name, utf8_valid_prefix(name, strlen(name))); *name;) {
        int32_t character = utf8_next(&name);
        utf8_add(&spaced, utf8_is_wordlike(character) || character == '\'' ? character : ' ');
    }

    struct strings words = text_split(arena, buffer_text(&spaced), " _");
    EACH (word, &words)
        *word = utf8_capitalise(arena, *word);
    return words.count ? text_join(arena, &words, " ") : "Untitled";
}
