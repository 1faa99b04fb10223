/* Advice: warnings of what is no fault in a story, but will probably disappoint its players. */
#ifndef COMPILER_LINT_LINT_H
#define COMPILER_LINT_LINT_H

struct compilation;

/* A reviewer (see compiler/compile.h) that needs no context. */
void lint_story(struct compilation *comp, void *context);

#endif
