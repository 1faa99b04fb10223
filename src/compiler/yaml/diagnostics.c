/* Gathering notes, and turning them into diagnostics with lines and columns. */
#include "compiler/yaml/diagnostics.h"

#include <stdlib.h>

#include "base/utf8.h"

enum { LONGEST_QUOTE = 60, SHORT_SEARCH = 100, MOST_COMPARISONS = 2 * 1000 * 1000 };

void notes_add(struct notes *notes, enum gravity gravity, struct spot spot, const char *format, ...)
{
    struct buffer message = {.arena = notes->arena};
    va_list arguments;

    if (spot.sheet->library && notes->library_excused)
        return;
    if (gravity == NOTE_STRICT)
        gravity = notes->already_built ? NOTE_WARNING : NOTE_ERROR;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    PUSH(notes->arena, notes, (struct note){spot, gravity, buffer_text(&message)});
    notes->error_count += gravity != NOTE_WARNING;
}

void notes_twice(struct notes *notes, const char *name, struct spot again, struct spot first)
{
    notes_error(notes, again, "%s is given twice: here, and at %s.\nRename one, or join the two.",
                notes_quote(notes, name), notes_where(notes, first, again));
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

const char *notes_quote(struct notes *notes, const char *text)
{
    int length = 0;

    while ((unsigned char)text[length] >= ' ' &&
           (length < LONGEST_QUOTE || continues_character(text[length])))
        length++;
    return text_format(notes->arena, "\"%.*s%s\"", length, text, text[length] ? "..." : "");
}

const char *notes_where(struct notes *notes, struct spot spot, struct spot from)
{
    if (spot.sheet == from.sheet)
        return text_format(notes->arena, "line %d", spot_line(spot));
    return text_format(notes->arena, "%s%s:%d", spot.sheet->folder, spot.sheet->path,
                       spot_line(spot));
}

struct nearest notes_search(struct notes *notes, const char *name)
{
    return nearest_start(utf8_fold(notes->arena, name));
}

const char *notes_suggest(struct notes *notes, const struct nearest *nearest, const char *cure)
{
    return nearest->best ? text_format(notes->arena, "Did you mean \"%s\"?", nearest->best) : cure;
}

bool notes_afford(struct notes *notes, int name_count)
{
    if (name_count <= SHORT_SEARCH)
        return true;
    if (notes->comparisons >= MOST_COMPARISONS)
        return false;
    notes->comparisons += name_count;
    return true;
}

static int compare_notes(const void *left, const void *right)
{
    const struct note *a = left;
    const struct note *b = right;
    int order = a->spot.sheet->library - b->spot.sheet->library;

    order = order ? order : strcmp(a->spot.sheet->path, b->spot.sheet->path);
    order = order ? order : a->spot.offset - b->spot.offset;
    return order ? order : strcmp(a->message, b->message);
}

/* The index just past the notes that share a line with the one at `first`. */
static int end_of_line(const struct notes *notes, int first)
{
    struct spot spot = notes->items[first].spot;
    int end = first + 1;

    while (end < notes->count && notes->items[end].spot.sheet == spot.sheet &&
           spot_line(notes->items[end].spot) == spot_line(spot))
        end++;
    return end;
}

static bool any_of(const struct notes *notes, int first, int end, enum gravity gravity)
{
    while (first < end && notes->items[first].gravity != gravity)
        first++;
    return first < end;
}

/* Columns are counted in one sweep, since a whole JSON story may be a single line. */
static void deliver_line(const struct notes *notes, int first, int end, enum gravity least,
                         struct arena *arena, struct diagnostics *diagnostics)
{
    struct spot spot = notes->items[first].spot;
    struct diagnostic diagnostic = {
        .file = text_format(arena, "%s%s", spot.sheet->folder, spot.sheet->path),
        .line = spot_line(spot),
        .column = 1,
    };
    int offset = spot_margin(spot);

    for (int i = first; i < end; i++) {
        const struct note *note = &notes->items[i];
        if (note->gravity < least || (i > first && compare_notes(note - 1, note) == 0))
            continue;
        for (; offset < note->spot.offset; offset++)
            diagnostic.column += !continues_character(spot.sheet->text[offset]);
        diagnostic.warning = note->gravity == NOTE_WARNING;
        diagnostic.message = text_copy(arena, note->message);
        diagnostics->error_count += !diagnostic.warning;
        PUSH(arena, diagnostics, diagnostic);
    }
}

void notes_deliver(struct notes *notes, struct arena *arena, struct diagnostics *diagnostics)
{
    bool final = any_of(notes, 0, notes->count, NOTE_FINAL);

    if (notes->count)
        qsort(notes->items, (size_t)notes->count, sizeof *notes->items, compare_notes);
    for (int first = 0, end = 0; first < notes->count; first = end) {
        end = end_of_line(notes, first);
        enum gravity least = any_of(notes, first, end, NOTE_MISREAD) ? NOTE_MISREAD : NOTE_WARNING;
        deliver_line(notes, first, end, final ? NOTE_FINAL : least, arena, diagnostics);
    }
}

const char *diagnostic_text(struct arena *arena, const struct diagnostic *diagnostic)
{
    return text_format(arena, "%s:%d:%d: %s: %s", diagnostic->file, diagnostic->line,
                       diagnostic->column, diagnostic->warning ? "warning" : "error",
                       diagnostic->message);
}
