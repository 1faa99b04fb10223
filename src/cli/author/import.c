/* `lamplight import`: writes a story folder from a file in another format. */
#include <stdio.h>

#include "cli/write_story_folder.h"
#include "convert/ifid.h"
#include "convert/import.h"

static const char first_test[] =
    "# A line that begins with > is typed. The reply must have each line that follows.\n"
    "** game: .\n"
    "\n"
    "* the story begins\n"
    "{assert} not ending()\n";

static void add_file(struct import *import, const char *path, const char *text)
{
    PUSH(import->arena, &import->files, (struct source_file){path, text, strlen(text), false});
}

/* Saves the list of what was not imported in the story's folder, as well as printing it. */
static void add_omissions(struct import *import)
{
    struct buffer list = {.arena = import->arena};

    EACH (omission, &import->omissions)
        buffer_format(&list, "%s\n", diagnostic_text(import->arena, omission));
    if (list.length)
        add_file(import, "not-imported.txt", buffer_text(&list));
}

static enum status run(struct call *call)
{
    const char *folder = folder_named(call, cli_option(call, "-o"));
    struct import import = {
        .arena = call->arena, .path = call->operands.items[0], .ifid = ifid_fresh(call->arena)};

    if (!cli_import_game(&import))
        return STATUS_FAULT;
    EACH (file, &import.files) {
        file->bytes = text_format(call->arena, FOLDER_SCHEMA_LINE "\n%s", file->bytes);
        file->size = strlen(file->bytes);
    }
    add_file(&import, "story.test", first_test);
    add_omissions(&import);
    if (!folder_create(call->arena, folder, &import.files))
        return STATUS_FAULT;
    if (import.omissions.count)
        printf("What was not carried over is listed in %s/not-imported.txt.\n", folder);
    folder_print_next_steps(call->arena, folder);
    return STATUS_OK;
}

const struct subcommand cli_import = {
    .name = "import",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Write a story folder from a file in another format.",
    .details = "The format is known by the file's content. Whatever cannot be carried over is\n"
               "listed. DIR must be new, or hold only hidden files: nothing is overwritten.",
    .options =
        (const struct cli_option[]){
            {"-o", "DIR", "The folder to write.", true},
            {0},
        },
    .run = run,
};
