/* The binary operators, except `and` and `or`. Those are in run.c, because they short-circuit. */
#ifndef ENGINE_LANG_OPERATORS_H
#define ENGINE_LANG_OPERATORS_H

#include "engine/lang/ast.h"
#include "engine/lang/run.h"

struct value operator_apply(struct run *run, enum operator op, struct value a, struct value b);

/* Burns fuel in proportion to the size of a new text or list, and raises FAULT_STORY if it is too
 * big. Returns the value. */
struct value charge_for_value(struct run *run, struct value value);

/* A value made ready to be a key: a text is filled in. */
struct value operator_key(struct run *run, struct value key);

/* Makes a map from a list of keys and values in turn. */
struct value operator_map(struct run *run, struct value list);

/* whole[key]; and a copy of the whole in which whole[key][key]… is the value. The keys come from
 * operator_key(). `nothing` counts as an empty map. */
struct value operator_entry(struct run *run, struct value whole, struct value key);
struct value operator_with_entry(struct run *run, struct value whole, struct values keys,
                                 struct value value);

#endif
