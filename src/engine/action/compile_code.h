/* Compiles a piece of a story's code: runs the language's parser, and resolves each name against
 * the game's definitions and the built-ins. */
#ifndef ENGINE_ACTION_COMPILE_CODE_H
#define ENGINE_ACTION_COMPILE_CODE_H

#include "engine/game/game.h"

/* What the compiler needs for code that has not been checked: a test for the ids of things, and
 * two ways to report an error. Offsets are in bytes, from the start of the code's text. */
struct compile_hooks {
    void *context;
    bool (*is_thing)(void *context, const char *id);
    void (*unknown)(void *context, size_t offset, enum name_kind kind, const char *name);
    void (*fault)(void *context, size_t offset, const char *message);
};

/* Compiles into `arena`, checking every name and every command in a try(). Returns false if
 * there was an error. The game may be partly built: it needs only its attributes, variables,
 * directions, functions, messages, verbs and words. */
bool compile_code(struct arena *arena, struct game *game, struct code *code,
                  const struct compile_hooks *hooks);

/* Compiles code that was checked when the game was built, unless it is compiled already. */
void compile_once(struct arena *arena, struct game *game, struct code *code);

#endif
