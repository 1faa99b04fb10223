/* Definitions: what a game file keeps of a story, and the building of a game from those alone. */
#include "story_fixture.h"

static const char story[] = MINIMAL_STORY "variables: {v: hall, w: 'hall', x: 123456789012.5}\n"
                                          "things:\n"
                                          "  pail: {is: open, name: 12, has: {weight: nothing}}\n"
                                          "verbs: {dip: {needs: [noun.open], report: Wet.}}\n"
                                          "frames: {match: take pail, after: return}\n";

static struct package rebuilt(struct package package)
{
    struct diagnostics diagnostics = {0};

    package.built = (struct rows){0};
    ck_assert_msg(compile_definitions(arena, "g.db", &package, &diagnostics), "%.2000s",
                  story_fixture_format(&diagnostics));
    return package;
}

static bool has_file(const struct package *package, const char *path)
{
    EACH (file, &package->files)
        if (text_equal(file->path, path))
            return true;
    return false;
}

TEST(entries_are_kept_as_written)
{
    struct package package = story_fixture_build(story);

    ASSERT_CONTAINS(story_fixture_dump(&package),
                    "story  {\"title\":\"T\",\"start\":\"hall\"} 0\n"
                    "rooms hall {} 0\n"
                    "variables v {\"id\":\"hall\"} 0\n"
                    "variables w \"hall\" 0\n"
                    "variables x {\"number\":\"123456789012.5\"} 0\n"
                    "things pail {\"is\":\"open\",\"name\":\"12\",\"has\":{\"weight\":null}} 0\n"
                    "verbs dip {\"needs\":[\"noun.open\"],\"report\":\"Wet.\"} 0\n"
                    "frames  {\"match\":\"take pail\",\"after\":\"return\"} 0\n"
                    "attributes name {\"shared\":true} 1\n");
}

TEST(rebuilding_gives_the_same_package)
{
    struct package first = story_fixture_build(story);
    struct package second = rebuilt(first);

    ck_assert_str_eq(story_fixture_dump(&second), story_fixture_dump(&first));
    ck_assert_int_eq(second.files.count, 2);
}

TEST(without_files_only_the_places_differ)
{
    struct package first = story_fixture_build(story);

    first.files.count = 0;
    struct package second = rebuilt(first);
    struct package third = rebuilt(second);

    ck_assert_str_eq(story_fixture_thing(&second, "pail"), story_fixture_thing(&first, "pail"));
    ck_assert_str_eq(story_fixture_row(&second, "variables", ""),
                     story_fixture_row(&first, "variables", ""));
    ASSERT_CONTAINS(story_fixture_row(&second, "verb", "dip"), "'file':'verbs.dip','line':1");
    ck_assert_str_eq(story_fixture_dump(&third), story_fixture_dump(&second));
}

TEST(the_rows_rule)
{
    struct package edited = story_fixture_build(story);

    edited.definitions.items[1].body = "{\"name\": \"Great Hall\"}";
    struct package package = rebuilt(edited);

    ASSERT_CONTAINS(story_fixture_thing(&package, "hall"), "Great Hall");
    ck_assert(!has_file(&package, "a.yaml"));
    ck_assert(has_file(&package, "lib.yaml"));
}

static const char *const unsound_paths[] = {"../a.yaml", "/a.yaml", "b/../../a.yaml", "\xFF.yaml"};

TEST_EACH(a_file_that_could_not_be_in_a_folder_is_dropped, unsound_paths)
{
    struct package edited = story_fixture_build(story);

    edited.files.items[0].path = unsound_paths[row];
    ck_assert_int_eq(rebuilt(edited).files.count, 1);
}

static struct package by_hand(struct definition extra)
{
    struct package package = {0};

    PUSH(arena, &package.definitions,
         (struct definition){"story", "", "{\"title\": \"T\", \"start\": \"hall\"}", false});
    PUSH(arena, &package.definitions, (struct definition){"rooms", "hall", "{}", false});
    PUSH(arena, &package.definitions, extra);
    return package;
}

TEST(definitions_with_no_library_get_todays)
{
    struct package package =
        rebuilt(by_hand((struct definition){"things", "pail", "{\"is\": [\"portable\"]}", false}));
    struct package again = rebuilt(package);

    ASSERT_CONTAINS(story_fixture_row(&package, "word", "examine"), "'examine'");
    ck_assert(text_equal(story_fixture_dump(&again), story_fixture_dump(&package)));
}

static const struct {
    struct definition definition;
    const char *words;
} unsound[] = {
    {{"things", "pail", "{\"location\": \"hal\"}", false}, "g.db#things.pail:1:14: error: "},
    {{"things", "pail", "{}, \"tub\": {}", false}, "the JSON goes wrong"},
    {{"things", "pail", "{\"name\": \"\xFF\"}", false}, "not UTF-8"},
    {{"things", "\xFF", "{}", false}, "cannot be an id"},
    {{"things", "", "{}", false}, "cannot be an id"},
    {{"thngs", "pail", "{}", false}, "Did you mean \"things\"?"},
    {{"rooms", "hall", "{}", false}, "twice"},
    {{"frames", "mine", "[]", false}, "no names in it"},
    {{"kinds", "room", "{}", true}, "has a player"},
};

TEST_EACH(definitions_go_through_the_same_checks, unsound)
{
    struct package package = by_hand(unsound[row].definition);
    struct diagnostics diagnostics = {0};

    ck_assert(!compile_definitions(arena, "g.db", &package, &diagnostics));
    ASSERT_CONTAINS(story_fixture_format(&diagnostics), unsound[row].words);
}

/* A definition's body, and its variable's value in the built row. */
static const char *const first_values[][2] = {
    {"\"\"", "{'v':''}"},
    {"{\"hall\": 1, \"2\": {}, \"text\": \"a\"}",
     "{'v':{'map':[{'id':'hall'},1,2,{'map':[]},'text','a']}}"},
};

TEST_EACH(a_variable_keeps_the_value_that_its_definition_gives, first_values)
{
    struct package package =
        rebuilt(by_hand((struct definition){"variables", "v", first_values[row][0], false}));

    ck_assert_str_eq(story_fixture_row(&package, "variables", ""), first_values[row][1]);
}
