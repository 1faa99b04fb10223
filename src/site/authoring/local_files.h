/* A story at home: in its author's own files, on this machine. For the files of author/. */
#ifndef SITE_AUTHORING_LOCAL_FILES_H
#define SITE_AUTHORING_LOCAL_FILES_H

#include "store/site/drafts.h"

bool local_files_is_folder(const char *story);

/* The same for every way of naming the story, so long as it is there. */
const char *local_files_real_path(struct arena *arena, const char *story);

/* What goes before the path of one of the story's files, to open it. */
const char *local_files_folder(struct arena *arena, const char *story);

/* In the order of their paths: the source, with its bytes; and pictures and recordings, which are
 * not read, but known by their size and times. Whatever cannot be read is left out, and the build
 * will say why. The story's own library is there if it is asked for. */
struct draft_files local_files_list(struct arena *arena, const char *story, bool library);

/* Gives a picture or a recording its bytes. */
bool local_files_read_media(struct arena *arena, const char *story, struct draft_file *file);

/* Whether anything at all has this path. */
bool local_files_has(struct arena *arena, const char *story, const char *path);

/* Writes through a link, and keeps the file's permissions. With null bytes, removes the file. */
void local_files_put(struct arena *arena, const char *story, const struct draft_file *file);

#endif
