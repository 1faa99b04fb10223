/* `lamplight host`: what only a site's host may do. */
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "site/authoring/accounts.h"
#include "site/authoring/draft.h"
#include "site/play/game_access.h"
#include "store/sql/disk.h"

struct order {
    const struct call *call;
    struct arena *arena;
    struct site *site;
    const char *operand;
};

static void set_sign_up(const struct order *it)
{
    if (!text_among(it->operand, "open invited"))
        cli_wrong_call(it->call, "sign-up is either \"open\" or \"invited\"");
    account_open_sign_up(it->site, text_equal(it->operand, "open"));
    printf("Sign-up is %s.\n", text_equal(it->operand, "open") ? "open" : "by invitation");
}

static void invite(const struct order *it)
{
    printf("/studio/sign-up?invitation=%s\n",
           credential_issue(it->site, it->arena, CREDENTIAL_INVITATION, 0));
}

static void list_authors(const struct order *it)
{
    struct authors authors = account_list(it->site, it->arena);

    EACH (author, &authors) {
        struct stored_drafts drafts = drafts_of_author(it->site, it->arena, author->id);
        printf("%s", author->name);
        EACH (draft, &drafts)
            printf("\t%s", draft->slug);
        putchar('\n');
    }
}

static void reset(const struct order *it)
{
    puts(account_reset_password(it->site, it->arena, it->operand));
}

static void take_down(const struct order *it)
{
    access_take_down(it->site, it->arena, it->operand, true);
    printf("%s is taken down. Nothing has been deleted.\n", it->operand);
}

static void put_back(const struct order *it)
{
    access_take_down(it->site, it->arena, it->operand, false);
    printf("%s is as it was before it was taken down.\n", it->operand);
}

static const struct action {
    const char *name, *operand;
    void (*work)(const struct order *it);
    bool creates;
} actions[] = {
    {"sign-up", "\"open\" or \"invited\"", set_sign_up, true},
    {"invite", NULL, invite, true},
    {"authors", NULL, list_authors, false},
    {"reset", "an author's name", reset, false},
    {"take-down", "a game's slug", take_down, false},
    {"put-back", "a game's slug", put_back, false},
};

static const struct action *action_of(const struct call *call)
{
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (!text_equal(action->name, call->operands.items[0]))
            continue;
        if (call->operands.count != (action->operand ? 2 : 1))
            cli_wrong_call(call, "%s takes %s", action->name,
                           action->operand ? action->operand : "nothing more");
        return action;
    }
    cli_wrong_call(call, "there is no action \"%s\"", call->operands.items[0]);
}

/* A site that the package has just installed is an empty folder, and a new one on PostgreSQL has
 * only its address. Any other folder that has no database is more likely a mistake in typing. */
static bool is_ready_for_a_site(struct arena *arena, const char *folder)
{
    struct strings names = {0};

    if (access(folder, F_OK) != 0 || !disk_list(arena, folder, &names))
        return false;
    return !names.count || strings_find(&names, STORE_URL_FILE) >= 0;
}

static void obey(void *context)
{
    struct order *it = context;
    const struct action *action = action_of(it->call);
    const char *folder = cli_option(it->call, "--data");

    it->site = site_open(folder, action->creates && is_ready_for_a_site(it->arena, folder));
    action->work(it);
}

static enum status run(const struct call *call)
{
    struct order it = {call, call->arena, NULL, call->operands.items[call->operands.count - 1]};
    struct fault fault;
    bool done = fault_catch(obey, &it, &fault);

    site_close(it.site);
    if (!done)
        fprintf(stderr, "%s: error: %s\n", cli_option(call, "--data"), fault.message);
    return done ? STATUS_OK : STATUS_FAULT;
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
