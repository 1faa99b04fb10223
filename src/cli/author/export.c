/* `lamplight export`: turns a game database back into a story folder. */
#include <stdio.h>

#include "cli/write_story_folder.h"
#include "compiler/compile.h"
#include "convert/export/export_source.h"
#include "store/gamefile/game_file.h"

static enum status run(struct call *call)
{
    const char *game = call->operands.items[0];
    const char *folder = folder_named(call, cli_option(call, "-o"));
    struct package package;

    if (!cli_load_game(call->arena, game, &package))
        return STATUS_FAULT;
    if (!game_file_is_database(game)) {
        fprintf(
            stderr,
            "%s: error: this is not a game database.\nName a file that `lamplight build` made.\n",
            game);
        return STATUS_FAULT;
    }

    struct source_files files = export_source(call->arena, &package);
    bool has_library = false;
    EACH (file, &files)
        if (file->library) {
            file->path = text_format(call->arena, STORY_OWN_LIBRARY "/%s", file->path);
            has_library = true;
        }
    if (!folder_create(call->arena, folder, &files))
        return STATUS_FAULT;
    printf("The story is in %s.\n", folder);
    if (has_library)
        printf("It was built with another library, which is in %s/" STORY_OWN_LIBRARY
               ". Delete that to use today's.\n",
               folder);
    return STATUS_OK;
}

const struct subcommand cli_export = {
    .name = "export",
    .operands = "GAME.db",
    .least = 1,
    .most = 1,
    .summary = "Write a game database's story folder back.",
    .details = "The folder gets the source as its author saved it, or else YAML written from the\n"
               "database's definitions. Building it gives the same game. DIR must be new, or\n"
               "hold only hidden files.",
    .options =
        (const struct cli_option[]){
            {"-o", "DIR", "The folder to write.", true},
            {0},
        },
    .run = run,
};
