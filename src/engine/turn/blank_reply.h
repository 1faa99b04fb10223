/* Keeps a reply from being blank. It is blank if it has nothing in it but echoes of the line, such
 * as "(the brass key)", and what other people did of their own accord. A dialogue's menu is no
 * answer either, but a question that the line led to is. */
#ifndef ENGINE_TURN_BLANK_REPLY_H
#define ENGINE_TURN_BLANK_REPLY_H

#include "engine/action/turn_context.h"

/* If the prose so far is blank, adds a sentence after any echoes: that someone is waiting for the
 * player to speak, that nothing happened if the line `failed`, or else that it is done. */
void blank_reply_fill(struct turn_context *ctx, bool failed);

#endif
