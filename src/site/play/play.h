/* Plays: load, run one turn, commit. A play's id is its secret. */
#ifndef SITE_PLAY_PLAY_H
#define SITE_PLAY_PLAY_H

#include "engine/turn/view.h"
#include "site/play/site.h"

/* A turn, and how the play stood after it. */
struct turn_result {
    const char *play, *slug, *title;
    const char *hash, *accent; /* of its release; the accent may be null */
    const char *link; /* of the testers who were given that release, or null; "" for a guest */
    int number;       /* of the release */
    int64_t id, step; /* the turn's own number, which is the site's to give; and the play's count */
    const char *line; /* as it was sent; null for the opening */
    struct turn turn; /* the opening has a null echo */
    struct view view;
    struct load_counts loaded;
};

/* One line of a transcript. */
struct past_turn {
    int64_t id, previous; /* turns; the opening's previous is 0 */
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

/* Without a scribe, TRANSCRIPT answers with a link to this in place of a command. Whoever shows the
 * reply makes that a download of play_transcript(). */
#define PLAY_TRANSCRIPT_LINK "/transcript"

struct play_options {
    struct turn_options turn;
    bool seeded; /* or else the dice are seeded at random */
    uint64_t seed;
    transcript_writer *write_transcript; /* may be null */
    const char *link; /* a testers' link, for play_start() to use in place of the slug; or null */
    bool withheld;    /* for play_start(): the play is kept from the game's author */
};

enum { PLAY_ANY_STEP = -1 };

/* Starts a play of the game's newest release, at step 0. */
void play_start(struct site *site, struct arena *arena, const char *slug,
                struct play_options options, struct turn_result *result);

/* Plays a line, which is checked here for length and encoding. If the play is not at `step`, makes
 * no move, reports the latest turn, and returns false. */
bool play_turn(struct site *site, struct arena *arena, const char *play, int64_t step,
               const char *line, size_t length, struct play_options options,
               struct turn_result *result);

/* Goes back to any turn of the play, by a new turn that is its child. If the play is not at `step`,
 * does nothing, reports the latest turn, and returns whether that did just this. */
bool play_go_back(struct site *site, struct arena *arena, const char *play, int64_t step,
                  int64_t turn, struct turn_result *result);

/* Removes a play for good, if it is still there. A fault may come after the play has gone, and
 * leave some of its rows for the next deletion to remove. */
void play_delete(struct site *site, struct arena *arena, const char *play);

/* None of the rest changes a play. */

void play_latest(struct site *site, struct arena *arena, const char *play,
                 struct turn_result *result);

/* Up to `most` exchanges, oldest first, ending with that turn, which must be one of the play's. */
struct past_turns play_past_turns(struct site *site, struct arena *arena, const char *play,
                                  int64_t turn, int most);

/* The line that made a step, as it was sent. Null if the play has no such step, or no line made it.
 */
const char *play_line_at(struct site *site, struct arena *arena, const char *play, int64_t step);

/* The whole play as plain text, with its game's slug. */
const char *play_transcript(struct site *site, struct arena *arena, const char *play,
                            const char **slug);

/* As turn_holds(), in the play's latest state. */
bool play_holds(struct site *site, struct arena *arena, const char *play, const char *expression);

#endif
