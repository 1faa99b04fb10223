/* `lamplight dialogue`: lists a game's lines as CSV, or exports its graphs as XML. */
#include <stdio.h>

#include "cli/cli.h"
#include "convert/export/dialogue_csv.h"
#include "convert/export/dialogue_xml.h"

static enum status run(struct call *call)
{
    struct package package;

    if (!cli_load_game(call->arena, call->operands.items[0], &package))
        return STATUS_FAULT;
    fputs(cli_option(call, "--xml") ? dialogue_xml(call->arena, &package)
                                    : dialogue_csv(call->arena, &package),
          stdout);
    return STATUS_OK;
}

const struct subcommand cli_dialogue = {
    .name = "dialogue",
    .operands = "GAME",
    .least = 1,
    .most = 1,
    .summary = "List a game's lines of dialogue, as CSV.",
    .details = "There is a row for each line of the graphs and of behaviours, with its speaker\n"
               "and its files. A cell that a spreadsheet would take for a formula is given a\n"
               "leading apostrophe.",
    .options =
        (const struct cli_option[]){
            {"--xml", NULL, "Print the whole of the graphs instead, as XML.", false},
            {0},
        },
    .run = run,
};
