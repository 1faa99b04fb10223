/* Built-ins for numbers and dice. */
#include "engine/action/builtins.h"
#include "engine/english/inflect.h"
#include "engine/world/dice.h"

static int64_t floor_of(int64_t number)
{
    return number / NUMBER_ONE - (number % NUMBER_ONE < 0);
}

static struct value whole_number(int64_t whole)
{
    int64_t number = 0;

    if (__builtin_mul_overflow(whole, NUMBER_ONE, &number))
        fault_raise(FAULT_STORY, "overflow: numbers must stay within nine million million");
    return value_number(number);
}

static struct value round_down(struct run *run, const struct value *args)
{
    (void)run;
    return whole_number(floor_of(args[0].number));
}

static struct value square_root(struct run *run, const struct value *args)
{
    int64_t number = args[0].number;
    int64_t scale = 1;

    fuel_burn(run->fuel, 10);
    if (number < 0)
        fault_raise(FAULT_STORY, "sqrt() needs a number that is not negative");

    /* Scaling a large number to full precision would overflow, so its root gets fewer decimal
     * places. */
    while (number > INT64_MAX / (NUMBER_ONE / (scale * scale)))
        scale *= 10;
    return value_number((int64_t)integer_sqrt((uint64_t)(number * (NUMBER_ONE / (scale * scale)))) *
                        scale);
}

/* The least or the greatest of two numbers, or of a list of them. */
static struct value extreme(struct run *run, const struct value *args, bool most)
{
    bool listed = args[0].type == VALUE_LIST && args[1].type == VALUE_NOTHING;
    const struct value *numbers = listed ? args[0].items : args;
    int count = listed ? args[0].count : 2;
    struct value best = NOTHING;

    fuel_burn(run->fuel, count / 4);
    for (int i = 0; i < count; i++) {
        if (numbers[i].type != VALUE_NUMBER)
            fault_raise(FAULT_STORY, "%s() needs a number, and was given %s", most ? "max" : "min",
                        value_type_name(numbers[i].type));
        if (!i || (most ? numbers[i].number > best.number : numbers[i].number < best.number))
            best = numbers[i];
    }
    return best;
}

static struct value least(struct run *run, const struct value *args)
{
    return extreme(run, args, false);
}

static struct value greatest(struct run *run, const struct value *args)
{
    return extreme(run, args, true);
}

static struct value in_words(struct run *run, const struct value *args)
{
    int whole = number_to_int(args[0].number);

    return value_equal(args[0], value_int(whole)) ? value_text(inflect_count(run->arena, whole))
                                                  : args[0];
}

static struct value chance(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    int64_t roll =
        ctx->rigged ? ctx->roll * NUMBER_ONE : (int64_t)dice_roll(ctx->world, 100 * NUMBER_ONE);

    return value_truth(roll < args[0].number);
}

static struct value random_between(struct run *run, const struct value *args)
{
    int64_t low = -floor_of(-args[0].number);
    int64_t high = floor_of(args[1].number);

    if (low > high)
        fault_raise(FAULT_STORY, "random() has no whole number from %s to %s",
                    number_text(run->arena, args[0].number),
                    number_text(run->arena, args[1].number));
    return whole_number(low + (int64_t)dice_roll(ctx_of(run)->world, (uint64_t)(high - low + 1)));
}

const struct builtin builtins_of_values[] = {
    {"floor", "n", 0, round_down, STATE_NONE, STATE_NONE},
    {"sqrt", "n", 0, square_root, STATE_NONE, STATE_NONE},
    {"min", "an", 1, least, STATE_NONE, STATE_NONE},
    {"max", "an", 1, greatest, STATE_NONE, STATE_NONE},
    {"in_words", "n", 0, in_words, STATE_NONE, STATE_NONE},
    {"chance", "n", 0, chance, STATE_DICE, STATE_DICE},
    {"random", "nn", 0, random_between, STATE_DICE, STATE_DICE},
    {0},
};
