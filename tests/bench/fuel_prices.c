/* Measures how long one turn can hold up a worker, which shows whether each fuel price is right.
 * Each kind of work is repeated as often as the fuel allows, and again until the fuel runs out. The
 * turn is timed from the line to the commit, against an ordinary turn of A Word with the Bees.
 *
 *     tests/bench/fuel-prices FOLDER */
#include <stdio.h>

#include "base/limits.h"
#include "compiler/compile.h"
#include "grid.h"
#include "site/play/play.h"
#include "timing.h"

enum { SIDE = 100, CROWDED_THINGS = 500, MAX_REPEATS = 1000 * 1000, ROUNDS = 9 };

static struct arena permanent, scratch;
static struct site *site;
static double ordinary_time; /* an ordinary turn, as last timed */

/* In each, `r` is a room of the grid, and NEXT_ROOM moves it on. */
#define NEXT_ROOM "r = destination(r, 'east') if not r then w = destination(w, 'south') r = w end "

static const struct {
    const char *name, *code;
} fragments[] = {
    {"counting", ""},
    {"arithmetic", "let x = sqrt(n * 7 / 3)"},
    {"lists", "let x = [for y in h if y > 0] + h"},
    {"texts", "let x = '{= n} {the player} {one of}a{or}b{end}'"},
    {"printing", "say('A line of prose, which tells of a red ball and a blue cube.')"},
    {"naming", "say('{The r050_050_a} {are} near {a r050_050_b}.')"},
    {"linking", "say('[[a|r050_050_a]] [[b|r050_050_a]] [[c|r050_050_a]] [[d|r050_050_a]]')"},
    {"finding names", "say('red ball red ball red ball red ball red ball red ball red ball')"},
    {"short paragraphs", "say('a') paragraph()"},
    {"growing a list", "t = t + [n]"},
    {"storing lists", "r050_050_a.knows = h + [n]"},
    {"making maps", "let x = [for y in h give y + n => y]"},
    {"growing a map", "if n == 1 then t = [=>] end t[n] = n"},
    {"storing maps", "r050_050_a.knows = [for y in h give y => n]"},
    {"ranges", "let x = range(1, 1000)"},
    {"sorting", "let x = sorted(h)"},
    {"sorting texts", "let x = sorted(['Émile', 'Zoë', 'anna', 'Björn', 'Çelik', 'dora'])"},
    {"splitting", "let x = join(split('A line of prose, which tells of a red ball.', ''))"},
    {"changing case", "let x = upper('Une ligne de prose, à propos d’un ballon écarlate.')"},
    {"searching texts", "let x = position('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 'aaaaaaab')"},
    {"listing a kind", "let x = every(room)"},
    {"relating", NEXT_ROOM "relate('linked', w, r)"},
    {"following a relation",
     NEXT_ROOM "relate('linked', w, r) let x = route_through('linked', w, player)"},
    {"pronouns", "let x = pronoun_means('it')"},
    {"reading what was typed", "let x = typed('a long and very unlikely word or two')"},
    {"changing", "r050_050_a.handled = not r050_050_a.handled"},
    {"moving", "move(r050_050_a, player) move(r050_050_a, here)"},
    {"dice", "let x = random(1, 6)"},
    {"scope", "let x = in_view()"},
    {"matching", "let x = match('red ball', r050_050_a)"},
    {"looking", "look_around()"},
    {"commands", "try('wait')"},
    {"plans", "try('take r050_050_a') try('drop r050_050_a')"},
    {"fetching rooms", NEXT_ROOM},
    {"fetching things", NEXT_ROOM "for x in contents(r) do let y = x.portable end"},
    {"changing far things", NEXT_ROOM "for x in contents(r) do x.handled = true end"},
    {"moving far things", NEXT_ROOM "for x in contents(r) do move(x, r000_099) end"},
};

/* Long command lines: a prefix, and the text that is repeated after it. */
static const char *const lines[][2] = {
    {"take ", "box and "}, {"give ", "small box "},
    {"put ", "box in "},   {"", "take all. drop all. "},
    {"", "x all. "},       {"", "put all in any box. "},
    {"", "look. "},        {"tkae ", "bxo smlal "},
    {"", "box, "},         {"use ", "box on "},
    {"go to ", "small "},  {"take all ", "except box "},
};

static const char *start(const char *slug)
{
    struct turn_result result;

    play_start(site, &scratch, slug, (struct play_options){0}, &result);
    return text_copy(&permanent, result.play);
}

static double time_turn(const char *play, const char *line, enum outcome *outcome)
{
    struct turn_result result;
    double began = timing_now();

    play_turn(site, &scratch, play, PLAY_ANY_STEP, line, strlen(line),
              (struct play_options){.turn.debug = true}, &result);
    *outcome = result.turn.outcome;
    arena_reset(&scratch);
    return timing_now() - began;
}

/* The line's median time, as a multiple of an ordinary turn's. Each round uses a new play. */
static double cost_of(const char *slug, const char *line)
{
    static const char *const walk[] = {
        "examine quill", "east",       "examine regulations", "west", "south", "take blackberries",
        "west",          "take bench", "inventory",           "east", "south", "look",
    };
    double costly[ROUNDS];
    double ordinary[ROUNDS * COUNT_OF(walk)];
    enum outcome outcome = OUTCOME_DONE;

    for (int round = 0; round < ROUNDS; round++) {
        costly[round] = time_turn(start(slug), line, &outcome);

        const char *play = start("bees");
        for (int i = 0; i < COUNT_OF(walk); i++)
            ordinary[round * COUNT_OF(walk) + i] = time_turn(play, walk[i], &outcome);
    }
    ordinary_time = timing_median(ordinary, COUNT_OF(ordinary));
    return timing_median(costly, ROUNDS) / ordinary_time;
}

static const char *repeated(const char *code, int times)
{
    return text_format(&permanent,
                       ";let t = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] let h = t+t+t+t+t+t+t+t+t+t "
                       "let n = 0 let w = r000_000 let r = w "
                       "for a in h do for b in h do for c in h do "
                       "n = n + 1 if n > %d then return end %s end end end",
                       times, code);
}

/* Finds by bisection, to within 2%, how many repeats the fuel allows. */
static int max_repeats(const char *code)
{
    int fits = 0;

    for (int fails = MAX_REPEATS; fails - fits > 1 + fits / 50;) {
        int middle = fits + (fails - fits) / 2;
        enum outcome outcome = OUTCOME_DONE;
        time_turn(start("grid"), repeated(code, middle), &outcome);
        *(outcome == OUTCOME_ERROR ? &fails : &fits) = middle;
    }
    if (!fits)
        fault_raise(FAULT_STORY, "this is faulty: %s", code);
    return fits;
}

static void publish(const char *slug, struct source_files files)
{
    struct package package = {0};

    if (!compile_files(&scratch, &files, &package, &(struct diagnostics){0}))
        fault_raise(FAULT_STORY, "%s does not build", slug);
    site_publish(site, &scratch, slug, &package);
}

static void publish_crowded_room(void)
{
    static const char *const adjectives[] = {"small", "red", "old",   "tin",
                                             "and",   "in",  "north", "on"};
    struct buffer story = {.arena = &scratch};
    struct source_files files = {0};

    buffer_add(&story, "story: {title: T, start: hall}\nrooms: {hall: {}}\nthings:\n");
    for (int i = 0; i < CROWDED_THINGS; i++) {
        buffer_format(&story, "  box_%d: {location: hall, name: a", i);
        for (int bit = 0; bit < COUNT_OF(adjectives); bit++)
            buffer_format(&story, " %s", i >> bit & 1 ? adjectives[bit] : "");
        buffer_add(&story, " box, is: [portable, container, supporter, openable, open]}\n");
    }
    PUSH(&scratch, &files,
         (struct source_file){"story.yaml", buffer_text(&story), story.length, false});
    publish("crowded", files);
}

static void print_cost(const char *name, double cost, double *worst)
{
    printf("  %s: %.0fx\n", name, cost);
    *worst = cost > *worst ? cost : *worst;
}

int main(int argc, char **argv)
{
    double worst = 0;

    if (argc != 2) {
        fputs("Usage: fuel-prices FOLDER\n", stderr);
        return 2;
    }

    struct package grid = grid_build(&scratch, SIDE, 0);
    site = site_open(text_format(&permanent, "%s/fuel-prices", argv[1]), true);
    site_publish(site, &scratch, "grid", &grid);
    publish("bees", story_embedded_files(&scratch, "games/bees"));
    publish_crowded_room();
    for (int i = 0; i < COUNT_OF(fragments); i++) {
        int times = max_repeats(fragments[i].code);
        double within = cost_of("grid", repeated(fragments[i].code, times));
        double past = cost_of("grid", repeated(fragments[i].code, MAX_REPEATS));
        print_cost(text_format(&permanent, "%s, %d times", fragments[i].name, times),
                   within > past ? within : past, &worst);
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        struct buffer line = {.arena = &permanent};
        buffer_add(&line, lines[i][0]);
        while (line.length + strlen(lines[i][1]) + strlen("box") <= LIMIT_COMMAND_BYTES)
            buffer_add(&line, lines[i][1]);
        buffer_add(&line, "box");
        print_cost(text_format(&permanent, "\"%.30s...\" among 500 boxes", buffer_text(&line)),
                   cost_of("crowded", buffer_text(&line)), &worst);
    }
    printf("The costliest of these turns, against an ordinary one of %.0f us: %.0fx\n",
           ordinary_time, worst);

    site_close(site);
    arena_free(&scratch);
    arena_free(&permanent);
    return 0;
}
