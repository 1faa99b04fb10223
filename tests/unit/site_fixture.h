/* A fixture for tests that need a site: a temporary folder, a small story, and a play of it. */
#ifndef TESTS_SITE_FIXTURE_H
#define TESTS_SITE_FIXTURE_H

#include "site/play/play.h"
#include "unit.h"

/* The connection string in LAMPLIGHT_TEST_POSTGRES, which postgres.test.mjs sets; or null, when the
 * tests run on SQLite. */
const char *site_fixture_postgres(void);

/* For tests that apply to only one of the two databases. */
#define TEST_ON_SQLITE(name) TEST_REPEATED(name, !site_fixture_postgres())
#define TEST_ON_POSTGRES(name) TEST_REPEATED(name, site_fixture_postgres() != NULL)

/* A folder for a new site, which is removed when the program ends. On PostgreSQL, it has a
 * plays.url that points to a new schema. */
const char *site_fixture_folder(void);

/* A second folder for the same site on PostgreSQL, as another machine would have. */
const char *site_fixture_other_folder(const char *folder);

/* Builds a story of three rooms, from west to east: a shed with a box and a coin in it, a yard and
 * a lane. TALLY adds one to `tallies`, SURRENDER ends the story, and SPLIT divides by zero. */
struct package site_fixture_story(const char *title);

struct site_fixture {
    const char *folder;
    struct site *site;
    struct turn_result result; /* the latest */
};

/* Publishes a game as "trial" on a new site, and starts a play. Close the site afterwards. */
struct site_fixture site_fixture_start(const struct package *package);

/* Plays a line, and returns the text of the reply. */
const char *site_fixture_send(struct site_fixture *fixture, const char *line);

/* Sends each of several lines, with | between them. */
void site_fixture_send_all(struct site_fixture *fixture, const char *lines);

/* As unit_expect_fault(), and then recovers the site, so that the test can go on using it. */
const char *site_fixture_fault(struct site *site, enum fault_kind kind, void (*work)(void *context),
                               void *context);

#define ASSERT_HOLDS(fixture, expression)                                                          \
    ck_assert_msg(play_holds((fixture)->site, arena, (fixture)->result.play, expression),          \
                  "not so: %s", expression)

/* Runs SQL directly on a site's database, bypassing the store. Returns the first value of the
 * result, or "". Give group_concat() both its arguments, so that it can be translated for
 * PostgreSQL. */
const char *site_fixture_sql(const char *folder, const char *sql);

#endif
