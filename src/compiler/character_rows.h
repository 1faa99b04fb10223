/* Feelings, personalities and behaviours, and the parts of a person that draw on them. */
#ifndef COMPILER_CHARACTER_ROWS_H
#define COMPILER_CHARACTER_ROWS_H

#include "compiler/compilation.h"

/* Gathers every feeling that anyone has, checks the three sections, and writes their rows. */
void character_rows_put(struct compilation *comp);

/* Adds the feelings to the row of attributes that is being written, for they read as attributes. */
void character_rows_add_attributes(struct compilation *comp);

void character_rows_check_feeling(struct compilation *comp, const char *name,
                                  struct source_pos pos);

/* For each thing, once lineages are traced: checks its own keys; adds its row's "mind". */
void character_rows_check(struct compilation *comp, const struct thing_source *thing);
void character_rows_add(struct compilation *comp, const struct thing_source *thing);

/* Whether it wants, follows, wanders or keeps a schedule; and the list of the people who do. */
bool character_rows_roams(const struct thing_source *thing);
void character_rows_put_roamers(struct compilation *comp);

#endif
