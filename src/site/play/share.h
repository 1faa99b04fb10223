/* Sharing a play. Its share token lets others read it and fork it, which is to start a play of
 * their own from one of its turns. The token does not reveal the play's id. */
#ifndef SITE_PLAY_SHARE_H
#define SITE_PLAY_SHARE_H

#include "site/play/play.h"

/* The play's share token, or null while sharing is stopped. */
const char *share_token(struct site *site, struct arena *arena, const char *id);

/* Stops sharing, so that the token never works again; or starts again, with a new token. Does
 * nothing if the play is already as wanted. */
void share_set(struct site *site, struct arena *arena, const char *id, bool shared);

/* The id that share_replace_id() gives for the same arguments, or null if `id` is malformed. */
const char *share_next_id(struct site *site, struct arena *arena, const char *id,
                          const char *proof);

/* Gives a play a new id, and so a new token, and returns the id. `proof` is a secret of the
 * caller's, without which the new id cannot be derived from the old. Repeating the call gives the
 * same id. */
const char *share_replace_id(struct site *site, struct arena *arena, const char *id,
                             const char *proof);

/* Whether new plays of the shared play's release may still be started: see share_fork(). */
bool share_can_fork(struct site *site, struct arena *arena, const char *token);

/* Starts a play of the same release, in the state that the shared play had after `turn`. The two
 * have no row in common. The new play is withheld from the author if the shared one is, or if
 * `withheld` is true. Raises FAULT_GONE if the author has withdrawn the game from the public, or
 * the testers, to whom the shared play belongs. */
void share_fork(struct site *site, struct arena *arena, const char *token, int64_t turn,
                bool withheld, struct turn_result *result);

#endif
