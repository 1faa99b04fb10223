/* A whole play as plain text: every line in the order typed, whatever was undone afterwards. */
#ifndef SITE_PLAY_TRANSCRIPT_H
#define SITE_PLAY_TRANSCRIPT_H

#include "site/play/open_play.h"

/* Must be called within the read that visit_find() began. */
const char *transcript_text(const struct visit *visit);

#endif
