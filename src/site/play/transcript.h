/* A whole play as plain text: every line in the order typed, including those that were undone. */
#ifndef SITE_PLAY_TRANSCRIPT_H
#define SITE_PLAY_TRANSCRIPT_H

#include "site/play/open_play.h"

/* Call it within the read that open_play_find() began. */
const char *transcript_text(const struct open_play *play);

#endif
