/* A desk: one game as its author is working on it. That is its source, which is in the site's
 * database or, for `lamplight serve STORY`, in the author's own files; and its last sound build.
 *
 * As in play/, each call raises a fault when it cannot do its work, having changed nothing. */
#ifndef SITE_AUTHORING_DRAFT_H
#define SITE_AUTHORING_DRAFT_H

#include "compiler/compile.h"
#include "engine/game/game.h"
#include "site/play/site.h"
#include "store/site/draft_history.h"

struct draft {
    struct site *site;
    struct arena *arena;
    const char *slug;
    int64_t owner;
    const char *local_path; /* a file or folder on this machine; or null */
};

/* False unless it is the owner's. A desk with a `story` is always there. */
bool draft_exists(const struct draft *draft);
struct stored_drafts drafts_of_author(struct site *site, struct arena *arena, int64_t owner);

/* In the order of their paths, without their bytes. On this machine, a library of the story's own
 * is left out. */
struct draft_files draft_list_files(const struct draft *draft);
bool draft_read_file(const struct draft *draft, const char *path, struct draft_file *file);

/* All of the source as a zip, exactly as it is saved. */
struct buffer draft_as_zip(const struct draft *draft);

/* Writes each file, or removes it if its bytes are null, as one change in the draft's history. A
 * file's `version` is the one that it must have now, or "" if it must not be there; if any has
 * another, nothing is written and the answer is false. Otherwise each `version` becomes the new
 * one. A file that is already as wanted passes with any version, so a write can be sent twice. */
bool draft_write(const struct draft *draft, struct draft_files *edits);

struct build {
    struct diagnostics diagnostics; /* of the source as it stands */
    const char *hash, *title;       /* of the last build with no error; the hash may be null */
    bool postponed;                 /* the checker was interrupted, and a warning says so */
};

/* Builds the source, unless it is as it was when last built. If the checker times out or dies,
 * raises FAULT_INTERRUPTED and stores nothing, so the next call tries again. */
struct build draft_build(const struct draft *draft);

/* The same, for a page or a save that must succeed all the same. If the checker is interrupted, the
 * result is `postponed`: it has the last sound build, and one warning for its diagnostics. */
struct build draft_build_or_postpone(const struct draft *draft);

/* That build, for world_open(); good until the next call on the site. */
struct game *draft_game(const struct draft *draft, const struct build *build);

/* Makes that build the one that new plays get, unless it is already. */
void draft_serve_build(const struct draft *draft, const struct build *build);

enum upload_outcome {
    UPLOAD_REFUSED, /* for the errors in its build; nothing was changed */
    UPLOAD_WAITING, /* for draft_confirm_upload(); the draft is as it was */
    UPLOAD_DONE,
};

struct upload {
    enum upload_outcome outcome;
    struct build build;

    /* The rest is for an upload that is waiting. */
    const char *name, *format;  /* the file's, and what it was read as */
    struct changed_files files; /* what it would do to the draft */
    bool drops_history;         /* some would have to give way to the quota */
    const char *token, *state;  /* name the upload, and the draft as it is now */
};

/* Makes the desk if its slug is free, and replaces all of its source, as one change in its history.
 * An upload with errors is refused, unless it is a zip. With `ask`, one that would replace or
 * delete a file is only put by, in place of any other of the author's. */
struct upload draft_upload(const struct draft *draft, const struct source_file *file, bool ask);

/* Carries out an upload that is waiting. If the draft is no longer in that `state`, the upload goes
 * on waiting, with a new one. If it has been carried out already, nothing more is done. */
struct upload draft_confirm_upload(const struct draft *draft, const char *token, const char *state);

/* Makes the desk from these files. If the build has errors, it changes nothing. */
struct build draft_create(const struct draft *draft, const struct source_files *files);

#endif
