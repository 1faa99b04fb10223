/* Line-by-line differences between two texts, and three-way merges, at a bounded cost. */
#ifndef SITE_AUTHORING_LINE_DIFF_H
#define SITE_AUTHORING_LINE_DIFF_H

#include "base/text.h"

enum diff_mark {
    DIFF_SAME = ' ',
    DIFF_REMOVED = '-',
    DIFF_ADDED = '+',
    DIFF_GAP = '@', /* begins each group of lines, and has no text */
};

struct diff_line {
    enum diff_mark mark;
    int number;       /* from 1: in the old text if it was removed, and otherwise in the new */
    const char *text; /* without its line feed */
};

struct diff {
    VEC_OF(struct diff_line);
    bool truncated; /* there was more than could be listed */
};

/* The lines that differ, with a few unchanged ones around them; up to `most` in all, and 1 MB. The
 * difference is always right. It is also the shortest, unless the texts differ too much for that to
 * be found quickly: then all from the first change to the last is given as removed and added. */
struct diff diff_texts(struct arena *arena, const char *old, const char *new, int most);

/* `base` with the changes that lead from it to `ours` and to `theirs`. Null if the two change the
 * same lines in different ways. */
const char *diff_merge(struct arena *arena, const char *base, const char *ours, const char *theirs);

#endif
