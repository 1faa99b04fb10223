/* A site in use: releases, races, bad input, and files that are missing or damaged. */
#include "site_fixture.h"

#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/limits.h"
#include "store/gamefile/game_file.h"
#include "store/sql/disk.h"

static struct site_fixture start(void)
{
    struct package package = site_fixture_story("Trial");

    return site_fixture_start(&package);
}

struct send_call {
    struct site *site;
    const char *play, *line;
    size_t length;
};

static void send_any_step(void *context)
{
    const struct send_call *it = context;
    struct turn_result result;

    play_turn(it->site, arena, it->play, PLAY_ANY_STEP, it->line, it->length,
              (struct play_options){0}, &result);
}

static const char *expect_refusal(enum fault_kind kind, struct send_call *call)
{
    return site_fixture_fault(call->site, kind, send_any_step, call);
}

static struct send_call tally_on(const struct site_fixture *fixture)
{
    return (struct send_call){fixture->site, fixture->result.play, "tally", strlen("tally")};
}

TEST(a_stale_step_makes_no_move_and_reports_the_latest)
{
    struct site_fixture fixture = start();
    struct turn_result result;

    site_fixture_send(&fixture, "tally");
    for (int64_t step = 0; step <= 2; step += 2) {
        ck_assert(!play_turn(fixture.site, arena, fixture.result.play, step, "east", 4,
                             (struct play_options){0}, &result));
        ck_assert_int_eq(result.step, 1);
        ck_assert_str_eq(result.turn.echo, "tally");
    }
    ASSERT_HOLDS(&fixture, "here == shed");
    site_close(fixture.site);
}

TEST(racing_processes_lose_no_turn_and_double_none)
{
    enum { RACERS = 4, TURNS = 50 };
    struct site_fixture fixture = start();
    struct turn_result result;

    site_close(fixture.site); /* a connection must not cross a fork */
    for (int i = 0; i < RACERS; i++) {
        if (fork() != 0)
            continue;
        struct fault fault;
        fixture.site = site_open(fixture.folder, false);
        struct send_call call = tally_on(&fixture);
        for (int turn = 0; turn < TURNS; turn++)
            if (!fault_catch(send_any_step, &call, &fault))
                _exit(1);
        _exit(0);
    }
    for (int i = 0, status = 0; i < RACERS; i++)
        ck_assert(wait(&status) > 0 && status == 0);

    fixture.site = site_open(fixture.folder, false);
    play_latest(fixture.site, arena, fixture.result.play, &result);
    ck_assert_int_eq(result.step, RACERS * TURNS);
    ASSERT_HOLDS(&fixture, text_format(arena, "tallies == %d", RACERS * TURNS));
    site_close(fixture.site);
}

TEST(only_the_whole_id_opens_a_play)
{
    struct site_fixture fixture = start();
    const char *id = fixture.result.play;
    char *wrong_secret = text_copy(arena, id);
    char *wrong_key = text_copy(arena, id);

    wrong_secret[strlen(id) - 1] = text_ends(id, "A") ? 'B' : 'A';
    wrong_key[0] = text_starts(id, "A") ? 'B' : 'A';
    const char *wrong[] = {"",
                           wrong_secret,
                           text_slice(arena, id, 8),
                           text_format(arena, "%sA", id),
                           wrong_key,
                           "../plays",
                           text_format(arena, "\xFF%s", id + 1)};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        expect_refusal(FAULT_NOT_FOUND, &(struct send_call){fixture.site, wrong[i], "z", 1});
    site_fixture_send(&fixture, "tally");
    site_close(fixture.site);
}

TEST(a_bad_line_is_refused_and_takes_no_step)
{
    struct site_fixture fixture = start();
    char *line = memset(NEW_ARRAY(arena, char, LIMIT_COMMAND_BYTES + 1), 'x', LIMIT_COMMAND_BYTES);
    const char *id = fixture.result.play;

    expect_refusal(FAULT_TOO_LARGE,
                   &(struct send_call){fixture.site, id, line, LIMIT_COMMAND_BYTES + 1});
    expect_refusal(FAULT_INPUT, &(struct send_call){fixture.site, id, "tally\0", 6});
    expect_refusal(FAULT_INPUT, &(struct send_call){fixture.site, id, "caf\xE9", 4});
    site_fixture_send(&fixture, line);
    ck_assert_int_eq(fixture.result.step, 1);
    site_close(fixture.site);
}

TEST(a_play_stays_on_its_release)
{
    struct site_fixture fixture = start();
    struct package second = site_fixture_story("Second");
    struct turn_result result;

    site_publish(fixture.site, arena, "trial", &second);
    site_publish(fixture.site, arena, "trial", &second);
    ck_assert_str_eq(site_fixture_sql(fixture.folder, "SELECT count(*) FROM release"), "2");
    ck_assert_int_eq(site_games(fixture.site, arena, "", 2).count, 1);
    ck_assert_str_eq(site_game(fixture.site, arena, "trial").title, "Second");

    ASSERT_CONTAINS(site_fixture_send(&fixture, "restart"), "Shed");
    ck_assert_str_eq(fixture.result.title, "Trial");
    play_start(fixture.site, arena, "trial", (struct play_options){0}, &result);
    ASSERT_CONTAINS(spans_text(arena, &result.turn.reply), "Second");
    site_close(fixture.site);
}

/* Under AddressSanitizer, this shows that a result has no pointer into a game that has been
 * closed. */
TEST(more_games_than_stay_open_can_be_played_in_turn)
{
    struct site *site = site_open_scratch();
    struct site_fixture fixtures[12];

    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        const char *slug = text_format(arena, "game-%d", i);
        struct package package = site_fixture_story(slug);
        site_publish(site, arena, slug, &package);
        fixtures[i] = (struct site_fixture){.site = site};
        play_start(site, arena, slug, (struct play_options){0}, &fixtures[i].result);
    }
    for (int i = 0; i < COUNT_OF(fixtures); i++)
        site_fixture_send(&fixtures[i], "take coin");
    site_close(site);
    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        const struct turn_result *result = &fixtures[i].result;
        ck_assert_str_eq(result->title, text_format(arena, "game-%d", i));
        ck_assert_str_eq(result->view.room.name, "Shed");
        ck_assert_str_eq(result->view.exits.items[0], "east");
        ck_assert_str_eq(result->view.inventory.items[0].id, "coin");
        ASSERT_CONTAINS(spans_text(arena, &result->turn.reply), "coin");
    }
}

static const char *game_file_of(const struct site_fixture *fixture)
{
    return text_format(arena, "%s/games/%s.db", fixture->folder,
                       site_fixture_sql(fixture->folder, "SELECT hash FROM release"));
}

static void remove_it(const char *path)
{
    ck_assert_int_eq(unlink(path), 0);
}

static void empty_it(const char *path)
{
    ck_assert_int_eq(truncate(path, 0), 0);
}

static void cut_it_short(const char *path)
{
    ck_assert_int_eq(truncate(path, 8192), 0);
}

static void change_one_byte(const char *path)
{
    FILE *file = fopen(path, "r+b");

    ck_assert_ptr_nonnull(file);
    ck_assert_int_eq(fseek(file, -1, SEEK_END), 0);
    fputc(0xFF, file);
    fclose(file);
}

static void swap_it_for_another_game(const char *path)
{
    struct package other = site_fixture_story("Other");

    game_file_write(arena, path, &other);
}

static void (*const harms[])(const char *path) = {remove_it, empty_it, cut_it_short,
                                                  change_one_byte, swap_it_for_another_game};

TEST_REPEATED(a_harmed_copy_of_a_game_file_is_fetched_again,
              site_fixture_postgres() ? COUNT_OF(harms) : 0)
{
    struct site_fixture fixture = start();

    site_fixture_send(&fixture, "tally");
    harms[row](game_file_of(&fixture));
    site_fixture_send(&fixture, "tally");
    ASSERT_HOLDS(&fixture, "tallies == 2");
    site_close(fixture.site);
}

TEST_EACH(a_harmed_game_file_stops_play_only_until_it_is_back, harms)
{
    struct package package = site_fixture_story("Trial");
    struct site_fixture warm = site_fixture_start(&package);
    struct site_fixture cold = warm;

    site_fixture_send(&warm, "tally");
    harms[row](game_file_of(&warm));
    if (site_fixture_postgres())
        site_fixture_sql(warm.folder,
                         row ? "UPDATE game_file SET bytes = 'x'" : "DELETE FROM game_file");
    cold.site = site_open(warm.folder, false);
    struct send_call calls[] = {tally_on(&warm), tally_on(&cold)};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const char *message = expect_refusal(FAULT_DAMAGED, &calls[i]);
        ASSERT_CONTAINS(message, row ? "file is damaged" : "file is missing");
        ck_assert_ptr_null(strchr(message, '/'));
    }

    /* Either cure: publishing again, or a copy from a backup. */
    if (row % 2)
        site_publish(cold.site, arena, "trial", &package);
    else
        game_file_write(arena, game_file_of(&warm), &package);
    site_fixture_send(&warm, "tally");
    ASSERT_HOLDS(&cold, "tallies == 2");
    site_close(warm.site);
    site_close(cold.site);
}

static const char *const damages[] = {
    "UPDATE turn SET parent = id",
    "UPDATE turn SET patch = 'zone', account = '{}', compressed = NULL",
    "UPDATE turn SET account = '{', compressed = NULL",
    "DELETE FROM turn",
    "DELETE FROM release",
    "UPDATE delta SET body = '[]' WHERE zone = ''",
};

TEST_EACH(damaged_rows_give_a_fault, damages)
{
    struct site_fixture fixture = start();

    site_fixture_send_all(&fixture, "tally|florble");
    site_fixture_sql(fixture.folder, damages[row]);
    expect_refusal(FAULT_DAMAGED,
                   &(struct send_call){fixture.site, fixture.result.play, "undo", 4});
    site_close(fixture.site);
}

TEST(a_write_that_fails_half_way_leaves_nothing)
{
    struct site_fixture fixture = start();
    struct send_call call = tally_on(&fixture);

    site_fixture_sql(fixture.folder,
                     site_fixture_postgres()
                         ? "ALTER TABLE delta ADD CONSTRAINT jam CHECK (zone = '') NOT VALID"
                         : "CREATE TRIGGER jam BEFORE INSERT ON delta WHEN new.zone <> ''"
                           " BEGIN SELECT raise(FAIL, 'jammed'); END");
    expect_refusal(FAULT_DAMAGED, &call);
    site_fixture_sql(fixture.folder, site_fixture_postgres()
                                         ? "ALTER TABLE delta DROP CONSTRAINT jam"
                                         : "DROP TRIGGER jam");
    ck_assert_str_eq(site_fixture_sql(fixture.folder, "SELECT count(*) FROM turn"), "1");
    site_fixture_send(&fixture, "tally");
    ASSERT_HOLDS(&fixture, "tallies == 1");
    site_close(fixture.site);
}

static void open_site(void *folder)
{
    site_close(site_open(folder, false));
}

TEST_ON_SQLITE(a_database_that_is_missing_foreign_or_newer_is_refused)
{
    char *folder = text_copy(arena, site_fixture_folder());
    const char *path = text_format(arena, "%s/plays.db", folder);

    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, open_site, folder), "is missing");
    ck_assert(disk_replace(arena, path, "Not a database at all.", 22));
    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, open_site, folder), "is damaged");
    remove_it(path);
    site_close(site_open(folder, true));
    site_fixture_sql(folder, "PRAGMA user_version = 1000");
    ASSERT_CONTAINS(unit_expect_fault(FAULT_NEWER, open_site, folder), "newer Lamplight");
}

TEST(a_sites_secret_is_its_own_and_the_same_for_every_process)
{
    const char *folder = site_fixture_folder();
    struct site *sites[] = {site_open(folder, true), site_open(folder, true), site_open_scratch()};

    ck_assert_mem_eq(site_secret(sites[0]), site_secret(sites[1]), 32);
    ck_assert_mem_ne(site_secret(sites[0]), site_secret(sites[2]), 32);
    for (int i = 0; i < COUNT_OF(sites); i++)
        site_close(sites[i]);
}

TEST_ON_SQLITE(processes_that_each_play_one_turn_keep_the_log_short)
{
    struct site_fixture fixture = start();
    struct stat log;

    site_close(fixture.site);
    for (int i = 0; i < 100; i++) {
        fixture.site = site_open(fixture.folder, false);
        site_fixture_send(&fixture, "tally");
        site_close(fixture.site);
        ck_assert_int_eq(stat(text_format(arena, "%s/plays.db-wal", fixture.folder), &log), 0);
        ck_assert_int_le(log.st_size, 256 * 1024);
    }
}
