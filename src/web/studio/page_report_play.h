/* One play, as its game's author reads it. */
#ifndef WEB_STUDIO_PAGE_REPORT_PLAY_H
#define WEB_STUDIO_PAGE_REPORT_PLAY_H

#include "web/studio/studio_layout.h"

/* "file:line: what went wrong", with a link to the line if the file is among these. */
void report_write_fault(struct html *out, const struct request_context *req,
                        const struct draft_files *files, const char *fault);

#endif
