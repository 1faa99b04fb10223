/* A draft's source as the dialogue editor sees it. A folio is one file as a JSON object of its
 * sections. It is read by the story's own reader and written by the importers' writer, both in a
 * sandbox, so the browser never meets YAML. */
#ifndef SITE_AUTHORING_DIALOGUE_SOURCE_H
#define SITE_AUTHORING_DIALOGUE_SOURCE_H

#include "site/authoring/draft.h"

/* As JSON: {"files": [{"path", "version", "sections", "locked", "comments"}], "messages": [{"file",
 * "line", "warning", "message", "node"}]}. `locked` is null, or why the file is not the editor's to
 * write; it then has only the sections that bear on dialogue. */
const char *dialogue_source_read(const struct draft *draft, const struct build *build);

/* From a JSON array of {"path", "version", "sections"}, for draft_write(). A file with nothing in
 * it is to be removed. Refuses whatever would not read back whole. */
struct draft_files dialogue_source_edits(struct arena *arena, const char *json);

/* A script or a screenplay, as JSON: {"files": [sections], "omissions": [diagnostic]}. */
const char *dialogue_source_import(struct arena *arena, const struct source_file *script);

/* As dialogue_csv(). The source must have no errors. */
const char *dialogue_source_csv(const struct draft *draft);

#endif
