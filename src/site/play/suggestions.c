#include "site/play/suggestions.h"

#include "site/play/open_play.h"

enum { THINGS_TRIED = 3 };

struct look {
    struct visit visit;
    const struct view *view;
    struct suggestions_wanted wants;
    struct suggestions suggestions;
    struct strings words;
};

/* The first thing that can be done with one of these things, as a player would type it. */
static void add_example(struct look *look, const struct thing_labels *things)
{
    struct arena *arena = look->visit.arena;
    struct menu menu;

    for (int i = 0; i < things->count && i < THINGS_TRIED; i++) {
        const struct thing_label *thing = &things->items[i];
        if (thing->unlinked || !view_menu(arena, look->visit.world, thing->id, NULL, &menu) ||
            !menu.items.count || !menu.items.items->command)
            continue;
        PUSH(arena, &look->suggestions.examples,
             (struct button){text_format(arena, "%s %s", menu.items.items->label, thing->name),
                             menu.items.items->command});
        return;
    }
}

static void read_outlook(void *context)
{
    struct look *look = context;
    struct visit *visit = &look->visit;
    const struct suggestions_wanted *wants = &look->wants;
    struct suggestions *suggestions = &look->suggestions;

    visit_open(visit);
    if (wants->verbs)
        view_menu(visit->arena, visit->world, NULL, NULL, &suggestions->verbs);
    if (wants->examples) {
        add_example(look, &look->view->in_view);
        add_example(look, &look->view->inventory);
    }
    if (wants->menu)
        suggestions->in_sight =
            view_menu(visit->arena, visit->world, wants->thing, wants->name, &suggestions->menu);
    if (wants->map.rooms)
        suggestions->graph = play_map_graph(visit, wants->map);
    store_end_read(visit->site->store);
}

struct suggestions suggestions_read(struct site *site, struct arena *arena,
                                    const struct turn_result *result,
                                    struct suggestions_wanted wants)
{
    struct look look = {.visit = {.site = site, .arena = arena, .id = result->play},
                        .view = &result->view,
                        .wants = wants};

    if (wants.verbs || wants.examples || wants.menu || wants.map.rooms)
        site_guard(site, read_outlook, &look);
    return look.suggestions;
}

static void read_words(void *context)
{
    struct look *look = context;
    struct visit *visit = &look->visit;

    visit_open(visit);
    look->words = menu_verb_words(visit->arena, visit->game);
    store_end_read(visit->site->store);
}

struct strings suggestions_verb_words(struct site *site, struct arena *arena, const char *play)
{
    struct look look = {.visit = {.site = site, .arena = arena, .id = play}};

    site_guard(site, read_words, &look);
    return look.words;
}
