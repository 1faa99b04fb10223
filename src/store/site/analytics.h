/* Keeping the digest of turns that schema/reports.sql lays out, and the plays that stay out of it.
 * Whatever changes either must be called within a write. */
#ifndef STORE_SITE_ANALYTICS_H
#define STORE_SITE_ANALYTICS_H

#include "store/site/store.h"

bool store_is_withheld(struct store *store, int64_t play);

/* Withholding a play takes it out of the digest. */
void store_withhold(struct store *store, int64_t play);
void store_disclose(struct store *store, int64_t play);

/* For a play that is being deleted; and for after any turns have been. */
void store_digest_forget(struct store *store, int64_t play);
void store_digest_draw_back(struct store *store);

/* The latest turn that has been read, and the latest that there is. On PostgreSQL turns are not
 * committed in the order of their ids, so only the third is one below which no more can appear. It
 * must be called outside any write. */
int64_t store_digest_cursor(struct store *store);
int64_t store_latest_turn(struct store *store);
int64_t store_settled_turn(struct store *store);
void store_digest_advance(struct store *store, int64_t turn);

struct logged_turn {
    int64_t id, play;
    struct stored_turn turn;
};

struct logged_turns {
    VEC_OF(struct logged_turn);
};

/* Of every play, in order: the first few that are after one turn, and no later than another. */
struct logged_turns store_turns_between(struct store *store, struct arena *arena, int64_t after,
                                        int64_t until, int most);

struct outing {
    int64_t play, release, turn, step;
    const char *room, *ending; /* each may be empty */
    int64_t incidents;
};

bool store_outing(struct store *store, struct arena *arena, int64_t play, struct outing *outing);
void store_put_outing(struct store *store, const struct outing *outing);

enum incident_kind { INCIDENT_STUMBLE, INCIDENT_NOTE, INCIDENT_FAULT };

/* It happened in the outing's latest turn. */
void store_add_incident(struct store *store, const struct outing *outing, enum incident_kind kind,
                        const char *text);

/* What the player did after that turn, if it was a stumble. The noun may be null. */
bool store_is_stumble(struct store *store, int64_t turn);
void store_put_sequel(struct store *store, int64_t turn, const char *verb, const char *noun);

#endif
