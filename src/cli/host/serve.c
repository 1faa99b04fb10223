/* `lamplight serve`: publishes games to a site, and serves that site on this machine. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "cli/cli.h"
#include "cli/host/httpd.h"
#include "compiler/compile.h"
#include "site/authoring/draft.h"
#include "site/authoring/local_files.h"
#include "site/play/site.h"
#include "web/html/url.h"

enum { DEFAULT_PORT = 8080 };

/* The user's own data folder, so that plays outlast the server. Makes the folders above it. */
static const char *default_folder(struct arena *arena)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char *folder = NULL;

    if (data_home && *data_home == '/')
        folder = text_format(arena, "%s/lamplight", data_home);
    else if (home && *home)
        folder = text_format(arena, "%s/.local/share/lamplight", home);
    else
        fault_raise(FAULT_INPUT, "HOME is not set, so say where to keep plays with --data DIR");

    for (char *slash = folder; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, 0700); /* if this fails, opening the site will say so */
        *slash = '/';
    }
    return folder;
}

/* "tales/The Café.yaml" gives "the-cafe". */
static const char *slug_of(struct arena *arena, const char *path)
{
    struct strings steps = text_split(arena, path, "/");
    char *resolved = NULL;

    if (steps.count && text_among(steps.items[steps.count - 1], ". ..") &&
        (resolved = realpath(path, NULL)))
        steps = text_split(arena, resolved, "/");
    free(resolved);

    char *name = text_copy(arena, steps.count ? steps.items[steps.count - 1] : "");
    char *extension = strrchr(name, '.');
    struct stat status;
    if (extension && stat(path, &status) == 0 && !S_ISDIR(status.st_mode))
        *extension = '\0';
    return site_slug_from(arena, name);
}

/* Source, which the studio can edit where it lies. */
static bool is_story(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 &&
           (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && story_is_file_name(path)));
}

/* Sets the stories aside. Every other game is built, so that all their faults are told in one run.
 */
static bool build_games(const struct call *call, struct arena *arena, struct dict *packages,
                        struct dict *stories)
{
    bool sound = true;

    EACH (path, &call->operands) {
        const char *slug = slug_of(call->arena, *path);

        if (dict_find(packages, slug) || dict_find(stories, slug))
            cli_wrong_call(call, "two of these games would both be served as \"%s\"", slug);
        if (is_story(*path)) {
            dict_put(call->arena, stories, slug, (char *)*path);
            continue;
        }

        struct package *package = NEW(arena, struct package);
        dict_put(arena, packages, slug, package);
        sound = cli_load_game(arena, *path, package) && sound;
    }
    return sound;
}

/* Its errors do not stop the server, which is where they can be mended. */
static void publish_story(const struct draft *draft)
{
    struct build build = draft_build_or_postpone(draft);

    EACH (it, &build.diagnostics) {
        it->file = text_format(draft->arena, "%s%s",
                               local_files_folder(draft->arena, draft->local_path), it->file);
        if (!it->warning)
            fprintf(stderr, "%s\n", diagnostic_text(draft->arena, it));
    }
    draft_serve_build(draft, &build);
}

/* Each embedded folder under games/ is one, apart from the library that they all use. */
static void build_bundled_games(struct arena *arena, struct dict *packages)
{
    for (const struct embedded *file = embedded_files; file->path; file++) {
        struct strings steps = text_split(arena, file->path, "/");

        if (steps.count < 3 || !text_equal(steps.items[0], "games") ||
            text_equal(steps.items[1], "library") || dict_find(packages, steps.items[1]))
            continue;

        const char *slug = steps.items[1];
        struct source_files files =
            story_embedded_files(arena, text_format(arena, "games/%s", slug));
        struct package *package = NEW(arena, struct package);
        struct diagnostics diagnostics = {0};
        if (!compile_files(arena, &files, package, &diagnostics))
            fault_raise(FAULT_DAMAGED, "the bundled game \"%s\" does not build: %s", slug,
                        diagnostic_text(arena, diagnostics.items));
        dict_put(arena, packages, slug, package);
    }
}

struct stocking {
    const struct call *call;
    const char *folder;
    struct arena arena; /* not the call's: a large story need not be held while we serve */
    struct site *site;
    struct dict stories; /* their paths, by slug */
    bool stocked;
};

/* All are checked before any is published, so that a refusal changes nothing. */
static void check_slugs(struct stocking *job, const struct dict *games)
{
    EACH (game, games)
        if (site_slug_has_author(job->site, &job->arena, game->key))
            site_refuse_authors_slug(game->key);
}

static void stock_site(void *context)
{
    struct stocking *job = context;
    struct dict packages = {0};

    if (!build_games(job->call, &job->arena, &packages, &job->stories))
        return;
    job->site = site_open(job->folder, true);

    /* The user's own site gets today's bundled games every time; one that was named, only if it
     * would otherwise be empty. */
    bool bundled = !job->call->operands.count &&
                   (!cli_option(job->call, "--data") || !site_games(job->site, &job->arena).count);
    if (bundled)
        build_bundled_games(&job->arena, &packages);
    else
        check_slugs(job, &packages);
    check_slugs(job, &job->stories);
    EACH (entry, &packages)
        if (!bundled || !site_slug_has_author(job->site, &job->arena, entry->key))
            site_publish(job->site, &job->arena, entry->key, entry->value);
    EACH (local_path, &job->stories)
        publish_story(&(struct draft){job->site, &job->arena, local_path->key,
                                      .local_path = local_path->value});
    job->stocked = true;
}

static enum status run(const struct call *call)
{
    const char *base = url_base(call->arena, cli_option(call, "--base"));
    const char *folder = cli_option(call, "--data");
    int64_t wanted_port = DEFAULT_PORT;
    struct fault fault;

    cli_number(call, "--port", 0, UINT16_MAX, &wanted_port);
    if (!base)
        cli_wrong_call(call, "--base must be a plain path, such as /games");
    if (!folder)
        folder = default_folder(call->arena);

    /* The port comes first, so that a server which cannot start has published nothing. */
    int port = (int)wanted_port;
    int listener = httpd_listen(&port);

    struct stocking job = {.call = call, .folder = folder};
    bool finished = fault_catch(stock_site, &job, &fault);
    if (job.site)
        site_close(job.site);
    arena_free(&job.arena);
    if (!finished)
        fault_reraise(&fault);
    if (!job.stocked)
        return STATUS_FAULT;

    httpd_serve(listener, port, folder, base, &job.stories);
    return STATUS_OK;
}

const struct subcommand cli_serve = {
    .name = "serve",
    .operands = "[GAME...]",
    .most = CLI_ANY_NUMBER,
    .summary = "Serve games to a browser on this machine",
    .details = "Each GAME is published to the site under the name of its file or folder. With no\n"
               "GAME, the site is served as it is, with the bundled games if it has no others.\n"
               "A story is rebuilt when its files change, and can be edited at /studio.\n"
               "Without --data, the site is $XDG_DATA_HOME/lamplight or ~/.local/share/lamplight.",
    .options =
        (const struct cli_option[]){
            {"--port", "N", "the port on 127.0.0.1 (8080); 0 picks a free one", false},
            {"--data", "DIR", "the site's folder, which holds its games and plays", false},
            {"--base", "/PREFIX", "serve under this path", false},
            {0},
        },
    .run = run,
};
