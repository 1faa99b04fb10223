/* A play in which each turn is observed: every thing is recorded before and after it. As on a site,
 * each turn has a new world, which is loaded from the rows that the earlier turns stored. */
#ifndef TESTS_OBSERVED_PLAY_H
#define TESTS_OBSERVED_PLAY_H

#include "engine/action/turn_context.h"
#include "engine/game/package.h"
#include "engine/turn/turn.h"

/* One thing at one moment. */
struct record {
    struct thing *thing, *parent;
    struct attrs changed; /* as in struct thing */
    bool in_view;         /* of the player */
};

struct snapshot {
    struct dict records; /* by id */
    bool lit;
    const struct thing *ceiling; /* see scope_ceiling() */
};

struct observed_play {
    struct game *game;
    const struct package *package;
    struct arena lasting; /* holds the rows */
    struct dict zones;    /* for each, the bodies of its rows by id */

    /* The latest turn, all of which is in `arena`. */
    struct arena arena;
    struct world *world;
    struct turn_context *ctx;
    struct turn turn;
    const char *line, *reply;
    struct snapshot before, after;
    struct changes changes;
    struct strings answers; /* the commands that the reply offers */
};

/* Plays the opening, forgetting any earlier play. `game` and `package` must be set. */
void play_restart(struct observed_play *play);
void play_close(struct observed_play *play);

/* Plays a line, which may be a `;` fragment. Nothing is stored until play_store(). */
void play_line(struct observed_play *play, const char *line);

/* Stores the turn's rows, and loads the next turn's world from them. */
void play_store(struct observed_play *play);

/* The body of a stored row, or null. */
const char *play_row(const struct observed_play *play, const char *zone, const char *id);

/* A world that is loaded from the stored rows, as they would be after these changes. */
struct world *play_world_after(struct observed_play *play, const struct changes *changes);

/* Records all the story's things, the copies that are in them, and the engine's hidden things. */
struct snapshot snapshot_take(struct observed_play *play, struct world *world);

#endif
