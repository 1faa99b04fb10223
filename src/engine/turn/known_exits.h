/* What the player knows of rooms and their exits: all that a map may show, or a walk rely on.
 *
 * It is worked out from the marks that play leaves anyway, so it costs a turn nothing, and UNDO
 * takes it back. No room's contents are read, unless an exit's own condition asks for them. */
#ifndef ENGINE_TURN_KNOWN_EXITS_H
#define ENGINE_TURN_KNOWN_EXITS_H

#include "engine/action/turn_context.h"

enum exit_knowledge {
    EXIT_UNKNOWN,    /* for all that the player can tell, there is no such exit */
    EXIT_UNEXPLORED, /* it leads where they have not been, or is barred for now */
    EXIT_EXPLORED,   /* it leads to a room that they have been in */
};

/* The room with this id, if there is one and the player has been in it. */
struct thing *known_room(struct world *world, const char *id);

/* Null for a room that the player has only stood in, in the dark. */
const char *known_room_name(struct world *world, const struct thing *room);

/* Of a room that the player has been in. Changes nothing; a faulty condition hides its exit. */
enum exit_knowledge known_exit(struct turn_context *ctx, const struct thing *room,
                               const struct exit *exit);

#endif
