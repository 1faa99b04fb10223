/* The press: how an author gives a desk's builds to testers and to the public, and takes them back.
 * Each call raises a fault when it cannot do its work, having changed nothing. */
#ifndef SITE_AUTHORING_RELEASES_H
#define SITE_AUTHORING_RELEASES_H

#include "site/authoring/draft.h"

/* A story that is served from its own files is held to neither. */
enum {
    RELEASES_MOST = 500, /* of one game; a build counts once for each audience and link */
    RELEASES_MOST_BYTES = 500 << 20 /* in the files of all of an author's releases */
};

enum audience { AUDIENCE_PUBLIC, AUDIENCE_TESTERS };

/* Highest number first. */
struct releases releases_list(const struct draft *draft);

/* Gives out a build of the desk's, or of one of its earlier releases. Testers get a link if they
 * have none; with `new_link`, in place of the one that they have. */
struct release releases_add(const struct draft *draft, const char *hash, enum audience audience,
                            bool new_link);

/* No new play can begin. Those that have begun go on. */
void releases_withdraw(const struct draft *draft, enum audience audience);

/* Removes the draft and the files of all releases, and closes their plays. The slug of a game that
 * was ever released is not given out again, so no old link can lead to a stranger's game. */
void releases_delete_game(const struct draft *draft);

#endif
