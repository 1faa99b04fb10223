/* Arena allocation: memory is allocated in small amounts, and freed all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>
#include <string.h>

/* A zeroed arena is ready to use, and has no limit. */
struct arena {
    struct arena_block *block;
    size_t held;  /* bytes taken from the system */
    size_t limit; /* the most that it may hold, or 0 */
};

/* The end of the fault's message when it is the arena's limit that was passed. Callers look for it
 * to tell that case from the system's running out of memory. */
#define ARENA_LIMIT_MESSAGE "MB of memory allowed"

/* Zeroed and aligned for any type. Never null: raises FAULT_UNAVAILABLE instead. */
void *arena_alloc(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* Frees every allocation, but keeps one block for reuse. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#define NEW(arena, type) ((type *)arena_alloc(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count), sizeof(type)))

/* A pointer to a copy of a struct, which is evaluated once: CLONE(arena, (struct point){1, 2}). */
#define CLONE(arena, ...)                                                                          \
    ((__typeof__(__VA_ARGS__) *)memcpy(arena_alloc(arena, 1, sizeof(__VA_ARGS__)),                 \
                                       (__typeof__(__VA_ARGS__)[]){__VA_ARGS__},                   \
                                       sizeof(__VA_ARGS__)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

#endif
