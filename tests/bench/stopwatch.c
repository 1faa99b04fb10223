/* Times whole programs, running them alternately. Each is given as a file for its standard input
 * and a command. Prints a line for each: its median milliseconds, and its peak memory in kB.
 *
 *     stopwatch TIMES INPUT PROGRAM [ARGUMENT...] [-- INPUT PROGRAM [ARGUMENT...]]...
 *
 * With several inputs, as "a,b,c", each run gets the next. With "a,b,c:FILE", each run's time
 * includes a sync of that file. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/text.h"
#include "store/sql/disk.h"
#include "timing.h"

extern char **environ;

struct runner {
    struct strings inputs;
    const char *synced; /* or null */
    char **words;
    double *times;
    long peak;
};

static void run(struct runner *runner, int round)
{
    posix_spawn_file_actions_t plumbing;
    struct rusage usage;
    pid_t child = 0;
    int status = 0;

    posix_spawn_file_actions_init(&plumbing);
    posix_spawn_file_actions_addopen(
        &plumbing, 0, runner->inputs.items[round % runner->inputs.count], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&plumbing, 1, "/dev/null", O_WRONLY, 0);

    double began = timing_now();
    if (posix_spawn(&child, runner->words[0], &plumbing, NULL, runner->words, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || status != 0)
        fault_raise(FAULT_INPUT, "%s failed", runner->words[0]);
    if (runner->synced && !disk_sync(runner->synced))
        fault_raise(FAULT_INPUT, "%s cannot be synced", runner->synced);
    runner->times[round] = timing_now() - began;
    runner->peak = usage.ru_maxrss > runner->peak ? usage.ru_maxrss : runner->peak;
    posix_spawn_file_actions_destroy(&plumbing);
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    int times = argc > 3 ? (int)strtol(argv[1], NULL, 10) : 0;
    struct {
        VEC_OF(struct runner);
    } runners = {0};

    if (times < 1)
        return 2;
    for (int i = 1; i < argc - 2; i++) {
        if (i > 1 && !text_equal(argv[i], "--"))
            continue;
        argv[i] = NULL;

        struct strings files = text_split(&arena, argv[i + 1], ":");
        PUSH(&arena, &runners,
             (struct runner){text_split(&arena, files.items[0], ","),
                             files.count > 1 ? files.items[1] : NULL, argv + i + 2,
                             NEW_ARRAY(&arena, double, times), 0});
    }
    for (int round = 0; round < times; round++)
        EACH (runner, &runners)
            run(runner, round);
    EACH (runner, &runners)
        printf("%.3f %ld\n", timing_median(runner->times, times) / 1000, runner->peak);
    arena_free(&arena);
    return 0;
}
