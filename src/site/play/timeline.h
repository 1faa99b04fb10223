/* A play's turns, a page at a time, with their places in its tree; and names for them. */
#ifndef SITE_PLAY_TIMELINE_H
#define SITE_PLAY_TIMELINE_H

#include "site/play/play.h"

enum { TIMELINE_PAGE = 40, TIMELINE_NAME_BYTES = 200 };

/* One turn. A player knows it by its step. */
struct timeline_entry {
    int64_t id, step;
    int64_t parent_step; /* of the turn that it goes on from; -1 for the opening */
    bool moved;
    bool on_branch;        /* the play's latest state descends from it */
    int64_t end, end_step; /* if it does not: the last turn of the branch that it is shown with */
    const char *echo;      /* null for the opening */
    struct spans reply;
    const char *room, *ended; /* the room's name as it was seen; the ending's word, or null */
};

struct timeline_save {
    const char *name;
    bool automatic;              /* the place last left, which the player did not name */
    bool removable;              /* false if its name would remove another save */
    struct timeline_entry entry; /* `on_branch` and `end` are not filled in */
};

/* Says which page to read. Turns are linked only backwards, so finding one by its step means a walk
 * from the latest. The rest of a bookmark spares that walk for as long as the play stands still; it
 * may be zero, and is not trusted. */
struct timeline_cursor {
    int64_t upto;   /* the step of the page's latest turn; one past the end means the end */
    int64_t from;   /* that turn's id */
    int64_t branch; /* the latest turn, no later than that, which is on the branch */
    int64_t step;   /* the play's, when these were so */

    /* A run is the turns from one leap up to the next. These are of the run that `from` is in. */
    int64_t run_end;   /* its last turn */
    int64_t run_moved; /* 1 if it has a move after `from` that is off the branch, or else 0 */
};

struct timeline {
    const char *slug, *title, *hash, *accent; /* of its release; the accent may be null */
    int64_t step;
    struct {
        VEC_OF(struct timeline_entry);
    } entries; /* latest first, and never none */
    struct {
        VEC_OF(struct timeline_save);
    } saves;
    struct timeline_cursor here, earlier; /* `earlier.from` is 0 if this page reaches the opening */
};

struct timeline timeline_read(struct site *site, struct arena *arena, const char *play,
                              struct timeline_cursor cursor);

/* The same by a pass (see share.h), and without the saves. */
struct timeline timeline_read_shared(struct site *site, struct arena *arena, const char *pass,
                                     struct timeline_cursor cursor);

/* Neither of these is a turn. A name that is in use is moved; one that is unfit, or one too many,
 * raises FAULT_INPUT. */
void timeline_add_save(struct site *site, struct arena *arena, const char *play, int64_t turn,
                       const char *name);
void timeline_remove_save(struct site *site, struct arena *arena, const char *play,
                          const char *name);

/* Whether a turn goes on from some other than the one before it, as that of an UNDO does. */
bool timeline_jumps(const struct timeline_entry *entry);

#endif
