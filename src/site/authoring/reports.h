/* Reports that tell an author what players did in their game: where they stopped, which commands
 * failed, and so on. They are read from the tables that analytics.h fills.
 *
 * An author never learns a play's id. A play is reached only by the id of one of its turns, which
 * is not secret and allows nothing but reading. */
#ifndef SITE_AUTHORING_REPORTS_H
#define SITE_AUTHORING_REPORTS_H

#include "site/authoring/draft.h"
#include "site/authoring/guess_synonym.h"
#include "site/play/analytics.h"
#include "site/play/timeline.h"

enum {
    REPORT_MOST_ROWS = 50, /* of endings, of failed commands, of guessed ones and of faults */
    REPORT_MOST_ROOMS = 1000,
    REPORT_MAIN_STOPS = 10,
    REPORT_MOST_NOTES = 200,
    REPORT_LATEST_PLAYS = 20,
};

struct report_row {
    struct report_group group;
    const char *place;          /* the room's name as it was shown in the group's turn */
    struct synonym_guess guess; /* for a failed command */
    const char *taken_as;       /* for a guessed one, whose group's text is then just the line */
};

struct report_rows {
    VEC_OF(struct report_row);
};

struct game_report {
    struct analytics_backlog backlog;
    struct releases releases;
    int64_t started, finished;           /* plays */
    struct report_groups endings, stops; /* a stop is a room in which unfinished plays were left */
    struct report_rows main_stops, failures, guessed, notes, faults, plays;
    struct strings verbs; /* of the draft */
};

/* The report on one release, or on all if `release` is 0. Synonyms are guessed for `build`. With
 * `catch_up`, new turns are counted first. */
struct game_report report_read(const struct draft *draft, const struct build *build,
                               int64_t release, bool catch_up);

/* The rest raise FAULT_NOT_FOUND unless the turn belongs to a play of this game that is not
 * withheld. */

struct play_excerpt {
    int64_t step, last; /* the turn's step, and the id of the play's latest turn */
    const char *fault;  /* the turn's, or null */
    struct timeline timeline;
};

/* The page of the play's timeline at the cursor or, if its `upto` is negative, one that shows the
 * turn. */
struct play_excerpt report_excerpt(const struct draft *draft, int64_t turn,
                                   struct timeline_cursor cursor);

/* As transcript_as_test(). */
const char *report_as_test(const struct draft *draft, int64_t turn);

#endif
