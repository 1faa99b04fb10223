/* Gathering notes, and turning them into diagnostics with lines and columns. */
#include "compiler/yaml/diagnostics.h"

#include <stdlib.h>

#include "base/utf8.h"

enum { LONGEST_QUOTE = 60, SHORT_SEARCH = 100, MOST_COMPARISONS = 2 * 1000 * 1000 };

void diag_add(struct diag_log *diag, enum severity severity, struct source_pos pos,
              const char *format, ...)
{
    struct buffer message = {.arena = diag->arena};
    va_list arguments;

    if (pos.src->library && diag->library_excused)
        return;
    if (severity == DIAG_STRICT)
        severity = diag->already_built ? DIAG_WARNING : DIAG_ERROR;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    PUSH(diag->arena, diag, (struct note){pos, severity, buffer_text(&message)});
    diag->error_count += severity != DIAG_WARNING;
}

void diag_duplicate(struct diag_log *diag, const char *name, struct source_pos again,
                    struct source_pos first)
{
    diag_error(diag, again, "%s is given twice: here, and at %s.\nRename one, or join the two.",
               diag_quote(diag, name), diag_where(diag, first, again));
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

const char *diag_quote(struct diag_log *diag, const char *text)
{
    int length = 0;

    while ((unsigned char)text[length] >= ' ' &&
           (length < LONGEST_QUOTE || continues_character(text[length])))
        length++;
    return text_format(diag->arena, "\"%.*s%s\"", length, text, text[length] ? "..." : "");
}

const char *diag_where(struct diag_log *diag, struct source_pos pos, struct source_pos from)
{
    if (pos.src == from.src)
        return text_format(diag->arena, "line %d", pos_line(pos));
    return text_format(diag->arena, "%s%s:%d", pos.src->folder, pos.src->path, pos_line(pos));
}

struct nearest diag_search(struct diag_log *diag, const char *name)
{
    return nearest_start(utf8_fold(diag->arena, name));
}

const char *diag_suggest(struct diag_log *diag, const struct nearest *nearest, const char *cure)
{
    return nearest->best ? text_format(diag->arena, "Did you mean \"%s\"?", nearest->best) : cure;
}

bool diag_may_search(struct diag_log *diag, int name_count)
{
    if (name_count <= SHORT_SEARCH)
        return true;
    if (diag->comparisons >= MOST_COMPARISONS)
        return false;
    diag->comparisons += name_count;
    return true;
}

static int compare_notes(const void *left, const void *right)
{
    const struct note *a = left;
    const struct note *b = right;
    int order = a->pos.src->library - b->pos.src->library;

    order = order ? order : strcmp(a->pos.src->path, b->pos.src->path);
    order = order ? order : a->pos.offset - b->pos.offset;
    return order ? order : strcmp(a->message, b->message);
}

/* The index just past the notes that share a line with the one at `first`. */
static int end_of_line(const struct diag_log *diag, int first)
{
    struct source_pos pos = diag->items[first].pos;
    int end = first + 1;

    while (end < diag->count && diag->items[end].pos.src == pos.src &&
           pos_line(diag->items[end].pos) == pos_line(pos))
        end++;
    return end;
}

static bool any_of(const struct diag_log *diag, int first, int end, enum severity severity)
{
    while (first < end && diag->items[first].severity != severity)
        first++;
    return first < end;
}

/* Columns are counted in one sweep, since a whole JSON story may be a single line. */
static void deliver_line(const struct diag_log *diag, int first, int end, enum severity least,
                         struct arena *arena, struct diagnostics *diagnostics)
{
    struct source_pos pos = diag->items[first].pos;
    struct diagnostic diagnostic = {
        .file = text_format(arena, "%s%s", pos.src->folder, pos.src->path),
        .line = pos_line(pos),
        .column = 1,
    };
    int offset = pos_line_start(pos);

    for (int i = first; i < end; i++) {
        const struct note *note = &diag->items[i];
        if (note->severity < least || (i > first && compare_notes(note - 1, note) == 0))
            continue;
        for (; offset < note->pos.offset; offset++)
            diagnostic.column += !continues_character(pos.src->text[offset]);
        diagnostic.warning = note->severity == DIAG_WARNING;
        diagnostic.message = text_copy(arena, note->message);
        diagnostics->error_count += !diagnostic.warning;
        PUSH(arena, diagnostics, diagnostic);
    }
}

void diag_deliver(struct diag_log *diag, struct arena *arena, struct diagnostics *diagnostics)
{
    bool final = any_of(diag, 0, diag->count, DIAG_FATAL);

    if (diag->count)
        qsort(diag->items, (size_t)diag->count, sizeof *diag->items, compare_notes);
    for (int first = 0, end = 0; first < diag->count; first = end) {
        end = end_of_line(diag, first);
        enum severity least = any_of(diag, first, end, DIAG_MISREAD) ? DIAG_MISREAD : DIAG_WARNING;
        deliver_line(diag, first, end, final ? DIAG_FATAL : least, arena, diagnostics);
    }
}

const char *diagnostic_text(struct arena *arena, const struct diagnostic *diagnostic)
{
    return text_format(arena, "%s:%d:%d: %s: %s", diagnostic->file, diagnostic->line,
                       diagnostic->column, diagnostic->warning ? "warning" : "error",
                       diagnostic->message);
}
