/* The site fixture. Its folders are all inside one temporary folder, which is removed at exit. */
#include "site_fixture.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "compiler/compile.h"
#include "store/site/plays_url_file.h"
#include "store/site/store.h"
#include "store/sql/postgres.h"

static char root[FILENAME_MAX];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *site_fixture_postgres(void)
{
    return getenv("LAMPLIGHT_TEST_POSTGRES");
}

static const char *empty_folder(void)
{
    const char *temporary = getenv("TMPDIR");

    if (!*root) {
        snprintf(root, sizeof root, "%s/lamplight-unit.XXXXXX", temporary ? temporary : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(root));
        atexit(remove_root);
    }

    /* The name has characters that are special in a URI, because SQLite is given some paths as
     * URIs. */
    char *folder = text_format(arena, "%s/a b?c#d%%41.XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    return folder;
}

static const char *url_in(const char *folder)
{
    return postgres_url_read(arena, text_format(arena, "%s/" STORE_URL_FILE, folder));
}

static const char *folder_for(const char *address)
{
    const char *folder = empty_folder();

    ck_assert(postgres_url_write(arena, text_format(arena, "%s/" STORE_URL_FILE, folder), address));
    return folder;
}

const char *site_fixture_folder(void)
{
    static int made;

    if (!site_fixture_postgres())
        return empty_folder();

    const char *schema = text_format(arena, "site_%d_%d", (int)getpid(), ++made);
    const char *folder = folder_for(
        text_format(arena, "%s?options=-csearch_path%%3D%s", site_fixture_postgres(), schema));
    site_fixture_sql(folder, text_format(arena, "CREATE SCHEMA %s", schema));
    return folder;
}

const char *site_fixture_other_folder(const char *folder)
{
    return folder_for(url_in(folder));
}

struct package site_fixture_story(const char *title)
{
    const char *text = text_format(
        arena,
        "story: {title: %s, author: Lamplight, start: shed}\n"
        "variables: {tallies: 0}\n"
        "rooms:\n"
        "  shed: {name: Shed, exits: {east: yard}}\n"
        "  yard: {name: Yard, exits: {west: shed, east: lane}}\n"
        "  lane: {name: Lane, exits: {west: yard}}\n"
        "things:\n"
        "  box: {name: box, location: shed, is: [portable, container, open]}\n"
        "  coin: {name: coin, location: shed, is: [portable]}\n"
        "verbs:\n"
        "  tally: {grammar: [tally], do: tallies = tallies + 1, report: Noted.}\n"
        "  surrender: {grammar: [surrender], do: 'finish(\"lost\", \"You go home.\")'}\n"
        "  split: {grammar: [split], do: tallies = 1 / (tallies - tallies)}\n",
        title);
    struct source_files files = {0};
    struct diagnostics diagnostics = {0};
    struct package package = {0};

    PUSH(arena, &files, (struct source_file){"trial.yaml", text, strlen(text), false});
    if (!compile_files(arena, &files, &package, &diagnostics))
        ck_abort_msg("%s", diagnostic_text(arena, &diagnostics.items[0]));
    return package;
}

struct site_fixture site_fixture_start(const struct package *package)
{
    struct site_fixture fixture = {.folder = site_fixture_folder()};

    fixture.site = site_open(fixture.folder, true);
    site_publish(fixture.site, arena, "trial", package);
    play_start(fixture.site, arena, "trial", (struct play_options){.seeded = true},
               &fixture.result);
    return fixture;
}

const char *site_fixture_send(struct site_fixture *fixture, const char *line)
{
    ck_assert(play_turn(fixture->site, arena, fixture->result.play, fixture->result.step, line,
                        strlen(line), (struct play_options){0}, &fixture->result));
    return spans_text(arena, &fixture->result.turn.reply);
}

void site_fixture_send_all(struct site_fixture *fixture, const char *lines)
{
    struct strings each = text_split(arena, lines, "|");

    EACH (line, &each)
        site_fixture_send(fixture, *line);
}

const char *site_fixture_fault(struct site *site, enum fault_kind kind, void (*work)(void *context),
                               void *context)
{
    const char *message = unit_expect_fault(kind, work, context);

    site_recover(site, &(struct fault){.kind = kind});
    return message;
}

static int keep_first_value(void *context, int count, char **values, char **names)
{
    const char **first = context;

    (void)names;
    if (!*first && count)
        *first = text_copy(arena, values[0]);
    return 0;
}

static const char *query_postgres(const char *address, const char *sql)
{
    struct statement_set set = {.name = "the fixture's database", .if_broken = FAULT_DAMAGED};
    struct database database = {.set = &set};
    const char *concat = strstr(sql, "group_concat");
    const char *first = NULL;

    postgres_open(&database, address);
    if (concat)
        sql = text_format(arena, "%.*sstring_agg%s", (int)(concat - sql), sql, strchr(concat, '('));
    if (text_starts(sql, "SELECT")) {
        set.statements[0] = text_format(arena, "SELECT CAST((%s LIMIT 1) AS TEXT)", sql);

        struct query query = sql_query(&database, 0, NULL, 0);
        ck_assert(query_next(&query));
        first = query_text_or_null(&query, arena, 0);
    } else {
        sql_script(&database, sql);
    }
    sql_close(&database);
    return first ? first : "";
}

const char *site_fixture_sql(const char *folder, const char *sql)
{
    sqlite3 *handle = NULL;
    const char *first = NULL;

    if (url_in(folder))
        return query_postgres(url_in(folder), sql);
    ck_assert_int_eq(sqlite3_open(text_format(arena, "%s/plays.db", folder), &handle), SQLITE_OK);
    int result = sqlite3_exec(handle, sql, keep_first_value, &first, NULL);
    ck_assert_msg(result == SQLITE_OK, "%s", sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return first ? first : "";
}
