/* Reads the analytics tables of one game, for its author's report. */
#ifndef STORE_SITE_ANALYTICS_QUERIES_H
#define STORE_SITE_ANALYTICS_QUERIES_H

#include "store/site/analytics.h"

/* One release of a game, or all of them if that is 0. */
struct report_scope {
    const char *slug;
    int64_t release;
};

/* A group of plays or of events that are alike. Texts that do not apply are empty. */
struct report_group {
    const char *room, *text;
    int64_t plays, times;
    int64_t turn; /* the latest of them */
};

struct report_groups {
    VEC_OF(struct report_group);
};

enum report_topic {
    TOPIC_ENDINGS, /* the text is the ending, which is empty for plays that have reached none */
    TOPIC_STOPS,   /* of those, by room */
    TOPIC_FAILED_COMMANDS,
    TOPIC_FAULTS,

    /* These are each of one turn, and come latest first. The rest come commonest first. */
    TOPIC_NOTES,
    TOPIC_PLAYS, /* the text is the ending, and `times` the number of turns */
};

struct report_groups store_report_groups(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_topic topic,
                                         int most);

/* What players most often did after a failed command. Either may be null. */
struct next_command {
    const char *verb, *noun;
};

struct next_command store_next_command(struct store *store, struct arena *arena,
                                       struct report_scope scope,
                                       const struct report_group *failed);

/* Only their ids, hashes, numbers and links, oldest first. */
struct releases store_releases_reported(struct store *store, struct arena *arena, const char *slug);

/* The play that has this turn, or false. */
bool store_play_of_turn(struct store *store, struct arena *arena, int64_t turn,
                        struct stored_play *play);

#endif
