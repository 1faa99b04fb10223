/* Reading a game's code: the language's reader, given the game's names and the built-ins. */
#ifndef ENGINE_ACTION_COMPILE_CODE_H
#define ENGINE_ACTION_COMPILE_CODE_H

#include "engine/game/game.h"

/* How the checker hears of faults. Offsets are bytes into the code's text. */
struct compile_hooks {
    void *context;
    bool (*is_thing)(void *context, const char *id);
    void (*unknown)(void *context, size_t offset, enum name_kind kind, const char *name);
    void (*fault)(void *context, size_t offset, const char *message);
};

/* Reads the code into `arena`, checking every name and every command in a try(). The game needs
 * only its attributes, variables, directions, functions, messages, verbs and words. */
bool compile_code(struct arena *arena, struct game *game, struct code *code,
                  const struct compile_hooks *checker);

/* Reads code that was checked when the game was built, unless that has been done already. */
void compile_once(struct arena *arena, struct game *game, struct code *code);

struct strings builtin_names(struct arena *arena);

#endif
