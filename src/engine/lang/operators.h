/* What the operators do, but for `and` and `or`, which may not look at their right side. */
#ifndef ENGINE_LANG_OPERATORS_H
#define ENGINE_LANG_OPERATORS_H

#include "engine/lang/ast.h"
#include "engine/lang/run.h"

struct value operator_apply(struct run *run, enum operator op, struct value a, struct value b);

/* Pays for a text or a list that has just been made, and refuses one that is too big. */
struct value charge_for_value(struct run *run, struct value value);

#endif
