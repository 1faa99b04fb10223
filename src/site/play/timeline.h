/* The timeline: a play's turns, a page at a time, with their places in its tree (see
 * play_history.h). It also lets a player name any turn as a save.
 *
 * - The "present branch" is the latest turn and its ancestors. Other turns have been left behind.
 * - A "jump" is a turn whose parent is not the turn played before it, as with UNDO or RESTORE.
 * - A "run" is the turns from one jump up to, but not including, the next. */
#ifndef SITE_PLAY_TIMELINE_H
#define SITE_PLAY_TIMELINE_H

#include "site/play/play.h"

struct open_play;

enum { TIMELINE_PAGE = 40, TIMELINE_NAME_BYTES = 200 };

/* One turn. A player knows it by its step. */
struct timeline_entry {
    int64_t id, step;
    int64_t parent_step; /* the step of its parent; -1 for the opening */
    bool moved;
    bool on_branch;        /* it is on the present branch */
    int64_t end, end_step; /* if not: the last turn of the branch that it is shown under */
    const char *echo;      /* null for the opening */
    struct spans reply;
    const char *room, *ended; /* the room's name as it was seen; the ending's word, or null */
};

struct timeline_save {
    const char *name;
    bool automatic;              /* it is the automatic save, which the player did not name */
    bool removable;              /* false if its name also belongs to another save */
    struct timeline_entry entry; /* `on_branch` and `end` are not filled in */
};

/* Says which page to read. Only `upto` is needed. Turns are linked only backwards, so finding one
 * by its step takes a walk from the latest. The other members save that walk for as long as no turn
 * is added. They may be zero, and are checked because they come from a URL. */
struct timeline_cursor {
    int64_t upto;   /* the step of the page's latest turn; any past the end means the end */
    int64_t from;   /* that turn's id */
    int64_t branch; /* the latest turn of the present branch that is no later than `from` */
    int64_t step;   /* the play's step when this cursor was made */

    /* These describe the run that `from` is in. */
    int64_t run_end;   /* its last turn */
    int64_t run_moved; /* 1 if it has a move after `from` that is off the present branch, or 0 */
};

struct timeline {
    const char *slug, *title, *hash, *accent; /* of its release; the accent may be null */
    int64_t step;
    struct {
        VEC_OF(struct timeline_entry);
    } entries; /* latest first; never empty */
    struct {
        VEC_OF(struct timeline_save);
    } saves;
    struct timeline_cursor here, earlier; /* `earlier.from` is 0 if this page reaches the opening */
};

struct timeline timeline_read(struct site *site, struct arena *arena, const char *id,
                              struct timeline_cursor cursor);

/* The same for a share token (see share.h), and without the saves. */
struct timeline timeline_read_shared(struct site *site, struct arena *arena, const char *token,
                                     struct timeline_cursor cursor);

/* For src/site: the same for a play whose row and release have been read, within that read. The
 * saves are left out unless the play has its `id`. */
struct timeline timeline_page(const struct open_play *play, struct timeline_cursor cursor);

/* These add and remove a save without making a turn. A name that is in use is moved to the new
 * turn. An empty or overlong name, or one save too many, raises FAULT_INPUT. */
void timeline_add_save(struct site *site, struct arena *arena, const char *id, int64_t turn,
                       const char *name);
void timeline_remove_save(struct site *site, struct arena *arena, const char *id, const char *name);

/* Whether the turn is a jump. */
bool timeline_jumps(const struct timeline_entry *entry);

#endif
