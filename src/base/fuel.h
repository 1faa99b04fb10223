/* Fuel: a count of the steps of work that a turn has done. Running code, parsing, printing and
 * loading things all add to it, and a turn that passes LIMIT_FUEL is abandoned. It stands in for a
 * timeout, but gives the same result on every machine. */
#ifndef BASE_FUEL_H
#define BASE_FUEL_H

#include "base/fault.h"
#include "base/limits.h"

/* A zeroed one has all its fuel left. */
struct fuel {
    long burnt;
};

static inline void fuel_burn(struct fuel *fuel, long steps)
{
    fuel->burnt += steps;
    if (fuel->burnt > LIMIT_FUEL)
        fault_raise(FAULT_STORY, "out of fuel: a turn may take at most %d steps", LIMIT_FUEL);
}

#endif
