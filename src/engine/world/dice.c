/* A roll is a hash of the play's seed and the number of rolls so far, so those two are all the
 * state. */
#include "engine/world/dice.h"

#include "engine/world/world_internal.h"

enum { SEEDS = 999999937 };

/* The finishing step of the SplitMix64 generator. */
static uint64_t mix(uint64_t bits)
{
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

void dice_seed(struct world *world, uint64_t seed)
{
    thing_set(world, world_globals(world), KEY_SEED, value_int((int)(mix(seed) % SEEDS)));
}

/* The inverse of mix(). Its multipliers are the inverses of those there, modulo 2 to the 64. */
static uint64_t unmix(uint64_t bits)
{
    bits = (bits ^ (bits >> 31) ^ (bits >> 62)) * 0x319642B2D24D8EC3U;
    bits = (bits ^ (bits >> 27) ^ (bits >> 54)) * 0x96DE1B173F119089U;
    return (bits ^ (bits >> 30) ^ (bits >> 60)) - 0x9E3779B97F4A7C15U;
}

uint64_t dice_seed_of(struct world *world)
{
    uint64_t mixed = (uint64_t)thing_int(world, world_globals(world), KEY_SEED);

    while (unmix(mixed) > INT64_MAX)
        mixed += SEEDS;
    return unmix(mixed);
}

uint64_t dice_peek(struct world *world, uint64_t occasion, uint64_t sides)
{
    uint64_t seed = (uint64_t)thing_int(world, world_globals(world), KEY_SEED);

    return mix(mix(seed) ^ mix(occasion)) % sides;
}

uint64_t dice_roll(struct world *world, uint64_t sides)
{
    struct thing *turn_state = world_turn_state(world);
    int rolls = thing_int(world, turn_state, KEY_ROLLS);

    dice_note_use(world);
    thing_set(world, turn_state, KEY_ROLLS, value_int(rolls % INT32_MAX + 1));
    return dice_peek(world, ~(uint64_t)rolls, sides);
}

void dice_note_use(struct world *world)
{
    world->dice_uses++;
}

long dice_uses(const struct world *world)
{
    return world->dice_uses;
}
