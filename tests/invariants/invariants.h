/* What must be true after every turn, whatever was typed. These are worked out from the state and
 * the prose alone, and call none of the library's functions. */
#ifndef TESTS_INVARIANTS_H
#define TESTS_INVARIANTS_H

#include "observed_play.h"

struct invariant {
    const char *name;

    /* Says what is wrong with the turn that has just been played, or gives null. */
    const char *(*check)(struct observed_play *play);

    /* A line that breaks it at the start of the story. If play cannot, `damage` does, afterwards.
     */
    const char *planted;
    void (*damage)(struct observed_play *play);
};

extern const struct invariant invariants[];
extern const int invariant_count;

#endif
