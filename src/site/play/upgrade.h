/* Moves a player to another release of their game. The state is copied into a new play, and the old
 * play is left as it is. */
#ifndef SITE_PLAY_UPGRADE_H
#define SITE_PLAY_UPGRADE_H

#include "site/play/game_access.h"
#include "site/play/play.h"

/* The most rows of state that are copied, counting the latest state and every save. */
enum { UPGRADE_MOST_ROWS = 40000 };

/* The number of the release that a play could move to, or 0. `link` and `number` are those of the
 * play's own release. A tester whose link has been withdrawn is offered only a later public
 * release. */
int upgrade_available(const struct stored_game *game, const char *link, int number);

/* Makes the new play, and returns how many saves could not be copied to it. Raises FAULT_INPUT,
 * with the reason, if no release is available or the latest state does not fit it. The new play is
 * withheld from the author if the old one is, or if `withheld` is true. */
int upgrade_play(struct site *site, struct arena *arena, const char *id, bool withheld,
                 struct turn_result *result);

#endif
