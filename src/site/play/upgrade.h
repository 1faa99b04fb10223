/* Carrying on in another release. That is always done in a new play, and the old one is not
 * touched. */
#ifndef SITE_PLAY_UPGRADE_H
#define SITE_PLAY_UPGRADE_H

#include "site/play/game_access.h"
#include "site/play/play.h"

/* The most rows of state that are carried, in the play and its saves together. */
enum { UPGRADE_MOST_ROWS = 40000 };

/* The number of the release that a play is offered, or 0. `link` and `number` are of its own. A
 * tester whose link has been withdrawn is offered only a later public release. */
int upgrade_available(const struct stored_game *game, const char *link, int number);

/* Makes the new play, and returns how many saves could not come with it. Raises FAULT_INPUT, with
 * the reason, if nothing is on offer or the play cannot go on in it. The new play is kept from the
 * author if the old one is, or if `withheld`. */
int upgrade_play(struct site *site, struct arena *arena, const char *play, bool withheld,
                 struct turn_result *result);

#endif
