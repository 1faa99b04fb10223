/* Carries out one action, for any actor, whether it was typed, implied by the planner or tried
 * by code. In order:
 *
 * 1. Empty slots are filled from needs such as `second == noun.key`.
 * 2. The frames that apply are found (frame_match.h).
 * 3. If the verb's `means` gives another command, that is performed in place of this verb's own
 *    code and needs. Only the frames that name this verb still run around it.
 * 4. The frames' `before` code runs, and then the verb's.
 * 5. The verb's needs are met, by performing implied steps if necessary (planner.h).
 * 6. If a frame has an `instead`, the first such runs, and the action is over.
 * 7. The verb's `do` runs, and its `report` is printed.
 * 8. The frames' `after` code runs, and then that of any action that it counted as.
 *
 * A refusal at any step ends the action. What has been done by then stays done. */
#ifndef ENGINE_ACTION_PERFORM_H
#define ENGINE_ACTION_PERFORM_H

#include "engine/action/turn_context.h"

/* Returns false if the action was refused. */
bool perform(struct turn_context *ctx, struct action action);

enum counted_outcome {
    COUNTED_ALLOWED, /* the caller is to bring the effect about */
    COUNTED_REFUSED,
    COUNTED_DONE, /* a frame has dealt with it in its own way */
};

/* For a verb that is about to have another action's effect, as THROW may have that of PUT. Runs
 * the frames that name the other action: `before` and any `instead` or `do` now, and `after` when
 * the action under way has been done. The other verb's own code and needs are not used. */
enum counted_outcome perform_counted(struct turn_context *ctx, struct action other);

#endif
