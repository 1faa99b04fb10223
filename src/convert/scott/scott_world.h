/* The story's rooms and things. */
#ifndef CONVERT_SCOTT_SCOTT_WORLD_H
#define CONVERT_SCOTT_SCOTT_WORLD_H

#include "convert/scott/scott_story.h"

/* Adds items.yaml and rooms.yaml. It comes last, to make up any room that was named but lacking. */
void scott_world_write(struct scott_story *story);

/* The number of the noun for which a click on an item stands, or 0. */
int scott_world_noun_of(const struct scott_story *story, int item);

bool scott_world_is_portable(const struct scott_item *item);

#endif
