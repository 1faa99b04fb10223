/* What the files behind store.h share: the connection, and the keeper that knows where it leads. */
#ifndef STORE_SITE_CONNECTION_H
#define STORE_SITE_CONNECTION_H

#include <sys/types.h>

#include "store/site/store.h"
#include "store/sql/sql.h"

/* All that the two homes of a site's database do differently. Each member does the part of the
 * function in store.h that has its name. */
struct store_backend {
    void (*connect)(struct store *store, bool create);
    bool (*is_stale)(struct store *store);
    int (*version)(struct store *store); /* as migrations_check() gives it */
    void (*begin_read)(struct store *store);
    void (*end_read)(struct store *store);
    void (*begin_write)(struct store *store, int64_t play);
    void (*hold_plays)(struct store *store);
    void (*end_write)(struct store *store);
    void (*sync)(struct store *store);          /* null if the database does that itself */
    void (*erase_deleted)(struct store *store); /* null if it cannot be done */
    void (*abandon)(struct store *store);
    void (*close)(struct store *store);
};

/* plays.db, in the site's folder; and a PostgreSQL server. */
extern const struct store_backend sqlite_backend, postgres_backend;

/* Each file of store/ has its own statements. These are all that both databases run. */
extern const struct statement_set account_statements, deletion_statements, analytics_statements,
    draft_history_statements, draft_statements, report_statements, play_statements,
    release_statements, site_statements, turn_statements, maintenance_statements;

#define STORE_NAME "the database of plays"

enum { STORE_MOST_SETS = 16 };

struct store {
    struct arena *arena;
    const char *folder, *address_path; /* null in memory */
    const char *address;               /* null unless it is on PostgreSQL */
    uint64_t postgres_url_stamp;       /* from just before that was read */
    const struct store_backend *backend;
    bool durable, syncs_deferred;

    struct database database; /* with the keeper's own statements */
    struct database *parts[STORE_MOST_SETS];
    enum { STORE_IDLE, STORE_READING, STORE_WRITING } state;
    const unsigned char *secret;

    /* The local keeper's. */
    const char *path;
    int lock; /* a descriptor, or -1 until the first write */
    bool locked;
    dev_t device; /* with the inode, the file that was opened as plays.db */
    ino_t inode;
    bool ever_synced;
    unsigned synced_version; /* SQLite's count of the changes it had seen, at the last sync */
    bool log_has_deleted_rows;

    /* Turns that this transaction has read ahead, and how many times it has. */
    struct query turns_ahead;
    int readings_ahead;
};

/* The same connection, with one file's statements. */
struct database *store_statements(struct store *store, const struct statement_set *kind);

/* Whether plays.url has come, gone or changed since the store connected. */
bool store_has_moved(struct store *store);

/* What a write may name in place of a play. */
enum { STORE_NO_PLAY = -1, STORE_RATE_COUNTS = -2 };

/* A write that changes only one play's own rows. On PostgreSQL it runs beside any other. */
void store_begin_play_write(struct store *store, int64_t play);

/* Within store_begin_write(): waits for those writes to end, and holds back any more. */
void store_lock_plays(struct store *store);

/* For a site that is being made. */
void store_add_secret(struct store *store);

#endif
