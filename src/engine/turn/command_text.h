/* Putting commands into words, for echoes, questions and menus. */
#ifndef ENGINE_TURN_COMMAND_TEXT_H
#define ENGINE_TURN_COMMAND_TEXT_H

#include "engine/turn/choose_reading.h"

/* "the brass lamp", "Sam", "yourself". */
const char *phrasing_of_thing(struct stage *stage, const struct thing *thing);

/* A line with the names of things in scope in place of their #ids. */
const char *phrasing_of_line(struct stage *stage, const char *line);

/* An action, by the first line of its verb's own grammar that fits; or null. */
const char *phrasing_of_action(struct stage *stage, const struct action *action);

/* A command that lacks a slot, up to that slot: "put the lamp in". */
const char *phrasing_of_split(struct stage *stage, const struct parser *parser,
                              const struct choice *choice);

#endif
