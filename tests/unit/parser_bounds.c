/* The worst lines that the length limit allows, in a room of 500 things with much the same name. */
#include "engine_fixture.h"

#include "engine/world/thing.h"

enum { THINGS = 500 };

static struct playing *crowded_room(void)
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
    return playing_start(buffer_text(&story));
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
    struct playing *playing = crowded_room();
    struct buffer line = {.arena = arena};

    buffer_add(&line, lines[row][0]);
    while (line.length + strlen(lines[row][1]) + strlen("box") <= LIMIT_COMMAND_BYTES)
        buffer_add(&line, lines[row][1]);
    for (int ending = 0; ending < 2; ending++) {
        ck_assert_str_ne(playing_type(playing, buffer_text(&line)), "");
        ck_assert_msg(playing->turn.outcome != OUTCOME_ERROR, "%.30s: %s", buffer_text(&line),
                      playing->turn.fault);
        buffer_add(&line, ending ? "" : "box");
    }
}

TEST(ordinary_lines_are_carried_out_in_a_crowded_room)
{
    struct playing *playing = crowded_room();

    playing_type(playing, "put small in red");
    ck_assert_int_eq(playing->turn.outcome, OUTCOME_ASKED);
    playing_type(playing, "cancel");
    playing_type(playing, "take");
    ck_assert_int_eq(playing->turn.outcome, OUTCOME_ASKED);
    playing_type(playing, "take all");
    ck_assert_int_eq(playing->turn.outcome, OUTCOME_DONE);
    ck_assert_int_eq(thing_contents(playing->world, world_player(playing->world))->count, THINGS);
}

TEST(a_list_that_would_use_up_the_fuel_stops_short_and_says_so)
{
    struct playing *playing = crowded_room();

    ASSERT_CONTAINS(playing_type(playing, "sam, take all"), "as much as one line can do");
    ck_assert_int_gt(thing_contents(playing->world, world_thing(playing->world, "sam"))->count,
                     100);
}

TEST(a_crowd_that_would_use_up_the_fuel_takes_turns)
{
    struct buffer story = {.arena = arena};

    buffer_add(&story, "story: {title: T, start: hall}\n"
                       "rooms: {hall: {}, east_end: {exits: {west: west_end}}, "
                       "west_end: {exits: {east: east_end}}}\npeople:\n");
    for (int i = 0; i < LIMIT_RESTLESS; i++)
        buffer_format(
            &story,
            "  p%d: {location: east_end, wanders: [east_end, west_end], restlessness: 100}\n", i);

    struct playing *playing = playing_start(buffer_text(&story));
    struct map moved = {0};
    for (int turn = 0; turn < 30; turn++) {
        playing_type(playing, "wait");
        ck_assert_int_eq(playing->turn.outcome, OUTCOME_DONE);
        EACH (person, thing_contents(playing->world, world_thing(playing->world, "west_end")))
            map_put(arena, &moved, (*person)->id, NULL);
    }
    ck_assert_int_eq(moved.count, LIMIT_RESTLESS);
}
