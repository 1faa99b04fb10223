/* `lamplight publish`: adds a game, or a new release of it, to a site. */
#include <stdio.h>

#include "base/limits.h"
#include "cli/cli.h"
#include "site/play/game_access.h"

struct publishing {
    struct arena *arena;
    const char *folder, *slug, *download;
    struct package package;
    struct site *site;
};

static void publish(void *context)
{
    struct publishing *it = context;

    it->site = site_open(it->folder, true);
    site_publish(it->site, it->arena, it->slug, &it->package);
    if (it->download)
        access_allow_download(it->site, it->arena, it->slug, text_equal(it->download, "yes"));

    struct listing game = site_game(it->site, it->arena, it->slug);
    const char *holder = access_ifid_holder(it->site, it->arena, game.ifid);

    printf("Published \"%s\" as /games/%s\n", game.title, it->slug);
    if (holder && !text_equal(holder, it->slug))
        fprintf(stderr, "%s: warning: an author's game, %s, has the same IFID, %s\n", it->folder,
                holder, game.ifid);
}

static enum status run(const struct call *call)
{
    struct publishing it = {
        .arena = call->arena,
        .folder = cli_option(call, "--data"),
        .slug = cli_option(call, "--slug"),
        .download = cli_option(call, "--download"),
    };
    struct fault fault;

    if (!site_is_slug(it.slug))
        cli_wrong_call(call,
                       "\"%s\" cannot be a slug. Use up to %d small letters, digits, - and _, "
                       "beginning with a letter or a digit.",
                       it.slug, LIMIT_ID_BYTES);
    if (it.download && !text_among(it.download, "yes no"))
        cli_wrong_call(call, "--download is either \"yes\" or \"no\"");
    if (!cli_load_game(call->arena, call->operands.items[0], &it.package))
        return STATUS_FAULT;

    bool published = fault_catch(publish, &it, &fault);
    site_close(it.site);
    if (!published)
        fprintf(stderr, "%s: error: %s\n", it.folder, fault.message);
    return published ? STATUS_OK : STATUS_FAULT;
}

const struct subcommand cli_publish = {
    .name = "publish",
    .operands = "GAME",
    .least = 1,
    .most = 1,
    .summary = "Add a game, or a new release of it, to a site.",
    .details = "A running server offers it at once. Plays that have begun stay on the release\n"
               "that they began with. Publishing a game again repairs its file.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "The site's folder, which is made if need be.", true},
            {"--slug", "SLUG", "The game's name in its address, /games/SLUG.", true},
            {"--download", "ANSWER", "May anyone download it, source and all? yes or no.", false},
            {0},
        },
    .run = run,
};
