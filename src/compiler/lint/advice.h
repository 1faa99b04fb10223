/* Advice: warnings of what is no fault in a story, but will probably disappoint its players. */
#ifndef COMPILER_LINT_ADVICE_H
#define COMPILER_LINT_ADVICE_H

struct draft;

/* A reviewer (see compiler/story.h) that needs no context. */
void advice_give(struct draft *draft, void *context);

#endif
