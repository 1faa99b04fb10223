/* Commands to tap. A thing's menu has the verbs that its capabilities allow, those that say when to
 * offer them, and those that frames name with it. The menu of no thing has verbs that need none.
 *
 * Menus lead on to others: to the second thing, topic or direction that a verb wants, and to every
 * verb that the story has. A secret verb is on none of them. */
#ifndef ENGINE_TURN_COMMAND_MENU_H
#define ENGINE_TURN_COMMAND_MENU_H

#include "engine/world/world.h"

struct turn_context;
struct thing;

/* It has either a command, or the name of a further menu for the same thing. */
struct menu_item {
    const char *label, *command, *further;
    bool unlikely; /* the verb alone would refuse it, though the story may not */
};

struct menu {
    const char *thing;   /* an id, or null */
    const char *heading; /* the thing's name, or the command so far */
    struct {
        VEC_OF(struct menu_item);
    } items;
};

/* The name of the menu that has every verb. */
#define MENU_ALL "all"

/* `thing` may be null. `name` is null for its first menu; one that means nothing gives no items. */
void menu_fill(struct turn_context *ctx, struct thing *thing, const char *name, struct menu *menu);

/* Whether an item's command only examines its thing. */
bool menu_is_examine(const char *command);

/* Each word that can begin a command. Those by which menus know the verbs come first. */
struct strings menu_verb_words(struct arena *arena, struct game *game);

#endif
