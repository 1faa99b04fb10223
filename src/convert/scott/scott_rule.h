/* Translates a rule: one line of the action table, with the continuation lines that follow it. */
#ifndef CONVERT_SCOTT_SCOTT_RULE_H
#define CONVERT_SCOTT_SCOTT_RULE_H

#include "convert/scott/scott_import_state.h"

struct scott_rule {
    const struct scott_action *head;
    int length;
};

/* The rule that begins at a line of the table. The next one begins `length` lines later. */
struct scott_rule scott_rule_at(const struct scott_game *game, int line);

/* Whether any of its lines prints the word that the player typed; and whether all its steps are
 * empty. */
bool scott_rule_echoes(struct scott_rule rule);
bool scott_rule_is_idle(struct scott_rule rule);

/* All that it does once its first line's conditions are met, as a fragment. May be "". */
const char *scott_rule_effects(struct scott_story *story, struct scott_rule rule);

#endif
