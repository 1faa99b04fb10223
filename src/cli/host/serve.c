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

/* The default site, in the user's data folder so that plays outlast the server. Makes the
 * folders above it. */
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

/* Whether a path is a story's source, which the studio can edit in place. */
static bool is_story(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 &&
           (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && story_is_file_name(path)));
}

/* Adds each story's path to `stories`, and builds every other game into `packages`. It goes on
 * after a failure, so that one run reports every game's errors. */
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

/* A story's errors are printed but do not stop the server, since the studio is where they can be
 * fixed. */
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

/* Each embedded folder under games/ is a bundled game. */
static void build_bundled_games(struct arena *arena, struct dict *packages)
{
    for (const struct embedded *file = embedded_files; file->path; file++) {
        struct strings steps = text_split(arena, file->path, "/");

        if (steps.count < 3 || !text_equal(steps.items[0], "games") ||
            dict_find(packages, steps.items[1]))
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

/* Refuses a slug that belongs to an author's game. All are checked before any is published, so
 * that a refusal changes nothing. */
static void check_slugs(struct call *call, const struct dict *games)
{
    EACH (game, games)
        if (site_slug_has_author(call->site, &call->scratch, game->key))
            site_refuse_authors_slug(game->key);
}

/* Returns false if a game does not build. Fills `stories` with the paths of source, by slug. The
 * games are built in the scratch arena, so that a large one need not be held while serving. */
static bool publish_games(struct call *call, const char *folder, struct dict *stories)
{
    struct dict packages = {0};

    if (!build_games(call, &call->scratch, &packages, stories))
        return false;
    call->site = site_open(folder, true);

    /* With no GAME, the default site gets the bundled games every time, which keeps them up to
     * date. A site named by --data gets them only if it is empty. */
    bool bundled = !call->operands.count && (!cli_option(call, "--data") ||
                                             !site_slugs(call->site, &call->scratch, "", 1).count);
    if (bundled)
        build_bundled_games(&call->scratch, &packages);
    else
        check_slugs(call, &packages);
    check_slugs(call, stories);
    EACH (entry, &packages)
        if (!bundled || !site_slug_has_author(call->site, &call->scratch, entry->key))
            site_publish(call->site, &call->scratch, entry->key, entry->value);
    EACH (story, stories)
        publish_story(
            &(struct draft){call->site, &call->scratch, story->key, .local_path = story->value});
    return true;
}

static enum status run(struct call *call)
{
    const char *base = url_base(call->arena, cli_option(call, "--base"));
    const char *folder = cli_option(call, "--data");
    int64_t wanted_port = DEFAULT_PORT;
    struct dict stories = {0};

    cli_number(call, "--port", 0, UINT16_MAX, &wanted_port);
    if (!base)
        cli_wrong_call(call, "--base must be a plain path, such as /games");
    if (!folder)
        folder = default_folder(call->arena);

    /* The port comes first, so that a server which cannot start has published nothing. */
    int port = (int)wanted_port;
    int listener = httpd_listen(&port);

    if (!publish_games(call, folder, &stories))
        return STATUS_FAULT;
    site_close(call->site);
    call->site = NULL;
    arena_free(&call->scratch);
    httpd_serve(listener, port, folder, base, &stories);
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
