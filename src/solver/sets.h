/* The small containers that a search lives on: sets of 64-bit keys, and rows of bits. */
#ifndef SOLVER_SETS_H
#define SOLVER_SETS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

/* Keys, each with a number. A zeroed one is empty. */
struct key_set {
    struct key_slot *slots;
    size_t count, room;
};

/* The key's number, which is 0 if the key is new. Good until the next call. */
int *key_set_at(struct arena *arena, struct key_set *set, uint64_t key);

/* Adds a key, and says whether it was new. */
bool key_set_add(struct arena *arena, struct key_set *set, uint64_t key);

/* One key from two. The order counts. */
static inline uint64_t hash_mix(uint64_t key, uint64_t more)
{
    key = (key * 0x9E3779B97F4A7C15U + more + 1) * 0xBF58476D1CE4E5B9U;
    return key ^ (key >> 29);
}

static inline size_t bits_size(int count)
{
    return (size_t)count / 8 + 1;
}

static inline bool bits_have(const unsigned char *bits, int bit)
{
    return bits[bit / 8] >> bit % 8 & 1;
}

/* The first of `count` bits that is in `bits` but not in `known`, or -1. */
static inline int bits_first_new(const unsigned char *bits, const unsigned char *known, int count)
{
    for (int bit = 0; bit < count; bit++)
        if (bits_have(bits, bit) && !bits_have(known, bit))
            return bit;
    return -1;
}

static inline void bits_set(unsigned char *bits, int bit)
{
    bits[bit / 8] |= (unsigned char)(1U << bit % 8);
}

#endif
