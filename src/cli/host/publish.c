/* `lamplight publish`: adds a game, or a new release of it, to a site. */
#include <stdio.h>

#include "base/limits.h"
#include "cli/cli.h"
#include "site/play/game_access.h"

static enum status run(struct call *call)
{
    const char *folder = cli_option(call, "--data");
    const char *slug = cli_option(call, "--slug");
    const char *download = cli_option(call, "--download");
    struct package package;

    if (!site_is_slug(slug))
        cli_wrong_call(call,
                       "\"%s\" cannot be a slug. Use up to %d small letters, digits, - and _, "
                       "beginning with a letter or a digit.",
                       slug, LIMIT_ID_BYTES);
    if (download && !text_among(download, "yes no"))
        cli_wrong_call(call, "--download is either \"yes\" or \"no\"");
    if (!cli_load_game(call->arena, call->operands.items[0], &package))
        return STATUS_FAULT;

    call->subject = folder;
    call->site = site_open(folder, true);
    site_publish(call->site, call->arena, slug, &package);
    if (download)
        access_allow_download(call->site, call->arena, slug, text_equal(download, "yes"));

    struct listing game = site_game(call->site, call->arena, slug);
    const char *holder = access_ifid_holder(call->site, call->arena, game.ifid);

    printf("Published \"%s\" as /games/%s\n", game.title, slug);
    if (holder && !text_equal(holder, slug))
        fprintf(stderr, "%s: warning: an author's game, %s, has the same IFID, %s\n", folder,
                holder, game.ifid);
    return STATUS_OK;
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
