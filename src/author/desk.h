/* A desk: one game as its author is working on it. That is its source, which is in the site's
 * database or, for `lamplight serve STORY`, in the author's own files; and its last sound build.
 *
 * As in play/, each call raises a fault when it cannot do its work, having changed nothing. */
#ifndef AUTHOR_DESK_H
#define AUTHOR_DESK_H

#include "model/game.h"
#include "play/site.h"
#include "store/drafts.h"
#include "story/story.h"

struct desk {
    struct site *site;
    struct arena *arena;
    const char *slug;
    int64_t owner;
    const char *story; /* a file or folder on this machine; or null */
};

/* False unless it is the owner's. A desk with a `story` is always there. */
bool desk_exists(const struct desk *desk);
struct stored_drafts desk_all_of(struct site *site, struct arena *arena, int64_t owner);

/* In the order of their paths, without their bytes. On this machine, a library of the story's own
 * is left out. */
struct draft_files desk_files(const struct desk *desk);
bool desk_read(const struct desk *desk, const char *path, struct draft_file *file);

/* Writes each file, or removes it if its bytes are null. A file's `version` is the one that it must
 * have now, or "" if it must not be there; if any has another, nothing is written and the answer is
 * false. Otherwise each `version` becomes the new one. */
bool desk_write(const struct desk *desk, struct draft_files *edits);

struct build {
    struct diagnostics diagnostics; /* of the source as it stands */
    const char *hash, *title;       /* of the last build with no error; the hash may be null */
    bool postponed;                 /* the checker was interrupted, and a warning says so */
};

/* Builds the source, unless it is as it was when last built. If the checker times out or dies,
 * raises FAULT_INTERRUPTED and stores nothing, so the next call tries again. */
struct build desk_build(const struct desk *desk);

/* The same, for a page or a save that must succeed all the same. If the checker is interrupted, the
 * result is `postponed`: it has the last sound build, and one warning for its diagnostics. */
struct build desk_build_or_postpone(const struct desk *desk);

/* That build, for world_open(); good until the next call on the site. */
struct game *desk_game(const struct desk *desk, const struct build *build);

/* Makes that build the one that new plays get, unless it is already. */
void desk_put_on_show(const struct desk *desk, const struct build *build);

/* Each of these makes the desk if its slug is free, and replaces all of its source. If the build
 * has errors, it changes nothing. */
struct build desk_upload(const struct desk *desk, const struct source_file *upload);
struct build desk_start(const struct desk *desk, const struct source_files *files);

#endif
