/* The story's vocabulary. */
#ifndef CONVERT_SCOTT_SCOTT_VERBS_H
#define CONVERT_SCOTT_SCOTT_VERBS_H

#include "convert/scott/scott_story.h"

/* Adds words.yaml, with the directions and the nouns, and verbs.yaml. */
void scott_verbs_write(struct scott_story *story);

#endif
