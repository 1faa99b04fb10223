#include "engine_fixture.h"

#include <stdlib.h>

#include "compiler/compile.h"
#include "story_fixture.h"

static const struct turn_options options = {.debug = true};

/* Not in the test's arena, which is gone by the time that they are closed. */
static struct game games[256];
static int game_count;

static void close_games(void)
{
    while (game_count)
        game_close(&games[--game_count]);
}

static struct source_files one_file(const char *yaml)
{
    struct source_files files = {0};

    PUSH(arena, &files, (struct source_file){"story.yaml", yaml, strlen(yaml), false});
    return files;
}

struct playing *playing_files(const struct source_files *files, uint64_t seed)
{
    struct playing *playing = NEW(arena, struct playing);
    struct diagnostics diagnostics = {0};

    ck_assert_msg(story_from_files(arena, files, &playing->package, &diagnostics), "%s",
                  fixture_told(&diagnostics));
    ck_assert_int_lt(game_count, COUNT_OF(games));
    if (!game_count)
        ck_assert_int_eq(atexit(close_games), 0);
    playing->game = &games[game_count++];
    *playing->game = game_open(rows_source(&playing->package.built));
    playing->world = world_open(arena, playing->game, (struct delta_source){0});
    turn_begin(arena, playing->world, options, seed, &playing->turn);
    return playing;
}

struct playing *playing_start(const char *yaml)
{
    struct source_files files = one_file(yaml);

    return playing_files(&files, 1);
}

const char *playing_type(struct playing *playing, const char *line)
{
    turn_play(arena, playing->world, options, line, &playing->turn);
    return spans_text(arena, &playing->turn.reply);
}

const char *playing_errors(const char *yaml)
{
    struct source_files files = one_file(yaml);

    return fixture_faults_in(&files);
}
