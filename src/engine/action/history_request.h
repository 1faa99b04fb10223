/* What a turn can only ask for, because the engine has no history. */
#ifndef ENGINE_ACTION_HISTORY_REQUEST_H
#define ENGINE_ACTION_HISTORY_REQUEST_H

enum wish {
    WISH_NONE,
    WISH_UNDO,
    WISH_SAVE,
    WISH_RESTORE,
    WISH_RESTART,
    WISH_SAVES,
    WISH_TRANSCRIPT,
};

#endif
