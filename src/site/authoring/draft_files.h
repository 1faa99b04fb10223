/* A desk's files, wherever they are kept; for the files of author/ alone, under site_guard(). */
#ifndef SITE_AUTHORING_DRAFT_FILES_H
#define SITE_AUTHORING_DRAFT_FILES_H

#include "site/authoring/draft.h"
#include "base/dict.h"

enum { PAPERS_PATH_BYTES = 200 };

const char *papers_version(struct arena *arena, const char *bytes, size_t size);

/* As desk_files() and desk_read(). */
struct draft_files papers_list(const struct desk *desk);
bool papers_read(const struct desk *desk, const char *path, struct draft_file *file);

/* From each file's path to its struct draft_file in that list. */
struct map papers_by_path(struct arena *arena, struct draft_files files);

/* All that a build reads. On this machine, that is also a library of the story's own. */
struct draft_files papers_list_all(const struct desk *desk);

/* Raises a fault that says why, unless the studio may write a file of this name. */
void papers_check_path(const struct desk *desk, const char *path);

/* For draft_history_apply(), within a write of the store. With null bytes, removes the file. */
void papers_put(const struct desk *desk, const struct draft_file *file);

/* Within the same write, after the last papers_put(). */
void papers_check_quota(const struct desk *desk);

#endif
