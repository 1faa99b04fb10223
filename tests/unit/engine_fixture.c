/* The engine fixture. It calls the compiler and the engine directly. */
#include "engine_fixture.h"

#include <stdlib.h>

#include "compiler/compile.h"
#include "story_fixture.h"

static const struct turn_options options = {.debug = true};

/* These are static because they are closed at exit, after the test's arena has been freed. */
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

struct engine_fixture *engine_fixture_start_files(const struct source_files *files, uint64_t seed)
{
    struct engine_fixture *fixture = NEW(arena, struct engine_fixture);
    struct diagnostics diagnostics = {0};

    ck_assert_msg(compile_files(arena, files, &fixture->package, &diagnostics), "%s",
                  story_fixture_format(&diagnostics));
    ck_assert_int_lt(game_count, COUNT_OF(games));
    if (!game_count)
        ck_assert_int_eq(atexit(close_games), 0);
    fixture->game = &games[game_count++];
    *fixture->game = game_open(rows_source(&fixture->package.built));
    fixture->world = world_open(arena, fixture->game, (struct delta_source){0});
    turn_begin(arena, fixture->world, options, seed, &fixture->turn);
    return fixture;
}

struct engine_fixture *engine_fixture_start(const char *yaml)
{
    struct source_files files = one_file(yaml);

    return engine_fixture_start_files(&files, 1);
}

const char *engine_fixture_send(struct engine_fixture *fixture, const char *line)
{
    turn_play(arena, fixture->world, options, line, &fixture->turn);
    return spans_text(arena, &fixture->turn.reply);
}

const char *engine_fixture_errors(const char *yaml)
{
    struct source_files files = one_file(yaml);

    return story_fixture_diagnostics(&files);
}
