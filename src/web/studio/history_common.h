/* What the History tab and its API share: reading the request, and working out differences. */
#ifndef WEB_STUDIO_HISTORY_COMMON_H
#define WEB_STUDIO_HISTORY_COMMON_H

#include "site/authoring/draft_history.h"
#include "site/authoring/line_diff.h"
#include "web/studio/author_session.h"

/* "added", "changed" or "deleted". */
const char *history_view_effect(const struct changed_file *file);

/* The page of changes that the field `from` asks for, or else the latest. */
struct draft_history_page history_view_list(struct sitting *sitting);

/* The change that the address names. */
struct draft_change history_view_change(struct sitting *sitting);

enum comparison {
    COMPARED,
    NOT_TEXT,     /* a picture, a recording, or text that is too large or cannot be decoded */
    NOT_COMPARED, /* the files before it took all that one answer may hold */
};

struct file_diff {
    const struct changed_file *file;
    enum comparison comparison;
    struct diff diff; /* empty if only the encoding or the line endings differ */
};

struct file_diffs {
    VEC_OF(struct file_diff);
};

/* For each of a change's files, or only for the one that the field `path` names. */
struct file_diffs history_view_diffs(struct sitting *sitting, const struct draft_change *change);

/* Answers with the file `path` as it was `before` or `after` the change, as `side` says. */
void history_view_send_file(struct sitting *sitting);

/* Undoes the change that the address names, with the fields `path` and `overwrite`. */
struct draft_undo history_view_undo(struct sitting *sitting);

#endif
