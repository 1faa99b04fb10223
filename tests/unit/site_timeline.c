/* The timeline, share tokens, forks and deletion. */
#include "site_fixture.h"

#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>

#include "site/authoring/reports.h"
#include "site/play/open_play.h"
#include "site/play/share.h"
#include "site/play/timeline.h"
#include "store/sql/disk.h"

static const struct timeline_cursor the_end = {.upto = INT64_MAX};

static struct site_fixture start(const char *lines)
{
    struct package package = site_fixture_story("Trial");
    struct site_fixture fixture = site_fixture_start(&package);

    site_fixture_send_all(&fixture, lines);
    return fixture;
}

static struct timeline page_of(const struct site_fixture *fixture, struct timeline_cursor cursor)
{
    return timeline_read(fixture->site, arena, fixture->result.play, cursor);
}

static int64_t turn_at(const struct site_fixture *fixture, int64_t step)
{
    return page_of(fixture, (struct timeline_cursor){.upto = step}).entries.items[0].id;
}

static bool go_back(struct site_fixture *fixture, int64_t step, int64_t turn)
{
    return play_go_back(fixture->site, arena, fixture->result.play, step, turn, &fixture->result);
}

static struct site_fixture fork_of(const struct site_fixture *fixture, int64_t turn)
{
    struct site_fixture fork = *fixture;

    share_fork(fixture->site, arena, share_token(fixture->site, arena, fixture->result.play), turn,
               false, &fork.result);
    return fork;
}

static const char *state_of(const struct site_fixture *fixture)
{
    return site_fixture_sql(
        fixture->folder,
        text_format(arena,
                    "SELECT group_concat(zone || thing || body, ',') FROM (SELECT * FROM delta"
                    " WHERE zone != '' AND play = (SELECT play FROM turn WHERE id = %" PRId64
                    ") ORDER BY zone, thing) AS state",
                    fixture->result.id));
}

static const char *rows_in(const struct site_fixture *fixture)
{
    return site_fixture_sql(fixture->folder,
                            "SELECT (SELECT count(*) FROM turn) || ' ' || (SELECT count(*) "
                            "FROM delta) || ' ' || (SELECT count(*) FROM save) || ' ' || "
                            "(SELECT count(*) FROM remains)");
}

TEST(going_back_or_forking_gives_the_state_of_any_turn_on_any_branch)
{
    struct strings lines = text_split(
        arena, "put coin in box|take box|east|undo|undo|tally|florble|restart|east|surrender", "|");
    struct site_fixture fixture = start("");
    struct strings states = {0};

    PUSH(arena, &states, state_of(&fixture));
    EACH (line, &lines) {
        site_fixture_send(&fixture, *line);
        PUSH(arena, &states, state_of(&fixture));
    }
    for (int i = 0; i < states.count; i++) {
        int step = i * 7 % states.count;
        struct site_fixture fork = fork_of(&fixture, turn_at(&fixture, step));

        ck_assert_str_eq(state_of(&fork), states.items[step]);
        site_fixture_send(&fork, "restart");
        ck_assert_str_eq(state_of(&fork), states.items[0]);

        ck_assert(go_back(&fixture, fixture.result.step, turn_at(&fixture, step)));
        ck_assert_str_eq(state_of(&fixture), states.items[step]);
        ASSERT_CONTAINS(spans_text(arena, &fixture.result.turn.reply),
                        text_format(arena, "Back at turn %d.", step));
    }
    site_close(fixture.site);
}

TEST(a_restart_is_taken_back_in_a_fork_that_has_made_no_move)
{
    static const char *const ways[] = {"restart|undo", "florble|restart|restart|undo",
                                       "restart|tally|restore previous", "tally|undo|restart|undo"};
    struct site_fixture fixture = start("tally|east");

    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct site_fixture fork = fork_of(&fixture, turn_at(&fixture, 2));

        site_fixture_send_all(&fork, ways[i]);
        ASSERT_HOLDS(&fork, "tallies == 1 and here == yard and moves == 2");
    }
    site_close(fixture.site);
}

TEST(going_back_happens_once_and_only_from_the_step_that_was_seen)
{
    struct site_fixture fixture = start("tally|tally|tally");

    ck_assert(!go_back(&fixture, 2, turn_at(&fixture, 2)));
    ck_assert(go_back(&fixture, 3, turn_at(&fixture, 1)));
    ck_assert(go_back(&fixture, 3, turn_at(&fixture, 1)));
    ck_assert(!go_back(&fixture, 3, turn_at(&fixture, 2)));
    ck_assert_int_eq(fixture.result.step, 4);
    ASSERT_HOLDS(&fixture, "tallies == 1");
    site_fixture_send(&fixture, "restore previous");
    ASSERT_HOLDS(&fixture, "tallies == 3");
    site_close(fixture.site);
}

TEST(the_branch_is_known_on_every_page_however_that_was_reached)
{
    struct site_fixture fixture = start("");
    int seen = 0;

    for (int i = 0; i < 100; i++)
        site_fixture_send(&fixture, "tally");
    go_back(&fixture, 100, turn_at(&fixture, 10));
    struct timeline_cursor second = page_of(&fixture, the_end).earlier;
    for (struct timeline_cursor at = the_end; seen < 102;) {
        struct timeline page = page_of(&fixture, at);
        struct timeline found = page_of(&fixture, (struct timeline_cursor){.upto = at.upto});

        ck_assert_mem_eq(&page.earlier, &found.earlier, sizeof page.earlier);
        EACH (entry, &page.entries) {
            ck_assert_int_eq(entry->step, 101 - seen++);
            ck_assert(entry->on_branch == (entry->step <= 10 || entry->step == 101));
        }
        at = page.earlier;
    }
    go_back(&fixture, 101, turn_at(&fixture, 100));
    ck_assert(page_of(&fixture, second).entries.items[0].on_branch);
    site_close(fixture.site);
}

/* Each row is some lines, in which a number goes back to that step; and then, for each step from 1,
 * the step at which its branch is picked up, or 0 if it is on the present branch. */
static const struct {
    const char *lines, *ends;
} branches[] = {
    {"tally|tally|tally|2|score|1|tally", "0 3 3 3 3 0 0"},
    {"tally|tally|tally|undo|score|undo|florble|undo|tally", "3 3 3 3 3 3 3 0 0"},
    {"tally|tally|undo|tally|score|1", "0 2 5 5 5 0"},
    {"tally|tally|1|score|2", "0 0 4 4 0"},
};

static void play_or_go_back(struct site_fixture *fixture, const char *lines)
{
    struct strings each = text_split(arena, lines, "|");

    EACH (line, &each) {
        if (**line >= '0' && **line <= '9')
            go_back(fixture, fixture->result.step, turn_at(fixture, strtol(*line, NULL, 10)));
        else
            site_fixture_send(fixture, *line);
    }
}

TEST_EACH(a_branch_is_picked_up_at_its_end_wherever_the_page_begins, branches)
{
    struct site_fixture fixture = start("");
    struct strings ends = text_split(arena, branches[row].ends, " ");

    play_or_go_back(&fixture, branches[row].lines);
    for (int upto = 1; upto <= ends.count; upto++) {
        struct timeline page = page_of(&fixture, (struct timeline_cursor){.upto = upto});
        EACH (entry, &page.entries)
            if (entry->step)
                ck_assert_int_eq(entry->end_step, strtol(ends.items[entry->step - 1], NULL, 10));
    }
    site_close(fixture.site);
}

TEST(a_branch_that_is_longer_than_a_page_has_one_end)
{
    struct site_fixture fixture = start("");
    int seen = 0;

    for (int i = 0; i < 90; i++)
        site_fixture_send(&fixture, "tally");
    for (int i = 0; i < 45; i++)
        site_fixture_send_all(&fixture, "undo|score");
    play_or_go_back(&fixture, "5|tally");
    for (struct timeline_cursor at = the_end; at.upto >= 0;) {
        struct timeline page = page_of(&fixture, at);
        EACH (entry, &page.entries) {
            seen += !entry->on_branch;
            ck_assert_int_eq(entry->end, entry->on_branch ? 0 : turn_at(&fixture, 90));
        }
        at = page.earlier;
    }
    ck_assert_int_eq(seen, 175);
    site_close(fixture.site);
}

TEST(a_name_is_the_same_typed_and_on_the_timeline)
{
    static const char *const names[] = {"game 1",         "1",    "ch. 1", "ch. 2",
                                        "previous",       "game", "then",  "as is",
                                        "north, then up", "…",    "#coin", "all"};
    struct site_fixture fixture = start("");

    for (int i = 0; i < COUNT_OF(names); i++) {
        site_fixture_send(&fixture, "tally");
        timeline_add_save(fixture.site, arena, fixture.result.play, fixture.result.id, names[i]);
    }
    site_fixture_send_all(&fixture, "tally|save|restart");
    for (int i = 0; i < COUNT_OF(names); i++) {
        site_fixture_send(&fixture, text_format(arena, "restore %s", names[i]));
        ASSERT_HOLDS(&fixture, text_format(arena, "tallies == %d", i + 1));
    }
    site_fixture_send_all(&fixture, "save game 1|save ch. 1");
    ck_assert_int_eq(page_of(&fixture, the_end).saves.count,
                     COUNT_OF(names) + 2); /* with quicksave and the automatic save */
    site_close(fixture.site);
}

struct attempt {
    struct site_fixture *fixture;
    int64_t turn;
    const char *text;
};

static void try_going_back(void *context)
{
    struct attempt *it = context;

    go_back(it->fixture, it->fixture->result.step, it->turn);
}

static void try_naming(void *context)
{
    struct attempt *it = context;

    timeline_add_save(it->fixture->site, arena, it->fixture->result.play, it->turn, it->text);
}

static void try_forking(void *context)
{
    struct attempt *it = context;

    share_fork(it->fixture->site, arena, it->text, it->turn, false, &(struct turn_result){0});
}

static void try_playing(void *context)
{
    struct attempt *it = context;

    play_turn(it->fixture->site, arena, it->text, PLAY_ANY_STEP, "z", 1, (struct play_options){0},
              &(struct turn_result){0});
}

TEST(another_plays_turn_is_of_no_use)
{
    struct site_fixture fixture = start("tally");
    struct site_fixture other = fork_of(&fixture, fixture.result.id);
    struct attempt attempt = {&fixture, other.result.id,
                              share_token(fixture.site, arena, fixture.result.play)};

    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_going_back, &attempt);
    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_naming, &attempt);
    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_forking, &attempt);
    ck_assert_int_eq(
        page_of(&fixture, (struct timeline_cursor){1, other.result.id, 0, 1, other.result.id, 0})
            .here.from,
        fixture.result.id);
    site_close(fixture.site);
}

TEST(a_share_token_is_not_an_id_and_every_letter_of_it_counts)
{
    struct site_fixture fixture = start("tally");
    const char *token = share_token(fixture.site, arena, fixture.result.play);

    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_playing,
                       &(struct attempt){&fixture, 0, token});
    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_forking,
                       &(struct attempt){&fixture, fixture.result.id, fixture.result.play});
    for (size_t i = 0; token[i]; i++) {
        char *wrong = text_copy(arena, token);
        wrong[i] = wrong[i] == 'A' ? 'B' : 'A';
        site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_forking,
                           &(struct attempt){&fixture, fixture.result.id, wrong});
    }
    play_delete(fixture.site, arena, token);
    ASSERT_HOLDS(&fixture, "tallies == 1");
    site_close(fixture.site);
}

TEST(an_author_can_read_a_play_that_is_not_shared)
{
    struct site_fixture fixture = start("tally|save|east");
    struct draft draft = {fixture.site, arena, .slug = "trial"};

    share_set(fixture.site, arena, fixture.result.play, false);

    struct play_excerpt excerpt = report_excerpt(&draft, fixture.result.id, the_end);
    ck_assert_str_eq(excerpt.timeline.entries.items[0].echo, "east");
    ck_assert_int_eq(excerpt.timeline.saves.count, 0);
    site_close(fixture.site);
}

TEST(any_turn_can_be_named_within_the_limits)
{
    struct site_fixture fixture = start("tally|tally|restart");
    const char *unfit[] = {" \" ", text_format(arena, "%0201d", 1)};
    struct attempt attempt = {&fixture, turn_at(&fixture, 1), " Old  \"Café\""};

    try_naming(&attempt);
    site_fixture_send(&fixture, "restore old cafe");
    ASSERT_HOLDS(&fixture, "tallies == 1");
    for (int i = 0; i < COUNT_OF(unfit); i++)
        site_fixture_fault(fixture.site, FAULT_INPUT, try_naming,
                           &(struct attempt){&fixture, attempt.turn, unfit[i]});
    for (int i = 1; i < PLAY_MOST_SAVES; i++)
        try_naming(&(struct attempt){&fixture, attempt.turn, text_format(arena, "%d", i)});
    try_naming(&attempt);
    attempt.text = "one more";
    ASSERT_CONTAINS(site_fixture_fault(fixture.site, FAULT_INPUT, try_naming, &attempt),
                    "100 saves");
    timeline_remove_save(fixture.site, arena, fixture.result.play, "OLD CAFE");
    try_naming(&attempt);
    site_close(fixture.site);
}

TEST(a_fork_outlives_its_original_which_leaves_nothing)
{
    struct site_fixture fixture = start("take coin|save|east");
    struct site_fixture fork = fork_of(&fixture, fixture.result.id);
    struct attempt attempt = {&fixture, fixture.result.id,
                              share_token(fixture.site, arena, fixture.result.play)};

    site_fixture_send(&fork, "drop coin");
    ASSERT_HOLDS(&fixture, "held(coin)");
    play_delete(fixture.site, arena, fixture.result.play);
    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_forking, &attempt);
    site_fixture_send(&fork, "undo");
    ASSERT_HOLDS(&fork, "held(coin) and here == yard");
    play_delete(fixture.site, arena, fork.result.play);
    ck_assert_str_eq(rows_in(&fixture), "0 0 0 0");
    site_close(fixture.site);
}

static void try_a_late_save(void *context)
{
    const struct open_play *play = context;

    store_put_save(play->site->store, arena, play->row.key,
                   &(struct save){"a", "a", play->row.last}, PLAY_MOST_SAVES, "");
}

TEST(a_write_in_flight_is_refused_and_an_unfinished_sweep_is_taken_up)
{
    struct site_fixture fixture = start("tally");
    struct open_play play = {.site = fixture.site, .arena = arena, .id = fixture.result.play};
    struct store *store = fixture.site->store;
    struct commit commit = {.turn = {.outcome = "done", .account = "{}"}};

    open_play_find(&play);
    store_end_read(store);
    store_delete_play(store, arena, play.row.key, NULL, NULL);
    ck_assert(!store_commit(store, arena, &play.row, &commit));
    site_fixture_fault(fixture.site, FAULT_NOT_FOUND, try_a_late_save, &play);

    play_start(fixture.site, arena, "trial", (struct play_options){0}, &fixture.result);
    play_delete(fixture.site, arena, fixture.result.play);
    ck_assert_str_eq(rows_in(&fixture), "0 0 0 0");
    site_close(fixture.site);
}

static struct {
    int statements, changes_so_far, most_changes;
} work;

static int count_work(unsigned event, void *context, void *statement, void *time)
{
    (void)event, (void)context, (void)time;
    work.statements++;
    if (text_equal(sqlite3_sql(statement), "COMMIT")) {
        int changes = sqlite3_total_changes(sqlite3_db_handle(statement));
        if (changes - work.changes_so_far > work.most_changes)
            work.most_changes = changes - work.changes_so_far;
        work.changes_so_far = changes;
    }
    return 0;
}

static int watch(sqlite3 *handle, char **error, const sqlite3_api_routines *api)
{
    (void)error, (void)api;
    return sqlite3_trace_v2(handle, SQLITE_TRACE_PROFILE, count_work, NULL);
}

/* Appends copies of the latest turn, which is quicker than playing them. The play must be alone. */
static void lengthen(const struct site_fixture *fixture, int steps)
{
    site_fixture_sql(
        fixture->folder,
        text_format(
            arena,
            "WITH RECURSIVE n(i) AS (SELECT max(id) FROM turn UNION ALL SELECT i + 1 "
            "FROM n WHERE i < %d) INSERT INTO turn SELECT i + 1, play, i, i, i, 0, "
            "x'', played, command, outcome, room, fault, account, compressed FROM n, turn WHERE "
            "id = 2; UPDATE delta SET body = json_set(body, '$.step', %d, '$.last', "
            "%d) WHERE zone = ''",
            steps, steps, steps + 1));
}

static int cost_of_two_pages(const struct site_fixture *fixture)
{
    work.statements = 0;
    page_of(fixture, page_of(fixture, the_end).earlier);
    return work.statements;
}

TEST_ON_SQLITE(a_long_play_is_paged_as_cheaply_as_a_short_one_and_deleted_in_small_writes)
{
    sqlite3_auto_extension((void (*)(void))watch);
    struct site_fixture fixture = start("score");

    lengthen(&fixture, 100);
    int cost = cost_of_two_pages(&fixture);
    lengthen(&fixture, 10000);
    ck_assert_int_gt(cost, 2 * TIMELINE_PAGE);
    ck_assert_int_eq(cost_of_two_pages(&fixture), cost);
    ck_assert_int_eq(page_of(&fixture, the_end).entries.items[0].step, 10000);

    site_fixture_sql(fixture.folder,
                     "INSERT INTO delta SELECT play, 'far', id, '{}' FROM turn LIMIT 600");
    work.most_changes = 0;
    play_delete(fixture.site, arena, fixture.result.play);
    ck_assert_int_eq(work.most_changes, STORE_SWEEP_ROWS + 1);
    ck_assert_str_eq(rows_in(&fixture), "0 0 0 0");
    sqlite3_reset_auto_extension();
    site_close(fixture.site);
}

/* Whether any of the site's database files has the text. */
static bool is_on_disk(const struct site_fixture *fixture, const char *text)
{
    static const char *const names[] = {"plays.db", "plays.db-wal"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        size_t size = 0;
        const char *bytes =
            disk_read(arena, text_format(arena, "%s/%s", fixture->folder, names[i]), &size);
        for (const char *at = bytes; at && at + strlen(text) <= bytes + size; at++)
            if (*at == *text && memcmp(at, text, strlen(text)) == 0)
                return true;
    }
    return false;
}

/* Plays share pages, and SQLite moves their rows from page to page as others are deleted. */
TEST_ON_SQLITE(a_deleted_plays_text_is_in_no_file)
{
    enum { PLAYS = 24, TURNS = 1500 };
    struct site_fixture plays[PLAYS];
    uint32_t dice = 1;

    plays[0] = start("");
    store_defer_syncs(plays->site->store);
    for (int i = 1; i < PLAYS; i++) {
        plays[i] = plays[0];
        play_start(plays->site, arena, "trial", (struct play_options){0}, &plays[i].result);
    }
    for (int i = 0; i < TURNS; i++) {
        dice = dice * 1664525 + 1013904223;
        int play = (int)(dice >> 16) % PLAYS;
        site_fixture_send(&plays[play],
                          text_format(arena, "%s secret%dx %0*d", i % 3 ? "*" : "save", play,
                                      (int)(dice >> 8 & 0x1FF) / (i % 5 + 1), i));
    }
    for (int i = 0; i < PLAYS; i++) {
        const char *secret = text_format(arena, "secret%dx", i * 7 % PLAYS);
        ck_assert(is_on_disk(plays, secret));
        play_delete(plays->site, arena, plays[i * 7 % PLAYS].result.play);
        ck_assert_msg(!is_on_disk(plays, secret), "%s is still there", secret);
        ck_assert_str_eq(site_fixture_sql(plays->folder, "PRAGMA integrity_check"), "ok");
    }
    site_close(plays->site);
}

TEST_ON_SQLITE(text_that_a_long_read_kept_in_the_log_is_erased_afterwards)
{
    struct site_fixture fixture = start("* a secret");
    struct site *reader = site_open(fixture.folder, false);

    store_begin_read(reader->store);
    store_secret(reader->store);
    play_delete(fixture.site, arena, fixture.result.play);
    ck_assert(is_on_disk(&fixture, "a secret"));
    store_end_read(reader->store);
    site_sync(fixture.site);
    ck_assert(!is_on_disk(&fixture, "a secret"));
    site_close(reader);
    site_close(fixture.site);
}
