/* What the page of one play shares with the Reports tab. */
#ifndef WEB_STUDIO_PAGE_REPORT_PLAY_H
#define WEB_STUDIO_PAGE_REPORT_PLAY_H

#include "web/studio/studio_layout.h"

/* Writes a fault, "file:line: message", with a link to the line if the file is among these. */
void report_write_fault(struct html *out, const struct request_context *req,
                        const struct draft_files *files, const char *fault);

#endif
