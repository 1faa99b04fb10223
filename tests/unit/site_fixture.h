/* What the tests of store/ and play/ share: a folder to work in, a small story, and a play of it.
 */
#ifndef TESTS_SITE_FIXTURE_H
#define TESTS_SITE_FIXTURE_H

#include "site/play/play.h"
#include "unit.h"

/* The connection string in LAMPLIGHT_TEST_POSTGRES, or null. postgres.test.mjs sets it. */
const char *site_fixture_postgres(void);

/* For tests that make sense with only one of the two. */
#define TEST_ON_SQLITE(name) TEST_REPEATED(name, !site_fixture_postgres())
#define TEST_ON_POSTGRES(name) TEST_REPEATED(name, site_fixture_postgres() != NULL)

/* A folder for a new site, which is removed when the program ends. Given a server, it leads to a
 * new schema there. */
const char *site_fixture_folder(void);

/* Another machine's folder for the same site on PostgreSQL. */
const char *site_fixture_other_folder(const char *folder);

/* Three rooms in a row, from west to east: a shed with a box and a coin in it, a yard and a lane.
 * TALLY adds one to `tallies`, SURRENDER ends the story, and SPLIT is faulty.
 */
struct package site_fixture_story(const char *title);

struct site_fixture {
    const char *folder;
    struct site *site;
    struct turn_result result; /* the latest */
};

/* Publishes a game as "trial" on a new site, and starts a play. Close the site afterwards. */
struct site_fixture site_fixture_start(const struct package *package);

/* Returns the reply. */
const char *site_fixture_send(struct site_fixture *fixture, const char *line);

/* Sends each of several lines, with | between them. */
void site_fixture_send_all(struct site_fixture *fixture, const char *lines);

#define ASSERT_HOLDS(fixture, expression)                                                          \
    ck_assert_msg(play_holds((fixture)->site, arena, (fixture)->result.play, expression),          \
                  "not so: %s", expression)

/* Runs SQL on a site's database behind its back. Returns the first value that it gives, or "".
 * group_concat() needs both its arguments. */
const char *site_fixture_sql(const char *folder, const char *sql);

#endif
