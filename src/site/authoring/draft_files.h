/* A desk's files, wherever they are kept; for the files of author/ alone, under site_guard(). */
#ifndef SITE_AUTHORING_DRAFT_FILES_H
#define SITE_AUTHORING_DRAFT_FILES_H

#include "base/dict.h"
#include "site/authoring/draft.h"

enum { DRAFT_PATH_BYTES = 200 };

const char *content_hash(struct arena *arena, const char *bytes, size_t size);

/* As draft_list_files() and draft_read_file(). */
struct draft_files papers_list(const struct draft *draft);
bool papers_read(const struct draft *draft, const char *path, struct draft_file *file);

/* From each file's path to its struct draft_file in that list. */
struct dict papers_by_path(struct arena *arena, struct draft_files files);

/* All that a build reads. On this machine, that is also a library of the story's own. */
struct draft_files papers_list_all(const struct draft *draft);

/* Raises a fault that says why, unless the studio may write a file of this name. */
void papers_check_path(const struct draft *draft, const char *path);

/* For draft_history_apply(), within a write of the store. With null bytes, removes the file. */
void papers_put(const struct draft *draft, const struct draft_file *file);

/* Within the same write, after the last papers_put(). */
void papers_check_quota(const struct draft *draft);

#endif
