/* Keeps the totals that reports read: see schema/report_totals.sql. Changes are gathered in memory,
 * so that a total which many plays share is written once. */
#ifndef STORE_SITE_ANALYTICS_TOTALS_H
#define STORE_SITE_ANALYTICS_TOTALS_H

#include "base/dict.h"
#include "store/site/store.h"

/* What a total counts. These numbers are stored. */
enum report_topic {
    TOPIC_ENDINGS = 0, /* the text is the ending */
    TOPIC_STOPS = 1,   /* unfinished plays, by room */
    TOPIC_FAILED_COMMANDS = 2,
    TOPIC_FAULTS = 3,
    TOPIC_STARTED = 4, /* this and the next have one total each, with no turn */
    TOPIC_FINISHED = 5,
    TOPIC_GUESSED_COMMANDS = 6, /* the text is the line, a newline, and what it was taken to mean */
};

/* A group of plays or of events that are alike. Texts that do not apply are empty. */
struct report_group {
    const char *room, *text;
    int64_t plays, times;
    int64_t turn; /* the latest of them */
};

/* An action that followed a failed command, and succeeded. Its noun is a thing's id or, for GO, the
 * word for the direction. Either may be null. */
struct next_command {
    const char *verb, *noun;
};

/* Changes to the totals of one release. Set the first three members. */
struct total_changes {
    struct store *store;
    struct arena *arena;
    int64_t release;
    struct dict totals, next_commands;
};

/* `sign` is 1 to add to a total, and -1 to take from it. Texts are not copied. */
void totals_count(struct total_changes *changes, int sign, enum report_topic topic,
                  struct report_group group);
void totals_count_next_command(struct total_changes *changes, int sign, const char *room,
                               const char *failed, struct next_command next);

/* Call this last in the write that changes the summaries and events. */
void totals_write(const struct total_changes *changes);

#endif
