/* What the digest of turns says of one game. */
#ifndef STORE_SITE_ANALYTICS_QUERIES_H
#define STORE_SITE_ANALYTICS_QUERIES_H

#include "store/site/analytics.h"

/* One release of a game, or all of them if that is 0. */
struct scope_of_report {
    const char *slug;
    int64_t release;
};

/* Plays, or incidents, that are alike. Texts that do not apply are empty. */
struct finding {
    const char *room, *text;
    int64_t plays, times;
    int64_t turn; /* the latest of them */
};

struct findings {
    VEC_OF(struct finding);
};

enum topic_of_report {
    ASK_ENDINGS, /* the text is the ending, which is empty for plays that have reached none */
    ASK_STOPS,   /* of those, by room */
    ASK_STUMBLES,
    ASK_FAULTS,

    /* These are each of one turn, and come latest first. The rest come commonest first. */
    ASK_NOTES,
    ASK_PLAYS, /* the text is the ending, and `times` the number of turns */
};

struct findings store_findings(struct store *store, struct arena *arena,
                               struct scope_of_report scope, enum topic_of_report topic, int most);

/* What players most often did next, after a stumble. Either may be null. */
struct sequel {
    const char *verb, *noun;
};

struct sequel store_sequel(struct store *store, struct arena *arena, struct scope_of_report scope,
                           const struct finding *stumble);

/* Only their ids, hashes, numbers and links, oldest first. */
struct releases store_releases_reported(struct store *store, struct arena *arena, const char *slug);

/* The play that has this turn, or false. */
bool store_play_of_turn(struct store *store, struct arena *arena, int64_t turn,
                        struct stored_play *play);

#endif
