/* The tables behind reports agree with the turns whatever happens meanwhile, and the work of
 * keeping and reading them is bounded. */
#include <inttypes.h>

#include "base/embedded.h"
#include "base/json.h"
#include "site/authoring/reports.h"
#include "site/play/analytics_list_turns.h"
#include "site/play/analytics_summarise.h"
#include "site/play/site_internal.h"
#include "site_fixture.h"
#include "store/site/analytics_backlog.h"
#include "store/site/connection.h"
#include "store/sql/dialect.h"
#include "store/sql/sqlite.h"

static const struct report_scope TRIAL = {.slug = "trial"};

static struct site_fixture start(void)
{
    struct package story = site_fixture_story("Trial");
    struct site_fixture fixture = site_fixture_start(&story);

    site_defer_syncs(fixture.site);
    return fixture;
}

static struct site_fixture another_play(struct site_fixture fixture, const char *slug)
{
    play_start(fixture.site, arena, slug, (struct play_options){0}, &fixture.result);
    return fixture;
}

static void publish(struct site *site, const char *slug, const char *title)
{
    struct package story = site_fixture_story(title);

    site_publish(site, arena, slug, &story);
}

static struct game_report report_of(struct site *site, struct arena *memory)
{
    return report_read(&(struct draft){.site = site, .arena = memory, .slug = "trial"},
                       &(struct build){.hash = site_game(site, arena, "trial").hash}, 0, true);
}

/* The recount. It is made from `turn` alone, and knows what each of the test's commands does. */
#define RECOUNT                                                                                    \
    "WITH seen AS (SELECT turn.*, release, slug FROM turn JOIN origin USING (play)"                \
    "  JOIN release ON release.id = origin.release WHERE play NOT IN (SELECT play FROM "           \
    "withheld)),"                                                                                  \
    " plays AS (SELECT slug, release, room, id, EXISTS (SELECT 1 FROM turn WHERE play = seen.play" \
    "  AND command = 'surrender') AS ended FROM seen"                                              \
    "  WHERE id IN (SELECT max(id) FROM turn GROUP BY play)),"                                     \
    " failed AS (SELECT * FROM seen WHERE outcome = 'not_understood'),"                            \
    " facts (slug, topic, room, text, release, play, turn) AS ("                                   \
    "  SELECT slug, 0, '', 'lost', release, id, id FROM plays WHERE ended"                         \
    "  UNION ALL SELECT slug, 1, room, '', release, id, id FROM plays WHERE NOT ended"             \
    "  UNION ALL SELECT slug, 2, room, command, release, play, id FROM failed"                     \
    "  UNION ALL SELECT slug, 3, '', fault, release, play, id FROM seen WHERE fault IS NOT NULL"   \
    "  UNION ALL SELECT slug, 4, '', '', release, id, 0 FROM plays"                                \
    "  UNION ALL SELECT slug, 5, '', '', release, id, 0 FROM plays WHERE ended),"                  \
    " totals AS (SELECT slug, topic, room, text, release, count(DISTINCT play), count(*),"         \
    "  max(turn) FROM facts GROUP BY 1, 2, 3, 4, 5 UNION ALL SELECT slug, topic, room, text, 0,"   \
    "  count(DISTINCT play), count(*), max(turn) FROM facts GROUP BY 1, 2, 3, 4),"                 \
    " next AS (SELECT slug, room, text, verb, coalesce(noun, ''), count(*) FROM incident"          \
    "  JOIN release ON release.id = incident.release WHERE verb <> '' GROUP BY 1, 2, 3, 4, 5),"    \
    " tallies AS (SELECT failed.id FROM failed JOIN turn ON turn.previous = failed.id"             \
    "  WHERE turn.command = 'tally' AND turn.outcome = 'done'),"                                   \
    " noted AS (SELECT turn FROM incident WHERE verb = 'tally')"

static void check_same_rows(const char *folder, const char *one, const char *other)
{
    const char *sides[] = {one, other, one};

    for (int i = 0; i < 2; i++) {
        const char *extra = site_fixture_sql(
            folder, text_format(arena,
                                "SELECT count(*) FROM (" RECOUNT
                                " SELECT * FROM %s EXCEPT SELECT * FROM %s) AS extra",
                                sides[i], sides[i + 1]));
        ck_assert_msg(text_equal(extra, "0"), "%s has %s rows that %s lacks", sides[i], extra,
                      sides[i + 1]);
    }
}

static void check_totals(const struct site_fixture *fixture)
{
    struct store *store = fixture->site->store;
    struct buffer origins = {.arena = arena};
    struct stored_play play;

    analytics_catch_up(fixture->site, arena, TRIAL);
    analytics_catch_up(fixture->site, arena, (struct report_scope){.slug = "other"});
    buffer_add(&origins, "DROP TABLE IF EXISTS origin;"
                         "CREATE TABLE origin (play BIGINT, release BIGINT);");

    struct turn_runs turns = store_turns_between(store, arena, 0, INT64_MAX, INT32_MAX);
    EACH (turn, &turns)
        if (store_play(store, arena, turn->play, &play) && play.first == turn->turn)
            buffer_format(&origins, "INSERT INTO origin VALUES (%" PRId64 ", %" PRId64 ");",
                          play.key, play.release);
    site_fixture_sql(fixture->folder, buffer_text(&origins));
    check_same_rows(fixture->folder, "totals", "report_total");
    check_same_rows(fixture->folder, "next", "report_next_command");
    check_same_rows(fixture->folder, "tallies", "noted");
    ck_assert_str_eq(site_fixture_sql(fixture->folder, "SELECT count(*) FROM report_backlog"), "0");
}

/* Something that happens just before each write of one store, which is after it has read a batch.
 */
static struct {
    struct store_backend backend;
    const struct store_backend *real;
    void (*happen)(void);
} between;

static void begin_write_later(struct store *store, int64_t play)
{
    between.happen();
    between.real->begin_write(store, play);
}

/* The store's own backend is told from PostgreSQL's by its address, so this is for SQLite. */
static void interrupt_writes(struct site *site, void (*happen)(void))
{
    between.real = site->store->backend;
    between.backend = *between.real;
    between.backend.begin_write = begin_write_later;
    between.happen = happen;
    site->store->backend = &between.backend;
}

enum { PLAYERS = 6 };

static struct {
    struct site_fixture plays[PLAYERS];
    uint64_t dice;
} crowd;

static void act_at_random(void)
{
    static const char *const commands[] = {
        "east",  "west",  "east",  "florble", "florble", "zork coin", "x ghost",
        "tally", "tally", "split", "* hello", "undo",    "take coin", "surrender|undo",
    };
    struct site_fixture *play = &crowd.plays[unit_random(&crowd.dice, PLAYERS)];
    const char *slug = unit_random(&crowd.dice, 3) ? "trial" : "other";
    int choice = unit_random(&crowd.dice, 20);

    if (choice < 2) {
        if (choice)
            play_delete(play->site, arena, play->result.play);
        *play = another_play(*play, slug);
    } else if (choice < 5) {
        analytics_withhold(play->site, arena, play->result.play, choice == 2);
    } else if (choice == 5) {
        analytics_catch_up(play->site, arena, (struct report_scope){.slug = slug});
    } else {
        site_fixture_send_all(play, commands[unit_random(&crowd.dice, COUNT_OF(commands))]);
    }
}

static void act_a_few_times(void)
{
    for (int i = unit_random(&crowd.dice, 5); i > 0; i--)
        act_at_random();
}

static struct site_fixture start_crowd(void)
{
    struct site_fixture fixture = start();

    publish(fixture.site, "other", "Other");
    crowd.dice = 1;
    for (int i = 0; i < PLAYERS; i++)
        crowd.plays[i] = another_play(fixture, "trial");
    publish(fixture.site, "trial", "Trial Again");
    return fixture;
}

TEST(the_totals_match_a_recount_after_random_play_and_after_an_upgrade)
{
    struct site_fixture fixture = start_crowd();
    const char *step = embedded_find("schema/report_totals.sql")->bytes;

    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < 40; i++)
            act_at_random();
        check_totals(&fixture);
    }
    ck_assert_str_eq(
        site_fixture_sql(fixture.folder, "SELECT count(DISTINCT topic) FROM report_total"), "6");

    site_fixture_sql(fixture.folder, "DROP TABLE report_backlog; DROP TABLE report_total;"
                                     "DROP TABLE report_next_command; DROP INDEX outing_by_turn;"
                                     "DROP INDEX outing_by_ending; DROP INDEX outing_by_room;"
                                     "DROP INDEX incident_by_text; DROP INDEX incident_notes;"
                                     "CREATE INDEX outing_by_release ON outing (release);"
                                     "CREATE INDEX incident_by_release ON incident (release);"
                                     "UPDATE incident SET room = 'shed' WHERE kind = 2");
    site_fixture_sql(fixture.folder, site_fixture_postgres() ? dialect_schema(arena, step) : step);
    check_totals(&fixture);
    site_close(fixture.site);
}

TEST_ON_SQLITE(the_totals_match_whatever_happens_between_a_read_and_its_write)
{
    struct site_fixture fixture = start_crowd();
    struct site *reporter = site_open(fixture.folder, false);

    site_defer_syncs(reporter);
    interrupt_writes(reporter, act_a_few_times);
    for (int round = 1; round <= 60; round++) {
        act_a_few_times();
        analytics_catch_up(reporter, arena, TRIAL);
        if (round % 6 == 0)
            check_totals(&fixture);
    }
    site_close(reporter);
    site_close(fixture.site);
}

static int writes_to_let_pass;

static void replace_the_latest_play(void)
{
    struct site_fixture *play = crowd.plays;

    if (writes_to_let_pass--)
        return;
    play_delete(play->site, arena, play->result.play);
    *play = another_play(*play, "trial");
    site_fixture_send(play, "florble");
}

/* Row 0 interrupts the listing of turns, and row 1 their summarising. */
TEST_REPEATED(ids_that_are_given_out_again_during_a_report_are_read_again,
              site_fixture_postgres() ? 0 : 2)
{
    struct site_fixture fixture = start();
    struct site *reporter = site_open(fixture.folder, false);

    crowd.plays[0] = another_play(fixture, "trial");
    site_fixture_send(crowd.plays, "zork coin");
    writes_to_let_pass = row;
    interrupt_writes(reporter, replace_the_latest_play);
    analytics_catch_up(reporter, arena, TRIAL);
    ck_assert_int_lt(writes_to_let_pass, 0);
    check_totals(&fixture);
    site_close(reporter);
    site_close(fixture.site);
}

TEST(a_report_reads_only_its_own_games_turns_and_a_deletion_clears_the_backlog)
{
    struct site_fixture fixture = start();

    publish(fixture.site, "other", "Other");

    struct site_fixture other = another_play(fixture, "other");
    site_fixture_send_all(&other, "florble|tally");
    ck_assert_int_eq(report_of(fixture.site, arena).started, 1);
    ck_assert_str_eq(site_fixture_sql(fixture.folder, "SELECT count(*) FROM outing"), "1");
    ck_assert_str_eq(site_fixture_sql(fixture.folder, "SELECT turns FROM report_backlog"), "3");
    play_delete(fixture.site, arena, other.result.play);
    check_totals(&fixture);
    site_close(fixture.site);
}

TEST(a_long_play_is_read_once_and_a_damaged_turn_is_passed_over)
{
    struct site_fixture fixture = start();

    for (int i = 0; i < ANALYTICS_RUN_TURNS + 20; i++)
        site_fixture_send(&fixture, i % 2 ? "tally" : "florble");

    struct batch_work work = {0};
    struct arena scratch = {0};
    analytics_list_turns(fixture.site, arena, INT64_MAX);
    while (analytics_summarise(fixture.site, arena, &scratch, 1, ANALYTICS_BUSY_BATCH_ROWS, &work))
        continue;
    arena_free(&scratch);
    json_use(arena);
    ck_assert_int_eq(work.turns, fixture.result.step + 1);
    check_totals(&fixture);

    site_fixture_send_all(&fixture, "zork coin|east|west");
    site_fixture_sql(fixture.folder, "UPDATE turn SET compressed = 'x' WHERE command = 'east'");
    ck_assert_int_eq(report_of(fixture.site, arena).failures.count, 2);
    site_close(fixture.site);
}

/* What SQLite does for one site: its steps, and the rows and bytes that it gives within writes. */
static struct {
    struct store *store;
    int64_t steps, steps_in_write, longest_write, bytes_in_writes;
} meter;

static int count_step(void *unused)
{
    (void)unused;
    meter.steps++;
    meter.steps_in_write = meter.store->state == STORE_WRITING ? meter.steps_in_write + 1 : 0;
    if (meter.steps_in_write > meter.longest_write)
        meter.longest_write = meter.steps_in_write;
    return 0;
}

static int count_row(unsigned event, void *context, void *statement, void *detail)
{
    (void)event, (void)context, (void)detail;
    for (int i = 0; meter.store->state == STORE_WRITING && i < sqlite3_column_count(statement); i++)
        if (sqlite3_column_type(statement, i) >= SQLITE_TEXT)
            meter.bytes_in_writes += sqlite3_column_bytes(statement, i);
    return 0;
}

static void start_meter(struct site *site)
{
    memset(&meter, 0, sizeof meter);
    meter.store = site->store;
    sqlite3_progress_handler(site->store->database.handle, 1, count_step, NULL);
    sqlite3_trace_v2(site->store->database.handle, SQLITE_TRACE_ROW, count_row, NULL);
}

/* Adds copies of the site's first play, which has two turns, each with a failed command of its own.
 */
static void copy_plays(const struct site_fixture *fixture, int from, int to)
{
    site_fixture_sql(
        fixture->folder,
        text_format(
            arena,
            "CREATE TEMP TABLE copy AS WITH RECURSIVE series (n) AS"
            " (SELECT %d UNION ALL SELECT n + 1 FROM series WHERE n < %d) SELECT * FROM series;"
            "INSERT INTO turn SELECT 2 * n + id, n, step, step * (2 * n + 1),"
            " step * (2 * n + 1), moved, patch, played, command || n, outcome, room, fault,"
            " account, compressed FROM copy, turn WHERE id <= 2;"
            "INSERT INTO delta SELECT n, '', '',"
            " json_set(body, '$.first', 2 * n + 1, '$.last', 2 * n + 2) FROM copy, delta"
            " WHERE play = (SELECT play FROM turn WHERE id = 1) AND thing = ''",
            from, to));
}

TEST_ON_SQLITE(writes_stay_short_and_ten_times_the_plays_make_no_report_or_deletion_dearer)
{
    enum { STEPS_FOR_A_ROW = 200 };
    static const int sizes[] = {0, 500, 5000};
    struct site_fixture fixture = start();
    int64_t report[3];
    int64_t deletion[3];

    site_fixture_send(&fixture, "florble");
    for (int i = 1; i < COUNT_OF(sizes); i++) {
        copy_plays(&fixture, sizes[i - 1] + 1, sizes[i]);
        start_meter(fixture.site);
        analytics_catch_up(fixture.site, arena, TRIAL);
        ck_assert_int_le(meter.longest_write / ANALYTICS_QUIET_BATCH_ROWS, STEPS_FOR_A_ROW);

        start_meter(fixture.site);
        ck_assert_int_eq(report_of(fixture.site, arena).started, sizes[i] + 2 - i);
        report[i] = meter.steps;

        start_meter(fixture.site);
        ck_assert(store_delete_play(fixture.site->store, arena, sizes[i], NULL, NULL));
        deletion[i] = meter.steps;
    }
    ck_assert_int_le(report[2], report[1] * 11 / 10);
    ck_assert_int_le(deletion[2], deletion[1] * 11 / 10);
    site_close(fixture.site);
}

TEST_ON_SQLITE(long_replies_are_read_outside_the_lock_and_are_not_kept)
{
    struct site_fixture fixture = start();
    struct arena small = {.limit = 2 << 20};
    struct buffer line = {.arena = arena};

    for (int i = 0; i < 199; i++)
        buffer_add(&line, "help.");
    buffer_add(&line, "zork");
    site_fixture_send(&fixture, buffer_text(&line));
    ck_assert_int_gt(strlen(store_turn(fixture.site->store, arena, 2).account), 50 * 1000);
    copy_plays(&fixture, 1, 500);

    start_meter(fixture.site);
    ck_assert_int_eq(report_of(fixture.site, &small).started, 501);
    ck_assert_int_lt(meter.bytes_in_writes, 50 * 1000);
    arena_free(&small);
    site_close(fixture.site);
}
