/* What the tests of store/ and play/ share: a folder to work in, a small story, and a play of it.
 */
#ifndef TESTS_SITE_FIXTURE_H
#define TESTS_SITE_FIXTURE_H

#include "site/play/play.h"
#include "unit.h"

/* The connection string in LAMPLIGHT_TEST_POSTGRES, or null. postgres.test.mjs sets it. */
const char *trial_server(void);

/* For tests that make sense with only one of the two. */
#define TEST_ON_SQLITE(name) TEST_REPEATED(name, !trial_server())
#define TEST_ON_POSTGRES(name) TEST_REPEATED(name, trial_server() != NULL)

/* A folder for a new site, which is removed when the program ends. Given a server, it leads to a
 * new schema there. */
const char *trial_folder(void);

/* Another machine's folder for the same site on PostgreSQL. */
const char *trial_other_folder(const char *folder);

/* Three rooms in a row, from west to east: a shed with a box and a coin in it, a yard and a lane.
 * TALLY adds one to `tallies`, SURRENDER ends the story, and SPLIT is faulty.
 */
struct package trial_story(const char *title);

struct trial {
    const char *folder;
    struct site *site;
    struct report report; /* the latest */
};

/* Publishes a game as "trial" on a new site, and starts a play. Close the site afterwards. */
struct trial trial_start(const struct package *package);

/* Returns the reply. */
const char *trial_send(struct trial *trial, const char *line);

/* Sends each of several lines, with | between them. */
void trial_send_all(struct trial *trial, const char *lines);

#define ASSERT_HOLDS(trial, expression)                                                            \
    ck_assert_msg(play_holds((trial)->site, arena, (trial)->report.play, expression),              \
                  "not so: %s", expression)

/* Runs SQL on a site's database behind its back. Returns the first value that it gives, or "".
 * group_concat() needs both its arguments. */
const char *trial_sql(const char *folder, const char *sql);

#endif
