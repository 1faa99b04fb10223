/* What only a site on PostgreSQL has: round trips, writes side by side, and a cache of game files.
 */
#include <unistd.h>

#include "../bench/grid.h"
#include "site/play/analytics.h"
#include "site/play/site_internal.h"
#include "site_fixture.h"
#include "store/site/analytics_backlog.h"
#include "store/site/connection.h"
#include "store/site/game_storage.h"
#include "store/sql/disk.h"
#include "store/sql/libpq_loader.h"

static struct site_fixture start(void)
{
    struct package package = site_fixture_story("Trial");

    return site_fixture_start(&package);
}

static struct {
    __typeof__(pq.pipelineSync) send;
    __typeof__(pq.getResult) hear;
    bool sent;
    int trips;
} wire;

static int send_and_note(PGconn *server)
{
    wire.sent = true;
    return wire.send(server);
}

static PGresult *hear_and_count(PGconn *server)
{
    wire.trips += wire.sent;
    wire.sent = false;
    return wire.hear(server);
}

/* A round trip is a wait for the server after something has been sent to it. */
static void count_trips(void)
{
    wire.send = pq.pipelineSync;
    wire.hear = pq.getResult;
    pq.pipelineSync = send_and_note;
    pq.getResult = hear_and_count;
}

TEST_ON_POSTGRES(a_turn_makes_three_round_trips_however_many_rooms_it_loads)
{
    struct package package = grid_build(arena, 9, 0);
    struct site_fixture fixture = site_fixture_start(&package);

    count_trips();
    for (int i = 0; i < GRID_TOUR_LENGTH; i++) {
        wire.trips = 0;
        site_fixture_send(&fixture, grid_tour[i]);
        if (fixture.result.turn.outcome == OUTCOME_DONE)
            ck_assert_int_eq(wire.trips, 3);
    }
    site_close(fixture.site);
}

TEST_ON_POSTGRES(a_long_transcript_is_read_in_few_round_trips)
{
    struct site_fixture fixture = start();
    const char *slug = NULL;

    for (int i = 0; i < 300; i++)
        site_fixture_send(&fixture, "tally");
    count_trips();
    ck_assert_int_eq(
        text_split(arena, play_transcript(fixture.site, arena, fixture.result.play, &slug), ">")
            .count,
        301);
    ck_assert_int_le(wire.trips, 12);
    site_close(fixture.site);
}

TEST_ON_POSTGRES(turns_are_played_during_an_authors_write_and_another_plays)
{
    struct site_fixture fixture = start();
    struct site *others[] = {site_open(fixture.folder, false), site_open(fixture.folder, false)};

    store_begin_write(others[0]->store);
    store_begin_play_write(others[1]->store, 7);
    for (int i = 0; i < COUNT_OF(others); i++)
        store_latest_turn(others[i]->store); /* so the locks are not only asked for, but held */
    site_fixture_send(&fixture, "tally");
    ASSERT_HOLDS(&fixture, "tallies == 1");
    for (int i = 0; i < COUNT_OF(others); i++)
        site_close(others[i]);
    site_close(fixture.site);
}

static void catch_up(void *site)
{
    analytics_catch_up(site, arena, (struct report_scope){.slug = "trial"});
}

/* The slow turn has the lower id, and is committed after the higher. */
TEST_ON_POSTGRES(the_digest_does_not_pass_a_turn_that_is_yet_to_be_committed)
{
    struct site_fixture fixture = start();
    struct site *slow = site_open(fixture.folder, false);

    store_begin_play_write(slow->store, 7);
    sql_script(&slow->store->database,
               "INSERT INTO turn (play, step, parent, previous, moved, patch, played, outcome,"
               " account) VALUES (7, 0, 0, 0, 0, '', 0, 'done', '{}')");
    site_fixture_send(&fixture, "florble");
    ASSERT_CONTAINS(site_fixture_fault(fixture.site, FAULT_UNAVAILABLE, catch_up, fixture.site),
                    "busy");
    ck_assert_int_eq(store_analytics_cursor(fixture.site->store), 0);
    store_end_write(slow->store);
    catch_up(fixture.site);
    ck_assert_int_eq(store_analytics_cursor(fixture.site->store), 3);
    site_close(slow);
    site_close(fixture.site);
}

static void ask_for_the_secret(void *store)
{
    store_secret(store);
}

static void end_write(void *store)
{
    store_end_write(store);
}

TEST_ON_POSTGRES(a_write_whose_error_was_passed_over_does_not_pass_for_committed)
{
    struct site_fixture fixture = start();
    struct store *store = fixture.site->store;

    site_fixture_sql(fixture.folder, "ALTER TABLE site RENAME TO elsewhere");
    store_begin_write(store);
    unit_expect_fault(FAULT_DAMAGED, ask_for_the_secret, store);
    unit_expect_fault(FAULT_UNAVAILABLE, end_write, store);
    store_rollback(store);
    site_fixture_sql(fixture.folder, "ALTER TABLE elsewhere RENAME TO site");
    ask_for_the_secret(store);
    site_fixture_send(&fixture, "tally");
    site_close(fixture.site);
}

static const size_t sizes[] = {1, (1 << 20) - 1, 1 << 20, (2 << 20) + 1};

TEST_REPEATED(a_file_of_any_size_reaches_another_machine,
              site_fixture_postgres() ? COUNT_OF(sizes) : 0)
{
    const char *folder = site_fixture_folder();
    struct site *here = site_open(folder, true);
    struct site *there = site_open(site_fixture_other_folder(folder), false);
    char *bytes = NEW_ARRAY(arena, char, sizes[row]);

    for (size_t i = 0; i < sizes[row]; i++)
        bytes[i] = (char)(i % 251);

    const char *hash = games_add_image(here->games, arena, (struct game_image){bytes, sizes[row]});
    struct game_image copy = {0};
    ck_assert_pstr_eq(storage_ensure_local(there->store, arena, hash), NULL);
    copy.bytes =
        disk_read(arena, storage_path(arena, store_folder(there->store), hash), &copy.size);
    ck_assert_uint_eq(copy.size, sizes[row]);
    ck_assert(memcmp(copy.bytes, bytes, copy.size) == 0);
    site_close(here);
    site_close(there);
}

TEST_ON_POSTGRES(a_cache_lets_go_of_files_that_the_site_no_longer_has)
{
    const char *folder = site_fixture_folder();
    const char *other = site_fixture_other_folder(folder);
    struct site *here = site_open(folder, true);
    struct site *there = site_open(other, false);
    const char *old = games_add_image(here->games, arena, (struct game_image){"old", 3});
    const char *new = games_add_image(here->games, arena, (struct game_image){"new", 3});

    ck_assert_pstr_eq(storage_ensure_local(there->store, arena, old), NULL);
    store_begin_write(here->store);
    games_discard(here->games, arena, old);
    store_end_write(here->store);
    ck_assert(!games_has(there->games, arena, old));
    ck_assert_int_eq(access(storage_path(arena, other, old), F_OK), 0);
    ck_assert_pstr_eq(storage_ensure_local(there->store, arena, new), NULL);
    ck_assert_int_ne(access(storage_path(arena, other, old), F_OK), 0);
    site_close(here);
    site_close(there);
}
