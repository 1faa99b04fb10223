/* A text is written plain where that is safe, by YAML's rules and those of
 * compiler/yaml_pitfalls.c. Otherwise it goes in quotes or in a block. Single quotes are used where
 * they avoid escapes; double quotes can hold anything. */
#include "convert/yaml_quoting.h"

#include <strings.h>

#include "base/utf8.h"

enum { NARROWEST_BLOCK = 40 };

/* Controls, tabs, and what YAML takes for a line break or a byte-order mark. */
static bool needs_escape(int32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0xA0) || c == 0x2028 || c == 0x2029 || c == 0xFEFF ||
           c == 0xFFFE || c == 0xFFFF;
}

/* Whether nothing in the text needs an escape, apart from line feeds. */
static bool is_printable(const char *text)
{
    for (int32_t c; (c = utf8_next(&text));)
        if (c != '\n' && needs_escape(c))
            return false;
    return true;
}

/* Whether our reader, or an editor's, would take it for something other than text. */
static bool seems_a_value(const char *text)
{
    static const char *const words[] = {"null", "true", "false", "yes", "no", "on", "off"};

    for (int i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return *text >= '0' && *text <= '9' && !strchr(text, ' ');
}

static bool can_be_plain(const char *text, bool in_brackets)
{
    const char *rest = text;

    return utf8_is_wordlike(utf8_next(&rest)) && !seems_a_value(text) && is_printable(text) &&
           !strpbrk(text, in_brackets ? "\n,:?#()[]{}" : "\n") && !strstr(text, ": ") &&
           !strstr(text, " #") && !text_ends(text, ":") && !text_ends(text, " ");
}

static void add_single_quoted(struct buffer *out, const char *text)
{
    buffer_add_char(out, '\'');
    for (; *text; text++)
        buffer_add_bytes(out, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    buffer_add_char(out, '\'');
}

static void add_double_quoted(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (int32_t c; (c = utf8_next(&text));) {
        if (c == '\n')
            buffer_add(out, "\\n");
        else if (c == '"' || c == '\\')
            buffer_format(out, "\\%c", c);
        else if (needs_escape(c))
            buffer_format(out, "\\u%04X", (unsigned)c);
        else
            utf8_add(out, c);
    }
    buffer_add_char(out, '"');
}

void quoting_add_inline(struct buffer *out, struct scalar scalar, bool in_brackets)
{
    const char *text = scalar.text;

    if (scalar.use == SCALAR_WORD ||
        (scalar.use != SCALAR_QUOTED && can_be_plain(text, in_brackets)))
        buffer_add(out, text);
    else if (strpbrk(text, "\"\\") && !strchr(text, '\n') && is_printable(text))
        add_single_quoted(out, text);
    else
        add_double_quoted(out, text);
}

bool quoting_suits_brackets(struct scalar scalar)
{
    if (scalar.use == SCALAR_WORD || scalar.use == SCALAR_QUOTED)
        return true;
    return scalar.use == SCALAR_TEXT && !strpbrk(scalar.text, "\n.,!?({");
}

/* How much of a line to write before wrapping it. It can be wrapped only at a single space, since
 * that is what YAML turns the line break back into. */
static size_t wrap_length(const char *line, size_t length, size_t width)
{
    size_t best = length;

    for (size_t i = 1; length > width && i + 1 < length && (i <= width || best == length); i++)
        if (line[i] == ' ' && line[i - 1] != ' ' && line[i + 1] != ' ')
            best = i;
    return best;
}

static void add_line(struct buffer *out, const char *margin, const char *line, size_t length)
{
    size_t blank = strlen(margin);

    while (!length && blank && margin[blank - 1] == ' ')
        blank--;
    buffer_add_bytes(out, margin, blank);
    buffer_add_bytes(out, line, length);
    buffer_add_char(out, '\n');
}

static void add_wrapped(struct buffer *out, const char *margin, const char *line, size_t length)
{
    size_t width = strlen(margin) + NARROWEST_BLOCK < QUOTING_WIDTH ? QUOTING_WIDTH - strlen(margin)
                                                                    : NARROWEST_BLOCK;

    for (size_t part; (part = wrap_length(line, length, width)) < length; length -= part + 1) {
        add_line(out, margin, line, part);
        line += part + 1;
    }
    add_line(out, margin, line, length);
}

/* A block takes its indentation from its first line, and keeps at most one final newline. */
static bool can_be_block(const char *text)
{
    return !strchr(" \n", *text) && !text_ends(text, "\n\n") && !text_ends(text, " ") &&
           !strstr(text, " \n") && is_printable(text);
}

static bool has_long_line(const char *text, int indent)
{
    for (size_t length; *text; text += length + (text[length] != '\0'))
        if ((length = strcspn(text, "\n")) + (size_t)indent > QUOTING_WIDTH)
            return true;
    return false;
}

/* Under ">" a line break stands for a space, so a true one is written as a blank line. */
static void add_block(struct buffer *out, const char *text, int indent, bool folded)
{
    const char *margin = text_format(out->arena, "%*s", indent, "");

    buffer_format(out, "%c%s\n", folded ? '>' : '|', text_ends(text, "\n") ? "" : "-");
    while (*text) {
        size_t length = strcspn(text, "\n");
        (folded ? add_wrapped : add_line)(out, margin, text, length);
        text += length + (text[length] != '\0');
        if (folded && length && *text)
            buffer_add_char(out, '\n');
    }
}

void quoting_add(struct buffer *out, struct scalar scalar, int column, int indent)
{
    const char *text = scalar.text;
    bool wraps = scalar.use == SCALAR_TEXT;
    bool awkward = strchr(text, '\n') || (size_t)column + strlen(text) > QUOTING_WIDTH ||
                   (!wraps && !can_be_plain(text, false));

    if ((wraps || scalar.use == SCALAR_CODE) && awkward && can_be_block(text)) {
        add_block(out, text, indent,
                  wraps && !strstr(text, "\n ") &&
                      (!strchr(text, '\n') || has_long_line(text, indent)));
    } else {
        quoting_add_inline(out, scalar, false);
        buffer_add_char(out, '\n');
    }
}

void quoting_add_comment(struct buffer *out, const char *text, int indent)
{
    const char *margin = text_format(out->arena, "%*s# ", indent, "");
    struct buffer safe = {.arena = out->arena};

    for (int32_t c; (c = utf8_next(&text));)
        utf8_add(&safe, c != '\n' && needs_escape(c) ? ' ' : c);
    for (text = buffer_text(&safe); *text;) {
        size_t length = strcspn(text, "\n");
        add_wrapped(out, margin, text, length);
        text += length + (text[length] != '\0');
    }
}
