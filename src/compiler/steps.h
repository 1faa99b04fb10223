/* The steps that take a story and the library to the rows of a built game, in the order in which
 * they run. schema/built.md describes the rows. Each step reports what is wrong and carries on, so
 * that one run finds every error. character_rows.h and dialogue_rows.h have two more steps. */
#ifndef COMPILER_STEPS_H
#define COMPILER_STEPS_H

#include "compiler/compilation.h"
#include "compiler/merge_files.h"
#include "engine/game/grammar.h"

/* Where a story's pictures and recordings are to be found, and those that it turns out to use. */
struct media_files {
    struct arena *arena;              /* the package's */
    const char *folder;               /* on disk; or null, and they are among `given` */
    const struct source_files *given; /* may hold any other files too */
    size_t total;                     /* bytes of source and of kept files, for the size limit */
    struct source_files kept;
};

/* run_steps.c: runs every step below but the last. `comp` needs only its log, its arena and its
 * empty rows. The caller releases comp->scratch and comp->game, even if this raises a fault. */
void write_rows(struct compilation *comp, struct layer *library, struct layer *story,
                struct media_files *media);

/* alternative_paths.c: gives a `path` to each text that may have an alternative in it. */
void alternative_paths_set(struct compilation *comp, const struct layer *layer);

/* Whether each thing keeps its own place in the alternatives there. All things share one place in a
 * function, a message, a verb, a region, or a frame that applies everywhere. */
bool alternative_path_is_per_thing(const char *path);

/* gather_messages.c: adds a layer's messages to comp->messages, replacing any of the same name. The
 * text in a verb becomes a reference to a message. This comes before apply_library() so that a
 * library verb which the story hides still leaves its messages behind. */
void gather_messages(struct compilation *comp, const struct layer *layer);

/* apply_library.c: fills in the rest of comp's names from the layers, and alters their entries. */
void apply_library(struct compilation *comp, struct layer *library, struct layer *story);

/* comes_with.c: adds the things that others come with. This is before any code is checked, since
 * code can name them. */
void comes_with_make(struct compilation *comp);

/* media_rows.c: finds, checks and keeps the files that pictures and dialogue lines name. */
void media_rows_put(struct compilation *comp, struct media_files *media);

/* verb_rows.c: the first writes the verbs and their index by word. It checks no code, because
 * checking code needs the verbs. The second checks their code, and writes the indexes that depend
 * on it. */
void verb_rows_put(struct compilation *comp);
void verb_rows_index(struct compilation *comp);

/* frame_rows.c: the first writes the frames that belong to no thing, indexed by verb. The second
 * adds a thing's frames to the row that is being written. Both leave out frames with errors. */
void frame_rows_put(struct compilation *comp);
void frame_rows_add(struct compilation *comp, const struct yaml_node *frames);

/* inheritance.c: gives every thing its ancestors, and its final type: a thing that is like a person
 * is a person. */
void inheritance_resolve(struct compilation *comp);
void inheritance_resolve_one(struct compilation *comp, struct thing_source *thing);

/* start_locations.c: gives every thing its holder. Even after errors, they then form trees of
 * bounded depth. Returns the room in which play begins, or null. Errors about the `story` section
 * go at `facts`. */
const struct thing_source *start_locations_resolve(struct compilation *comp,
                                                   struct source_pos facts);

/* thing_rows.c: checks each room, thing, person and kind, and writes its row. */
void thing_rows_put(struct compilation *comp);

/* media_rows.c: checks the cover, the accent colour and each thing's picture. */
void media_rows_check_uses(struct compilation *comp);

/* check_sizes.c: checks that no part of a game that has no errors so far is too large to play.
 * Errors about a whole section go at `facts`. */
void check_sizes(struct compilation *comp, struct source_pos facts);

/* check_opening.c: plays the opening of a game that has no errors so far, and reports the first
 * fault in its intro, its setup, its first room or its opening turn. */
void check_opening(struct compilation *comp, const struct layer *story);

/* slot_rows.c. The second reports each slot that a line of grammar names and the game lacks. */
void slot_rows_put(struct compilation *comp);
void slot_rows_check_uses(struct compilation *comp, const struct yaml_node *written,
                          const struct grammar_line *line);

/* speech_rows.c: checks the lists of plain speech, and writes their row. */
void speech_rows_put(struct compilation *comp);

/* waived_needs.c. `verbs` are those that the frame matches, with "" for `anything`. */
void waived_needs_mark(struct compilation *comp);
void waived_needs_check(struct compilation *comp, const struct yaml_node *frame,
                        const struct strings *verbs);

#endif
