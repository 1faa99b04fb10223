/* The search is the greedy algorithm of Myers, "An O(ND) difference algorithm and its variations".
 * It runs on what is left once the lines common to both ends are set aside, and gives up at any of
 * the first three limits below. */
#include "site/authoring/line_diff.h"

#include "base/dict.h"
#include "base/utf8.h"

enum {
    MOST_LINES = 200 * 1000,       /* on either side */
    MOST_EDITS = 1000,             /* lines removed and added; the trace takes its square in ints */
    MOST_STEPS = 20 * 1000 * 1000, /* comparisons of two lines */
};

enum { CONTEXT_LINES = 3, MOST_LISTED_BYTES = 1 << 20 };

/* Whole lines of a text, from `start` up to but not including `end`. */
struct line_range {
    const char *start, *end;
};

/* Lines of the old text, and those that replace them. Either may be empty. */
struct hunk {
    struct line_range old, new;
};

struct hunks {
    VEC_OF(struct hunk);
};

struct lines {
    int count;
    const char **starts; /* with one more, for the end of the last line */
    const void **ids;    /* equal for equal lines */
};

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static const char *previous_line(const char *line, const char *first)
{
    for (line--; line > first && line[-1] != '\n';)
        line--;
    return line;
}

static size_t length_of(struct line_range range)
{
    return (size_t)(range.end - range.start);
}

static bool same_text(struct line_range a, struct line_range b)
{
    return length_of(a) == length_of(b) && memcmp(a.start, b.start, length_of(a)) == 0;
}

static int count_lines(struct line_range range)
{
    int count = 0;

    for (const char *line = range.start; line < range.end; line = next_line(line))
        count++;
    return count;
}

/* Both texts, less the lines that they begin and end with in common. */
static struct hunk trim(const char *old, const char *new)
{
    struct hunk it = {{old, old + strlen(old)}, {new, new + strlen(new)}};

    while (it.old.start < it.old.end && it.new.start < it.new.end) {
        struct line_range a = {it.old.start, next_line(it.old.start)};
        struct line_range b = {it.new.start, next_line(it.new.start)};
        if (!same_text(a, b))
            break;
        it.old.start = a.end;
        it.new.start = b.end;
    }
    while (it.old.start < it.old.end && it.new.start < it.new.end) {
        struct line_range a = {previous_line(it.old.end, it.old.start), it.old.end};
        struct line_range b = {previous_line(it.new.end, it.new.start), it.new.end};
        if (!same_text(a, b))
            break;
        it.old.end = a.start;
        it.new.end = b.start;
    }
    return it;
}

/* A line's id is the first copy of it that was put in `seen`. */
static struct lines split_lines(struct arena *arena, struct line_range range, struct dict *seen)
{
    struct lines lines = {.count = count_lines(range)};

    lines.starts = NEW_ARRAY(arena, const char *, lines.count + 1);
    lines.ids = NEW_ARRAY(arena, const void *, lines.count + 1);
    lines.starts[0] = range.start;
    for (int i = 0; i < lines.count; i++) {
        lines.starts[i + 1] = next_line(lines.starts[i]);

        char *line =
            text_slice(arena, lines.starts[i], (size_t)(lines.starts[i + 1] - lines.starts[i]));
        if (!dict_find(seen, line))
            dict_put(arena, seen, line, line);
        lines.ids[i] = dict_get(seen, line);
    }
    return lines;
}

/* trace[d][k] is the furthest line x of the old text that d edits reach on the diagonal k = x - y.
 * Says whether the best way to that point ends by adding a line, and not by removing one. */
static bool ends_by_adding(int *const *trace, int d, int k)
{
    return k == -d || (k != d && trace[d - 1][k - 1] < trace[d - 1][k + 1]);
}

/* Fills in the trace, and returns the number of edits; or -1 if a limit was reached. */
static int search(struct arena *arena, const struct lines *old, const struct lines *new,
                  int **trace)
{
    int steps = 0;

    for (int d = 0; d <= MOST_EDITS; d++) {
        trace[d] = NEW_ARRAY(arena, int, 2 * d + 1) + d;
        for (int k = -d; k <= d; k += 2) {
            int x = 0;
            if (d)
                x = ends_by_adding(trace, d, k) ? trace[d - 1][k + 1] : trace[d - 1][k - 1] + 1;
            for (; x < old->count && x - k < new->count && old->ids[x] == new->ids[x - k]; x++)
                steps++;
            trace[d][k] = x;
            if (x >= old->count && x - k >= new->count)
                return d;
            if (steps > MOST_STEPS)
                return -1;
        }
    }
    return -1;
}

/* Follows the trace back from the end, then joins neighbouring edits into hunks. */
static struct hunks read_trace(struct arena *arena, const struct lines *old,
                               const struct lines *new, int *const *trace, int count)
{
    struct hunk *edits = NEW_ARRAY(arena, struct hunk, count + 1);
    struct hunks hunks = {0};

    for (int d = count, k = old->count - new->count; d > 0; d--) {
        bool added = ends_by_adding(trace, d, k);
        k += added ? 1 : -1;

        int x = trace[d - 1][k];
        edits[d - 1] = (struct hunk){{old->starts[x], old->starts[x + !added]},
                                     {new->starts[x - k], new->starts[x - k + added]}};
    }
    for (int i = 0; i < count; i++) {
        if (hunks.count && hunks.items[hunks.count - 1].old.end == edits[i].old.start) {
            hunks.items[hunks.count - 1].old.end = edits[i].old.end;
            hunks.items[hunks.count - 1].new.end = edits[i].new.end;
        } else {
            PUSH(arena, &hunks, edits[i]);
        }
    }
    return hunks;
}

static struct hunks find_hunks(struct arena *arena, const char *old_text, const char *new_text)
{
    struct hunk whole = trim(old_text, new_text);
    int old_count = count_lines(whole.old);
    int new_count = count_lines(whole.new);
    struct hunks hunks = {0};

    if (old_count && new_count && old_count <= MOST_LINES && new_count <= MOST_LINES) {
        struct dict seen = {0};
        struct lines old = split_lines(arena, whole.old, &seen);
        struct lines new = split_lines(arena, whole.new, &seen);
        int **trace = NEW_ARRAY(arena, int *, MOST_EDITS + 1);
        int count = search(arena, &old, &new, trace);
        if (count >= 0)
            return read_trace(arena, &old, &new, trace, count);
    }
    if (old_count || new_count)
        PUSH(arena, &hunks, whole);
    return hunks;
}

struct diff_writer {
    struct arena *arena;
    struct diff diff;
    int most;
    size_t bytes;               /* in the lines listed so far */
    int old_number, new_number; /* of the next line on each side */
};

static void list_lines(struct diff_writer *it, enum diff_mark mark, struct line_range range)
{
    for (const char *line = range.start; line < range.end; line = next_line(line)) {
        size_t length = strcspn(line, "\n");

        it->diff.truncated |= it->diff.count >= it->most;
        if (it->diff.truncated)
            return;
        if (length > MOST_LISTED_BYTES - it->bytes) {
            length = utf8_valid_prefix(line, MOST_LISTED_BYTES - it->bytes);
            it->diff.truncated = true;
        }
        PUSH(it->arena, &it->diff,
             (struct diff_line){mark, mark == DIFF_REMOVED ? it->old_number : it->new_number,
                                text_slice(it->arena, line, length)});
        it->bytes += length;
        it->old_number += mark != DIFF_ADDED;
        it->new_number += mark != DIFF_REMOVED;
    }
}

/* Lists unchanged lines: the first few if they follow a hunk, and the last few if one follows. */
static void list_context(struct diff_writer *it, struct line_range same, bool after_hunk,
                         bool before_hunk)
{
    struct line_range skipped = same;

    for (int i = 0; after_hunk && i < CONTEXT_LINES && skipped.start < skipped.end; i++)
        skipped.start = next_line(skipped.start);
    list_lines(it, DIFF_SAME, (struct line_range){same.start, skipped.start});
    if (!before_hunk)
        return;
    for (int i = 0; i < CONTEXT_LINES && skipped.start < skipped.end; i++)
        skipped.end = previous_line(skipped.end, skipped.start);

    int count = count_lines(skipped);
    it->old_number += count;
    it->new_number += count;
    if ((count || !after_hunk) && !it->diff.truncated && it->diff.count < it->most)
        PUSH(it->arena, &it->diff, (struct diff_line){DIFF_GAP, it->new_number, ""});
    list_lines(it, DIFF_SAME, (struct line_range){skipped.end, same.end});
}

struct diff diff_texts(struct arena *arena, const char *old, const char *new, int most)
{
    struct hunks hunks = find_hunks(arena, old, new);
    struct diff_writer it = {.arena = arena, .most = most, .old_number = 1, .new_number = 1};
    const char *listed = old;

    EACH (hunk, &hunks) {
        list_context(&it, (struct line_range){listed, hunk->old.start}, hunk != hunks.items, true);
        list_lines(&it, DIFF_REMOVED, hunk->old);
        list_lines(&it, DIFF_ADDED, hunk->new);
        listed = hunk->old.end;
    }
    list_context(&it, (struct line_range){listed, listed + strlen(listed)}, hunks.count > 0, false);
    return it.diff;
}

/* Hunks that only touch count as overlapping, since the order of their lines would be a guess. */
const char *diff_merge(struct arena *arena, const char *base, const char *ours, const char *theirs)
{
    struct hunks left = find_hunks(arena, base, ours);
    struct hunks right = find_hunks(arena, base, theirs);
    struct buffer merged = {.arena = arena};
    const char *copied = base;

    for (int i = 0, j = 0; i < left.count || j < right.count;) {
        const struct hunk *next = NULL;
        if (j == right.count ||
            (i < left.count && left.items[i].old.end < right.items[j].old.start))
            next = &left.items[i++];
        else if (i == left.count || right.items[j].old.end < left.items[i].old.start)
            next = &right.items[j++];
        else if (left.items[i].old.start == right.items[j].old.start &&
                 left.items[i].old.end == right.items[j].old.end &&
                 same_text(left.items[i].new, right.items[j].new))
            next = (i++, &right.items[j++]);
        else
            return NULL;
        buffer_add_bytes(&merged, copied, (size_t)(next->old.start - copied));
        buffer_add_bytes(&merged, next->new.start, length_of(next->new));
        copied = next->old.end;
    }
    buffer_add(&merged, copied);
    return buffer_text(&merged);
}
