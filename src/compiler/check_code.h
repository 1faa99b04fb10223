/* Proofreading: every fragment, condition, template and value, against the names of the game. */
#ifndef COMPILER_CHECK_CODE_H
#define COMPILER_CHECK_CODE_H

#include "compiler/compilation.h"

/* One piece of code that is being checked. */
struct proof {
    struct draft *draft;
    const struct datum *datum;
    int fault_count;
    size_t lead; /* how much has been put before the author's text */
};

/* Where a byte of the code was written. It costs a walk through the text. */
struct spot proof_spot(const struct proof *proof, size_t offset);

/* Reports, as NOTE_STRICT, something in the code that would run, but not as its writer meant. */
void proof_doubt(struct proof *proof, size_t offset, const char *message);

/* These need the rows of all but the things, and reset the draft's scratch arena. Each returns
 * whether all was well, even where the fault is the library's and goes untold. */

/* Everything in a datum, at any depth. */
bool proof_all(struct draft *draft, struct datum *datum);

/* One piece of code, whose tree lasts until the next reset. */
bool proof_code(struct draft *draft, const struct datum *datum, struct code *code);

/* Reads again each of the story's own texts within a sound datum, and shows it to `visit`. The
 * code is good only until that returns. */
typedef void proof_visitor(void *context, const struct datum *datum, const struct code *code);
void proof_each(struct draft *draft, const struct datum *datum, proof_visitor *visit,
                void *context);

#endif
