/* Sharing a play. Its pass lets others read it and fork it, and does not lead to its id. */
#ifndef SITE_PLAY_SHARE_H
#define SITE_PLAY_SHARE_H

#include "site/play/play.h"

/* Null while sharing is stopped. */
const char *share_token(struct site *site, struct arena *arena, const char *play);

/* Stops sharing, so that the pass never works again; or starts again, with a new pass. Either does
 * nothing if it is so already. */
void share_set(struct site *site, struct arena *arena, const char *play, bool shared);

/* The id that share_replace_id() gives for the same arguments, or null if `play` is no id. */
const char *share_next_id(struct site *site, struct arena *arena, const char *play,
                          const char *proof);

/* Gives a play a new id, and so a new pass, and returns the id. `proof` is a secret of the
 * caller's, without which the new id cannot be derived from the old. The call can be repeated. */
const char *share_replace_id(struct site *site, struct arena *arena, const char *play,
                             const char *proof);

/* Whether new plays of the shared play's release may still be started: see share_fork(). */
bool share_can_fork(struct site *site, struct arena *arena, const char *pass);

/* Starts a play, of the same release, in the state that the shared one had after `turn`. The two
 * have no row in common. It is kept from the author if the shared one is, or if `withheld`. Raises
 * FAULT_GONE if the author no longer gives the game to the shared play's audience. */
void share_fork(struct site *site, struct arena *arena, const char *pass, int64_t turn,
                bool withheld, struct turn_result *result);

#endif
