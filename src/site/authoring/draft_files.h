/* Lists, reads and writes a draft's files, whether they are in the store or local. For src/site
 * only. draft.h declares the two functions that others may call. */
#ifndef SITE_AUTHORING_DRAFT_FILES_H
#define SITE_AUTHORING_DRAFT_FILES_H

#include "base/dict.h"
#include "site/authoring/draft.h"

enum { DRAFT_PATH_BYTES = 200 };

/* A 128-bit hash, in hexadecimal. The hash of a file's bytes is its version. */
const char *content_hash(struct arena *arena, const char *bytes, size_t size);

/* A dictionary from each file's path to its entry in the list. */
struct dict draft_files_by_path(struct arena *arena, struct draft_files files);

/* Every file that a build reads: draft_list_files(), and a local story's own copy of the
 * library. */
struct draft_files draft_list_all_files(const struct draft *draft);

/* Raises a fault that says why, unless the studio may write a file of this name. */
void draft_check_path(const struct draft *draft, const char *path);

/* Writes a file, or removes it if its bytes are null. Only draft_history_apply() calls this, within
 * a write of the store. */
void draft_put_file(const struct draft *draft, const struct draft_file *file);

/* Raises FAULT_TOO_LARGE if the author is over a limit. Call it in the same write, after the last
 * draft_put_file(). */
void draft_check_quota(const struct draft *draft);

/* Call this before the write that will put these files, so that it has few bytes left to store. */
void draft_store_ahead(const struct draft *draft, const struct draft_files *files);

/* Outside a write: trims the author's history to their quota, and removes the bytes that nothing
 * needs. It raises no fault, since whatever it leaves is removed next time. */
void draft_remove_unused(const struct draft *draft);

/* Runs change(), and then draft_remove_unused() whether or not that raised a fault. */
void draft_run_change(const struct draft *draft, void (*change)(void *context), void *context);

#endif
