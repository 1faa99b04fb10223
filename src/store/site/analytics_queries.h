/* Reads the analytics tables of one game, for its author's report. The work does not grow with the
 * number of plays. */
#ifndef STORE_SITE_ANALYTICS_QUERIES_H
#define STORE_SITE_ANALYTICS_QUERIES_H

#include "store/site/analytics.h"

/* One release of a game, or all of them if that is 0. */
struct report_scope {
    const char *slug;
    int64_t release;
};

struct report_groups {
    VEC_OF(struct report_group);
};

/* The totals on a topic, commonest first. */
struct report_groups store_report_totals(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_topic topic,
                                         int most);

enum report_list {
    LIST_NOTES,
    LIST_PLAYS, /* the text is the ending, and `times` the number of turns */
};

/* Groups that are each of one turn, latest first. */
struct report_groups store_report_latest(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_list list,
                                         int most);

struct counted_command {
    struct next_command command;
    int64_t times;
};

struct next_commands {
    VEC_OF(struct counted_command);
};

/* What players did after a failed command, in any release of the game, commonest first. */
struct next_commands store_next_commands(struct store *store, struct arena *arena, const char *slug,
                                         const struct report_group *failed, int most);

/* Only their ids, hashes, numbers and links, oldest first. */
struct releases store_releases_reported(struct store *store, struct arena *arena,
                                        struct report_scope scope);

/* The play that has this turn, or false. */
bool store_play_of_turn(struct store *store, struct arena *arena, int64_t turn,
                        struct stored_play *play);

#endif
