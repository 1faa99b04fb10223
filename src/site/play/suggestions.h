/* What a player could do next, in a play's latest state. Nothing here changes a play. */
#ifndef SITE_PLAY_SUGGESTIONS_H
#define SITE_PLAY_SUGGESTIONS_H

#include "site/play/play.h"
#include "site/play/play_map.h"

/* A page asks for all of its parts at once, so that they come from one look at the world. */
struct suggestions_wanted {
    bool verbs, examples, menu;
    const char *thing, *name; /* of that menu, as view_menu() takes them */
    struct map_limits map;    /* no rooms, for no map */
};

/* Whatever was not wanted is empty. */
struct suggestions {
    struct menu verbs;       /* those that need no thing */
    struct buttons examples; /* something to do with a thing in view, and with one that is held */
    struct menu menu;
    bool in_sight; /* or else the menu's thing is not, and it has no menu */
    struct room_graph graph;
};

struct suggestions suggestions_read(struct site *site, struct arena *arena,
                                    const struct turn_result *result,
                                    struct suggestions_wanted wants);

/* As menu_verb_words(). */
struct strings suggestions_verb_words(struct site *site, struct arena *arena, const char *play);

#endif
