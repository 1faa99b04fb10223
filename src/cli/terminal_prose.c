/* Each paragraph is wrapped as plain text, which keeps every byte in its place. Escape codes and
 * margins are added as it is printed. */
#include "cli/terminal_prose.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "cli/terminal.h"

enum { BLOCK_MARGIN = 4, NARROWEST_WITH_MARGINS = 24 };

/* A paragraph's text has this style up to the offset `end`. */
struct style_run {
    size_t end;
    unsigned style;
};

struct paragraph {
    unsigned style;
    struct buffer text;
    VEC(struct style_run) runs;
};

static bool takes_escapes(void)
{
    return !text_equal(getenv("TERM"), "dumb");
}

static void change_style(unsigned *current, unsigned style)
{
    static const struct {
        unsigned styles;
        const char *code;
    } codes[] = {
        {STYLED_BOLD | STYLED_LARGE | STYLED_HEADING, "1"},
        {STYLED_SMALL | STYLED_GREY, "2"},
        {STYLED_ITALIC, "3"},
        {STYLED_UNDERLINED, "4"},
        {STYLED_STRUCK, "9"},
        {STYLED_RED, "31"},
        {STYLED_GREEN, "32"},
        {STYLED_YELLOW, "33"},
        {STYLED_BLUE, "94"},
        {STYLED_PURPLE, "35"},
        {STYLED_TEAL, "36"},
        {STYLED_ORANGE, "38;5;166"},
    };

    if (style == *current || !takes_escapes())
        return;
    *current = style;

    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && *no_colour)
        style &= ~(unsigned)STYLED_COLOURS;
    fputs("\033[0", stdout);
    for (int i = 0; i < COUNT_OF(codes); i++)
        if (style & codes[i].styles)
            printf(";%s", codes[i].code);
    putchar('m');
}

static void add_text(struct paragraph *paragraph, const char *text, unsigned style)
{
    struct arena *arena = paragraph->text.arena;

    buffer_add(&paragraph->text, terminal_wrap(arena, text, INT_MAX));
    PUSH(arena, &paragraph->runs,
         (struct style_run){paragraph->text.length, style | (paragraph->style & STYLED_HEADING)});
}

static void print_paragraph(struct paragraph *paragraph, int width)
{
    struct arena *arena = paragraph->text.arena;
    bool indented = paragraph->style & (STYLED_QUOTE | STYLED_VERSE);
    int margin = indented && width >= NARROWEST_WITH_MARGINS ? BLOCK_MARGIN : 0;
    const char *text = terminal_wrap(arena, buffer_text(&paragraph->text), width - 2 * margin);
    const struct style_run *run = paragraph->runs.items;
    unsigned style = 0;

    for (size_t at = 0; text[at];) {
        size_t end = at + strcspn(text + at, "\n");
        int spare = width - 2 * margin - terminal_columns(text_slice(arena, text + at, end - at));
        int indent = margin;

        if (spare > 0 && paragraph->style & STYLED_RIGHT)
            indent += spare;
        else if (spare > 0 && paragraph->style & (STYLED_CENTRED | STYLED_HEADING))
            indent += spare / 2;
        printf("%*s", indent, "");
        for (; at < end; at++) {
            while (at >= run->end)
                run++;
            change_style(&style, run->style);
            putchar(text[at]);
        }
        change_style(&style, 0);
        if (text[at])
            putchar(text[at++]);
    }
}

/* Signals are off while the terminal is changed, so that Ctrl-C cannot leave it without echo. */
static void wait_for_key(void)
{
    static const char prompt[] = "[Press a key]";
    struct termios usual;
    char key[16] = "";

    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return;

    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    fputs(prompt, stdout);
    fflush(stdout);

    bool pressed = read(STDIN_FILENO, key, sizeof key) > 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    printf("\r%*s\r", (int)strlen(prompt), "");
    if (pressed && (cc_t)*key == usual.c_cc[VINTR])
        raise(SIGINT);
}

void terminal_print_prose(struct arena *arena, const struct spans *reply, int width, bool pauses)
{
    const char *gap = "";

    for (int next = 0; next < reply->count;) {
        struct span start = reply->items[next++];
        struct paragraph paragraph = {start.style, {.arena = arena}, {0}};

        for (; next < reply->count && !span_begins_paragraph(&reply->items[next]); next++)
            add_text(&paragraph, spans_text(arena, &(struct spans){&reply->items[next], 1, 1}),
                     reply->items[next].style);
        if (start.kind == SPAN_BREAK) {
            paragraph.style = STYLED_CENTRED;
            add_text(&paragraph, SPAN_BREAK_TEXT, 0);
        }
        if (start.kind == SPAN_PAUSE && pauses) {
            fputs(*gap ? "\n\n" : "", stdout);
            gap = "";
            wait_for_key();
        }
        if (!paragraph.text.length)
            continue;
        fputs(*gap && start.kind == SPAN_HEADING ? "\n\n" : gap, stdout);
        gap = start.kind == SPAN_HEADING ? "\n" : "\n\n";
        print_paragraph(&paragraph, width);
    }
}

const char *terminal_status(struct arena *arena, const char *left, const char *right, int width)
{
    left = terminal_wrap(arena, left, INT_MAX);
    right = terminal_wrap(arena, right, INT_MAX);

    int spare = width - terminal_columns(left) - terminal_columns(right) - 2;
    if (spare < 2 || !takes_escapes())
        return text_format(arena, "[%s%s%s]", left, *left && *right ? " | " : "", right);
    return text_format(arena, "\033[7m %s%*s%s \033[0m", left, spare, "", right);
}
