/* UNDO, SAVE and the like. The engine sees only one state of a play, so it cannot carry these
 * out. A turn returns one as a request, and its caller, who has the play's history, does the
 * work and reports the result through turn_announce(). */
#ifndef ENGINE_ACTION_HISTORY_REQUEST_H
#define ENGINE_ACTION_HISTORY_REQUEST_H

enum history_request {
    HISTORY_NONE,
    HISTORY_UNDO,
    HISTORY_SAVE,
    HISTORY_RESTORE,
    HISTORY_RESTART,
    HISTORY_SAVES, /* list the saves */
    HISTORY_TRANSCRIPT,
    HISTORY_MAP, /* only the caller knows whether there is a page to link to */
};

#endif
