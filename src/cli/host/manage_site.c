/* `lamplight host`: manages a site's sign-up, authors and games, for the person who runs it. */
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "site/authoring/accounts.h"
#include "site/authoring/draft.h"
#include "site/play/game_access.h"
#include "store/sql/disk.h"

/* What follows the action's name. */
static const char *operand(const struct call *call)
{
    return call->operands.items[1];
}

static void set_sign_up(const struct call *call)
{
    if (!text_among(operand(call), "open invited"))
        cli_wrong_call(call, "sign-up is either \"open\" or \"invited\"");
    account_open_sign_up(call->site, text_equal(operand(call), "open"));
    printf("Sign-up is %s.\n", text_equal(operand(call), "open") ? "open" : "by invitation");
}

static void invite(const struct call *call)
{
    printf("/studio/sign-up?invitation=%s\n",
           credential_issue(call->site, call->arena, CREDENTIAL_INVITATION, 0));
}

static void list_authors(const struct call *call)
{
    struct authors authors = account_list(call->site, call->arena);

    EACH (author, &authors) {
        struct stored_drafts drafts = drafts_of_author(call->site, call->arena, author->id);
        printf("%s", author->name);
        EACH (draft, &drafts)
            printf("\t%s", draft->slug);
        putchar('\n');
    }
}

static void reset(const struct call *call)
{
    puts(account_reset_password(call->site, call->arena, operand(call)));
}

static void take_down(const struct call *call)
{
    access_take_down(call->site, call->arena, operand(call), true);
    printf("%s is taken down. Nothing has been deleted.\n", operand(call));
}

static void put_back(const struct call *call)
{
    access_take_down(call->site, call->arena, operand(call), false);
    printf("%s is as it was before it was taken down.\n", operand(call));
}

static const struct host_action {
    const char *name, *operand;
    void (*work)(const struct call *call);
    bool creates; /* it may be the first thing that is done to a new site */
} actions[] = {
    {"sign-up", "\"open\" or \"invited\"", set_sign_up, true},
    {"invite", NULL, invite, true},
    {"authors", NULL, list_authors, false},
    {"reset", "an author's name", reset, false},
    {"take-down", "a game's slug", take_down, false},
    {"put-back", "a game's slug", put_back, false},
};

static const struct host_action *action_of(const struct call *call)
{
    for (const struct host_action *action = actions; action < actions + COUNT_OF(actions);
         action++) {
        if (!text_equal(action->name, call->operands.items[0]))
            continue;
        if (call->operands.count != (action->operand ? 2 : 1))
            cli_wrong_call(call, "%s takes %s", action->name,
                           action->operand ? action->operand : "nothing more");
        return action;
    }
    cli_wrong_call(call, "there is no action \"%s\"", call->operands.items[0]);
}

/* Whether to create a database in this folder. A site that the package has just installed is an
 * empty folder, and a new one on PostgreSQL has only plays.url. Any other folder without a
 * database is more likely a mistyped path. */
static bool is_ready_for_a_site(struct arena *arena, const char *folder)
{
    struct strings names = {0};

    if (access(folder, F_OK) != 0 || !disk_list(arena, folder, &names))
        return false;
    return !names.count || strings_find(&names, STORE_URL_FILE) >= 0;
}

static enum status run(struct call *call)
{
    const struct host_action *action = action_of(call);
    const char *folder = cli_option(call, "--data");

    call->subject = folder;
    call->site = site_open(folder, action->creates && is_ready_for_a_site(call->arena, folder));
    action->work(call);
    return STATUS_OK;
}

const struct subcommand cli_host = {
    .name = "host",
    .operands = "ACTION [NAME]",
    .least = 1,
    .most = 2,
    .summary = "Look after a site's authors and their games.",
    .details = "sign-up open|invited  Who may become an author. At first, only the invited.\n"
               "invite                Prints an address at which one author can sign up.\n"
               "authors               Lists them, each with their games.\n"
               "reset NAME            Signs an author out, and prints a new password.\n"
               "take-down SLUG        Closes a game and all its plays. Deletes nothing.\n"
               "put-back SLUG         Opens them again.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "The site's folder.", true},
            {0},
        },
    .run = run,
};
