/* `lamplight build`: makes a game database from a story. */
#include <stdio.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "compiler/compile.h"
#include "store/gamefile/game_file.h"

static bool are_one_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static enum status run(struct call *call)
{
    const char *story = call->operands.items[0];
    const char *output = cli_option(call, "-o");
    struct package package;

    /* Refuse to overwrite a story, which a slip in completing a file name could otherwise do. */
    if (story_is_file_name(output) ||
        (are_one_file(story, output) && !game_file_is_database(story)))
        cli_wrong_call(call, "\"%s\" is the name of a story, not of a game. Try one ending in .db.",
                       output);
    if (!cli_load_game(call->arena, story, &package))
        return STATUS_FAULT;
    call->subject = output;
    game_file_write(call->arena, output, &package);
    return STATUS_OK;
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
