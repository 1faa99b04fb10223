/* One play, as its game's author reads it. */
#ifndef WEB_STUDIO_REPORT_TURN_H
#define WEB_STUDIO_REPORT_TURN_H

#include "web/studio/frame.h"

/* "file:line: what went wrong", with a link to the line if the file is among these. */
void report_write_fault(struct html *out, const struct sitting *sitting,
                        const struct draft_files *files, const char *fault);

#endif
