/* The statements that look at a whole site. No turn runs any of them. */
#include "store/admin/maintenance_queries.h"

#include <errno.h>
#include <unistd.h>

#include "store/site/disk_reserve.h"

enum { SITE_ROWS, NEEDED_FILES, NEXT_PLAY, DANGLING_ROWS, PLAYED };

const struct statement_set maintenance_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[SITE_ROWS] = "SELECT count(*) FROM site",
    .statements[NEEDED_FILES] =
        "SELECT hash, min(slug), max(number) FROM"
        " (SELECT hash, slug, number FROM release WHERE standing <> 2"
        " UNION ALL SELECT hash, slug, 0 FROM draft WHERE hash IS NOT NULL) AS uses"
        " GROUP BY hash ORDER BY 2, 3",
    .statements[NEXT_PLAY] = "SELECT play FROM delta WHERE play > :play ORDER BY play LIMIT 1",
    .statements[DANGLING_ROWS] =
        "SELECT 'the game ' || slug || ' offers a release that is not there' FROM game"
        " WHERE (release <> 0 AND release NOT IN (SELECT id FROM release))"
        " OR (trial <> 0 AND trial NOT IN (SELECT id FROM release))"
        " UNION ALL SELECT 'play ' || play || ' has turns, deltas or saves, but no row of its own'"
        " FROM (SELECT play FROM turn UNION SELECT play FROM delta UNION SELECT play FROM save)"
        " AS seen WHERE play NOT IN (SELECT play FROM remains) AND NOT EXISTS"
        " (SELECT 1 FROM delta WHERE delta.play = seen.play AND zone = '' AND thing = '')"
        " UNION ALL SELECT DISTINCT 'the history of the draft ' || draft"
        " || ' has lost a version of ' || path FROM"
        " (SELECT draft, path, old_version AS needed FROM draft_change_file"
        " UNION SELECT draft, path, new_version FROM draft_change_file) AS named"
        " WHERE needed <> '' AND NOT EXISTS (SELECT 1 FROM draft_content"
        " WHERE draft_content.draft = named.draft AND version = needed)"
        " AND NOT EXISTS (SELECT 1 FROM draft_file"
        " WHERE slug = named.draft AND version = needed)"
        " UNION ALL SELECT DISTINCT 'the draft ' || named.slug || ' has lost the bytes of a file'"
        " FROM (SELECT slug, version FROM draft_file WHERE size > 0 AND length(bytes) = 0 UNION"
        " SELECT draft, version FROM draft_content WHERE size > 0 AND length(bytes) = 0) AS named"
        " WHERE NOT EXISTS (SELECT 1 FROM draft_piece AS piece"
        " WHERE piece.draft = named.slug AND piece.version = named.version)",
    .statements[PLAYED] = "SELECT played FROM turn WHERE id = :id AND play = :play",
};

static const struct statement_set integrity_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,
    .statements = {"PRAGMA integrity_check"},
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &maintenance_statements);
}

/* Checks the paths too, because an open database can still be read after its file has been
 * removed. */
void store_check_health(struct store *store)
{
    store->backend->version(store);
    if (sql_scalar(db_of(store), SITE_ROWS) != 1)
        fault_raise(FAULT_DAMAGED, "%s has lost its secret", maintenance_statements.name);
    if (!store->folder)
        return;
    if (access(store->folder, W_OK) != 0 ||
        (!store_on_postgres(store) && access(store->path, R_OK | W_OK) != 0))
        fault_raise(FAULT_UNAVAILABLE, "the site cannot be written (%s)", strerror(errno));
    reserve_check_room(store);
}

struct needed_files store_needed_files(struct store *store, struct arena *arena)
{
    struct query query = sql_query(db_of(store), NEEDED_FILES, NULL, 0);
    struct needed_files files = {0};

    while (query_next(&query))
        PUSH(arena, &files,
             (struct needed_file){query_text(&query, arena, 0), query_text(&query, arena, 1),
                                  (int)query_number(&query, 2)});
    return files;
}

bool store_next_play(struct store *store, int64_t *key)
{
    struct query query = SQL_QUERY(db_of(store), NEXT_PLAY, sql_number(*key));
    int64_t next = query_next(&query) ? query_number(&query, 0) : INT64_MIN;
    bool found = next > *key;

    query_end(&query);
    if (found)
        *key = next;
    return found;
}

static struct strings problems_from(struct database *database, struct arena *arena, int statement)
{
    struct query query = sql_query(database, statement, NULL, 0);
    struct strings all = {0};

    while (query_next(&query)) {
        struct strings lines = text_split(arena, query_text(&query, arena, 0), "\n");
        EACH (line, &lines)
            if (!text_equal(*line, "ok") && !text_starts(*line, "***"))
                PUSH(arena, &all, *line);
    }
    return all;
}

struct strings store_corruption(struct store *store, struct arena *arena)
{
    if (store_on_postgres(store))
        return (struct strings){0};
    return problems_from(store_statements(store, &integrity_statements), arena, 0);
}

struct strings store_dangling_rows(struct store *store, struct arena *arena)
{
    return problems_from(db_of(store), arena, DANGLING_ROWS);
}

int64_t store_last_played(struct store *store, const struct stored_play *play)
{
    return query_scalar(
        SQL_QUERY(db_of(store), PLAYED, sql_number(play->last), sql_number(play->key)));
}
