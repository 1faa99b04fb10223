/* Parses the body of an API request that plays a line: {"command": "take lamp", "step": 7}. */
#ifndef WEB_PAGES_API_COMMAND_BODY_H
#define WEB_PAGES_API_COMMAND_BODY_H

#include "site/play/play.h"

struct api_command {
    const char *line;
    int64_t step; /* PLAY_ANY_STEP if none was given */
};

/* The body must be valid UTF-8. Raises FAULT_INPUT unless it is strictly that JSON. */
struct api_command api_read_command(struct arena *arena, const char *body);

#endif
