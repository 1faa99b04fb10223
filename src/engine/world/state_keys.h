/* The state that the engine keeps for itself. It is stored like any other, as attributes of
 * things, under keys that begin with "@". Every such key is declared here. Code above the engine
 * never uses them, and calls the functions at the end of this file instead.
 *
 * Each key has a kind, and each built-in declares which kinds it reads and writes. From the two,
 * the solver works out which state it may ignore when it compares two positions.
 *
 * The keys are stored in plays, so their texts must never change. */
#ifndef ENGINE_WORLD_STATE_KEYS_H
#define ENGINE_WORLD_STATE_KEYS_H

#include "engine/lang/value.h"

struct world;

/* Kinds are combined as a bit mask. A built-in with an empty mask has declared nothing, and the
 * solver claims no proof for a story that calls it. */
enum state_kind {
    STATE_UNDECLARED = 0,
    STATE_NONE = 1 << 0,      /* declared to be nothing */
    STATE_WORLD = 1 << 1,     /* places, attributes, variables, and whatever matters as they do */
    STATE_ENDING = 1 << 2,    /* how the game ended */
    STATE_SCORE = 1 << 3,     /* the player's score */
    STATE_SEEN = 1 << 4,      /* who has seen what */
    STATE_TIMERS = 1 << 5,    /* the timers that are set, with the turns in which they are due */
    STATE_CLOCK = 1 << 6,     /* how many turns and moves have gone by */
    STATE_DICE = 1 << 7,      /* the seed, and how often it was drawn on */
    STATE_PRONOUNS = 1 << 8,  /* what IT, HIM, HER and THEM mean */
    STATE_LAST_LINE = 1 << 9, /* what is kept of earlier lines for AGAIN, OOPS and questions */
    STATE_HINTS = 1 << 10,    /* how many hints were given */
    STATE_ROUTINES = 1 << 11, /* the progress of behaviours, schedules and following */
    STATE_ORDERS = 1 << 12,   /* what characters were told to do */
    STATE_ALTERNATIVES =
        1 << 30,            /* the place that each {one of}…{cycling} or the like has reached */
    STATE_COPIES = 1 << 28, /* how many copies of each thing there have been at once */
    STATE_LAST_SEEN = 1 << 27, /* where a thing was when a player lost sight of it */

    /* The rest are stored under no key. Only built-ins name them. */
    STATE_ANY_THING = 1 << 13,  /* things that the code has not named, as in a list of contents */
    STATE_WORDING = 1 << 14,    /* the exact words of the command that is being played */
    STATE_TYPED_WORD = 1 << 15, /* what stood in its WORD, before that was looked up */
    STATE_ACTIONS = 1 << 16,    /* the actions under way: why this one is, or starting another */
    STATE_LINE = 1 << 17,    /* the line being played, which is swapped for one that can be typed */
    STATE_VISIT = 1 << 18,   /* what describing a room does: it is marked as visited, and scored */
    STATE_OUTPUT = 1 << 19,  /* the reply, which only mentioned() reads */
    STATE_HISTORY = 1 << 20, /* saves and earlier turns, which lie outside the world */
    STATE_PLAYER = 1 << 29,  /* who the player is, which the solver takes as fixed in a proof */
};

/* KEY(name, text, kind). A text that ends in a colon is a prefix, to which a name is added. */
#define STATE_KEYS(KEY)                                                                            \
    /* On world_globals(). */                                                                      \
    KEY(SEED, "@seed", STATE_DICE)                                                                 \
    KEY(TIMERS, "@timers", STATE_TIMERS)                                                           \
    KEY(SCENE, "@scene:", STATE_WORLD) /* the turn in which it began, or true once it is over */   \
    KEY(HINT, "@hint:", STATE_HINTS)                                                               \
    KEY(USED, "@used:", STATE_WORLD)      /* a node of dialogue that is entered only once */       \
    KEY(PARTING, "@parting", STATE_WORLD) /* the end node of the last conversation */              \
    KEY(COPIES, "@copies", STATE_COPIES)                                                           \
    KEY(FOLLOWERS, "@followers", STATE_ROUTINES)                                                   \
    KEY(ORDERED, "@ordered", STATE_ORDERS) /* everyone who has orders */                           \
    KEY(MAP, "@map", STATE_WORLD)          /* a hash of all the exits that play has changed */     \
    /* On world_turn_state(). */                                                                   \
    KEY(PLAYER, "@player", STATE_WORLD) /* if it is not who it was at first */                     \
    KEY(PERSON, "@person", STATE_WORLD) /* of the narration, likewise */                           \
    KEY(TENSE, "@tense", STATE_WORLD)                                                              \
    KEY(CLOCK, "@clock", STATE_CLOCK)                                                              \
    KEY(TIME_OF_DAY, "@time", STATE_CLOCK) /* [its minutes in turn 0, minutes a turn] */           \
    KEY(MOVES, "@moves", STATE_CLOCK)                                                              \
    KEY(ROLLS, "@rolls", STATE_DICE)                                                               \
    KEY(SCORE, "@score", STATE_SCORE)                                                              \
    KEY(ENDED, "@ended", STATE_ENDING)                                                             \
    KEY(COMMAND, "@command", STATE_LAST_LINE)                                                      \
    KEY(SLIP, "@slip", STATE_LAST_LINE)           /* the line on each side of an unknown word */   \
    KEY(ADDRESSED, "@addressed", STATE_LAST_LINE) /* whom the player last asked or told */         \
    KEY(QUESTION, "@question", STATE_LAST_LINE)                                                    \
    KEY(ASKED, "@asked", STATE_WORLD) /* the story's questions: see action/story_question.h */     \
    /* True if a meta verb asked them; if an action did, the further turns that it takes. */       \
    KEY(ASKED_BY, "@asked_by", STATE_WORLD)                                                        \
    KEY(CONVERSANT, "@conversant", STATE_WORLD)                                                    \
    KEY(MENU, "@menu", STATE_WORLD)         /* the nodes that the dialogue menu is made from */    \
    KEY(SUBDIALOGS, "@within", STATE_WORLD) /* those in progress, outermost first */               \
    KEY(TOGETHER, "@together", STATE_WORLD) /* the conversation began face to face */              \
    /* The player's are on world_turn_state(), and anyone else's are on that person. */            \
    KEY(RECENT, "@recent", STATE_PRONOUNS)                                                         \
    KEY(PEOPLE, "@people", STATE_PRONOUNS)                                                         \
    KEY(GROUP, "@group", STATE_PRONOUNS)                                                           \
    /* On a person. */                                                                             \
    KEY(PERSONALITY, "@personality", STATE_WORLD)                                                  \
    KEY(PLAYED, "@played", STATE_WORLD) /* they have been the player, though not at first */       \
    KEY(FELT, "@felt:", STATE_WORLD)                                                               \
    KEY(HEARD, "@heard", STATE_WORLD)                                                              \
    KEY(LINES_SAID, "@lines", STATE_LAST_LINE) /* the last few, which the player heard */          \
    KEY(ROUTE, "@route", STATE_WORLD)                                                              \
    KEY(ORDERS, "@orders", STATE_ORDERS)                                                           \
    KEY(BEHAVIOUR, "@behaviour", STATE_ROUTINES)                                                   \
    KEY(PROVOKED, "@provoked", STATE_ROUTINES)                                                     \
    KEY(SUCCESS, "@success", STATE_ROUTINES)                                                       \
    KEY(SAID, "@said:", STATE_ROUTINES) /* the turn in which a behaviour's line was last said */   \
    KEY(KEPT, "@kept", STATE_ROUTINES)  /* the turn of the last appointment that was kept */       \
    /* On a room, for each player but the first, who has the attribute `visited`. */               \
    KEY(VISITED, "@visited:", STATE_WORLD)                                                         \
    /* On a room. */                                                                               \
    KEY(EXITS, "@exits", STATE_WORLD) /* those that play has changed */                            \
    /* On any thing. */                                                                            \
    KEY(ALTERNATIVE, "@alt:", STATE_ALTERNATIVES) /* or on world_globals() */                      \
    KEY(RELATED, "@related:", STATE_WORLD)        /* see relations.c */                            \
    KEY(WORDS, "@words", STATE_WORLD)             /* those that it was given in play */            \
    KEY(LAST_SEEN, "@last:", STATE_LAST_SEEN)     /* see last_seen.c */                            \
    KEY(SEEN, "@seen", STATE_SEEN)                /* the people who have seen it */

/* Each is a string: KEY_SEED, KEY_TIMERS and so on. */
#define DECLARE_STATE_KEY(name, text, kind) extern const char KEY_##name[];
STATE_KEYS(DECLARE_STATE_KEY)
#undef DECLARE_STATE_KEY

/* Whether a key, or the id of a thing, is one of the engine's own. */
static inline bool state_is_internal(const char *key_or_id)
{
    return *key_or_id == '@';
}

/* The kind of state that an attribute holds. A story's own attribute is STATE_WORLD, and so is a
 * null key, by which the journal means a thing's place. An internal key that is missing from the
 * table is STATE_UNDECLARED. */
enum state_kind state_key_kind(const char *key);

/* An attribute of world_turn_state(). Only the engine calls these. */
struct value state_get(struct world *world, const char *key);
void state_set(struct world *world, const char *key, struct value value);

/* The word that the story ended with, or null while it goes on. */
const char *state_ending(struct world *world);

/* How many moves the player has made. A line of several commands is one move. */
int state_moves(struct world *world);

/* The player's score, in fixed point. */
int64_t state_score(struct world *world);

/* turn_begin() sets the seed before its journal begins. This adds that change to the journal, for
 * a caller that learns the whole state from there. */
void state_journal_seed(struct world *world);

#endif
