/* Measures what a line costs if its meaning has to be guessed, against an ordinary turn. Each line
 * is timed from the line to the commit, warm, in a new play that has been brought to the same
 * point. The two kinds take turns, so that a busy machine slows both alike.
 *
 *     tests/bench/guessing FOLDER games/bees */
#include <stdio.h>

#include "cli/cli.h"
#include "site/play/play.h"
#include "timing.h"

enum { WARMING_ROUNDS = 5, TIMED_ROUNDS = 41, GOAL = 10 };

#define SCHOOL "south. west"
#define FORGE "south. east"
#define MENU "talk to quill"

struct timed_line {
    const char *before, *line;
    double times[TIMED_ROUNDS];
    struct turn last; /* only its outcome and `guessed` */
};

#define LINE(first, second)                                                                        \
    {                                                                                              \
        .before = (first), .line = (second)                                                        \
    }

static struct timed_line ordinary[] = {
    LINE("look", "look"),      LINE("look", "south"),      LINE("look", "examine lorry"),
    LINE("look", "inventory"), LINE("look", "wait"),       LINE("look", "talk to quill"),
    LINE(MENU, "1"),           LINE(FORGE, "take hammer"), LINE(SCHOOL, "read blackboard"),
    LINE(SCHOOL, "east"),      LINE("east", "open flask"),
};

static struct timed_line guessed[] = {
    LINE(SCHOOL, "what's written on the blackboard?"),
    LINE(SCHOOL, "sit down on the bench for a bit"),
    LINE(SCHOOL, "ok let's go back outside"),
    LINE("look", "head down to the lane"),
    LINE("look", "pop into the hut for a moment"),
    LINE("look", "what am I supposed to do?"),
    LINE("look", "have a word with the man by the lorry"),
    LINE("look", "exmaine the lrory"),
    LINE(FORGE, "ooh grab that shiny hammer"),
    LINE(FORGE, "give the anvil a good whack with the hammer"),
    LINE("south", "ooh pick some of those lovely blackberries"),
    LINE("east", "have some tea"),
    LINE("east", "have a quick look through the regulations"),
    LINE(MENU, "who is dilly?"),
    LINE(MENU, "could I maybe bring the bees along?"),
    LINE(MENU, "the second one"),
    LINE("look", "blorple the lorry"),
    LINE(FORGE, "frobnicate hammer anvil"),
    LINE(FORGE, "don't take the hammer"),
    LINE(MENU, "well I suppose the weather could be a great deal worse than it is today"),
};

static struct arena permanent, scratch;

static void time_line(struct site *site, struct timed_line *timed, int round)
{
    struct play_options options = {.seeded = true};
    struct turn_result result;

    arena_reset(&scratch);
    play_start(site, &scratch, "game", options, &result);

    const char *play = text_copy(&permanent, result.play);
    play_turn(site, &scratch, play, PLAY_ANY_STEP, timed->before, strlen(timed->before), options,
              &result);
    if (result.turn.outcome != OUTCOME_DONE)
        fault_raise(FAULT_STORY, "\"%s\" was %s", timed->before, outcome_name(result.turn.outcome));
    arena_reset(&scratch);

    double began = timing_now();
    play_turn(site, &scratch, play, PLAY_ANY_STEP, timed->line, strlen(timed->line), options,
              &result);
    if (round >= 0)
        timed->times[round] = timing_now() - began;
    timed->last = (struct turn){result.turn.outcome, .guessed = result.turn.guessed};
}

/* Sets each line's median in `times`, and returns the median of those. Leaves them sorted. */
static double median_of(struct timed_line *lines, int count, double *times)
{
    for (int i = 0; i < count; i++)
        times[i] = timing_median(lines[i].times, TIMED_ROUNDS);
    return timing_median(times, count);
}

static void print_figures(void)
{
    double ordinary_times[COUNT_OF(ordinary)];
    double guessed_times[COUNT_OF(guessed)];
    double usual = median_of(ordinary, COUNT_OF(ordinary), ordinary_times);
    double median = median_of(guessed, COUNT_OF(guessed), guessed_times);
    double worst = guessed_times[COUNT_OF(guessed) - 1];

    for (int i = 0; i < COUNT_OF(guessed); i++)
        printf("%6.2fx  %-14s %-7s  %s\n", timing_median(guessed[i].times, TIMED_ROUNDS) / usual,
               outcome_name(guessed[i].last.outcome), guessed[i].last.guessed ? "guessed" : "",
               guessed[i].line);
    printf("%d lines of plain speech, against an ordinary turn of %.0f us: median %.2fx, worst "
           "%.2fx. The goal of %dx is %s.\n",
           COUNT_OF(guessed), usual, median / usual, worst / usual, GOAL,
           worst <= GOAL * usual ? "met" : "missed");
}

int main(int argc, char **argv)
{
    struct package package;

    if (argc != 3) {
        fputs("Usage: guessing FOLDER games/bees\n", stderr);
        return 2;
    }
    if (!cli_load_game(&scratch, argv[2], &package))
        return 1;

    struct site *site = site_open(text_format(&permanent, "%s/guessing", argv[1]), true);
    site_publish(site, &scratch, "game", &package);
    for (int round = -WARMING_ROUNDS; round < TIMED_ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(guessed); i++) {
            if (i < COUNT_OF(ordinary))
                time_line(site, &ordinary[i], round);
            time_line(site, &guessed[i], round);
        }
    }
    print_figures();
    site_close(site);
    arena_free(&scratch);
    arena_free(&permanent);
    return 0;
}
