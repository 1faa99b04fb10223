/* The story fixture. It has a library of its own, so that changes to the standard library do not
 * break the compiler's tests. */
#include "story_fixture.h"

static const char library[] = "attributes:\n"
                              "  name: {shared: true}\n"
                              "  description: {shared: true, holds: text}\n"
                              "  key: {shared: true, holds: thing}\n"
                              "  pronoun: {shared: true}\n"
                              "  portable: {fixed: true, shared: true}\n"
                              "  vehicle: {fixed: true, shared: true}\n"
                              "  open: {shared: true}\n"
                              "  weight: {default: 1}\n"
                              "directions:\n"
                              "  north: {words: n, opposite: south}\n"
                              "  south: {words: s, opposite: north}\n"
                              "kinds: {room: , thing: , person: {has: {weight: 70}}}\n"
                              "people: {player: {name: you, words: [me], is: [open, vehicle]}}\n"
                              "functions: {heft: {takes: it, do: return it.weight}}\n"
                              "messages: {parser.puzzled: {takes: word, say: 'No {= word}.'}, "
                              "nothing_to_say: Nothing.}\n"
                              "verbs:\n"
                              "  go: {grammar: [go DIRECTION, DIRECTION]}\n"
                              "  take:\n"
                              "    grammar: take/get NOUN\n"
                              "    needs:\n"
                              "      - {if: noun.portable, else: It is fixed., as: fixed}\n"
                              "      - heft(noun) < 50\n"
                              "    gives: held(noun)\n"
                              "    do: move(noun, actor)\n"
                              "    report: Taken.\n"
                              "  put: {grammar: put NOUN in SECOND, offer: held(noun)}\n"
                              "frames:\n"
                              "  - {match: take player, instead: say(\"No.\")}\n";

void story_fixture_add(struct source_files *files, const char *path, const char *text)
{
    PUSH(arena, files, (struct source_file){path, text, strlen(text), false});
}

struct source_files story_fixture_files(const char *path, const char *text)
{
    struct source_files files = {0};

    story_fixture_add(&files, path, text);
    PUSH(arena, &files, (struct source_file){"lib.yaml", library, strlen(library), true});
    return files;
}

const char *story_fixture_format(const struct diagnostics *diagnostics)
{
    struct buffer out = {.arena = arena};

    EACH (diagnostic, diagnostics)
        buffer_format(&out, "%s\n", diagnostic_text(arena, diagnostic));
    return buffer_text(&out);
}

const char *story_fixture_diagnostics(const struct source_files *files)
{
    struct diagnostics diagnostics = {0};
    bool built = compile_files(arena, files, &(struct package){0}, &diagnostics);

    ck_assert(built == (diagnostics.error_count == 0));
    return story_fixture_format(&diagnostics);
}

struct package story_fixture_build_files(const struct source_files *files)
{
    struct diagnostics diagnostics = {0};
    struct package package = {0};
    bool built = compile_files(arena, files, &package, &diagnostics);

    ck_assert_msg(built && !diagnostics.count, "%.2000s", story_fixture_format(&diagnostics));
    return package;
}

struct package story_fixture_build(const char *yaml)
{
    struct source_files files = story_fixture_files("a.yaml", yaml);

    return story_fixture_build_files(&files);
}

void story_fixture_expect_error(const struct source_files *files, const char *place,
                                const char *words)
{
    struct diagnostics diagnostics = {0};

    ck_assert(!compile_files(arena, files, &(struct package){0}, &diagnostics));

    const char *text = story_fixture_format(&diagnostics);
    ck_assert_msg(diagnostics.count == 1, "not one fault, but: %.2000s", text);
    ASSERT_CONTAINS(text, text_format(arena, "%s: error: ", place));
    ASSERT_CONTAINS(text, words);
    ck_assert_msg(strchr(diagnostics.items->message, '\n'), "there is no cure in: %s", text);
}

static const char *readable(const char *json)
{
    char *copy = text_copy(arena, json ? json : "(none)");

    for (char *at = copy; (at = strchr(at, '"'));)
        *at = '\'';
    return copy;
}

const char *story_fixture_row(const struct package *package, const char *section, const char *key)
{
    struct rows rows = package->built;

    return readable(rows_source(&rows).row(&rows, arena, section, key));
}

const char *story_fixture_thing(const struct package *package, const char *id)
{
    const struct thing_row *row = dict_get(&package->built.things, id);

    return readable(row ? row->body : NULL);
}

const char *story_fixture_dump(const struct package *package)
{
    struct buffer out = {.arena = arena};

    EACH (definition, &package->definitions)
        buffer_format(&out, "%s %s %s %d\n", definition->section, definition->name,
                      definition->body, definition->library);
    EACH (entry, &package->built.rows)
        buffer_format(&out, "%s %s\n", entry->key, ((const struct row *)entry->value)->body);
    EACH (entry, &package->built.things) {
        const struct thing_row *row = entry->value;
        buffer_format(&out, "%s %s %d %s\n", row->zone, row->id, row->type, row->body);
    }
    return buffer_text(&out);
}
