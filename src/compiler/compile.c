/* The three ways in. Each comes by a story layer and a library layer, and the rest is the same. */
#include "compiler/compile.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/check_opening.h"
#include "compiler/find_files.h"
#include "compiler/write_rows.h"

/* One layer, with what the package is to keep of it. */
struct half {
    struct layer layer;
    struct source_files files;
    struct definitions definitions;
};

struct job {
    struct arena *arena; /* the caller's */
    const char *folder;  /* goes before the paths in diagnostics */
    const struct source_files *files;
    const struct definitions *definitions; /* null unless they, and not the files, are the game */
    bool on_disk; /* pictures and recordings are in the folder, and not among the files */
    struct diagnostics *diagnostics;

    struct arena work; /* the trees, which are far larger than what is made from them */
    struct diag_log diag;
    struct compilation comp;
    struct package package;
};

static void refuse_size(void)
{
    fault_raise(FAULT_TOO_LARGE, "this story is larger than the limit of %d MB",
                LIMIT_STORY_BYTES >> 20);
}

static size_t size_of(const struct source_files *files)
{
    size_t total = 0;

    EACH (file, files)
        total += file->size;
    return total;
}

static struct half from_files(struct job *job, const char *folder, struct source_files files,
                              bool library)
{
    struct half half = {.layer.library = library, .files = files};

    if (size_of(&files) > LIMIT_STORY_BYTES)
        refuse_size();
    EACH (file, &files) {
        file->library = library;
        merge_file(&job->diag, &half.layer, folder, file);
    }
    merge_extensions(&job->work, &half.layer);
    half.definitions = layer_definitions(job->arena, &half.layer);
    return half;
}

static struct half todays_library(struct job *job)
{
    struct source_files files = story_embedded_files(job->arena, STORY_LIBRARY);

    return from_files(job, STORY_LIBRARY "/", files_choose(job->arena, &files, false), true);
}

static struct half from_definitions(struct job *job, const struct definitions *definitions,
                                    bool library)
{
    struct half half = {.layer.library = library};
    size_t total = 0;

    EACH (definition, definitions)
        total += strlen(definition->section) + strlen(definition->name) + strlen(definition->body);
    if (total > LIMIT_STORY_BYTES)
        refuse_size();
    EACH (definition, definitions)
        merge_definition(&job->diag, &half.layer, job->folder, definition);
    half.definitions = layer_definitions(job->arena, &half.layer);
    return half;
}

/* Whether the files could have come from a folder, and so could safely be written back to one. */
static bool have_sound_paths(const struct source_files *files)
{
    for (int i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        if (text_among(path, ". ..") || !*path || *path == '/' || text_starts(path, "../") ||
            strstr(path, "/.") || strstr(path, "//") || text_ends(path, "/") ||
            path[utf8_valid_prefix(path, strlen(path))] ||
            (i && text_equal(path, files->items[i - 1].path)))
            return false;
    }
    return true;
}

static bool are_same(const struct definitions *a, const struct definitions *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!text_equal(a->items[i].section, b->items[i].section) ||
            !text_equal(a->items[i].name, b->items[i].name) ||
            !text_equal(a->items[i].body, b->items[i].body))
            return false;
    return true;
}

/* The rows rule. Files are better, for they know the lines on which things were written; but they
 * are believed only if they say just what the definitions say. */
static struct half from_database(struct job *job, bool library)
{
    struct source_files files = files_choose(job->arena, job->files, library);
    struct definitions given = {0};

    EACH (definition, job->definitions)
        if (definition->library == library)
            PUSH(&job->work, &given, *definition);
    if (library && !given.count)
        return todays_library(job);
    if (files.count && have_sound_paths(&files)) {
        struct diag_log before = job->diag;
        struct half half = from_files(job, job->folder, files, library);
        if (job->diag.error_count == before.error_count && are_same(&half.definitions, &given))
            return half;
        job->diag = before;
    }
    return from_definitions(job, &given, library);
}

static struct half read_half(struct job *job, bool library)
{
    if (job->definitions)
        return from_database(job, library);

    struct source_files files = files_choose(job->arena, job->files, library);
    if (!library)
        return from_files(job, job->folder, files, false);
    if (!files.count)
        return todays_library(job);
    return from_files(job, text_format(job->arena, "%s" STORY_OWN_LIBRARY "/", job->folder), files,
                      true);
}

/* Every built game has its library within it, and `export` writes that out beside the source. */
static bool brings_library(const struct job *job)
{
    if (!job->definitions)
        return files_choose(job->arena, job->files, true).count > 0;
    EACH (definition, job->definitions)
        if (definition->library)
            return true;
    return false;
}

static void build(void *context)
{
    struct job *job = context;

    job->diag.already_built = brings_library(job);

    struct half story = read_half(job, false);
    struct half library = read_half(job, true);
    struct compile_hook hook = job->diagnostics->hook;
    struct media_files media = {.arena = job->arena,
                                .folder = job->on_disk ? job->folder : NULL,
                                .given = job->files,
                                .total = size_of(&story.files)};
    const struct source_text blank = {.folder = job->folder, .path = "story", .text = ""};

    if (!story.layer.first_source)
        story.layer.first_source = &blank;
    job->package = (struct package){
        .definitions = story.definitions, .files = story.files, .built.arena = job->arena};
    EACH (definition, &library.definitions)
        PUSH(job->arena, &job->package.definitions, *definition);
    EACH (file, &library.files)
        PUSH(job->arena, &job->package.files, *file);

    job->comp =
        (struct compilation){.diag = &job->diag, .arena = &job->work, .rows = &job->package.built};
    if (!job->diag.incomplete)
        write_rows(&job->comp, &library.layer, &story.layer, &media);
    if (!job->diag.error_count)
        check_opening(&job->comp, &story.layer);
    job->package.media = media.kept;
    if (hook.review && !job->diag.error_count)
        hook.review(&job->comp, hook.context);
    diag_deliver(&job->diag, job->arena, job->diagnostics);
}

static bool run(struct job *job, struct package *package)
{
    struct fault fault;

    job->work.limit = job->arena->limit;
    job->diag.arena = &job->work;

    bool finished = fault_catch(build, job, &fault);
    game_close(&job->comp.game);
    arena_free(&job->comp.scratch);
    arena_free(&job->work);
    json_use(job->arena);
    if (!finished)
        fault_reraise(&fault);
    if (job->diag.error_count)
        return false;
    *package = job->package;
    return true;
}

bool compile_path(struct arena *arena, const char *path, struct package *package,
                  struct diagnostics *diagnostics)
{
    struct source_files files = {0};
    struct job job = {.arena = arena, .files = &files, .on_disk = true, .diagnostics = diagnostics};

    return files_read(arena, path, &files, &job.folder, diagnostics) && run(&job, package);
}

bool compile_files(struct arena *arena, const struct source_files *files, struct package *package,
                   struct diagnostics *diagnostics)
{
    struct job job = {.arena = arena, .folder = "", .files = files, .diagnostics = diagnostics};

    return run(&job, package);
}

bool compile_definitions(struct arena *arena, const char *name, struct package *package,
                         struct diagnostics *diagnostics)
{
    struct job job = {
        .arena = arena,
        .folder = text_format(arena, "%s#", name),
        .files = &package->files,
        .definitions = &package->definitions,
        .diagnostics = diagnostics,
    };

    return run(&job, package);
}
