/* A whole play as plain text: every line in the order typed, whatever was undone afterwards. */
#ifndef SITE_PLAY_CHRONICLE_H
#define SITE_PLAY_CHRONICLE_H

#include "site/play/visit.h"

/* Must be called within the read that visit_find() began. */
const char *chronicle_text(const struct visit *visit);

#endif
