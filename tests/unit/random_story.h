/* Tiny stories put together at random from parts, for checking the solver. */
#ifndef TESTS_RANDOM_STORY_H
#define TESTS_RANDOM_STORY_H

#include "base/text.h"

struct random_story {
    const char *yaml;     /* each frame and each node of dialogue has a line to itself */
    struct strings lines; /* that a player might type in it */
};

/* The same seed always gives the same story. */
struct random_story random_story(int seed);

#endif
