/* What only a site on PostgreSQL has: round trips, writes side by side, and a cache of game files.
 */
#include <unistd.h>

#include "../bench/grid.h"
#include "site/play/analytics.h"
#include "site/play/site_internal.h"
#include "store/site/connection.h"
#include "store/site/game_storage.h"
#include "store/site/analytics.h"
#include "store/sql/disk.h"
#include "store/sql/libpq_loader.h"
#include "site_fixture.h"

static struct trial start(void)
{
    struct package package = trial_story("Trial");

    return trial_start(&package);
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

TEST_ON_POSTGRES(a_turn_makes_five_round_trips_however_many_rooms_it_loads)
{
    struct package package = grid_build(arena, 9, 0);
    struct trial trial = trial_start(&package);

    count_trips();
    for (int i = 0; i < GRID_TOUR_LENGTH; i++) {
        wire.trips = 0;
        trial_send(&trial, grid_tour[i]);
        if (trial.report.turn.outcome == OUTCOME_DONE)
            ck_assert_int_eq(wire.trips, 5);
    }
    site_close(trial.site);
}

TEST_ON_POSTGRES(a_long_transcript_is_read_in_few_round_trips)
{
    struct trial trial = start();
    const char *slug = NULL;

    for (int i = 0; i < 300; i++)
        trial_send(&trial, "tally");
    count_trips();
    ck_assert_int_eq(
        text_split(arena, play_transcript(trial.site, arena, trial.report.play, &slug), ">").count,
        301);
    ck_assert_int_le(wire.trips, 12);
    site_close(trial.site);
}

TEST_ON_POSTGRES(turns_are_played_during_an_authors_write_and_another_plays)
{
    struct trial trial = start();
    struct site *others[] = {site_open(trial.folder, false), site_open(trial.folder, false)};

    store_begin_write(others[0]->store);
    store_begin_play_write(others[1]->store, 7);
    for (int i = 0; i < COUNT_OF(others); i++)
        store_latest_turn(others[i]->store); /* so the locks are not only asked for, but held */
    trial_send(&trial, "tally");
    ASSERT_HOLDS(&trial, "tallies == 1");
    for (int i = 0; i < COUNT_OF(others); i++)
        site_close(others[i]);
    site_close(trial.site);
}

static void catch_up(void *site)
{
    digest_catch_up(site, arena);
}

/* The slow turn has the lower id, and is committed after the higher. */
TEST_ON_POSTGRES(the_digest_does_not_pass_a_turn_that_is_yet_to_be_committed)
{
    struct trial trial = start();
    struct site *slow = site_open(trial.folder, false);

    store_begin_play_write(slow->store, 7);
    sql_script(&slow->store->database,
               "INSERT INTO turn (play, step, parent, previous, moved, patch, played, outcome,"
               " account) VALUES (7, 0, 0, 0, 0, '', 0, 'done', '{}')");
    trial_send(&trial, "florble");
    ASSERT_CONTAINS(unit_fault(FAULT_UNAVAILABLE, catch_up, trial.site), "busy");
    ck_assert_int_eq(store_digest_cursor(trial.site->store), 0);
    store_end_write(slow->store);
    catch_up(trial.site);
    ck_assert_int_eq(store_digest_cursor(trial.site->store), 3);
    site_close(slow);
    site_close(trial.site);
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
    struct trial trial = start();
    struct store *store = trial.site->store;

    trial_sql(trial.folder, "ALTER TABLE site RENAME TO elsewhere");
    store_begin_write(store);
    unit_fault(FAULT_DAMAGED, ask_for_the_secret, store);
    unit_fault(FAULT_UNAVAILABLE, end_write, store);
    store_abandon(store);
    trial_sql(trial.folder, "ALTER TABLE elsewhere RENAME TO site");
    ask_for_the_secret(store);
    trial_send(&trial, "tally");
    site_close(trial.site);
}

static const size_t sizes[] = {1, (1 << 20) - 1, 1 << 20, (2 << 20) + 1};

TEST_REPEATED(a_file_of_any_size_reaches_another_machine, trial_server() ? COUNT_OF(sizes) : 0)
{
    const char *folder = trial_folder();
    struct site *here = site_open(folder, true);
    struct site *there = site_open(trial_other_folder(folder), false);
    char *bytes = NEW_ARRAY(arena, char, sizes[row]);

    for (size_t i = 0; i < sizes[row]; i++)
        bytes[i] = (char)(i % 251);

    const char *hash = shelf_add_image(here->shelf, arena, (struct game_image){bytes, sizes[row]});
    struct game_image copy = {0};
    ck_assert_pstr_eq(depot_provide(there->store, arena, hash), NULL);
    copy.bytes = disk_read(arena, depot_path(arena, store_folder(there->store), hash), &copy.size);
    ck_assert_uint_eq(copy.size, sizes[row]);
    ck_assert(memcmp(copy.bytes, bytes, copy.size) == 0);
    site_close(here);
    site_close(there);
}

TEST_ON_POSTGRES(a_cache_lets_go_of_files_that_the_site_no_longer_has)
{
    const char *folder = trial_folder();
    const char *other = trial_other_folder(folder);
    struct site *here = site_open(folder, true);
    struct site *there = site_open(other, false);
    const char *old = shelf_add_image(here->shelf, arena, (struct game_image){"old", 3});
    const char *new = shelf_add_image(here->shelf, arena, (struct game_image){"new", 3});

    ck_assert_pstr_eq(depot_provide(there->store, arena, old), NULL);
    store_begin_write(here->store);
    shelf_discard(here->shelf, arena, old);
    store_end_write(here->store);
    ck_assert(!shelf_has(there->shelf, arena, old));
    ck_assert_int_eq(access(depot_path(arena, other, old), F_OK), 0);
    ck_assert_pstr_eq(depot_provide(there->store, arena, new), NULL);
    ck_assert_int_ne(access(depot_path(arena, other, old), F_OK), 0);
    site_close(here);
    site_close(there);
}
