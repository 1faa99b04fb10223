/* Carrying out an action, for any actor, whether it was typed, implied or tried by code. */
#ifndef ENGINE_ACTION_PERFORM_H
#define ENGINE_ACTION_PERFORM_H

#include "engine/action/turn_context.h"

/* False if it was refused. */
bool perform(struct turn_context *ctx, struct action action);

#endif
