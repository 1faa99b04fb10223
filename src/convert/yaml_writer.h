/* Writing YAML. An outline is a tree, built in any order and then laid out as a person would: what
 * is short on one line, what is long in a block, and quotes only where they are needed.
 *
 *     struct outline *file = outline_start(arena);
 *     struct outline *room = outline_map(outline_map(file, "rooms"), "yard");
 *     outline_text(room, "name", "Yard");
 *     outline_prose(room, "description", "Moss {and} old stone.");
 *     puts(outline_yaml(file));
 *
 * Each function adds to the end of `parent`. In a list, the key is null. A null text adds nothing.
 * Every text reads back exactly as it was given. */
#ifndef CONVERT_YAML_WRITER_H
#define CONVERT_YAML_WRITER_H

#include "base/text.h"

struct outline;

/* The map that is a whole file. */
struct outline *outline_start(struct arena *arena);

struct outline *outline_map(struct outline *parent, const char *key);
struct outline *outline_list(struct outline *parent, const char *key);

/* Has a map or a list left out if it stays empty. Returns it. */
struct outline *outline_if_any(struct outline *collection);

/* A name, a template, a command or a condition. A long one is wrapped. */
void outline_text(struct outline *parent, const char *key, const char *text);

/* A list of texts, or nothing if there are none. */
void outline_texts(struct outline *parent, const char *key, const struct strings *texts);

/* The template that prints this text as it stands. */
void outline_prose(struct outline *parent, const char *key, const char *text);

/* A fragment. Its lines stay as they are. */
void outline_code(struct outline *parent, const char *key, const char *code);

/* In `has` and `variables` the quotes tell text from the rest, so these two leave nothing to
 * choice. A word is an id, a number, `true`, `false` or `nothing`; a text is a template. */
void outline_word(struct outline *parent, const char *key, const char *word);
void outline_quoted(struct outline *parent, const char *key, const char *text);
void outline_number(struct outline *parent, const char *key, long number);

/* Any text, on lines of its own above whatever is added next. */
void outline_comment(struct outline *parent, const char *text);

const char *outline_yaml(const struct outline *file);

#endif
