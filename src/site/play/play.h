/* Starting a play, playing one line of it, and reading it. A play is one player's run through one
 * release of a game. Its id is a secret: whoever has the id can play it.
 *
 * Every line that is sent makes one stored turn, which has two numbers. Its `id` is unique in the
 * site. Its `step` counts the turns of its own play, from 0 for the opening. */
#ifndef SITE_PLAY_PLAY_H
#define SITE_PLAY_PLAY_H

#include "engine/turn/view.h"
#include "site/play/site.h"

/* A turn, and the state of the play after it. */
struct turn_result {
    const char *play, *slug, *title;
    const char *hash, *accent; /* of its release; the accent may be null */
    const char *link; /* the testers' link if it is their release, or null; "" for a guest */
    int number;       /* of the release */
    int64_t id, step; /* of the turn */
    const char *line; /* as it was sent; null for the opening */
    struct turn turn; /* the opening has a null echo */
    struct view view;
    struct load_counts loaded;
};

/* An earlier turn, as the transcript shows it. */
struct past_turn {
    int64_t id, previous; /* turn ids; `previous` is 0 for the opening */
    int64_t step;
    const char *echo; /* null for the opening */
    struct spans reply;
};

struct past_turns {
    VEC_OF(struct past_turn);
};

/* Writes a transcript where the player can find it, and says in *detail where that is; or returns
 * false, and says why. */
typedef bool transcript_writer(struct arena *arena, const char *text, const char **detail);

struct play_options {
    struct turn_options turn;
    bool seeded; /* or else the dice are seeded at random */
    uint64_t seed;
    transcript_writer *write_transcript; /* if null, the reply has a SPAN_TRANSCRIPT_LINK */
    const char *link; /* a testers' link, for play_start() to use in place of the slug; or null */
    bool withheld;    /* for play_start(): the game's author may not see the play */
};

enum { PLAY_ANY_STEP = -1 };

/* Starts a play of the game's current release, and plays its opening. */
void play_start(struct site *site, struct arena *arena, const char *slug,
                struct play_options options, struct turn_result *result);

/* Checks a line's length and encoding, plays it, and commits the turn. `step` is the step that the
 * player last saw, or PLAY_ANY_STEP. If the play is at another step, nothing is played, `result` is
 * its latest turn, and the function returns false. */
bool play_turn(struct site *site, struct arena *arena, const char *id, int64_t step,
               const char *line, size_t length, struct play_options options,
               struct turn_result *result);

/* Goes back to the state after any turn of the play, by adding a turn as its child. If the play is
 * not at `step`, nothing is added and `result` is the latest turn. The function then returns true
 * only if that turn made this same jump, as when a form is sent twice. */
bool play_go_back(struct site *site, struct arena *arena, const char *id, int64_t step,
                  int64_t turn, struct turn_result *result);

/* Deletes a play, if it exists. If a fault is raised after the play has become unreachable, its
 * remaining rows are removed by the next deletion. */
void play_delete(struct site *site, struct arena *arena, const char *id);

/* The remaining functions only read. */

void play_latest(struct site *site, struct arena *arena, const char *id,
                 struct turn_result *result);

/* Up to `most` turns, oldest first, ending with `turn`, which must be one of the play's. */
struct past_turns play_past_turns(struct site *site, struct arena *arena, const char *id,
                                  int64_t turn, int most);

/* The line that was sent at a step. Null if the play has no such step, or it is the opening. */
const char *play_line_at(struct site *site, struct arena *arena, const char *id, int64_t step);

/* The whole play as plain text. Also sets *slug to its game's slug. */
const char *play_transcript(struct site *site, struct arena *arena, const char *id,
                            const char **slug);

/* Whether an expression is true in the play's latest state: see turn_holds(). */
bool play_holds(struct site *site, struct arena *arena, const char *id, const char *expression);

#endif
