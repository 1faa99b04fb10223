/* `lamplight new`: makes a story folder from the first of the starter stories. */
#include "cli/write_story_folder.h"
#include "convert/escape_text.h"
#include "site/authoring/starter_stories.h"

/* "games/the-long_night" gives "The Long Night". */
static const char *title_for(struct arena *arena, const char *folder)
{
    const char *slash = strrchr(folder, '/');

    return title_from_name(arena, slash ? slash + 1 : folder);
}

static enum status run(struct call *call)
{
    struct arena *arena = call->arena;
    const char *folder = folder_named(call, call->operands.items[0]);
    struct source_files files = starter_files(arena, starter_stories, title_for(arena, folder));

    if (!folder_create(arena, folder, &files))
        return STATUS_FAULT;
    folder_print_next_steps(arena, folder);
    return STATUS_OK;
}

const struct subcommand cli_new = {
    .name = "new",
    .operands = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Start a story folder, with a fresh IFID and a first test.",
    .details = "DIR must be new, or hold only hidden files. Nothing is ever overwritten. It gets\n"
               "story.yaml, story.test, and .schema.json for editors that check YAML.",
    .run = run,
};
