/* `lamplight verify`: looks for damage in a site or a backup. Each play is read in a transaction of
 * its own, so turns may be played meanwhile. */
#include "cli/host/verify.h"

#include <inttypes.h>
#include <stdio.h>

#include "store/site/drafts.h"
#include "store/site/game_storage.h"

#define CURE_ALL "Restore the latest backup that passes `lamplight verify`."
#define CURE_PLAY "No other play is harmed. Leave it, or restore a backup from before the damage."
#define CURE_RELEASE "Copy the file from a backup, or publish the very same game again."
#define CURE_DRAFT "Remove the file. The studio then builds the draft again."

struct verifier {
    struct store *store, *original;
    struct arena *arena;
    const char *name;
    int64_t faults, files, plays, turns;

    int64_t key;           /* of the current play */
    struct arena *scratch; /* reset for each play */
};

static void report(struct verifier *it, const char *fault, const char *cure)
{
    fprintf(stderr, "%s: error: %s\n  %s\n", it->name, fault, cure);
    it->faults++;
}

/* Returns false if the check raised FAULT_DAMAGED, which the caller reports before going on. Any
 * other fault ends the command. */
static bool run_check(struct verifier *it, void (*check)(void *context), struct fault *fault)
{
    if (fault_catch(check, it, fault))
        return true;
    store_rollback(it->store);
    if (fault->kind != FAULT_DAMAGED)
        fault_reraise(fault);
    return false;
}

static void check_database(void *context)
{
    struct verifier *it = context;
    struct strings findings = store_corruption(it->store, it->arena);

    EACH (finding, &findings)
        report(it, text_format(it->arena, "plays.db is damaged: %s", *finding), CURE_ALL);
    store_secret(it->store);
}

static void check_references(void *context)
{
    struct verifier *it = context;
    struct strings findings = store_dangling_rows(it->store, it->arena);

    EACH (finding, &findings)
        report(it, *finding, CURE_ALL);
}

static void check_games(void *context)
{
    struct verifier *it = context;
    struct needed_files files = store_needed_files(it->store, it->arena);

    EACH (file, &files) {
        const char *flaw = storage_read(it->original, it->arena, file->hash, -1);

        /* A draft's build that is missing is made again. A game may also have been deleted since
         * the list was made. */
        if (flaw && (file->release || !text_equal(flaw, "missing")) &&
            store_hash_is_used(it->store, file->hash))
            report(it, site_folder_flaw(it->arena, file, flaw),
                   file->release ? CURE_RELEASE : CURE_DRAFT);
        it->files++;
    }
}

static void check_play(void *context)
{
    struct verifier *it = context;

    store_begin_read(it->store);
    int64_t turns = store_verify_play(it->store, it->scratch, it->key);
    store_end_read(it->store);
    it->turns += turns;
    it->plays += turns > 0;
}

static void check_plays(void *context)
{
    struct verifier *it = context;
    struct fault fault;

    for (it->key = INT64_MIN; store_next_play(it->store, &it->key); arena_reset(it->scratch)) {
        if (run_check(it, check_play, &fault))
            continue;
        report(it, text_format(it->scratch, "play %" PRId64 ": %s", it->key, fault.message),
               CURE_PLAY);
        it->plays++;
    }
}

bool verify_site(struct call *call, struct store *store, struct store *original, const char *name)
{
    static void (*const checks[])(void *context) = {check_database, check_references, check_games,
                                                    check_plays};
    struct arena *arena = call->arena;
    struct verifier it = {store, original, arena, name, .scratch = &call->scratch};
    struct fault fault;

    for (int i = 0; i < COUNT_OF(checks); i++)
        if (!run_check(&it, checks[i], &fault))
            report(&it, fault.message, CURE_ALL);
    printf("Checked the database, %s, %s and %s: %s.\n", plural_count(arena, it.files, "game file"),
           plural_count(arena, it.plays, "play"), plural_count(arena, it.turns, "turn"),
           it.faults ? plural_count(arena, it.faults, "fault") : "no faults");
    return !it.faults;
}

static enum status verify(struct site_folder *site)
{
    return verify_site(site->call, site->store, site->store, site->folder) ? STATUS_OK
                                                                           : STATUS_FAULT;
}

static enum status run(struct call *call)
{
    return site_folder_run(call, verify);
}

const struct subcommand cli_verify = {
    .name = "verify",
    .operands = "",
    .summary = "Look for damage in a site or a backup",
    .details = "Checks the database's structure, the hash of every game file, and that each\n"
               "play's turns, saves and state agree. The site may be in use. Each fault is\n"
               "listed with its cure, and any fault makes the exit status 1.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "the folder of the site or the backup", true},
            {0},
        },
    .run = run,
};
