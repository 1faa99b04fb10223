/* A draft's history: the changes that its author has made to its files. (A play's turns and saves
 * are in play_history.h.) Every write goes through draft_history_apply(), which keeps the old
 * content, so that any change can be shown as a difference and undone.
 *
 * History counts towards the author's quota. When that is full the oldest changes are dropped, so
 * history never causes a write to be refused. */
#ifndef SITE_AUTHORING_DRAFT_HISTORY_H
#define SITE_AUTHORING_DRAFT_HISTORY_H

#include "site/authoring/draft.h"
#include "store/site/draft_history.h"

/* For src/site only, within a write of the store.
 *
 * Writes each file, or removes it if its bytes are null; checks the quota; and records the change,
 * whose number it returns. Each edit's `version` is the hash of its bytes, or "". If every file is
 * as wanted already, it records nothing and returns 0. `change` gives the kind, the summary and
 * what it undoes. If its kind is null, the kind and summary are worked out from the edits. */
int64_t draft_history_apply(const struct draft *draft, const struct draft_files *edits,
                            struct draft_change change);

/* The files that these edits would change. For src/site only. */
struct changed_files draft_history_compare(const struct draft *draft,
                                           const struct draft_files *edits);

enum { DRAFT_HISTORY_PAGE = 50 };

struct draft_history_page {
    struct draft_changes changes; /* the latest first */
    int64_t earlier;              /* where the next page begins, or 0 */
    int64_t dropped;              /* how many old changes were dropped for the quota */
};

/* The page of changes that begins with the number `from`, or the next below it. */
struct draft_history_page draft_history_list(const struct draft *draft, int64_t from);

/* Raises FAULT_NOT_FOUND if there is no such change. */
struct draft_change draft_history_change(const struct draft *draft, int64_t number);

/* The bytes of a version that a change names, in `arena`. They are null for the version "". */
struct draft_file draft_history_content(const struct draft *draft, struct arena *arena,
                                        const char *version);

struct draft_undo {
    int64_t number;           /* of the change that the undo made; 0 if it made none */
    struct strings conflicts; /* files with conflicting later edits, so nothing was done */
    const char *overwrite;    /* with conflicts: what to pass to overwrite those edits */
};

/* Undoes a change or, given a `path`, only its effect on that file. Later edits to other lines are
 * kept. A later edit to the same lines is a conflict. A file with a conflict is restored whole, but
 * only if `overwrite` is what an earlier call returned and the file has not changed since. Undoing
 * what is undone already does nothing. */
struct draft_undo draft_history_undo(const struct draft *draft, int64_t number, const char *path,
                                     const char *overwrite);

#endif
