/* Writes YAML. The tree is built in any order, and then laid out as a person would: what is short
 * on one line, what is long in a block, and quotes only where they are needed.
 *
 *     struct yaml_out *file = yaml_out_new(arena);
 *     struct yaml_out *room = yaml_add_map(yaml_add_map(file, "rooms"), "yard");
 *     yaml_add_text(room, "name", "Yard");
 *     yaml_add_prose(room, "description", "Moss {and} old stone.");
 *     puts(yaml_out_text(file));
 *
 * Each function adds to the end of `parent`. In a list, the key is null. A null text adds nothing.
 * Every text reads back exactly as it was given. */
#ifndef CONVERT_YAML_WRITER_H
#define CONVERT_YAML_WRITER_H

#include "base/text.h"

struct yaml_out;

/* The map that is a whole file. */
struct yaml_out *yaml_out_new(struct arena *arena);

struct yaml_out *yaml_add_map(struct yaml_out *parent, const char *key);
struct yaml_out *yaml_add_list(struct yaml_out *parent, const char *key);

/* Marks a map or a list to be left out if it stays empty. Returns it. */
struct yaml_out *yaml_optional(struct yaml_out *collection);

/* A name, a template, a command or a condition. A long one is wrapped. */
void yaml_add_text(struct yaml_out *parent, const char *key, const char *text);

/* A list of texts, or nothing if there are none. */
void yaml_add_texts(struct yaml_out *parent, const char *key, const struct strings *texts);

/* The template that prints this text as it stands. */
void yaml_add_prose(struct yaml_out *parent, const char *key, const char *text);

/* A fragment. Its lines stay as they are. */
void yaml_add_code(struct yaml_out *parent, const char *key, const char *code);

/* Under `has` and `variables`, quotes are what makes a value text, so the first of these never
 * quotes and the second always does. A word is an id, a number, `true`, `false` or `nothing`. */
void yaml_add_word(struct yaml_out *parent, const char *key, const char *word);
void yaml_add_quoted(struct yaml_out *parent, const char *key, const char *text);
void yaml_add_number(struct yaml_out *parent, const char *key, long number);

/* Any text, on lines of its own above whatever is added next. */
void yaml_add_comment(struct yaml_out *parent, const char *text);

const char *yaml_out_text(const struct yaml_out *file);

#endif
