/* Games that are being worked on, and their files, as schema/studio.sql lays them out. Whatever
 * changes them must be called within a write, so that several changes can stand or fall together.
 */
#ifndef STORE_SITE_DRAFTS_H
#define STORE_SITE_DRAFTS_H

#include "store/site/store.h"

struct stored_draft {
    const char *slug, *title;
    int64_t owner;
    const char *hash; /* null until it has built */
    const char *source, *diagnostics_json;
};

struct stored_drafts {
    VEC_OF(struct stored_draft);
};

struct draft_file {
    const char *path, *version;
    size_t size;
    const char *bytes; /* followed by a NUL; null unless they were asked for */
};

struct draft_files {
    VEC_OF(struct draft_file);
};

bool store_draft(struct store *store, struct arena *arena, const char *slug,
                 struct stored_draft *draft);
struct stored_drafts store_drafts_of(struct store *store, struct arena *arena, int64_t owner);
void store_put_draft(struct store *store, const struct stored_draft *draft);

/* Removes its files, its history and any pending upload too. */
void store_remove_draft(struct store *store, const char *slug);

/* Whether a draft or a release has this slug; or this game file, which the releases of a deleted
 * game do not hold on to. */
bool store_slug_is_taken(struct store *store, const char *slug);
bool store_hash_is_used(struct store *store, const char *hash);

/* In the order of their paths, without their bytes. */
struct draft_files store_draft_files(struct store *store, struct arena *arena, const char *slug);
bool store_draft_file(struct store *store, struct arena *arena, const char *slug, const char *path,
                      struct draft_file *file);

/* With null bytes, removes the file. Otherwise the caller also calls store_add_pieces(). */
void store_put_draft_file(struct store *store, const char *slug, const struct draft_file *file);

/* The bytes in all of an author's files. */
int64_t store_draft_bytes(struct store *store, int64_t owner);

/* An upload that waits for its author to confirm it. Its size is 0 once they have. */
struct pending_upload {
    const char *slug, *token, *name, *bytes;
    size_t size;
};

/* Replaces the author's pending upload. Its pieces have its token as their version. */
void store_put_pending_upload(struct store *store, int64_t owner,
                              const struct pending_upload *upload);

/* Outside a write: removes anyone's pending upload that is more than a day old. */
void store_expire_pending_uploads(struct store *store, struct arena *arena);

/* False unless the author's pending upload has that slug and token. */
bool store_pending_upload(struct store *store, struct arena *arena, int64_t owner,
                          struct pending_upload *upload);

#endif
