#include "recorded_plays.h"

#include <glob.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/author/test_file.h"

static void add_commands(struct strings *commands, const struct steps *steps)
{
    EACH (step, steps) {
        if (step->kind == STEP_COMMAND)
            PUSH(arena, commands, step->text);
        else if (step->kind == STEP_INCLUDE)
            add_commands(commands, &step->included->steps);
    }
}

static struct package *package_at(struct map *packages, const char *path)
{
    if (!map_find(packages, path)) {
        struct package *package = NEW(arena, struct package);
        ck_assert_msg(cli_load_game(arena, path, package), "%s does not build", path);
        map_put(arena, packages, path, package);
    }
    return map_get(packages, path);
}

struct recorded_plays transcripts_read(void)
{
    const char *source = getenv("LAMPLIGHT_SOURCE");
    const char *wanted = text_format(arena, "%s/tests/stories/*.test", source ? source : "..");
    struct recorded_plays plays = {0};
    struct map packages = {0};
    glob_t files;

    ck_assert_msg(glob(wanted, 0, NULL, &files) == 0, "there is no %s", wanted);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct transcript transcript;
        ck_assert(transcript_read(arena, text_copy(arena, files.gl_pathv[i]), &transcript));
        EACH (test, &transcript) {
            if (test->hidden)
                continue;

            struct recorded_play play = {.package = package_at(&packages, test->setting.game),
                                         .options = test->setting.options.turn,
                                         .seed = test->setting.options.seed};
            add_commands(&play.commands, &test->setting.precommands);
            add_commands(&play.commands, &test->steps);
            PUSH(arena, &plays, play);
        }
    }
    globfree(&files);
    return plays;
}
