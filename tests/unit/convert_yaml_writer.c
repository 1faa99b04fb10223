/* The YAML that we write, checked by reading it back with our own reader. */
#include "story_fixture.h"

#include "base/json.h"
#include "convert/escape_text.h"
#include "convert/export/export_source.h"
#include "convert/yaml_writer.h"

/* Each needs care in YAML, alone or beside another. */
// clang-format off
static const char *const pieces[] = {
    "", " ", "  ", "\n", "\n\n", "\t", "\r", "\x01", "\x7F", "\xC2\x85", "\xC2\xA0", "\xE2\x80\xA8",
    "\xEF\xBB\xBF", "é", "🕯", "word", "null", "~", "true", "No", "12", "1e3", "-", "- ", "? ", ":",
    ": ", "#", " #", ",", "(", ")", "[", "]", "{", "}", "&a", "*a", "!", "|", ">", "%", "@", "```",
    "'", "\"", "\\", "---", "...", "<<",
    "a sentence that is long enough, when it has been said a second time, to be wrapped",
};
// clang-format on

static const char *awkward_text(int number)
{
    struct buffer text = {.arena = arena};
    uint64_t dice = (uint64_t)number;

    if (number < COUNT_OF(pieces))
        return pieces[number];
    for (int i = 0; i < 2 + number % 6; i++) {
        dice = dice * 6364136223846793005U + 1442695040888963407U;
        int piece = (int)(dice >> 33) % (COUNT_OF(pieces) + 15);
        buffer_add(&text, pieces[piece < COUNT_OF(pieces) ? piece : COUNT_OF(pieces) - 1]);
    }
    return buffer_text(&text);
}

static const char *as_json(const char *text)
{
    struct buffer json = {.arena = arena};

    json_quote(&json, text);
    return buffer_text(&json);
}

static const char *body_of(const struct package *package, const char *name)
{
    EACH (definition, &package->definitions)
        if (text_equal(definition->name, name))
            return definition->body;
    return "(none)";
}

TEST_REPEATED(any_text_reads_back_as_it_was, 8)
{
    enum { TEXTS = 500 };
    struct yaml_out *file = yaml_out_new(arena);
    struct yaml_out *things = yaml_add_map(file, "things");
    struct yaml_out *variables = yaml_add_map(file, "variables");

    for (int i = 0; i < TEXTS; i++) {
        const char *text = awkward_text(row * TEXTS + i);
        struct yaml_out *thing = yaml_add_map(things, text_format(arena, "t%d", i));
        yaml_add_text(thing, "name", text);
        yaml_add_comment(thing, i % 3 ? NULL : text);
        (i % 2 ? yaml_add_text : yaml_add_code)(yaml_add_list(thing, "words"), NULL, text);
        yaml_add_quoted(variables, text_format(arena, "v%d", i), escape_template(arena, text));
    }

    struct package package =
        story_fixture_build(text_format(arena, MINIMAL_STORY "%s", yaml_out_text(file)));
    for (int i = 0; i < TEXTS; i++) {
        const char *text = awkward_text(row * TEXTS + i);
        ck_assert_str_eq(
            body_of(&package, text_format(arena, "t%d", i)),
            text_format(arena, "{\"name\":%s,\"words\":[%s]}", as_json(text), as_json(text)));
        ck_assert_str_eq(body_of(&package, text_format(arena, "v%d", i)),
                         as_json(escape_template(arena, text)));
    }
}

TEST(the_layout_is_as_a_person_would_have_it)
{
    struct yaml_out *file = yaml_out_new(arena);

    yaml_add_comment(file, "A heading.");
    yaml_optional(yaml_add_map(file, "people"));

    struct yaml_out *things = yaml_add_map(file, "things");
    yaml_add_text(yaml_add_map(things, "cup"), "name", "tin cup");

    struct yaml_out *pail = yaml_add_map(things, "pail");
    yaml_add_text(pail, "description", text_format(arena, "%090d and so on.", 0));

    struct yaml_out *frame = yaml_add_map(yaml_add_list(pail, "frames"), NULL);
    yaml_add_text(frame, "match", "take self");
    yaml_add_code(frame, "after", "say(\"Note: wet.\")");
    yaml_add_map(things, "yes");
    ck_assert_str_eq(yaml_out_text(file), text_format(arena,
                                                      "# A heading.\n\n"
                                                      "things:\n"
                                                      "  cup: {name: tin cup}\n"
                                                      "  pail:\n"
                                                      "    description: >-\n"
                                                      "      %090d and\n"
                                                      "      so on.\n"
                                                      "    frames:\n"
                                                      "      - match: take self\n"
                                                      "        after: |-\n"
                                                      "          say(\"Note: wet.\")\n\n"
                                                      "  \"yes\": {}\n",
                                                      0));
}

TEST(foreign_text_is_decoded_and_escaped)
{
    ck_assert_str_eq(escape_controls(arena, "caf\xE9 é\r\na\rb\tc\0d", 16), "café é\na\nb c d");
    ck_assert_str_eq(escape_template(arena, "{a} [[[b] \\n \"c\"\nd\n\ne\n\n f"),
                     "\\{a} \\[\\[[b] \\\\n \"c\"\\nd\n\ne\\n\\n f");
    ck_assert_str_eq(escape_string(arena, "\"{a}\"\n\nb\\"), "\"\\\"\\{a}\\\"\\n\\nb\\\\\"");
}

TEST(definitions_are_written_so_as_to_give_themselves_again)
{
    struct package package = story_fixture_build(
        MINIMAL_STORY
        "variables:\n"
        "  a: [hall, 'hall', nothing, 'nothing', true, 'true', '', [], [[-0.000001], '1']]\n"
        "  b: 9223372036854.775807\n"
        "  c: {id: 'null'}\n"
        "  d: nothing\n"
        "attributes: {id: {default: nothing}, number: {default: 'x: y'}}\n"
        "things:\n"
        "  'null': {name: 'null', is: [], has: {id: '1', number: hall}}\n"
        "  'no': {name: 12, like: 'null', has: {id: 'hall'}}\n"
        "messages: {hello: '{The actor} said: \"#1\"', bye: {takes: x, say: '{= x}'}}\n"
        "every_turn: {tick: \"if d then\\n\\tsay('a: b')  \\nend\\n\\n\"}\n"
        "frames: {match: take no, after: return}\n");
    const char *wanted = story_fixture_dump(&(struct package){.definitions = package.definitions});

    package.files = (struct source_files){0};

    struct source_files files = export_source(arena, &package);
    package = story_fixture_build_files(&files);
    ck_assert_str_eq(story_fixture_dump(&(struct package){.definitions = package.definitions}),
                     wanted);
}
