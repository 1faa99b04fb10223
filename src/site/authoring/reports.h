/* What an author may know of the plays of their game. A play is reached only by the id of one of
 * its turns, which is no secret and opens nothing else. */
#ifndef SITE_AUTHORING_REPORTS_H
#define SITE_AUTHORING_REPORTS_H

#include "site/authoring/draft.h"
#include "site/authoring/guess_synonym.h"
#include "site/play/timeline.h"
#include "store/site/analytics_queries.h"

enum {
    REVIEW_MOST_ROWS = 50, /* of endings, of stumbles and of faults */
    REVIEW_MOST_ROOMS = 1000,
    REVIEW_MAIN_STOPS = 10,
    REVIEW_MOST_NOTES = 200,
    REVIEW_LATEST_PLAYS = 20,
};

struct remark {
    struct finding finding;
    const char *place;  /* the room's name as it was seen in the finding's turn */
    struct hunch hunch; /* of a stumble */
};

struct remarks {
    VEC_OF(struct remark);
};

struct review {
    int64_t unread; /* about how many of the site's turns are yet to be counted */
    struct releases releases;
    int64_t started, finished;
    struct findings endings, stops;
    struct remarks main_stops, stumbles, notes, faults, plays;
    struct strings verbs; /* of the draft */
};

/* Of one release, or of all if that is 0. Hunches are weighed against the build. */
struct review review_take(const struct desk *desk, const struct build *build, int64_t release);

/* The rest raise FAULT_NOT_FOUND unless the turn is of a play of this game that is not withheld. */

struct excerpt {
    int64_t step, last; /* the turn's; and the id of the play's latest */
    const char *fault;  /* the turn's, or null */
    struct timeline timeline;
};

/* The page at the bookmark or, if its `upto` is negative, one that shows the turn. */
struct excerpt review_excerpt(const struct desk *desk, int64_t turn, struct bookmark bookmark);

/* As retelling_of(). */
const char *review_as_test(const struct desk *desk, int64_t turn);

#endif
