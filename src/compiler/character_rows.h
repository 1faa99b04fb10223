/* Feelings, personalities and behaviours, and the parts of a person that draw on them. */
#ifndef COMPILER_CHARACTER_ROWS_H
#define COMPILER_CHARACTER_ROWS_H

#include "compiler/compilation.h"

/* Gathers every feeling that anyone has, checks the three sections, and writes their rows. */
void mind_rows_put(struct draft *draft);

/* Adds the feelings to the row of attributes that is being written, for they read as attributes. */
void mind_rows_add_attributes(struct draft *draft);

void mind_rows_check_feeling(struct draft *draft, const char *name, struct spot spot);

/* For each thing, once lineages are traced: checks its own keys; adds its row's "mind". */
void mind_rows_check(struct draft *draft, const struct sketch *sketch);
void mind_rows_add(struct draft *draft, const struct sketch *sketch);

/* Whether it wants, follows, wanders or keeps a schedule; and the list of the people who do. */
bool mind_rows_is_restless(const struct sketch *sketch);
void mind_rows_put_restless(struct draft *draft);

#endif
