/* The binary operators, except `and` and `or`. Those are in run.c, because they short-circuit. */
#ifndef ENGINE_LANG_OPERATORS_H
#define ENGINE_LANG_OPERATORS_H

#include "engine/lang/ast.h"
#include "engine/lang/run.h"

struct value operator_apply(struct run *run, enum operator op, struct value a, struct value b);

/* Burns fuel in proportion to the size of a new text or list, and raises FAULT_STORY if it is too
 * big. Returns the value. */
struct value charge_for_value(struct run *run, struct value value);

#endif
