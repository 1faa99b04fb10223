/* The timeline, passes, forks and deletion. */
#include "trial.h"

#include <inttypes.h>
#include <sqlite3.h>

#include "play/share.h"
#include "play/timeline.h"
#include "play/visit.h"

static const struct bookmark the_end = {.upto = INT64_MAX};

static struct trial start(const char *lines)
{
    struct package package = trial_story("Trial");
    struct trial trial = trial_start(&package);

    trial_send_all(&trial, lines);
    return trial;
}

static struct timeline page_of(const struct trial *trial, struct bookmark bookmark)
{
    return timeline_read(trial->site, arena, trial->report.play, bookmark);
}

static int64_t turn_at(const struct trial *trial, int64_t step)
{
    return page_of(trial, (struct bookmark){.upto = step}).moments.items[0].id;
}

static bool go_back(struct trial *trial, int64_t step, int64_t turn)
{
    return play_return(trial->site, arena, trial->report.play, step, turn, &trial->report);
}

static struct trial fork_of(const struct trial *trial, int64_t turn)
{
    struct trial fork = *trial;

    share_fork(trial->site, arena, share_pass(trial->site, arena, trial->report.play), turn,
               &fork.report);
    return fork;
}

static const char *state_of(const struct trial *trial)
{
    return trial_sql(
        trial->folder,
        text_format(arena,
                    "SELECT group_concat(zone || thing || body, ',') FROM (SELECT * FROM delta"
                    " WHERE zone != '' AND play = (SELECT play FROM turn WHERE id = %" PRId64
                    ") ORDER BY zone, thing) AS state",
                    trial->report.id));
}

static const char *rows_in(const struct trial *trial)
{
    return trial_sql(trial->folder, "SELECT (SELECT count(*) FROM turn) || ' ' || (SELECT count(*) "
                                    "FROM delta) || ' ' || (SELECT count(*) FROM save) || ' ' || "
                                    "(SELECT count(*) FROM remains)");
}

TEST(going_back_or_forking_gives_the_state_of_any_turn_on_any_branch)
{
    struct strings lines = text_split(
        arena, "put coin in box|take box|east|undo|undo|tally|florble|restart|east|surrender", "|");
    struct trial trial = start("");
    struct strings states = {0};

    PUSH(arena, &states, state_of(&trial));
    EACH (line, &lines) {
        trial_send(&trial, *line);
        PUSH(arena, &states, state_of(&trial));
    }
    for (int i = 0; i < states.count; i++) {
        int step = i * 7 % states.count;
        struct trial fork = fork_of(&trial, turn_at(&trial, step));

        ck_assert_str_eq(state_of(&fork), states.items[step]);
        trial_send(&fork, "restart");
        ck_assert_str_eq(state_of(&fork), states.items[0]);

        ck_assert(go_back(&trial, trial.report.step, turn_at(&trial, step)));
        ck_assert_str_eq(state_of(&trial), states.items[step]);
        ASSERT_CONTAINS(spans_text(arena, &trial.report.turn.reply),
                        text_format(arena, "Back at turn %d.", step));
    }
    site_close(trial.site);
}

TEST(going_back_happens_once_and_only_from_the_step_that_was_seen)
{
    struct trial trial = start("tally|tally|tally");

    ck_assert(!go_back(&trial, 2, turn_at(&trial, 2)));
    ck_assert(go_back(&trial, 3, turn_at(&trial, 1)));
    ck_assert(go_back(&trial, 3, turn_at(&trial, 1)));
    ck_assert(!go_back(&trial, 3, turn_at(&trial, 2)));
    ck_assert_int_eq(trial.report.step, 4);
    ASSERT_HOLDS(&trial, "tallies == 1");
    trial_send(&trial, "restore previous");
    ASSERT_HOLDS(&trial, "tallies == 3");
    site_close(trial.site);
}

TEST(the_branch_is_known_on_every_page_however_that_was_reached)
{
    struct trial trial = start("");
    int seen = 0;

    for (int i = 0; i < 100; i++)
        trial_send(&trial, "tally");
    go_back(&trial, 100, turn_at(&trial, 10));
    struct bookmark second = page_of(&trial, the_end).earlier;
    for (struct bookmark at = the_end; seen < 102;) {
        struct timeline page = page_of(&trial, at);
        struct timeline found = page_of(&trial, (struct bookmark){.upto = at.upto});

        ck_assert_mem_eq(&page.earlier, &found.earlier, sizeof page.earlier);
        EACH (moment, &page.moments) {
            ck_assert_int_eq(moment->step, 101 - seen++);
            ck_assert(moment->on_branch == (moment->step <= 10 || moment->step == 101));
        }
        at = page.earlier;
    }
    go_back(&trial, 101, turn_at(&trial, 100));
    ck_assert(page_of(&trial, second).moments.items[0].on_branch);
    site_close(trial.site);
}

struct attempt {
    struct trial *trial;
    int64_t turn;
    const char *text;
};

static void try_going_back(void *context)
{
    struct attempt *it = context;

    go_back(it->trial, it->trial->report.step, it->turn);
}

static void try_naming(void *context)
{
    struct attempt *it = context;

    timeline_name(it->trial->site, arena, it->trial->report.play, it->turn, it->text);
}

static void try_forking(void *context)
{
    struct attempt *it = context;

    share_fork(it->trial->site, arena, it->text, it->turn, &(struct report){0});
}

static void try_playing(void *context)
{
    struct attempt *it = context;

    play_turn(it->trial->site, arena, it->text, PLAY_ANY_STEP, "z", 1, (struct play_options){0},
              &(struct report){0});
}

TEST(another_plays_turn_is_of_no_use)
{
    struct trial trial = start("tally");
    struct trial other = fork_of(&trial, trial.report.id);
    struct attempt attempt = {&trial, other.report.id,
                              share_pass(trial.site, arena, trial.report.play)};

    unit_fault(FAULT_NOT_FOUND, try_going_back, &attempt);
    unit_fault(FAULT_NOT_FOUND, try_naming, &attempt);
    unit_fault(FAULT_NOT_FOUND, try_forking, &attempt);
    ck_assert_int_eq(page_of(&trial, (struct bookmark){1, other.report.id, 0, 1}).here.from,
                     trial.report.id);
    site_close(trial.site);
}

TEST(a_pass_is_not_an_id_and_every_letter_of_it_counts)
{
    struct trial trial = start("tally");
    const char *pass = share_pass(trial.site, arena, trial.report.play);

    unit_fault(FAULT_NOT_FOUND, try_playing, &(struct attempt){&trial, 0, pass});
    unit_fault(FAULT_NOT_FOUND, try_forking,
               &(struct attempt){&trial, trial.report.id, trial.report.play});
    for (size_t i = 0; pass[i]; i++) {
        char *wrong = text_copy(arena, pass);
        wrong[i] = wrong[i] == 'A' ? 'B' : 'A';
        unit_fault(FAULT_NOT_FOUND, try_forking, &(struct attempt){&trial, trial.report.id, wrong});
    }
    play_delete(trial.site, arena, pass);
    ASSERT_HOLDS(&trial, "tallies == 1");
    site_close(trial.site);
}

TEST(any_turn_can_be_named_within_the_limits)
{
    struct trial trial = start("tally|tally|restart");
    const char *unfit[] = {" \" ", "Previous", text_format(arena, "%0201d", 1)};
    struct attempt attempt = {&trial, turn_at(&trial, 1), " Old  \"Café\""};

    try_naming(&attempt);
    trial_send(&trial, "restore old cafe");
    ASSERT_HOLDS(&trial, "tallies == 1");
    for (int i = 0; i < COUNT_OF(unfit); i++)
        unit_fault(FAULT_INPUT, try_naming, &(struct attempt){&trial, attempt.turn, unfit[i]});
    for (int i = 1; i < PLAY_MOST_SAVES; i++)
        try_naming(&(struct attempt){&trial, attempt.turn, text_format(arena, "%d", i)});
    try_naming(&attempt);
    attempt.text = "one more";
    ASSERT_CONTAINS(unit_fault(FAULT_INPUT, try_naming, &attempt), "100 saves");
    timeline_unname(trial.site, arena, trial.report.play, "OLD CAFE");
    try_naming(&attempt);
    site_close(trial.site);
}

TEST(a_fork_outlives_its_original_which_leaves_nothing)
{
    struct trial trial = start("take coin|save|east");
    struct trial fork = fork_of(&trial, trial.report.id);
    struct attempt attempt = {&trial, trial.report.id,
                              share_pass(trial.site, arena, trial.report.play)};

    trial_send(&fork, "drop coin");
    ASSERT_HOLDS(&trial, "held(coin)");
    play_delete(trial.site, arena, trial.report.play);
    unit_fault(FAULT_NOT_FOUND, try_forking, &attempt);
    trial_send(&fork, "undo");
    ASSERT_HOLDS(&fork, "held(coin) and here == yard");
    play_delete(trial.site, arena, fork.report.play);
    ck_assert_str_eq(rows_in(&trial), "0 0 0 0");
    site_close(trial.site);
}

static void try_a_late_save(void *context)
{
    const struct visit *visit = context;

    store_put_save(visit->site->store, arena, visit->play.key,
                   &(struct save){"a", "a", visit->play.last}, PLAY_MOST_SAVES, "");
}

TEST(a_write_in_flight_is_refused_and_an_unfinished_sweep_is_taken_up)
{
    struct trial trial = start("tally");
    struct visit visit = {.site = trial.site, .arena = arena, .id = trial.report.play};
    struct store *store = trial.site->store;
    struct commit commit = {.turn = {.outcome = "done", .account = "{}"}};

    visit_find(&visit);
    store_end_read(store);
    store_delete_play(store, arena, visit.play.key);
    ck_assert(!store_commit(store, arena, &visit.play, &commit));
    unit_fault(FAULT_NOT_FOUND, try_a_late_save, &visit);
    store_abandon(store);

    play_start(trial.site, arena, "trial", (struct play_options){0}, &trial.report);
    play_delete(trial.site, arena, trial.report.play);
    ck_assert_str_eq(rows_in(&trial), "0 0 0 0");
    site_close(trial.site);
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
static void lengthen(const struct trial *trial, int steps)
{
    trial_sql(trial->folder,
              text_format(arena,
                          "WITH RECURSIVE n(i) AS (SELECT max(id) FROM turn UNION ALL SELECT i + 1 "
                          "FROM n WHERE i < %d) INSERT INTO turn SELECT i + 1, play, i, i, i, 0, "
                          "x'', played, command, outcome, room, fault, account FROM n, turn WHERE "
                          "id = 2; UPDATE delta SET body = json_set(body, '$.step', %d, '$.last', "
                          "%d) WHERE zone = ''",
                          steps, steps, steps + 1));
}

static int cost_of_two_pages(const struct trial *trial)
{
    work.statements = 0;
    page_of(trial, page_of(trial, the_end).earlier);
    return work.statements;
}

TEST_ON_SQLITE(a_long_play_is_paged_as_cheaply_as_a_short_one_and_deleted_in_small_writes)
{
    sqlite3_auto_extension((void (*)(void))watch);
    struct trial trial = start("score");

    lengthen(&trial, 100);
    int cost = cost_of_two_pages(&trial);
    lengthen(&trial, 10000);
    ck_assert_int_gt(cost, 2 * TIMELINE_PAGE);
    ck_assert_int_eq(cost_of_two_pages(&trial), cost);
    ck_assert_int_eq(page_of(&trial, the_end).moments.items[0].step, 10000);

    trial_sql(trial.folder, "INSERT INTO delta SELECT play, 'far', id, '{}' FROM turn LIMIT 600");
    work.most_changes = 0;
    play_delete(trial.site, arena, trial.report.play);
    ck_assert_int_eq(work.most_changes, STORE_SWEEP_ROWS + 1);
    ck_assert_str_eq(rows_in(&trial), "0 0 0 0");
    sqlite3_reset_auto_extension();
    site_close(trial.site);
}
