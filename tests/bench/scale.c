/* Measures whether a turn costs more in a large world, in a crowded one, or late in a long play.
 * Each comparison times warm turns, from the line to the commit, alternating between two plays so
 * that a busy machine slows both alike.
 *
 *     tests/bench/scale FOLDER */
#include <stdio.h>

#include "grid.h"
#include "site/play/play.h"
#include "timing.h"

enum { SMALL_SIDE = 10, WIDE_SIDE = 60, LARGE_SIDE = 317, CROWD = 1000 };
enum { WARMING_TURNS = 1200, TIMED_TURNS = 12000 };
enum { YOUNG = 10, OLD = 10000, THINGS_CHANGED = 5000 };

static struct arena permanent, scratch;

struct timed_play {
    struct site *site;
    const char *play;
    bool young; /* a new play is started before each tour */
    double times[TIMED_TURNS];
};

static struct site *site_of(const char *folder, int side, int people)
{
    struct package package = grid_build(&scratch, side, people);
    struct site *site = site_open(text_format(&permanent, "%s/%d-%d", folder, side, people), true);

    site_publish(site, &scratch, "grid", &package);
    arena_free(&scratch);
    return site;
}

static double time_turn(const struct timed_play *timed, const char *line)
{
    struct turn_result result;
    double began = timing_now();

    arena_reset(&scratch);
    play_turn(timed->site, &scratch, timed->play, PLAY_ANY_STEP, line, strlen(line),
              (struct play_options){.turn.debug = *line == ';'}, &result);

    double took = timing_now() - began;
    if (result.turn.outcome != OUTCOME_DONE && result.turn.outcome != OUTCOME_META)
        fault_raise(FAULT_STORY, "\"%s\" was %s", line, outcome_name(result.turn.outcome));
    return took;
}

static void begin(struct timed_play *timed)
{
    struct turn_result result;

    play_start(timed->site, &scratch, "grid", (struct play_options){0}, &result);
    timed->play = text_copy(&permanent, result.play);
    for (int i = 0; timed->young && i < YOUNG; i++)
        time_turn(timed, "wait");
}

/* Makes the play old. It moves THINGS_CHANGED things to the next room, well away from the tour, and
 * then repeats the tour. */
static void play_long(const struct timed_play *timed)
{
    for (int i = 0; i < THINGS_CHANGED; i++) {
        int room = i / GRID_THINGS_IN_A_ROOM;
        int x = room % WIDE_SIDE;
        int y = room / WIDE_SIDE;
        time_turn(timed, text_format(&permanent, ";move(r%03d_%03d_%c, r%03d_%03d)", x, y,
                                     'a' + i % GRID_THINGS_IN_A_ROOM, x, y + 1));
    }
    for (int i = 0; i < OLD - THINGS_CHANGED || i % GRID_TOUR_LENGTH; i++)
        time_turn(timed, grid_tour[i % GRID_TOUR_LENGTH]);
}

static void compare(const char *name, struct timed_play *base, struct timed_play *variant)
{
    struct timed_play *pair[] = {base, variant};

    for (int i = 0; i < WARMING_TURNS + TIMED_TURNS; i++) {
        int first = i / GRID_TOUR_LENGTH % 2; /* whichever goes second finds the code warm */
        if (base->young && i % GRID_TOUR_LENGTH == 0)
            begin(base);
        for (int j = 0; j < 2; j++) {
            struct timed_play *timed = pair[(first + j) % 2];
            double took = time_turn(timed, grid_tour[i % GRID_TOUR_LENGTH]);
            if (i >= WARMING_TURNS)
                timed->times[i - WARMING_TURNS] = took;
        }
    }

    double usual = timing_median(base->times, TIMED_TURNS);
    double other = timing_median(variant->times, TIMED_TURNS);
    printf("%s: %.0f us against %.0f us, %.2fx\n", name, other, usual, other / usual);
}

int main(int argc, char **argv)
{
    static struct timed_play small, large, crowded, young = {.young = true}, old;

    if (argc != 2) {
        fputs("Usage: scale FOLDER\n", stderr);
        return 2;
    }
    small.site = site_of(argv[1], SMALL_SIDE, 0);
    large.site = site_of(argv[1], LARGE_SIDE, 0);
    crowded.site = site_of(argv[1], SMALL_SIDE, CROWD);
    young.site = old.site = site_of(argv[1], WIDE_SIDE, 0);
    begin(&small);
    begin(&large);
    begin(&crowded);
    begin(&old);
    play_long(&old);

    compare("A turn at 100,489 rooms, against 100", &small, &large);
    compare("A turn with 1,000 idle characters, against none", &small, &crowded);
    compare("Turn 10,000 and after, with 5,000 things moved, against turns 11 to 22", &young, &old);

    site_close(small.site);
    site_close(large.site);
    site_close(crowded.site);
    site_close(old.site);
    arena_free(&scratch);
    arena_free(&permanent);
    return 0;
}
