/* The parts of the story that come from the vocabulary and the action table. */
#ifndef CONVERT_SCOTT_SCOTT_ACTIONS_H
#define CONVERT_SCOTT_SCOTT_ACTIONS_H

#include "convert/scott/scott_story.h"

/* Adds actions.yaml, with a frame for each command, and automatic.yaml. */
void scott_actions_write(struct scott_story *story);

/* Whether a command can ever come to this line. */
bool scott_actions_reaches(const struct scott_story *story, const struct scott_action *line);

#endif
