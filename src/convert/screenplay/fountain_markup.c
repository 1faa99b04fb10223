/* Fountain has two kinds of comment: a note, in double square brackets, and the boneyard, which is
 * written like a C comment. */
#include "convert/screenplay/fountain_markup.h"

struct comment_search {
    const char *no_note_before; /* so that no stretch is searched twice for an end */
    bool no_more_boneyard;
};

/* Just past the note or the boneyard that opens here; or null. A note cannot span an empty line. */
static const char *past_comment(struct comment_search *search, const char *at)
{
    if (at[0] == '/' && at[1] == '*' && !search->no_more_boneyard) {
        for (at += 2; *at; at++)
            if (at[0] == '*' && at[1] == '/')
                return at + 2;
        search->no_more_boneyard = true;
    } else if (at[0] == '[' && at[1] == '[' && at >= search->no_note_before) {
        for (at += 2; *at && !(at[0] == '\n' && at[1] == '\n'); at++)
            if (at[0] == ']' && at[1] == ']')
                return at + 2;
        search->no_note_before = at;
    }
    return NULL;
}

struct text_lines fountain_markup_lines(struct arena *arena, const char *text,
                                        struct import *import)
{
    struct comment_search search = {.no_note_before = text};
    struct buffer kept = {.arena = arena};
    struct import_pos place = {1, 1};
    struct {
        VEC_OF(int);
    } numbers = {0};
    bool only_comments = false; /* the line so far has those, and no words */
    size_t line_start = 0;

    PUSH(arena, &numbers, 1);
    for (const char *at = text, *comment_end = text; *at; at++) {
        const char *past = at < comment_end ? NULL : past_comment(&search, at);
        if (past && import)
            import_omit(import, place, "this %s is left out.", *at == '[' ? "note" : "boneyard");
        if (past) {
            const char *line = buffer_text(&kept) + line_start;
            only_comments = !line[strspn(line, " ")];
            comment_end = past;
        }
        import_pos_advance(&place, *at);
        if (at < comment_end)
            continue;
        if (*at == '\n' && only_comments) { /* drops the line, so that it cannot end a speech */
            kept.length = line_start;
            numbers.count--;
        } else {
            buffer_add_char(&kept, *at);
        }
        if (*at == '\n') {
            PUSH(arena, &numbers, place.line);
            line_start = kept.length;
        }
        only_comments = only_comments && *at == ' ';
    }

    struct text_lines lines =
        text_lines_split(arena, text_slice(arena, buffer_text(&kept), kept.length));
    for (int i = 0; i < lines.count; i++)
        lines.items[i].number = numbers.items[i];
    return lines;
}

/* An emphasis mark opens before a word and closes after one. One with no partner stays in the
 * text. */
const char *fountain_markup_plain(struct arena *arena, const char *text)
{
    struct buffer plain = {.arena = arena};
    size_t length = strlen(text);
    bool *dropped = NEW_ARRAY(arena, bool, length + 1);
    struct {
        VEC_OF(size_t);
    } open[2] = {0};

    for (size_t i = 0, run = 1; i < length; i += run, run = 1) {
        bool under = text[i] == '_';
        if (text[i] == '\\' && text[i + 1] && strchr("*_\\", text[i + 1])) {
            dropped[i++] = true;
        } else if (under || text[i] == '*') {
            run = strspn(text + i, under ? "_" : "*");

            bool closes = i && text[i - 1] != ' ' && open[under].count;
            for (size_t mark = i; mark < i + run; mark++)
                if (closes && open[under].count)
                    dropped[mark] = dropped[open[under].items[--open[under].count]] = true;
                else if (text[i + run] != ' ')
                    PUSH(arena, &open[under], mark);
        }
    }
    for (size_t i = 0; i < length; i++)
        if (!dropped[i])
            buffer_add_char(&plain, text[i]);
    return buffer_text(&plain);
}
