/* The menus of two-word verbs. tests/stories/two-words.test has the rest. */
#include "engine_fixture.h"

#include "base/limits.h"

static const char story[] =
    "story: {title: Menus, start: hall, library: false}\n"
    "rooms: {hall: {}}\n"
    "things: {lantern: {location: hall, words: lamp}, mat: {location: hall}}\n"
    "words: {lamp: []}\n"
    "verbs: {rub: {grammar: rub/polish WORD, offer: noun == lantern}}\n"
    "frames: [{match: rub lamp, instead: say(\"A genie.\")}]\n";

TEST(a_thing_offers_a_two_word_verb_and_stands_for_its_word)
{
    struct engine_fixture *fixture = engine_fixture_start(story);
    struct menu menu;

    ck_assert(view_menu(arena, fixture->world, "mat", NULL, LIMIT_MENU_FUEL, &menu));
    ck_assert_int_eq(menu.items.count, 1);
    ck_assert(view_menu(arena, fixture->world, "lantern", NULL, LIMIT_MENU_FUEL, &menu));
    ck_assert_int_eq(menu.items.count, 2);
    ck_assert_str_eq(menu.items.items[0].label, "rub");
    ck_assert_str_eq(engine_fixture_send(fixture, menu.items.items[0].command), "A genie.");
}
