/* The changes that were made to drafts. schema/draft_history.sql describes the tables, and the
 * key that the argument `draft` holds. Most functions that write need a write begun. */
#ifndef STORE_SITE_DRAFT_HISTORY_H
#define STORE_SITE_DRAFT_HISTORY_H

#include "store/site/drafts.h"

/* A version is "" where there was no such file. */
struct changed_file {
    const char *path, *old_version, *new_version;
};

struct changed_files {
    VEC_OF(struct changed_file);
};

struct draft_change {
    const char *draft;
    int64_t owner, number, made;
    const char *kind, *summary;
    int64_t undoes;
    bool discards;
    struct changed_files files; /* in the order of their paths; empty in a list of changes */
};

struct draft_changes {
    VEC_OF(struct draft_change);
};

struct history_totals {
    int64_t latest;  /* the number of the latest change, or 0 */
    int64_t dropped; /* changes that were removed to stay within the quota */
};

struct history_totals store_history_totals(struct store *store, const char *draft);

/* Up to `most` changes whose numbers are at most `highest`, the latest first. */
struct draft_changes store_draft_changes(struct store *store, struct arena *arena,
                                         const char *draft, int64_t highest, int most);

/* False if there is no such change. */
bool store_draft_change(struct store *store, struct arena *arena, const char *draft, int64_t number,
                        struct draft_change *change);

/* Gives the change its number. The caller then keeps the bytes of the versions that it names. */
void store_add_draft_change(struct store *store, struct draft_change *change);

/* Removes a change, and the bytes that no other change needs. */
void store_remove_draft_change(struct store *store, const char *draft, int64_t number);
void store_remove_history(struct store *store, const char *draft);

/* Keeps a version's bytes: those given, or with null bytes, those of that path in `draft_file`. */
void store_keep_content(struct store *store, const char *draft, int64_t owner,
                        const struct draft_file *file);

/* Drops the kept copy of a version that is in `draft_file` again. */
void store_drop_content(struct store *store, const char *draft, const char *version);

/* Fills in the bytes and size of `file->version`, or raises FAULT_DAMAGED. */
void store_read_content(struct store *store, struct arena *arena, const char *draft,
                        struct draft_file *file);

/* What all of an author's histories cost in quota. */
int64_t store_history_bytes(struct store *store, int64_t owner);

/* Outside a write: removes an author's changes, the oldest first and a few at a time, until
 * their drafts and histories take no more than `quota` bytes. Their latest change and the latest
 * that `discards` are kept even if they do not fit. */
void store_trim_history(struct store *store, struct arena *arena, int64_t owner, int64_t quota);

#endif
