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
    long withheld; /* by how much its limit is less than LIMIT_FUEL */
};

static inline long fuel_limit(const struct fuel *fuel)
{
    return LIMIT_FUEL - fuel->withheld;
}

/* Moves the limit, so that this many steps are left. */
static inline void fuel_allow(struct fuel *fuel, long steps)
{
    fuel->withheld = LIMIT_FUEL - fuel->burnt - steps;
}

/* For work that can stop early, and so leave fuel for what follows it. */
static inline bool fuel_is_past(const struct fuel *fuel, int percent)
{
    return fuel->burnt * 100 > fuel_limit(fuel) * percent;
}

static inline void fuel_burn(struct fuel *fuel, long steps)
{
    fuel->burnt += steps;
    if (fuel->burnt > fuel_limit(fuel))
        fault_raise(FAULT_STORY, "out of fuel: a turn may take at most %d steps", LIMIT_FUEL);
}

#endif
