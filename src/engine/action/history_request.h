/* What a turn can only ask for, because the engine has no history. */
#ifndef ENGINE_ACTION_HISTORY_REQUEST_H
#define ENGINE_ACTION_HISTORY_REQUEST_H

enum history_request {
    HISTORY_NONE,
    HISTORY_UNDO,
    HISTORY_SAVE,
    HISTORY_RESTORE,
    HISTORY_RESTART,
    HISTORY_SAVES,
    HISTORY_TRANSCRIPT,
};

#endif
