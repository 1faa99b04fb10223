/* Trizbort maps: ids, ports and damage. tests/stories/manor.test plays a whole one. */
#include "story_fixture.h"

#include "base/limits.h"
#include "convert/detect/detect_and_import.h"
#include "convert/make_id.h"

#define MAP(elements) "<trizbort><map>\n" elements "</map></trizbort>"
#define TWO_ROOMS "<room id='1' name='A'/><room id='2' name='B'/>"

static struct import imported(const char *bytes, size_t size)
{
    struct import import = {.arena = arena,
                            .path = "m.trizbort",
                            .bytes = text_slice(arena, bytes, size),
                            .size = size};

    formats_convert(&import);
    return import;
}

static const char *yaml_of(const char *map)
{
    struct import import = imported(map, strlen(map));

    ck_assert_str_eq(story_fixture_format(&import.errors), "");
    return import.files.items[0].bytes;
}

static const char *errors_in(const char *map)
{
    struct import import = imported(map, strlen(map));

    return story_fixture_format(&import.errors);
}

static const char *line_from(const char *port, int to)
{
    return text_format(arena,
                       "<line flow='oneWay'><dock index='0' id='1' port='%s'/>"
                       "<dock index='1' id='%d' port='n'/></line>",
                       port, to);
}

TEST(ids_are_lawful_and_never_the_same)
{
    static const char *const names[][2] = {
        {"Cook’s Café", "cooks_cafe"},
        {"cooks cafe", "cooks_cafe_7"},
        {"Cooks-Cafe!", "cooks_cafe_7_2"},
        {"Cooks Cafe 7 3", "cooks_cafe_7_3"},
        {"Cooks Cafe", "cooks_cafe_7_4"},
        {"", "room_7"},
        {"屋根裏", "room_7_7"},
        {"1st", "room_1st"},
        {"Player", "player_7"},
        {"If", "if_7"},
        {"Thing", "thing_7"},
        {"NULL", "null_7"},
        {"A name that goes on for longer than an id should",
         "a_name_that_goes_on_for_longer_than_an"},
    };
    struct ids ids = {.arena = arena};

    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(make_id(&ids, names[i][0], "room", 7), names[i][1]);
}

/* A port; where a line from it goes; where a second one does. */
static const char *const ports[][3] = {
    {"n", "north", "northeast"},   {"nne", "north", "northeast"}, {"ne", "northeast", "east"},
    {"ene", "east", "northeast"},  {"e", "east", "southeast"},    {"ese", "east", "southeast"},
    {"se", "southeast", "south"},  {"sse", "south", "southeast"}, {"s", "south", "southwest"},
    {"ssw", "south", "southwest"}, {"sw", "southwest", "west"},   {"wsw", "west", "southwest"},
    {"W", "west", "northwest"},    {"wnw", "west", "northwest"},  {"nw", "northwest", "north"},
    {"nnw", "north", "northwest"},
};

TEST_EACH(every_port_has_a_direction_and_a_spare, ports)
{
    const char *yaml =
        yaml_of(text_format(arena, MAP(TWO_ROOMS "<room id='3' name='C'/>%s%s"),
                            line_from(ports[row][0], 2), line_from(ports[row][0], 3)));

    ASSERT_CONTAINS(yaml, text_format(arena, " %s: {to: b, one_way: true}\n", ports[row][1]));
    ASSERT_CONTAINS(yaml, text_format(arena, " %s: {to: c, one_way: true}\n", ports[row][2]));
}

TEST(a_line_with_nowhere_to_go_or_no_need_to_is_listed)
{
    const char *yaml = yaml_of(text_format(
        arena, MAP(TWO_ROOMS "<room id='3' name='C'/><room id='4' name='D'/>%s%s%s%s"),
        line_from("nne", 2), line_from("nne", 2), line_from("nne", 3), line_from("nne", 4)));

    ASSERT_CONTAINS(yaml, "so this one, to b, is left out.");
    ASSERT_CONTAINS(yaml, "so this one, to d, is left out.");
    ASSERT_CONTAINS(yaml,
                    " north: {to: b, one_way: true}\n      northeast: {to: c, one_way: true}\n");
}

TEST(a_second_list_of_objects_is_not_dropped_in_silence)
{
    const char *map = MAP("<room id='1'><objects>cup</objects>\n<objects>jug</objects></room>");
    struct import import = imported(map, strlen(map));

    ASSERT_CONTAINS(story_fixture_format(&import.omissions),
                    ":3:1: warning: <objects> is not understood");
}

static const char *const damaged[][2] = {
    {"", "m.trizbort:1:1: error: the XML is faulty"},
    {"<html/>", ":1:1: error: a Trizbort map begins with <trizbort>"},
    {MAP(""), ":1:11: error: this map has no rooms"},
    {MAP("<room name='A'/>"), ":2:1: error: the id of this <room> is \"\""},
    {MAP("<room id='99999999999'/>"), ":2:1: error: the id of this <room>"},
    {MAP("<room id='1'/>\n<room id='01'/>"), ":3:1: error: this room has the id 1, and so has"},
    {MAP("<room id='1'></line>"), ":2:16: error: the XML is faulty here: mismatched tag"},
    {MAP("<room id='1' name='caf\xE9'/>"), ":2:23: error: this is not UTF-8"},
    {MAP("<room id='1' name='&hall;'/>"), ":2:1: error: the XML is faulty here: undefined entity"},
    {MAP(TWO_ROOMS "<line>\n<dock index='0' id='1' port='up'/></line>"),
     ":3:1: error: \"up\" is not"},
    {"<!DOCTYPE trizbort [<!ENTITY a 'aa'>]>" MAP("<room id='1' name='&a;'/>"), "a DOCTYPE cannot"},
};

TEST_EACH(damage_is_told_with_its_place, damaged)
{
    ASSERT_CONTAINS(errors_in(damaged[row][0]), damaged[row][1]);
}

static const char *repeated(const char *text, int times)
{
    struct buffer out = {.arena = arena};

    while (times--)
        buffer_add(&out, text);
    return buffer_text(&out);
}

TEST(size_and_depth_are_bounded)
{
    struct buffer nested = {.arena = arena};

    for (int i = 0; i < LIMIT_NESTING; i++)
        buffer_format(&nested, "%*sbox|", i, "");
    ASSERT_CONTAINS(errors_in(text_format(arena, MAP("<room id='1'><objects>%s</objects></room>"),
                                          buffer_text(&nested))),
                    "nested 64 deep");
    ASSERT_CONTAINS(errors_in(text_format(arena, MAP("%s"), repeated("<a>", LIMIT_NESTING))),
                    "may be nested 64 deep");
    ASSERT_CONTAINS(errors_in(text_format(arena, MAP("<room id='1' description='%s'/>"),
                                          repeated("{", LIMIT_TEXT_BYTES))),
                    "longer than the limit");
}

static const char whole[] =
    MAP("<room id='1' name='Hall' region='In' description='Dim.'><objects>Tam[m]| hat[w]</objects>"
        "</room><room id='2' isDark='yes' referenceRoom='1'/>"
        "<line door='yes' startText='up'><dock index='0' id='1' port='n'/>"
        "<dock index='1' id='2' port='s'/></line>");

TEST(a_map_cut_anywhere_is_refused)
{
    for (size_t size = 0; size < strlen(whole); size++)
        ck_assert_int_eq(imported(whole, size).errors.error_count, 1);
}

TEST(a_map_with_any_byte_lost_is_refused_or_builds)
{
    int built = 0;

    for (int lost = 0; whole[lost]; lost++) {
        const char *map = text_format(arena, "%.*s%s", lost, whole, whole + lost + 1);
        struct import import = imported(map, strlen(map));
        struct diagnostics diagnostics = {0};

        if (import.errors.count)
            continue;
        ck_assert_msg(compile_files(arena, &import.files, &(struct package){0}, &diagnostics), "%s",
                      story_fixture_format(&diagnostics));
        built++;
    }
    ck_assert_int_gt(built, 0);
}
