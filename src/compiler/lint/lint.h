/* Warns of things in a story that are not errors, but will probably disappoint its players. */
#ifndef COMPILER_LINT_LINT_H
#define COMPILER_LINT_LINT_H

struct compilation;

/* For a struct compile_hook. It needs no context. */
void lint_story(struct compilation *comp, void *context);

#endif
