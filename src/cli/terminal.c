/* Widths are counted in columns, so a wide character counts as two and a combining one as none. */
#include "cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/utf8.h"

int terminal_width(void)
{
    enum { USUAL_WIDTH = 80 };
    struct winsize size = {0};

    if (!isatty(STDOUT_FILENO))
        return 0;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : USUAL_WIDTH;
}

int terminal_columns(const char *line)
{
    int columns = 0;

    while (*line)
        columns += utf8proc_charwidth(utf8_next(&line));
    return columns;
}

const char *terminal_wrap(struct arena *arena, const char *text, int width)
{
    struct buffer out = {.arena = arena};
    size_t word = 0; /* where the line's last word begins, or 0 while it has only one */
    int column = 0;
    int word_width = 0;

    for (int32_t character = 0; (character = utf8_next(&text));) {
        if (character == '\t')
            character = ' ';
        if (character != '\n' && utf8proc_category(character) == UTF8PROC_CATEGORY_CC)
            continue;
        utf8_add(&out, character);
        column = character == '\n' ? 0 : column + utf8proc_charwidth(character);
        if (character == ' ' || character == '\n') {
            word = character == ' ' ? out.length : 0;
            word_width = 0;
            continue;
        }
        word_width += utf8proc_charwidth(character);
        if (column > width && word) {
            out.bytes[word - 1] = '\n';
            column = word_width;
            word = 0;
        }
    }
    return buffer_text(&out);
}
