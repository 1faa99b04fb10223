/* A hunch about a command that was not understood: which word was to blame, and what it meant. */
#ifndef SITE_AUTHORING_GUESS_SYNONYM_H
#define SITE_AUTHORING_GUESS_SYNONYM_H

#include "engine/turn/view.h"
#include "site/play/site.h"
#include "store/site/analytics_queries.h"

/* Further back in a play than this, what was in view is taken from the game's beginning. */
enum { GUESS_MOST_TURNS_BACK = 300 };

struct synonym_guess {
    enum { GUESS_NONE, GUESS_VERB, GUESS_NOUN } kind;
    const char *word;           /* folded; of a noun, perhaps several */
    struct thing_labels things; /* that were in view */
    const char *target;         /* a verb's name or a thing's id; or null */
    bool known;                 /* the draft knows the word */
};

/* From the turn, in the release that it was played in. Call it under the guard, within a read. */
struct synonym_guess guess_from_turn(struct site *site, struct arena *arena, int64_t turn);

/* The names of the verbs that can be given a synonym, in order. */
struct strings guess_verbs(struct arena *arena, struct game *draft);

/* Makes the guess, and drops whatever the draft no longer has. */
void guess_target(struct arena *arena, struct game *draft, const struct strings *verbs,
                  struct next_command sequel, struct synonym_guess *guess);

#endif
