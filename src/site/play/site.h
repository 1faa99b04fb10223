/* A site: a folder of published games, and the database of their plays.
 *
 * An open site keeps only what cannot change, so any process can serve any play's next turn.
 * Everything here and in play.h raises a fault when it cannot do its work, having changed nothing
 * and leaving the site ready for the next call. Results live in the arena that was passed. */
#ifndef SITE_PLAY_SITE_H
#define SITE_PLAY_SITE_H

#include "engine/game/media.h"
#include "engine/game/package.h"

struct site;

struct listing {
    const char *slug, *title, *author;
    const char *headline, *blurb, *ifid; /* each may be null */
    const char *cover, *accent;          /* likewise: a picture's id, and #rrggbb */
    const char *hash;                    /* of its current release */
    int number;                          /* likewise */
};

struct listings {
    VEC_OF(struct listing);
};

/* With `create`, makes the folder and the database if need be. */
struct site *site_open(const char *folder, bool create);

/* A private site that leaves nothing behind, for playing at a terminal and for tests. */
struct site *site_open_scratch(void);
void site_close(struct site *site);

/* Makes the site usable again after a fault: rolls back any transaction, which releases its locks,
 * and closes the cached games if the fault may have spoilt one. Does nothing if `site` is null. */
void site_recover(struct site *site, const struct fault *fault);

/* As fault_catch(), followed by site_recover() if there was a fault. Whoever catches a fault and
 * then goes on using the site must use one of these two. */
bool site_catch(struct site *site, void (*work)(void *context), void *context, struct fault *fault);

/* Whether it should be closed and opened again, as after its database server has restarted. */
bool site_is_stale(struct site *site);

/* For a server, which syncs once for each request: see store_sync() and store_defer_syncs(). */
void site_defer_syncs(struct site *site);
void site_sync(struct site *site);

/* A slug matches [a-z0-9][a-z0-9_-]*, within LIMIT_ID_BYTES. */
bool site_is_slug(const char *text);
void site_check_slug(const char *text);

/* "The Café" gives "the-cafe". */
const char *site_slug_from(struct arena *arena, const char *name);

/* Whether an author with an account has a game of this slug; and the refusal to give it to another.
 */
bool site_slug_has_author(struct site *site, struct arena *arena, const char *slug);
_Noreturn void site_refuse_authors_slug(const char *slug);

/* Adds a game of the host's, or a new release of it. Plays that have begun stay on their own
 * release. Publishing the same package again only writes its file afresh. */
void site_publish(struct site *site, struct arena *arena, const char *slug,
                  const struct package *package);

/* Only public games. One that was taken down or deleted raises FAULT_GONE. */
struct listings site_games(struct site *site, struct arena *arena);
struct listing site_game(struct site *site, struct arena *arena, const char *slug);

/* The game as its testers have it, by the secret of their link. */
struct listing site_tester_game(struct site *site, struct arena *arena, const char *link);

/* A picture or a recording of one release. */
struct media_file {
    const char *hash;
    struct medium medium;
    size_t size;
};

/* The hash and the name may be anything: FAULT_NOT_FOUND is raised unless there is such a one. */
struct media_file site_media(struct site *site, struct arena *arena, const char *hash,
                             const char *name);

/* Some of its bytes, which must all be within it. */
const char *site_media_bytes(struct site *site, struct arena *arena, const struct media_file *media,
                             size_t start, size_t size);

/* 32 random bytes, made with the site and the same in every process, for signing tokens. */
const unsigned char *site_secret(struct site *site);

/* Adds to a count that is forgotten so many seconds after it began, and returns it. */
int64_t site_count_use(struct site *site, const char *key, int more, int seconds);

#endif
