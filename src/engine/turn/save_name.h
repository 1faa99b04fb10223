/* The name that a player gives to SAVE or RESTORE. */
#ifndef ENGINE_TURN_SAVE_NAME_H
#define ENGINE_TURN_SAVE_NAME_H

#include "engine/turn/understand_command.h"

/* The parser ends a command at a full stop, and takes "game" in SAVE GAME 1 for part of the verb. A
 * name must lose neither. So if the command that was just obeyed has asked to save or restore under
 * its TEXT, this makes the name the whole of the line after the verb. Nothing after such a command
 * is played in any case. */
void save_name_extend(struct turn_context *ctx, const struct understanding *meant);

#endif
