/* Growing arrays of any type, in an arena. A zeroed one is empty.
 *
 *     struct points { VEC_OF(struct point); } points = {0};
 *     PUSH(arena, &points, (struct point){1, 2});
 *     EACH (point, &points)
 *         draw(point->x, point->y);
 */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include "base/arena.h"

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression)
#define VEC_OF(type)                                                                               \
    type *items;                                                                                   \
    int count, room

/* An array whose type needs no name: `VEC(struct point) corners;`. */
#define VEC(type)                                                                                  \
    struct {                                                                                       \
        VEC_OF(type);                                                                              \
    }

/* The item is evaluated while the array is being written: it must not push to the same one. */
#define PUSH(arena, vec, ...)                                                                      \
    ((vec)->items =                                                                                \
         vec_grow(arena, (vec)->items, (vec)->count, &(vec)->room, sizeof *(vec)->items),          \
     (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)

/* Points `item` at each element in turn. The array must not grow meanwhile. */
#define EACH(item, vec)                                                                            \
    for (__typeof__(*(vec)->items) *item = (vec)->items;                                           \
         item && item < (vec)->items + (vec)->count; item++)

/* Appends every element of another array. */
#define PUSH_ALL(arena, vec, other)                                                                \
    EACH (pushed_, other)                                                                          \
    PUSH(arena, vec, *pushed_)
// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression)

/* Returns a larger copy of an array, and sets *room. */
void *vec_enlarge(struct arena *arena, const void *items, int count, int *room, size_t size)
    __attribute__((returns_nonnull));

/* Returns an array with room for one more: the same, or a larger copy. */
static inline void *vec_grow(struct arena *arena, void *items, int count, int *room, size_t size)
{
    return items && count < *room ? items : vec_enlarge(arena, items, count, room, size);
}

#endif
