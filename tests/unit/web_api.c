/* The JSON that the API reads and writes. */
#include "unit.h"

#include "base/json.h"
#include "base/number.h"
#include "web/pages/api_command_body.h"
#include "web/pages/api_turn.h"

static const struct {
    const char *body, *line;
    int64_t step;
} valid[] = {
    {"{\"command\": \"look\", \"step\": 7}", "look", 7},
    {" {\"command\":\"\",\"step\":0}\r\n", "", 0},
    {"{\"command\": \"look\", \"step\": null, \"more\": [-0.5e+1]}", "look", PLAY_ANY_STEP},
    {"{\"command\": \"caf\\u00e9 \\\"01\\\" \\\\u0000\"}", "café \"01\" \\u0000", PLAY_ANY_STEP},
    {"{\"command\": \"z\", \"step\": 5000000000}", "z", 5000000000},
};

TEST_EACH(a_command_is_read, valid)
{
    struct api_command command = api_read_command(arena, valid[row].body);

    ck_assert_str_eq(command.line, valid[row].line);
    ck_assert_int_eq(command.step, valid[row].step);
}

static const struct {
    const char *body, *message;
} malformed[] = {
    {"", "one JSON object"},
    {"[\"look\"]", "one JSON object"},
    {"{\"command\": \"look\"} x", "one JSON object"},
    {"{\"command\": \"look\\", "one JSON object"},
    {"{\"Command\": \"look\"}", "needs a \"command\""},
    {"{\"command\": 1}", "needs a \"command\""},
    {"{\"command\": \"a\", \"command\": \"b\"}", "twice"},
    {"{\"command\": \"drop\\u0000 nothing\"}", "\\u0000"},
    {"{\"command\": \"drop\\uZZZZ\"}", "hexadecimal"},
    {"{\"command\": \"a\nb\"}", "control character"},
    {"{\"command\":\1\"a\"}", "control character"},
    {"{\"command\": \"z\", \"step\": 01}", "misspelt"},
    {"{\"command\": \"z\", \"step\": 1.}", "misspelt"},
    {"{\"command\": \"z\", \"step\": 1.5}", "whole number"},
    {"{\"command\": \"z\", \"step\": -1}", "whole number"},
    {"{\"command\": \"z\", \"step\": 1e999}", "whole number"},
    {"{\"command\": \"z\", \"step\": \"1\"}", "whole number"},
};

static void read_command(void *body)
{
    api_read_command(arena, body);
}

TEST_EACH(what_cjson_would_accept_is_refused, malformed)
{
    ASSERT_CONTAINS(
        unit_expect_fault(FAULT_INPUT, read_command, text_copy(arena, malformed[row].body)),
        malformed[row].message);
}

TEST(a_turn_is_one_line_and_names_each_link_once)
{
    struct turn_result result = {
        .play = "p", .slug = "inn", .step = 8, .view.score = NUMBER_ONE / 2};
    struct buffer out = {.arena = arena};

    PUSH(arena, &result.turn.reply, (struct span){.kind = SPAN_STORY});
    PUSH(arena, &result.turn.reply, (struct span){SPAN_THING, "It", "beer", 0});
    PUSH(arena, &result.turn.reply, (struct span){SPAN_TEXT, "\n\"", NULL, 0});
    PUSH(arena, &result.turn.reply, (struct span){SPAN_THING, "fly", "fly", 0});
    PUSH(arena, &result.turn.reply, (struct span){SPAN_THING, "ale", "beer", 0});
    PUSH(arena, &result.view.inventory, (struct thing_label){.id = "beer", .name = "warm beer"});
    api_write_turn(&out, &result, "/if");

    const char *line = buffer_text(&out);
    const cJSON *turn = json_parse(arena, line);
    ck_assert_ptr_null(strchr(line, '\n'));
    ck_assert_str_eq(json_text(turn, "text"), "It\n\"flyale");
    ASSERT_CONTAINS(json_text(turn, "html"), "href=\"/if/plays/p?thing=beer#menu\"");
    ASSERT_CONTAINS(line, "\"step\":8,\"moves\":0,\"score\":0.5,");
    ASSERT_CONTAINS(line, "\"links\":[{\"id\":\"beer\",\"name\":\"warm beer\"},"
                          "{\"id\":\"fly\",\"name\":\"fly\"}]");
}
