/* Whether a site could serve a turn just now. */
#ifndef SITE_PLAY_HEALTH_H
#define SITE_PLAY_HEALTH_H

#include "site/play/site.h"

/* Raises a fault that says why not. It writes nothing, and waits for no lock. */
void site_check_health(struct site *site);

#endif
