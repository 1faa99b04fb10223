/* A site: a folder of published games, and the database of their plays.
 *
 * An open site caches only what cannot change, so any process can serve any play's next turn.
 *
 * Every function in src/site raises a fault when it cannot do its work, and may then leave a
 * transaction open. Whoever catches the fault must call site_recover(), which rolls that back, or
 * site_close(). Results are allocated in the arena that was passed. */
#ifndef SITE_PLAY_SITE_H
#define SITE_PLAY_SITE_H

#include "engine/game/media.h"
#include "engine/game/package.h"

struct site;

/* A game as the home page lists it. */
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

/* A site in memory, for playing at a terminal and for tests. */
struct site *site_open_scratch(void);
void site_close(struct site *site);

/* Makes the site usable again after a fault: rolls back any transaction, which releases its locks,
 * and closes the cached games if the fault may have spoilt one. Does nothing if `site` is null. */
void site_recover(struct site *site, const struct fault *fault);

/* As fault_catch(), followed by site_recover() if there was a fault. Code that catches a fault
 * inside a transaction, and goes on with that transaction, uses plain fault_catch(). */
bool site_catch(struct site *site, void (*work)(void *context), void *context, struct fault *fault);

/* Whether it should be closed and opened again, as after its database server has restarted. */
bool site_is_stale(struct site *site);

/* For a server, which syncs once for each request: see store_sync() and store_defer_syncs(). */
void site_defer_syncs(struct site *site);
void site_sync(struct site *site);

/* Raises a fault that says why, unless the site could serve a turn now. It writes nothing, and
 * waits for no lock. */
void site_check_health(struct site *site);

/* A slug is the name of a game in its URLs. It matches [a-z0-9][a-z0-9_-]*, within LIMIT_ID_BYTES.
 * The second function raises FAULT_INPUT for any other text. */
bool site_is_slug(const char *text);
void site_check_slug(const char *text);

/* "The Café" gives "the-cafe". */
const char *site_slug_from(struct arena *arena, const char *name);

/* The host may not publish over a game that belongs to an author's account. The first function
 * tests for that, and the second raises the fault that explains it. */
bool site_slug_has_author(struct site *site, struct arena *arena, const char *slug);
_Noreturn void site_refuse_authors_slug(const char *slug);

/* Publishes a game for the host, or a new release of it. Plays that have begun stay on their own
 * release. Publishing the same package again only rewrites its file. */
void site_publish(struct site *site, struct arena *arena, const char *slug,
                  const struct package *package);

/* Up to `most` public games, or only their slugs, in the order of their titles. They begin with the
 * game whose slug is `first`, or at the start if there is none. */
struct listings site_games(struct site *site, struct arena *arena, const char *first, int most);
struct strings site_slugs(struct site *site, struct arena *arena, const char *first, int most);

/* A public game. One that was taken down or deleted raises FAULT_GONE. */
struct listing site_game(struct site *site, struct arena *arena, const char *slug);

/* The release that a game's testers are given. `link` is the secret part of their URL. */
struct listing site_tester_game(struct site *site, struct arena *arena, const char *link);

/* A picture or a recording of one release. */
struct media_file {
    const char *hash;
    struct medium medium;
    size_t size;
};

/* Finds a media file in the release that has this hash. Both arguments may come straight from a
 * URL. Raises FAULT_NOT_FOUND if there is no such file. */
struct media_file site_media(struct site *site, struct arena *arena, const char *hash,
                             const char *name);

/* Fills in only the title, cover, accent and hash. It refuses what site_media() would. */
struct listing site_game_in_file(struct site *site, struct arena *arena, const char *hash);

/* Reads a range of the file's bytes. The whole range must lie within the file. */
const char *site_media_bytes(struct site *site, struct arena *arena, const struct media_file *media,
                             size_t start, size_t size);

/* 32 random bytes, made with the site and the same in every process, for signing tokens. */
const unsigned char *site_secret(struct site *site);

/* Names the client that pays for what is played from now on: see play_budget.h. With "", as at
 * first, nobody pays and nothing is limited. */
enum { SITE_CLIENT_BYTES = 64 };
void site_set_client(struct site *site, const char *client);

/* After FAULT_TOO_MANY, the seconds until the budget is renewed. */
int site_retry_after(const struct site *site);

/* The key for a count of `what`. It is a signature, so the database holds no addresses or names. */
const char *site_count_key(struct site *site, struct arena *arena, const char *what,
                           const char *who);

/* For rate limits: adds `more` to the counter named `key`, and returns the total. A counter is
 * reset `seconds` after its first use. */
int64_t site_count_use(struct site *site, const char *key, int more, int seconds);

#endif
