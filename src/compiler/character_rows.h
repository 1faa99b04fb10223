/* Compiles feelings, personalities and behaviours, and the keys of a person that refer to them. */
#ifndef COMPILER_CHARACTER_ROWS_H
#define COMPILER_CHARACTER_ROWS_H

#include "compiler/compilation.h"

/* Gathers every feeling that anyone has, checks the three sections, and writes their rows. */
void character_rows_put(struct compilation *comp);

/* Writes the row of attributes. That includes the feelings, which code reads as attributes. */
void character_rows_put_attributes(struct compilation *comp);

void character_rows_check_feeling(struct compilation *comp, const char *name,
                                  struct source_pos pos);

/* For each thing, once inheritance is resolved. The first checks its own keys, and the second adds
 * "mind" to its row. */
void character_rows_check(struct compilation *comp, const struct thing_source *thing);
void character_rows_add(struct compilation *comp, const struct thing_source *thing);

/* A roamer is someone who wants, follows, wanders or keeps a schedule, and so may act when the
 * player is elsewhere. The second writes the list of them, the "restless" row. */
bool character_rows_roams(const struct thing_source *thing);
void character_rows_put_roamers(struct compilation *comp);

#endif
