/* What the History tab and its API share: reading the request, and working out differences. */
#ifndef WEB_STUDIO_HISTORY_COMMON_H
#define WEB_STUDIO_HISTORY_COMMON_H

#include "site/authoring/draft_history.h"
#include "site/authoring/line_diff.h"
#include "web/studio/author_session.h"

/* "added", "changed" or "deleted". */
const char *history_effect(const struct changed_file *file);

/* The page of changes that the field `from` asks for, or else the latest. */
struct draft_history_page history_read_page(struct request_context *req);

/* The change whose number is in the URL. */
struct draft_change history_read_change(struct request_context *req);

enum comparison {
    COMPARED,
    NOT_TEXT,     /* a picture, a recording, or text that is too large or cannot be decoded */
    NOT_COMPARED, /* the files before it used up the limits of one response */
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
struct file_diffs history_diffs(struct request_context *req, const struct draft_change *change);

/* Undoes the change whose number is in the URL, with the fields `path` and `overwrite`. */
struct draft_undo history_undo_change(struct request_context *req);

#endif
