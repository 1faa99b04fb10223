/* The functions that are written in C. They are primitives: none does a verb's work. */
#ifndef ENGINE_ACTION_BUILTINS_H
#define ENGINE_ACTION_BUILTINS_H

#include "engine/action/turn_context.h"

/* Each table ends with a null name, and the list of them with a null. Every entry declares the
 * kinds of state that it reads and writes; if it does not, no story that calls it gets a proof. */
extern const struct builtin builtins_of_world[], builtins_of_values[], builtins_of_story[],
    builtins_of_time[], builtins_of_commands[], builtins_of_pictures[];
extern const struct builtin builtins_of_characters[]; /* which people/ supplies */
extern const struct builtin *const builtin_tables[];

const struct builtin *builtin_named(const char *name);

/* An argument as a thing, or null; as plain words, or null. */
struct thing *builtin_thing(struct run *run, struct value argument);
const char *builtin_text(struct run *run, struct value argument);

/* A literal command as an action of the actor's. */
struct action builtin_action(struct run *run, struct value text);

struct value builtin_result(const struct thing *thing);

#endif
