/* A script that has been parsed: who says what, in which scene.
 *
 *     text_lines            decodes the file into lines
 *     plain_script          parses them as `Name: line`
 *     fountain              or as Fountain, with fountain_markup for comments and emphasis
 *     screenplay            collects what either finds
 *     screenplay_to_story   writes that as a story */
#ifndef CONVERT_SCREENPLAY_SCREENPLAY_H
#define CONVERT_SCREENPLAY_SCREENPLAY_H

#include "convert/screenplay/text_lines.h"

/* A beat becomes one line of dialogue, and has words, a direction or both. One with no speaker is
 * other text, which becomes a comment. */
struct beat {
    const char *speaker;
    struct buffer direction, words;
};

struct screenplay_scene {
    const char *heading; /* or null */
    VEC_OF(struct beat);
    bool has_dialogue;
};

struct screenplay {
    struct import *import;
    struct arena *arena;
    const char *title, *author;
    VEC_OF(struct screenplay_scene);
    const char *speaker; /* of the speech that is being read */
    bool beat_is_open;   /* the last beat is of that speech */
};

struct screenplay screenplay_start(struct import *import);

/* Whether a line is a `Key: value` of the sort that opens a title page. */
bool screenplay_is_title_line(struct arena *arena, const char *text);

/* Takes one entry of the title page. */
void screenplay_add_fact(struct screenplay *script, const struct text_line *line, const char *key,
                         const char *value);

void screenplay_add_scene(struct screenplay *script, const char *heading);

/* Reports text as not imported, and keeps it for a comment. `what` is "the action", say. */
void screenplay_add_aside(struct screenplay *script, const struct text_line *line, const char *what,
                          const char *text);

/* Begins a speech. The cue is a name, and any extensions in brackets: "ANN (V.O.) (CONT'D)". */
void screenplay_add_cue(struct screenplay *script, const char *cue);

/* Adds words to the speech. An empty line begins a new paragraph. */
void screenplay_add_words(struct screenplay *script, const char *words);

/* Text in which whatever is in brackets or parentheses is a direction. */
void screenplay_add_mixed(struct screenplay *script, const char *text);

/* Just past the bracket that closes the one with which the text opens; or null. */
const char *screenplay_past_brackets(const char *text);

/* Adds the story's files to the import; or fails the import if there is no dialogue. */
void screenplay_to_story(const struct screenplay *script);

#endif
