/* A turn does the same work in a large world as in a small one. */
#include "site_fixture.h"

#include <sqlite3.h>

#include "../bench/grid.h"

struct work {
    int steps, scanned, sorted;
};

static struct work work;

static int count_work(unsigned event, void *context, void *statement, void *time)
{
    (void)event, (void)context, (void)time;
    work.steps += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, true);
    work.scanned += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_FULLSCAN_STEP, true);
    work.sorted += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_SORT, true) +
                   sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_AUTOINDEX, true);
    return 0;
}

/* Registered as an SQLite extension, so that it is called for every connection that the store
 * opens. */
static int watch(sqlite3 *handle, char **error, const sqlite3_api_routines *api)
{
    (void)error, (void)api;
    return sqlite3_trace_v2(handle, SQLITE_TRACE_PROFILE, count_work, NULL);
}

static struct work work_of(struct site_fixture *fixture, const char *line)
{
    work = (struct work){0};
    site_fixture_send(fixture, line);
    return work;
}

TEST_ON_SQLITE(a_turn_takes_as_many_steps_in_a_large_grid_and_scans_nothing)
{
    struct package packages[] = {grid_build(arena, 7, 0), grid_build(arena, 40, 0)};

    sqlite3_auto_extension((void (*)(void))watch);
    struct site_fixture small = site_fixture_start(&packages[0]);
    struct site_fixture large = site_fixture_start(&packages[1]);
    for (int i = 0; i < 2 * GRID_TOUR_LENGTH; i++) {
        const char *line = grid_tour[i % GRID_TOUR_LENGTH];
        struct work in_small = work_of(&small, line);
        struct work in_large = work_of(&large, line);

        ck_assert_int_gt(in_small.steps, 100);
        ck_assert_msg(in_small.steps == in_large.steps, "\"%s\" took %d steps, and then %d", line,
                      in_small.steps, in_large.steps);
        ck_assert_int_eq(in_large.scanned, 0);
        ck_assert_int_eq(in_large.sorted, 0);
    }
    sqlite3_reset_auto_extension();
    site_close(small.site);
    site_close(large.site);
}

TEST(a_turn_loads_at_most_five_rooms_and_eight_when_it_moves)
{
    struct package package = grid_build(arena, 9, 0);
    struct site_fixture fixture = site_fixture_start(&package);

    for (int i = 0; i < GRID_TOUR_LENGTH; i++) {
        const char *room = fixture.result.view.room.id;
        site_fixture_send(&fixture, grid_tour[i]);
        struct load_counts loaded = fixture.result.loaded;
        bool travels = text_among(grid_tour[i], "north south east west");

        ck_assert(fixture.result.turn.outcome == OUTCOME_DONE ||
                  fixture.result.turn.outcome == OUTCOME_META);
        ck_assert(text_equal(room, fixture.result.view.room.id) != travels);
        ck_assert_int_ge(loaded.rooms, 1);
        ck_assert_int_le(loaded.rooms, travels ? 8 : 5);
        ck_assert_int_ge(loaded.things, GRID_THINGS_IN_A_ROOM);
        ck_assert_int_le(loaded.things, loaded.rooms * GRID_THINGS_IN_A_ROOM + 2);
    }
    site_close(fixture.site);
}
