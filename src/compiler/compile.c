/* The three ways in. Each comes by a story layer and a library layer, and the rest is the same. */
#include "compiler/compile.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/find_files.h"
#include "compiler/steps.h"

/* One layer, with what the package is to keep of it. */
struct loaded_layer {
    struct layer layer;
    struct source_files files;
    struct definitions definitions;
};

struct compile_call {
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

static void check_size(size_t size)
{
    if (size > LIMIT_STORY_BYTES)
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

static struct loaded_layer from_files(struct compile_call *call, const char *folder,
                                      struct source_files files, bool library)
{
    struct loaded_layer loaded = {.layer.library = library, .files = files};

    check_size(size_of(&files));
    EACH (file, &files) {
        file->library = library;
        merge_file(&call->diag, &loaded.layer, folder, file);
    }
    merge_extensions(&call->work, &loaded.layer);
    loaded.definitions = layer_definitions(call->arena, &loaded.layer);
    return loaded;
}

static struct loaded_layer standard_library(struct compile_call *call)
{
    struct source_files files = story_embedded_files(call->arena, STORY_LIBRARY);

    return from_files(call, STORY_LIBRARY "/", files_choose(call->arena, &files, false), true);
}

static struct loaded_layer from_definitions(struct compile_call *call,
                                            const struct definitions *definitions, bool library)
{
    struct loaded_layer loaded = {.layer.library = library};
    size_t total = 0;

    EACH (definition, definitions)
        total += strlen(definition->section) + strlen(definition->name) + strlen(definition->body);
    check_size(total);
    EACH (definition, definitions)
        merge_definition(&call->diag, &loaded.layer, call->folder, definition);
    loaded.definitions = layer_definitions(call->arena, &loaded.layer);
    return loaded;
}

/* Whether the files could have come from a folder, and so could safely be written back to one. */
static bool have_safe_paths(const struct source_files *files)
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
static struct loaded_layer from_database(struct compile_call *call, bool library)
{
    struct source_files files = files_choose(call->arena, call->files, library);
    struct definitions given = {0};

    EACH (definition, call->definitions)
        if (definition->library == library)
            PUSH(&call->work, &given, *definition);
    if (library && !given.count)
        return standard_library(call);
    if (files.count && have_safe_paths(&files)) {
        struct diag_log before = call->diag;
        struct loaded_layer loaded = from_files(call, call->folder, files, library);
        if (call->diag.error_count == before.error_count && are_same(&loaded.definitions, &given))
            return loaded;
        call->diag = before;
    }
    return from_definitions(call, &given, library);
}

static struct loaded_layer load_layer(struct compile_call *call, bool library)
{
    if (call->definitions)
        return from_database(call, library);

    struct source_files files = files_choose(call->arena, call->files, library);
    if (!library)
        return from_files(call, call->folder, files, false);
    if (!files.count)
        return standard_library(call);
    return from_files(call, text_format(call->arena, "%s" STORY_OWN_LIBRARY "/", call->folder),
                      files, true);
}

/* Every built game has its library within it, and `export` writes that out beside the source. */
static bool brings_library(const struct compile_call *call)
{
    if (!call->definitions)
        return files_choose(call->arena, call->files, true).count > 0;
    EACH (definition, call->definitions)
        if (definition->library)
            return true;
    return false;
}

static void build(void *context)
{
    struct compile_call *call = context;

    call->diag.already_built = brings_library(call);

    struct loaded_layer story = load_layer(call, false);
    struct loaded_layer library = load_layer(call, true);
    struct compile_hook hook = call->diagnostics->hook;
    struct media_files media = {.arena = call->arena,
                                .folder = call->on_disk ? call->folder : NULL,
                                .given = call->files,
                                .total = size_of(&story.files)};
    const struct source_text blank = {.folder = call->folder, .path = "story", .text = ""};

    if (!story.layer.first_source)
        story.layer.first_source = &blank;
    call->package = (struct package){
        .definitions = story.definitions, .files = story.files, .built.arena = call->arena};
    EACH (definition, &library.definitions)
        PUSH(call->arena, &call->package.definitions, *definition);
    EACH (file, &library.files)
        PUSH(call->arena, &call->package.files, *file);

    call->comp = (struct compilation){
        .diag = &call->diag, .arena = &call->work, .rows = &call->package.built};
    if (!call->diag.incomplete)
        write_rows(&call->comp, &library.layer, &story.layer, &media);
    if (!call->diag.error_count)
        check_opening(&call->comp, &story.layer);
    call->package.media = media.kept;
    if (hook.review && !call->diag.error_count)
        hook.review(&call->comp, hook.context);
    diag_deliver(&call->diag, call->arena, call->diagnostics);
}

static bool run(struct compile_call *call, struct package *package)
{
    struct fault fault;

    call->work.limit = call->arena->limit;
    call->diag.arena = &call->work;

    bool finished = fault_catch(build, call, &fault);
    game_close(&call->comp.game);
    arena_free(&call->comp.scratch);
    arena_free(&call->work);
    json_use(call->arena);
    if (!finished)
        fault_reraise(&fault);
    if (call->diag.error_count)
        return false;
    *package = call->package;
    return true;
}

bool compile_path(struct arena *arena, const char *path, struct package *package,
                  struct diagnostics *diagnostics)
{
    struct source_files files = {0};
    struct compile_call call = {
        .arena = arena, .files = &files, .on_disk = true, .diagnostics = diagnostics};

    return files_read(arena, path, &files, &call.folder, diagnostics) && run(&call, package);
}

bool compile_files(struct arena *arena, const struct source_files *files, struct package *package,
                   struct diagnostics *diagnostics)
{
    struct compile_call call = {
        .arena = arena, .folder = "", .files = files, .diagnostics = diagnostics};

    return run(&call, package);
}

bool compile_definitions(struct arena *arena, const char *name, struct package *package,
                         struct diagnostics *diagnostics)
{
    struct compile_call call = {
        .arena = arena,
        .folder = text_format(arena, "%s#", name),
        .files = &package->files,
        .definitions = &package->definitions,
        .diagnostics = diagnostics,
    };

    return run(&call, package);
}
