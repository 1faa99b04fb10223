/* `lamplight build`: makes a game database from a story. */
#include <stdio.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "compiler/compile.h"
#include "store/gamefile/game_file.h"

struct building {
    struct arena *arena;
    const char *output;
    struct package package;
};

static void write_game(void *context)
{
    struct building *it = context;

    game_file_write(it->arena, it->output, &it->package);
}

static bool are_one_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static enum status run(const struct call *call)
{
    const char *story = call->operands.items[0];
    struct building it = {.arena = call->arena, .output = cli_option(call, "-o")};
    struct fault fault;

    /* One slip of the tab key should not cost an author their work. */
    if (story_is_file_name(it.output) ||
        (are_one_file(story, it.output) && !game_file_is_database(story)))
        cli_wrong_call(call, "\"%s\" is the name of a story, not of a game. Try one ending in .db.",
                       it.output);
    if (!cli_load_game(call->arena, story, &it.package))
        return STATUS_FAULT;
    if (fault_catch(write_game, &it, &fault))
        return STATUS_OK;
    fprintf(stderr, "%s: error: %s\n", it.output, fault.message);
    return STATUS_FAULT;
}

const struct subcommand cli_build = {
    .name = "build",
    .operands = "STORY",
    .least = 1,
    .most = 1,
    .summary = "Check a story, and make a game database of it.",
    .details = "STORY is a YAML or JSON file, or a folder of them. The same source always gives\n"
               "the same bytes. If anything goes wrong, GAME.db is left as it was.",
    .options =
        (const struct cli_option[]){
            {"-o", "GAME.db", "The file to write.", true},
            {0},
        },
    .run = run,
};
