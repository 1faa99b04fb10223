/* Fuzz targets for the files that an author can upload: stories, media, imports, zips and
 * databases. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "compiler/lint/lint.h"
#include "convert/detect/detect_and_import.h"
#include "convert/export/export_source.h"
#include "convert/scott/scott.h"
#include "convert/screenplay/fountain.h"
#include "convert/screenplay/plain_script.h"
#include "convert/trizbort/trizbort.h"
#include "engine/turn/turn.h"
#include "fuzz.h"
#include "site/authoring/draft_zip.h"
#include "site/authoring/line_diff.h"
#include "store/gamefile/game_file.h"

/* Compiling the standard library takes far longer than any input, so most builds omit it. */
enum { ONE_WHOLE_BUILD_IN = 64 };

static bool deserves_library(const struct input *input)
{
    return text_hash(input->bytes) % ONE_WHOLE_BUILD_IN == 0;
}

static void check_all(const struct diagnostics *diagnostics)
{
    EACH (diagnostic, diagnostics)
        fuzz_check_text(diagnostic->message);
}

struct opening {
    struct arena *arena;
    struct game game;
};

static void play_opening(void *context)
{
    struct opening *it = context;
    struct world *world = world_open(it->arena, &it->game, (struct delta_source){0});
    struct turn turn = {0};

    turn_begin(it->arena, world, (struct turn_options){0}, 1, &turn);
    turn_play(it->arena, world, (struct turn_options){0}, "look. take all. north", &turn);
}

/* The engine must be able to load and open any game that the compiler accepts. */
static void try_out(struct arena *arena, struct package *package)
{
    struct opening opening = {arena, game_open(rows_source(&package->built))};
    struct fault fault;
    bool played = fault_catch(play_opening, &opening, &fault);

    game_close(&opening.game);
    if (!played)
        fault_reraise(&fault);
    export_source(arena, package);
}

static void build(const struct input *input, struct source_files files)
{
    static const char no_library[] = "messages: {}\n";
    struct diagnostics diagnostics = {.hook.review = lint_story};
    struct package package = {0};

    if (!deserves_library(input))
        PUSH(input->arena, &files,
             (struct source_file){"library.yaml", no_library, strlen(no_library), true});

    bool built = compile_files(input->arena, &files, &package, &diagnostics);
    check_all(&diagnostics);
    if (built)
        try_out(input->arena, &package);
}

static void story(struct input *input)
{
    struct source_files files = {0};

    PUSH(input->arena, &files,
         (struct source_file){"story.yaml", input->bytes, input->size, false});
    build(input, files);
}

/* The compiler detects the format of a picture or a recording from its content. */
static void media(struct input *input)
{
    static const char yaml[] =
        "story: {title: T, start: a, cover: p}\nrooms: {a: {}}\npeople: {b: {location: a}}\n"
        "pictures: {p: {file: p.png, alt: P}}\n"
        "dialogues: {d: {s: {start: b, next: [l]}, l: {speaker: b, say: L, audio: l.mp3}}}\n";
    struct source_files files = {0};

    PUSH(input->arena, &files, (struct source_file){"story.yaml", yaml, strlen(yaml), false});
    PUSH(input->arena, &files, (struct source_file){"p.png", input->bytes, input->size, false});
    PUSH(input->arena, &files, (struct source_file){"l.mp3", input->bytes, input->size, false});
    build(input, files);
}

static void import_as(struct input *input, const struct import_format *format)
{
    struct import import = {input->arena, text_format(input->arena, "file%s", format->ending),
                            input->bytes, input->size, .ifid = NULL};
    bool converted = formats_convert(&import);

    check_all(&import.errors);
    check_all(&import.omissions);
    if (!converted)
        return;
    EACH (file, &import.files)
        fuzz_check_text(file->bytes);
    if (deserves_library(input))
        build(input, import.files);
}

static void scott(struct input *input)
{
    import_as(input, &scott_format);
}

static void trizbort(struct input *input)
{
    import_as(input, &trizbort_format);
}

static void fountain(struct input *input)
{
    import_as(input, &fountain_format);
}

static void script(struct input *input)
{
    import_as(input, &plain_script_format);
}

static void zip(struct input *input)
{
    struct source_file file = {"draft.zip", input->bytes, input->size, false};
    struct diagnostics warnings = {0};
    struct source_files files = draft_zip_read(input->arena, &file, &warnings);

    EACH (warning, &warnings)
        fuzz_check_text(warning->file);
    EACH (each, &files) {
        fuzz_check_text(each->path);
        if (*each->path == '/' || text_starts(each->path, "../") || strstr(each->path, "/../"))
            abort();
    }
}

/* The input is three texts, with a form feed between each and the next. */
static void diff(struct input *input)
{
    struct strings texts = text_split(input->arena, input->bytes, "\f");

    if (texts.count < 3)
        return;

    const char *base = texts.items[0];
    struct diff lines = diff_texts(input->arena, base, texts.items[1], (int)input->size / 2);
    EACH (line, &lines)
        fuzz_check_text(line->text);
    diff_merge(input->arena, base, texts.items[1], texts.items[2]);
    if (!text_equal(diff_merge(input->arena, base, base, texts.items[2]), texts.items[2]))
        abort();
}

static void read_database(const struct input *input, struct package *package)
{
    static char path[] = "database-XXXXXX";
    static int descriptor = -1;

    if (descriptor < 0)
        descriptor = mkstemp(path);
    if (ftruncate(descriptor, 0) != 0 ||
        pwrite(descriptor, input->bytes, input->size, 0) != (ssize_t)input->size)
        abort();
    game_file_read(input->arena, path, package);
}

static void database(struct input *input)
{
    struct diagnostics diagnostics = {0};
    struct package package = {0};

    read_database(input, &package);

    bool built = compile_definitions(input->arena, "game.db", &package, &diagnostics);
    check_all(&diagnostics);
    if (built)
        try_out(input->arena, &package);
}

const struct target file_targets[] = {
    {"story", story, false},       {"media", media, false},
    {"scott", scott, false},       {"trizbort", trizbort, false},
    {"fountain", fountain, false}, {"script", script, false},
    {"database", database, false}, {"zip", zip, false},
    {"diff", diff, true},          {0},
};
