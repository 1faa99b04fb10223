/* That no story, however large its parts, makes a request or a build do unbounded work. Work is
 * counted as allocations, bytes allocated and comparisons of strings, which the linker turns aside
 * to this file. */
#include "site_fixture.h"

#include "../bench/grown_story.h"
#include "base/limits.h"
#include "compiler/lint/lint.h"
#include "site/play/suggestions.h"

static long work;

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
#define COUNTED(type, name, parameters, arguments, cost)                                           \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        work += (cost);                                                                            \
        return __real_##name arguments;                                                            \
    }
COUNTED(int, strcmp, (const char *a, const char *b), (a, b), 1)
COUNTED(int, strncmp, (const char *a, const char *b, size_t n), (a, b, n), 1)
COUNTED(int, strncasecmp, (const char *a, const char *b, size_t n), (a, b, n), 1)
COUNTED(void *, arena_alloc, (struct arena * from, size_t count, size_t size), (from, count, size),
        1 + (long)(count * size / 64))
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

/* Each is some twice what the costliest story needs. */
enum { MOST_FOR_A_REQUEST = 3000 * 1000, MOST_FOR_A_BUILD = 7000 * 1000, LARGEST_TRIED = 2000 };

static const struct growth *growth_named(const char *name)
{
    for (int i = 0; i < growth_count; i++)
        if (text_equal(growths[i].name, name))
            return &growths[i];
    ck_abort_msg("nothing is called %s", name);
}

/* Returns the first error, or null. With `released`, the story has its own library, as one that an
 * earlier release built has. */
static const char *build(const struct growth *growth, int size, bool released,
                         struct package *package)
{
    struct source_files files = grown_story(arena, growth, size);
    struct source_files library = story_embedded_files(arena, STORY_LIBRARY);
    struct diagnostics diagnostics = {.hook.review = lint_story};

    EACH (file, &library)
        if (released)
            PUSH(arena, &files, (struct source_file){file->path, file->bytes, file->size, true});
    compile_files(arena, &files, package, &diagnostics);
    EACH (each, &diagnostics)
        if (!each->warning)
            return each->message;
    return NULL;
}

static struct site_fixture start(const struct growth *growth, int size, bool released)
{
    struct package package = {0};
    const char *error = build(growth, size, released, &package);

    ck_assert_msg(!error, "%s: %s", growth->name, error);
    return site_fixture_start(&package);
}

static struct site_fixture start_yaml(const char *yaml, int size)
{
    return start(&(struct growth){"story", size, yaml, ""}, size, false);
}

static struct response send_counted(struct visitor *visitor, const struct request *request,
                                    const char *label)
{
    work = 0;

    struct response response = web_handle(&visitor->web, request);
    ck_assert_msg(work < MOST_FOR_A_REQUEST, "%s does %ld", label, work);
    return response;
}

/* Returns the number of faults. */
static int tour(const struct growth *growth, int size, bool released)
{
    work = 0;

    struct site_fixture fixture = start(growth, size, released);
    struct visitor visitor = {arena, fixture.folder, .send = send_counted};
    ck_assert_msg(work < MOST_FOR_A_BUILD, "building %s does %ld", growth->name, work);
    site_close(fixture.site);
    visitor_tour(&visitor, "trial", growth);
    web_close(&visitor.web);
    return visitor.faults;
}

TEST_REPEATED(each_thing_can_be_multiplied_and_still_be_played, growth_count)
{
    const struct growth *growth = &growths[row];
    int size = growth->size < LARGEST_TRIED ? growth->size : LARGEST_TRIED;

    ck_assert_msg(!tour(growth, size, false), "%s meets a fault", growth->name);
}

static const struct {
    const char *name;
    int size;
    const char *message;
} too_large[] = {
    {"topics", 20000, "\"sam\" has 20000 topics and starts, and one person may have at most 2000"},
    {"dialogue options", 501, "501 nodes may follow \"page.hello\", and the limit is 500"},
    {"things in a room", 1600, "a room may begin with at most 1600"},
    {"things in a box", 1600, "a room may begin with at most 1600"},
    {"backdrops", 400, "a room may begin with at most 1600"},
    {"people in a room", 400, "a room may begin with at most 1600"},
    {"hints", 8000, "under \"hints\" comes to"},
    {"verbs", 8000, "under \"verbs\" comes to"},
};

TEST_EACH(what_is_too_large_is_refused_when_built, too_large)
{
    work = 0;

    const char *error =
        build(growth_named(too_large[row].name), too_large[row].size, false, &(struct package){0});
    ASSERT_CONTAINS(error ? error : "(built)", too_large[row].message);
    ck_assert_int_lt(work, MOST_FOR_A_BUILD);
}

TEST(twenty_thousand_topics_in_a_released_game_are_paid_for)
{
    tour(growth_named("topics"), 20000, true);
}

static const char *cut_short = "That is as much as one line can do.";

static void read_menu_of_t9(void *found, const struct open_play *play,
                            const struct turn_result *result)
{
    *(struct suggestions *)found =
        suggestions_read(play, result, (struct suggestions_wanted){.menu = true, .thing = "t9"});
}

TEST(a_room_of_1500_things_works)
{
    struct site_fixture fixture = start(growth_named("things in a room"), 1500, false);
    const char *reply = site_fixture_send(&fixture, "north");

    ASSERT_CONTAINS(reply, "a bab pebble, a dab pebble");
    ck_assert_int_eq(fixture.result.view.in_view.count, 1500);
    ASSERT_CONTAINS(site_fixture_send(&fixture, "take bab pebble"), "You take the bab pebble.");

    struct suggestions found = {0};
    play_read_latest(fixture.site, arena, fixture.result.play,
                     (struct play_reader){read_menu_of_t9, &found, 1}, &fixture.result);
    ck_assert_str_eq(found.menu.items.items[1].command, "take #t9");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "take all"), cut_short);
    ck_assert_int_gt(fixture.result.view.inventory.count, 200);
    site_close(fixture.site);
}

TEST(an_overfilled_room_can_be_left_and_entered_and_cannot_be_filled_without_end)
{
    struct site_fixture fixture = start_yaml(
        "kinds: {pebble: {is: [portable]}}\n"
        "things:\n<  t%: {name: $ pebble, like: pebble}\n>"
        "variables: {all: [<t%, >], n: 0}\n"
        "verbs:\n  pour:\n    grammar: frob\n    report: Poured.\n    do: |\n"
        "      let stop = n + 250\n"
        "      for x in all do if n != stop then n = n + 1 move(item(all, n), here) end end\n",
        3500);

    for (int i = 0; i < 12; i++) {
        site_fixture_send(&fixture, "frob");
        ck_assert_msg(!fixture.result.turn.fault, "%d: %s", i, fixture.result.turn.fault);
    }
    site_fixture_send(&fixture, "frob");
    ASSERT_CONTAINS(fixture.result.turn.fault, "may hold at most 3200 things");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "look"), "too many things here to list");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "north"), "yard");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "south"), "too many things here to list");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "take bab pebble"), "You take the bab pebble.");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "undo"), "take bab pebble");
    site_close(fixture.site);
}

static const char *repeated(const char *text, int times)
{
    struct buffer line = {.arena = arena};

    while (times--)
        buffer_add(&line, text);
    return buffer_text(&line);
}

TEST(a_line_or_a_list_stops_once_its_reply_is_long)
{
    struct site_fixture fixture =
        start_yaml("kinds: {urn: {description: '{Name self} <$ >.'}}\nthings:\n<  t%: {like: urn, "
                   "location: hall}\n>",
                   200);
    const char *lines[] = {repeated("help.", 200), "x all"};

    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *reply = site_fixture_send(&fixture, lines[i]);
        ASSERT_CONTAINS(reply, cut_short);
        ck_assert_int_gt(strlen(reply), LIMIT_LINE_REPLY_BYTES * 9 / 10);
        ck_assert_int_lt(strlen(reply), LIMIT_LINE_REPLY_BYTES * 11 / 10);
    }
    site_close(fixture.site);
}

TEST(a_page_has_fewer_turns_if_they_are_long)
{
    struct site_fixture fixture = start_yaml("", 0);

    for (int i = 0; i < 10; i++)
        site_fixture_send(&fixture, repeated("help.", 200));

    struct past_turns turns =
        play_past_turns(fixture.site, arena, fixture.result.play, fixture.result.id, 10);
    ck_assert_int_le(turns.count, 3);
    ck_assert_int_eq(turns.items[turns.count - 1].id, fixture.result.id);
    site_close(fixture.site);
}

TEST(one_turn_cannot_store_megabytes)
{
    struct site_fixture fixture =
        start_yaml("things:\n<  t%: {}\n>variables: {all: [<t%, >], long: '<$ >'}\n"
                   "verbs: {fill: {grammar: frob, do: for x in all do x.description = long end}}\n",
                   500);

    site_fixture_send(&fixture, "frob");
    ck_assert_ptr_nonnull(fixture.result.turn.fault);
    ASSERT_CONTAINS(fixture.result.turn.fault, "may hold at most 500000 bytes");
    ASSERT_HOLDS(&fixture, "not t0.description");
    site_close(fixture.site);
}

TEST(adding_to_a_list_leaves_the_shorter_one_alone)
{
    struct site_fixture fixture = start_yaml(
        "variables: {h: [<%, >]}\n"
        "functions:\n  branches:\n    do: |\n      let a = [1] + [2]\n      let b = a + [3]\n"
        "      let c = a + [4]\n      return [a, b, c, b + b]\n"
        "  long:\n    do: |\n      let a = []\n      let b = []\n"
        "      for x in h do a = a + [x] b = b + [0] end\n      return a\n",
        5000);

    ASSERT_HOLDS(&fixture, "branches() == [[1, 2], [1, 2, 3], [1, 2, 4], [1, 2, 3, 1, 2, 3]]");
    ASSERT_HOLDS(&fixture, "long() == h");
    site_close(fixture.site);
}
