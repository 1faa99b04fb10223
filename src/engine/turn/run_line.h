/* Playing one line: each of its commands in turn, until one is refused or not understood. */
#ifndef ENGINE_TURN_RUN_LINE_H
#define ENGINE_TURN_RUN_LINE_H

#include "engine/turn/choose_reading.h"
#include "engine/turn/turn.h"

/* Sets the turn's outcome and reason, and whether it moved. */
void line_run(struct turn_context *ctx, const char *line, struct turn *turn);

/* Describes the player's surroundings if they are not those last shown. */
void line_show_changes(struct turn_context *ctx);

/* A command that needs no parsing, because its action and its nouns are already chosen. */
struct parsed_command {
    struct decision choice;

    /* Called after the action and before time passes, with the mark of the action's last noun.
     * Returning false abandons the turn there. It must do so if the action has set an override or
     * a history request, since those need a typed line. */
    bool (*goes_on)(void *context, const struct mark *before_last);
    void *context;
};

/* Plays such a command in place of a line. Returns false if the turn was abandoned. */
bool line_run_parsed(struct turn_context *ctx, const struct parsed_command *command,
                     struct turn *turn);

#endif
