/* A script, once read: who says what, in which scene.
 *
 *     typescript       decodes the file into lines
 *     plain_script     reads them as `Name: line`
 *     fountain         or as a screenplay, with fountain_marks for its notes and emphasis
 *     script           gathers what either finds
 *     script_story     writes that as a story */
#ifndef CONVERT_SCREENPLAY_SCREENPLAY_H
#define CONVERT_SCREENPLAY_SCREENPLAY_H

#include "convert/screenplay/text_lines.h"

/* A line of dialogue, with words, a direction or both. Or, with no speaker, words that nobody says.
 */
struct beat {
    const char *speaker;
    struct buffer direction, words;
};

struct script_scene {
    const char *heading; /* or null */
    VEC_OF(struct beat);
    bool has_dialogue;
};

struct script {
    struct import *import;
    struct arena *arena;
    const char *title, *author;
    VEC_OF(struct script_scene);
    const char *speaker; /* of the speech that is being read */
    bool beat_is_open;   /* the last beat is of that speech */
};

struct script script_start(struct import *import);

/* Whether a line is a `Key: value` of the sort that opens a title page. */
bool script_is_title_line(struct arena *arena, const char *text);

/* Takes one entry of the title page. */
void script_add_fact(struct script *script, const struct typed_line *line, const char *key,
                     const char *value);

void script_add_scene(struct script *script, const char *heading);

/* Lists something as not carried over, and keeps it for a comment. `what` is "the action", say. */
void script_add_aside(struct script *script, const struct typed_line *line, const char *what,
                      const char *text);

/* Begins a speech. The cue is a name, and any extensions in brackets: "ANN (V.O.) (CONT'D)". */
void script_add_cue(struct script *script, const char *cue);

/* Goes on with it. An empty line of words begins a new paragraph. */
void script_add_words(struct script *script, const char *words);

/* Text in which whatever is in brackets or parentheses is a direction. */
void script_add_mixed(struct script *script, const char *text);

/* Just past the bracket that closes the one with which the text opens; or null. */
const char *script_past_brackets(const char *text);

/* Adds the story's files to the import, or fails it for want of any dialogue. */
void script_story_write(const struct script *script);

#endif
