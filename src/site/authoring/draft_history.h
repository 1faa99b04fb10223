/* A draft's history. Every write to its files goes through draft_history_apply(), which keeps what
 * was there before, so that any change can be shown as a difference and undone.
 *
 * History shares its author's quota with their drafts, and gives way to them, the oldest change
 * first. It never causes a write to be refused. */
#ifndef SITE_AUTHORING_DRAFT_HISTORY_H
#define SITE_AUTHORING_DRAFT_HISTORY_H

#include "site/authoring/draft.h"
#include "store/site/draft_history.h"

/* For the files of author/ alone, under site_guard() and within a write of the store.
 *
 * Writes each file, or removes it if its bytes are null; checks the quota; and records the change,
 * whose number it returns. Each edit's `version` is the hash of its bytes, or "". If every file is
 * as wanted already, it records nothing and returns 0. `change` gives the kind, the summary and
 * what it undoes; with a null kind, those are worked out from the edits. */
int64_t draft_history_apply(const struct draft *draft, const struct draft_files *edits,
                            struct draft_change change);

/* Likewise: the files that those edits would change. */
struct changed_files draft_history_compare(const struct draft *draft,
                                           const struct draft_files *edits);

enum { DRAFT_HISTORY_PAGE = 50 };

struct draft_history_page {
    struct draft_changes changes; /* the latest first */
    int64_t earlier;              /* where the next page begins, or 0 */
    int64_t dropped;              /* how many changes have given way to the quota */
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
    struct strings conflicts; /* files whose later edits stood in the way, so nothing was done */
    const char *overwrite;    /* with clashes: what to pass in order to overwrite those edits */
};

/* Takes back a change, or with a `path`, its part in that one file. Later edits to other lines are
 * kept. Files with later edits to the same lines are clashes, and are put back whole only if
 * `overwrite` is what an earlier call returned and they have not changed since. Undoing what is
 * undone already does nothing. */
struct draft_undo draft_history_undo(const struct draft *draft, int64_t number, const char *path,
                                     const char *overwrite);

#endif
