/* Plays story.yaml at random, and checks the invariants after every turn. Each seed is one play
 * from the start. A failure is cut down to a few lines, which `lamplight play --debug --seed 1`
 * repeats.
 *
 *     LAMPLIGHT_INVARIANT_TURNS=1000000 LAMPLIGHT_INVARIANT_SEED=1 tests/invariants/invariants
 *
 * Given lines as arguments, it plays and checks only those. */
#include "invariants.h"
#include "random_commands.h"

#include <stdio.h>
#include <stdlib.h>

#include "compiler/compile.h"

enum { DEFAULT_TURNS = 4000, TURNS_A_PLAY = 200, OPENING_LINES = 12 };
enum { MOST_FAILURES = 25, WORDS_OF_A_KIND = 4 };

struct failure {
    const struct invariant *invariant; /* null if all hold */
    const char *detail;
};

struct run_counts {
    long turns, changed, by_others, failures;
    struct dict kinds; /* of the failures that have been shown */
    struct dict verbs; /* those that someone has carried out or been refused */
};

static struct arena memory;

static struct failure first_failure(struct observed_play *play)
{
    for (int i = 0; i < invariant_count; i++) {
        const char *detail = invariants[i].check(play);
        if (detail)
            return (struct failure){&invariants[i], detail};
    }
    return (struct failure){0};
}

/* Plays lines from the start, up to the first failure, and drops any that come after that. */
static struct failure replay(struct observed_play *play, struct strings *lines, bool shown)
{
    play_restart(play);
    for (int i = 0; i < lines->count; i++) {
        play_line(play, lines->items[i]);
        if (shown)
            printf("  > %s\n    %s\n", lines->items[i],
                   text_join(&play->arena,
                             CLONE(&play->arena, text_split(&play->arena, play->reply, "\n")),
                             " "));

        struct failure failure = first_failure(play);
        if (failure.invariant) {
            lines->count = i + 1;
            return failure;
        }
        play_store(play);
    }
    return (struct failure){0};
}

/* Leaves out ever shorter runs of lines, so long as the same invariant still fails. */
static void shorten(struct observed_play *play, struct strings *lines, const struct invariant *same)
{
    for (int length = lines->count / 2; length > 0; length = length * 2 / 3) {
        for (int end = lines->count - 1; end > 0; end -= length) {
            struct strings fewer = {0};
            for (int i = 0; i < lines->count; i++)
                if (i >= end || i < end - length)
                    PUSH(&memory, &fewer, lines->items[i]);
            if (fewer.count < lines->count && replay(play, &fewer, false).invariant == same)
                *lines = fewer;
        }
    }
}

static bool show_replay(struct observed_play *play, struct strings *lines)
{
    struct failure failure = replay(play, lines, true);

    if (failure.invariant)
        printf("  FAILED \"%s\": %s\n\n", failure.invariant->name, failure.detail);
    fflush(stdout);
    return !failure.invariant;
}

/* Of failures whose details begin with the same few words, only the first is shown. */
static void report(struct observed_play *play, struct run_counts *counts, int seed,
                   struct strings *lines, struct failure failure)
{
    struct strings words = text_split(&play->arena, failure.detail, " ");

    words.count = words.count < WORDS_OF_A_KIND ? words.count : WORDS_OF_A_KIND;

    const char *kind = text_join(&memory, &words, " ");
    counts->failures++;
    if (dict_find(&counts->kinds, kind))
        return;
    dict_put(&memory, &counts->kinds, kind, NULL);
    shorten(play, lines, failure.invariant);
    printf("Seed %d: %s\n", seed, text_join(&memory, lines, "|"));
    show_replay(play, lines);
}

static void count_turn(const struct observed_play *play, struct run_counts *counts)
{
    bool changed = false;
    bool by_other = false;

    EACH (event, &play->ctx->events) {
        bool effective = event->done && event->ended > event->action.began;
        changed |= effective;
        by_other |=
            effective && !text_equal(event->action.slots[ROLE_ACTOR].id, play->ctx->player->id);
        dict_put(&memory, &counts->verbs, event->action.verb->name, NULL);
    }
    counts->turns++;
    counts->changed += changed;
    counts->by_others += by_other;
}

static void play_seed(struct command_source *source, struct run_counts *counts, int seed)
{
    struct observed_play *play = source->play;
    struct arena typed = {0};
    struct strings lines = {0};

    commands_seed(source, seed);
    play_restart(play);
    for (int i = 0; i < OPENING_LINES + TURNS_A_PLAY && !state_ending(play->world); i++) {
        const char *line = i < OPENING_LINES ? commands_opening(source, i) : commands_next(source);
        PUSH(&typed, &lines, text_copy(&typed, line));
        play_line(play, line);
        if (i >= OPENING_LINES)
            count_turn(play, counts);

        struct failure failure = first_failure(play);
        if (failure.invariant) {
            report(play, counts, seed, &lines, failure);
            break;
        }
        play_store(play);
    }
    arena_free(&typed);
}

static bool planted_faults_are_found(struct observed_play *play)
{
    bool found = true;

    for (int i = 0; i < invariant_count; i++) {
        play_restart(play);
        play_line(play, invariants[i].planted);
        if (invariants[i].damage)
            invariants[i].damage(play);
        if (first_failure(play).invariant != &invariants[i]) {
            printf("\"%s\" does not find the fault that was planted\n", invariants[i].name);
            found = false;
        }
    }
    return found;
}

static long setting(const char *name, long otherwise)
{
    const char *value = getenv(name);

    return value ? strtol(value, NULL, 10) : otherwise;
}

static bool random_plays_pass(struct observed_play *play)
{
    struct command_source source = commands_open(&memory, play);
    struct run_counts counts = {0};
    long turns = setting("LAMPLIGHT_INVARIANT_TURNS", DEFAULT_TURNS);
    int first = (int)setting("LAMPLIGHT_INVARIANT_SEED", 1);
    int seed = first;

    while (counts.turns < turns && counts.kinds.count < MOST_FAILURES)
        play_seed(&source, &counts, seed++);
    printf("Seeds %d to %d: %ld turns, %ld failures. Actions changed something in %ld turns, and "
           "others' actions in %ld. %d of %d verbs were performed.\n",
           first, seed - 1, counts.turns, counts.failures, counts.changed, counts.by_others,
           counts.verbs.count, source.verbs.count);

    /* The test must not pass because its commands have ceased to do anything. */
    return !counts.failures && counts.changed > counts.turns / 10 && counts.by_others > 0;
}

int main(int argc, char **argv)
{
    const char *top = getenv("LAMPLIGHT_SOURCE");
    const char *path = text_format(&memory, "%s/tests/invariants/story.yaml", top ? top : "..");
    struct diagnostics diagnostics = {0};
    struct package package = {0};
    struct strings lines = {0};

    if (!compile_path(&memory, path, &package, &diagnostics)) {
        EACH (diagnostic, &diagnostics)
            puts(diagnostic_text(&memory, diagnostic));
        return EXIT_FAILURE;
    }
    for (int i = 1; i < argc; i++)
        PUSH(&memory, &lines, argv[i]);

    struct game game = game_open(rows_source(&package.built));
    struct observed_play play = {.game = &game, .package = &package};
    bool passed = lines.count ? show_replay(&play, &lines)
                              : planted_faults_are_found(&play) && random_plays_pass(&play);

    play_close(&play);
    game_close(&game);
    arena_free(&memory);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
