/* Repairs a command that has no complete reading as it was typed. These are tried in order,
 * until one gives it such a reading:
 *
 * 1. Dropping courtesies, quotation marks and adverbs, which do not change what is meant.
 * 2. Rephrasing it (parser/rephrase.h).
 * 3. Putting "room" for the name of the room.
 * 4. Correcting typos, unless the unknown words are scenery in the prose. A correction is played
 *    only if it is the single best one and its verb is not `drastic`. Otherwise the best are
 *    only suggested.
 *
 * Steps 3 and 4 are skipped if the command merely lacks a slot, since the player can be asked
 * for that. */
#ifndef ENGINE_TURN_REPAIR_COMMAND_H
#define ENGINE_TURN_REPAIR_COMMAND_H

#include "engine/turn/understand_command.h"

/* Replaces the parser and the parse in `meant` if a repair works. Otherwise it may set `scenery`
 * or add suggestions. */
void repair(struct turn_context *ctx, struct understanding *meant);

#endif
