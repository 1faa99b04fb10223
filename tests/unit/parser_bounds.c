/* The worst lines that the length limit allows, in a room of 500 things with much the same name. */
#include "engine_fixture.h"

#include "engine/world/thing.h"

enum { THINGS = 500 };

static struct engine_fixture *crowded_room(void)
{
    static const char *const adjectives[] = {"small", "red", "old",   "tin",
                                             "and",   "in",  "north", "on"};
    struct buffer story = {.arena = arena};

    buffer_add(&story, "story: {title: T, start: hall}\nrooms: {hall: {}}\n"
                       "people: {sam: {location: hall, is: [obedient], words: [box, small]}}\n"
                       "verbs: {juggle: {grammar: juggle NOUNS SECOND THIRD TEXT}}\nthings:\n");
    for (int i = 0; i < THINGS; i++) {
        buffer_format(&story, "  box_%d: {location: hall, description: Number %d., name: a", i, i);
        for (int bit = 0; bit < COUNT_OF(adjectives); bit++)
            buffer_format(&story, " %s", i >> bit & 1 ? adjectives[bit] : "");
        buffer_add(&story, " box, is: [portable, container, supporter, openable, open]}\n");
    }
    return engine_fixture_start(buffer_text(&story));
}

/* A beginning, and what is repeated after it up to the limit. */
static const char *const lines[][2] = {
    {"take ", "box and "},
    {"take ", "any box, "},
    {"give ", "small "},
    {"give ", "small box "},
    {"put ", "box in "},
    {"put ", "all on "},
    {"juggle ", "red box "},
    {"take all ", "except box "},
    {"take ", "boxes, "},
    {"", "take all, "},
    {"", "take all. drop all. "},
    {"", "put all in any box. "},
    {"", "x all. "},
    {"", "look. "},
    {"sam, ", "take all and "},
    {"tkae ", "bxo smlal "},
    {"", "please "},
    {"", "n,"},
    {"", "box, "},
    {"use ", "box on "},
    {"wait", ".g"},
    {"say ", "box to "},
    {"", "\" "},
    {"go to ", "small "},
};

TEST_EACH(the_worst_line_is_answered_within_the_fuel, lines)
{
    struct engine_fixture *fixture = crowded_room();
    struct buffer line = {.arena = arena};

    buffer_add(&line, lines[row][0]);
    while (line.length + strlen(lines[row][1]) + strlen("box") <= LIMIT_COMMAND_BYTES)
        buffer_add(&line, lines[row][1]);
    for (int ending = 0; ending < 2; ending++) {
        ck_assert_str_ne(engine_fixture_send(fixture, buffer_text(&line)), "");
        ck_assert_msg(fixture->turn.outcome != OUTCOME_ERROR, "%.30s: %s", buffer_text(&line),
                      fixture->turn.fault);
        buffer_add(&line, ending ? "" : "box");
    }
}

TEST(ordinary_lines_are_carried_out_in_a_crowded_room)
{
    struct engine_fixture *fixture = crowded_room();

    engine_fixture_send(fixture, "put small in red");
    ck_assert_int_eq(fixture->turn.outcome, OUTCOME_ASKED);
    engine_fixture_send(fixture, "cancel");
    engine_fixture_send(fixture, "take");
    ck_assert_int_eq(fixture->turn.outcome, OUTCOME_ASKED);
    engine_fixture_send(fixture, "take all");
    ck_assert_int_eq(fixture->turn.outcome, OUTCOME_DONE);
    ck_assert_int_eq(thing_contents(fixture->world, world_player(fixture->world))->count, THINGS);
}

TEST(a_list_that_would_use_up_the_fuel_stops_short_and_says_so)
{
    struct engine_fixture *fixture = crowded_room();

    ASSERT_CONTAINS(engine_fixture_send(fixture, "sam, take all"), "as much as one line can do");
    ck_assert_int_gt(thing_contents(fixture->world, world_thing(fixture->world, "sam"))->count,
                     100);
}

TEST(a_crowd_that_would_use_up_the_fuel_takes_turns)
{
    struct buffer story = {.arena = arena};

    buffer_add(&story, "story: {title: T, start: hall}\n"
                       "rooms: {hall: {}, east_end: {exits: {west: west_end}}, "
                       "west_end: {exits: {east: east_end}}}\npeople:\n");
    for (int i = 0; i < LIMIT_ERRAND_PEOPLE; i++)
        buffer_format(
            &story,
            "  p%d: {location: east_end, wanders: [east_end, west_end], restlessness: 100}\n", i);

    struct engine_fixture *fixture = engine_fixture_start(buffer_text(&story));
    struct dict moved = {0};
    for (int turn = 0; turn < 30; turn++) {
        engine_fixture_send(fixture, "wait");
        ck_assert_int_eq(fixture->turn.outcome, OUTCOME_DONE);
        EACH (person, thing_contents(fixture->world, world_thing(fixture->world, "west_end")))
            dict_put(arena, &moved, (*person)->id, NULL);
    }
    ck_assert_int_eq(moved.count, LIMIT_ERRAND_PEOPLE);
}
