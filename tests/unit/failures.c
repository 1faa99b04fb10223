/* A request fails at its first call of some kind, then at its second, and so on until it has no
 * more. Each time the answer must be true, the play whole, and the same worker fit to go on. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "fault_injection.h"
#include "site_fixture.h"
#include "web/web.h"

enum { COLD_RETRY_EVERY = 50 };

/* A sample is the first points, and then one in so many. */
enum { FIRST_POINTS = 100, STRIDE = 11 };
#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = true };
#else
enum { SANITIZED = false };
#endif

struct test_play {
    const char *folder, *play;
    struct web web;
    int step, tallies; /* as the play should have them */
    struct arena answers;
};

struct answer {
    enum http_status status;
    const char *body;
};

static struct test_play lay_table(void)
{
    injection_install();

    struct package story = site_fixture_story("Trial");
    struct site_fixture fixture = site_fixture_start(&story);

    site_close(fixture.site);
    return (struct test_play){.folder = fixture.folder, .play = fixture.result.play};
}

static void clear_table(struct test_play *table)
{
    web_close(&table->web);

    struct site_fixture fixture = {.site = site_open(table->folder, false),
                                   .result.play = table->play};
    ASSERT_HOLDS(&fixture, text_format(arena, "tallies == %d", table->tallies));
    site_close(fixture.site);
    ck_assert_str_eq(site_fixture_sql(table->folder, "PRAGMA integrity_check"), "ok");

    /* Every play has its own row and one turn for each step, and every turn has its play. */
    ck_assert_str_eq(site_fixture_sql(table->folder,
                                      "SELECT play, count(*) FROM turn GROUP BY play EXCEPT"
                                      " SELECT play, json_extract(body, '$.step') + 1"
                                      " FROM delta WHERE zone = ''"),
                     "");
    arena_free(&table->answers);
}

static size_t read_body(void *source, char *bytes, size_t size)
{
    return fread(bytes, 1, size, source);
}

/* Plays a line at the step where the play should be; or, with no line, starts another play. */
static struct answer send_under(struct test_play *table, const char *line, struct injection plan,
                                int spared, bool *struck)
{
    struct arena *memory = &table->answers;
    char *body =
        text_format(memory, "{\"command\":\"%s\",\"step\":%d}", line ? line : "", table->step);
    struct request request = {
        .data_folder = table->folder,
        .rate_limit = "off",
        .method = "POST",
        .target = line ? text_format(memory, "/api/plays/%s/turns", table->play)
                       : "/api/games/trial/plays",
        .content_length = text_format(memory, "%zu", strlen(body)),
        .read = read_body,
        .source = fmemopen(body, strlen(body), "r"),
    };

    injection_begin(plan, spared);
    struct response response = web_handle(&table->web, &request);
    *struck = injection_end();

    struct answer answer = {response.status, text_slice(memory, response.body, response.size)};
    web_end_request(&table->web);
    fclose(request.source);
    return answer;
}

static struct answer send_line(struct test_play *table, const char *line)
{
    return send_under(table, line, (struct injection){0}, 0, &(bool){false});
}

/* Check writes a note of each assertion that holds, which these loops cannot afford. */
#define EXPECT(holds, answer)                                                                      \
    do {                                                                                           \
        if (!(holds))                                                                              \
            ck_abort_msg("not %s: %d %.600s", #holds, (int)(answer).status, (answer).body);        \
    } while (0)

/* The answer must show the play just one line further on. */
static void expect_played(struct test_play *table, const char *line, struct answer answer)
{
    int moves = 0;

    if (line) {
        table->step++;
        moves = table->tallies += text_equal(line, "undo") ? -1 : 1;
    }
    const char *counts =
        text_format(&table->answers, "\"step\":%d,\"moves\":%d,", line ? table->step : 0, moves);
    const char *reply = !line ? "Shed" : text_equal(line, "undo") ? "Shed" : "Noted.";
    EXPECT(strstr(answer.body, counts) && strstr(answer.body, reply), answer);
    EXPECT(!strstr(answer.body, "\"outcome\":\"error\""), answer);
}

static void play(struct test_play *table, const char *line)
{
    struct answer answer = send_line(table, line);

    EXPECT(answer.status == (line ? HTTP_OK : HTTP_CREATED), answer);
    expect_played(table, line, answer);
}

/* Whether an error says that the move was made, or may have been. */
static bool is_warning(struct answer answer)
{
    return strstr(answer.body, "move was made") || strstr(answer.body, "it is not known");
}

/* The client sends the same again. It may find its move made only if it was warned of that. */
static void retry(struct test_play *table, const char *line, struct answer refusal)
{
    struct answer again = send_line(table, line);

    if (again.status == HTTP_CONFLICT)
        EXPECT(is_warning(refusal), refusal);
    else
        EXPECT(!strstr(refusal.body, "move was made, but"), refusal);
    expect_played(table, line, again);
}

/* Returns false once the request has too few calls for this one to be reached. */
static bool fail_once(struct test_play *table, const char *line, bool cold, struct injection plan,
                      int spared, sqlite3 *neighbour)
{
    bool struck = false;

    arena_reset(&table->answers);
    if (text_equal(line, "undo") && !table->tallies)
        play(table, "tally");
    if (cold)
        web_close(&table->web);

    struct answer answer = send_under(table, line, plan, spared, &struck);
    if (neighbour)
        EXPECT(sqlite3_exec(neighbour, "BEGIN IMMEDIATE; COMMIT", 0, 0, 0) == SQLITE_OK, answer);
    if (answer.status < HTTP_BAD_REQUEST) {
        expect_played(table, line, answer);
        return struck;
    }
    bool warned = is_warning(answer);
    EXPECT(struck && answer.status == HTTP_UNAVAILABLE, answer);
    EXPECT(warned || strstr(answer.body, "try again") || strstr(answer.body, "not ready"), answer);

    /* When cold, the next failure is itself a retry, and would meet a conflict if this had moved.
     */
    if (!cold || warned || spared % COLD_RETRY_EVERY == 0)
        retry(table, line, answer);
    return struck;
}

static const struct {
    const char *name;
    struct injection plan;
} plans[] = {
    {"an allocation", {TARGET_ARENA, false}},
    {"a malloc", {TARGET_HEAP, false}},
    {"every malloc", {TARGET_HEAP, true}},
    {"an allocation of SQLite's", {TARGET_SQLITE_HEAP, false}},
    {"every allocation of SQLite's", {TARGET_SQLITE_HEAP, true}},
    {"a call of SQLite", {TARGET_SQLITE_CALL, false}},
    {"every call of SQLite", {TARGET_SQLITE_CALL, true}},
    {"a use of a file", {TARGET_SQLITE_FILE, false}},
    {"every use of a file", {TARGET_SQLITE_FILE, true}},
};

/* A cold request makes thousands of allocations, most of them to open the site and the game as any
 * other does. So only a plain turn tries them all, unless LAMPLIGHT_THOROUGH is set. */
static bool is_sampled(const char *line, bool cold, struct injection plan)
{
    bool many = cold && (plan.target == TARGET_ARENA || plan.target == TARGET_SQLITE_HEAP);

    if (getenv("LAMPLIGHT_THOROUGH"))
        return false;
    return SANITIZED || (many && (plan.persistent || !text_equal(line, "tally")));
}

/* A cold worker has nothing open, as under CGI. It must not leave its neighbour locked out. When it
 * has none, SQLite must also recover its log, which is slow and takes nothing from an arena. */
static void fail_everywhere(const char *line, bool cold, int row)
{
    struct test_play table = lay_table();
    struct injection plan = plans[row].plan;
    bool sampled = is_sampled(line, cold, plan);
    sqlite3 *neighbour = NULL;
    int points = 0;

    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    if (!cold || plan.target == TARGET_ARENA)
        sqlite3_open(text_format(arena, "%s/plays.db", table.folder), &neighbour);
    play(&table, line ? "tally" : NULL);
    for (int spared = 0; fail_once(&table, line, cold, plan, spared, neighbour); points++)
        spared += sampled && spared >= FIRST_POINTS ? STRIDE : 1;
    printf("%s, %s: %s failed at %d points\n", line ? line : "start", cold ? "cold" : "warm",
           plans[row].name, points);

    /* A warm worker may well have all the memory that it needs. */
    ck_assert(points > 0 || (!cold && plan.target == TARGET_HEAP));
    sqlite3_close(neighbour);
    clear_table(&table);
}

TEST_EACH(a_warm_turn_survives, plans)
{
    fail_everywhere("tally", false, row);
}

TEST_EACH(a_cold_turn_survives, plans)
{
    fail_everywhere("tally", true, row);
}

TEST_EACH(a_warm_undo_survives, plans)
{
    fail_everywhere("undo", false, row);
}

TEST_EACH(a_cold_undo_survives, plans)
{
    fail_everywhere("undo", true, row);
}

TEST_EACH(a_warm_start_survives, plans)
{
    fail_everywhere(NULL, false, row);
}

TEST_EACH(a_cold_start_survives, plans)
{
    fail_everywhere(NULL, true, row);
}

/* The count is taken as web_handle() returns, which is before any byte of the answer is sent. */
TEST(each_turn_is_synced_before_its_answer_unless_the_host_opts_out)
{
    static const char *const lines[] = {NULL, "tally", "tally", "undo"};
    static const char *const settings[] = {NULL, "", "on", "off"};
    struct test_play table = lay_table();

    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i])
            setenv("LAMPLIGHT_DURABLE", settings[i], true);
        web_close(&table.web);
        for (int j = 0; j < COUNT_OF(lines); j++) {
            play(&table, lines[j]);
            ck_assert_int_eq(injection_unsynced_writes() > 0, text_equal(settings[i], "off"));
        }
    }
    setenv("LAMPLIGHT_DURABLE", "yes", true);
    web_close(&table.web);
    ck_assert_int_eq(send_line(&table, "tally").status, HTTP_UNAVAILABLE);
    unsetenv("LAMPLIGHT_DURABLE");
    clear_table(&table);
}

/* The other worker stands for one that has committed, and is yet to sync or was killed first. */
TEST(a_retry_does_not_acknowledge_a_turn_that_is_not_yet_on_the_disk)
{
    struct test_play table = lay_table();
    struct site_fixture other = {.site = site_open(table.folder, false), .result.play = table.play};

    site_defer_syncs(other.site);
    play(&table, "tally");
    for (int cold = 0; cold <= 1; cold++) {
        if (cold)
            web_close(&table.web);
        other.result.step = table.step;
        site_fixture_send(&other, "tally");
        ck_assert_int_gt(injection_unsynced_writes(), 0);

        struct answer answer = send_line(&table, "tally");
        ck_assert_int_eq(answer.status, HTTP_CONFLICT);
        ck_assert_int_eq(injection_unsynced_writes(), 0);
        expect_played(&table, "tally", answer);
    }
    site_close(other.site);
    clear_table(&table);
}
