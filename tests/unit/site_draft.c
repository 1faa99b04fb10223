/* Drafts: a build that an earlier version of Lamplight stored, and how long a change holds the
 * write lock. */
#include <sqlite3.h>

#include "site/authoring/draft.h"
#include "site/authoring/draft_files.h"
#include "site/authoring/draft_history.h"
#include "site/authoring/releases.h"
#include "site/play/site_internal.h"
#include "site_fixture.h"
#include "store/site/connection.h"
#include "store/site/draft_pieces.h"

/* The `source` that the first release stored for a draft of one file. */
static const char *first_release_source(const struct draft_file *file)
{
    struct source_files library = story_embedded_files(arena, STORY_LIBRARY);
    struct buffer all = {.arena = arena};

    buffer_format(&all, "%s\n%s\n", file->path, file->version);
    EACH (part, &library)
        buffer_add_bytes(&all, part->bytes, part->size);
    return content_hash(arena, all.bytes, all.length);
}

TEST(a_timeout_that_was_stored_as_an_error_is_checked_again)
{
    static const char story[] = "story: {title: Tale, start: hall}\nrooms: {hall: {}}\n";
    static const char diagnostics[] =
        "[{\"file\":\"\",\"line\":0,\"column\":0,\"warning\":false,"
        "\"message\":\"checking it takes more than the limit of 20 seconds\"}]";
    struct draft_file file = {"story.yaml", content_hash(arena, story, strlen(story)),
                              strlen(story), story};
    struct site *site = site_open(site_fixture_folder(), true);

    store_begin_write(site->store);
    store_put_draft(site->store, &(struct stored_draft){"tale", "tale", 1, NULL,
                                                        first_release_source(&file), diagnostics});
    store_add_pieces(site->store, "tale", 1, &file);
    store_put_draft_file(site->store, "tale", &file);
    store_end_write(site->store);

    struct build build = draft_build(&(struct draft){site, arena, "tale", .owner = 1});
    ck_assert_int_eq(build.diagnostics.error_count, 0);
    ck_assert_str_eq(build.title, "Tale");
    site_close(site);
}

/* Empties the log after each commit, so that its length is what that commit wrote. */
static int note_longest_write(void *longest, sqlite3 *handle, const char *name, int pages)
{
    if (pages > *(int *)longest)
        *(int *)longest = pages;
    return sqlite3_wal_checkpoint_v2(handle, name, SQLITE_CHECKPOINT_RESTART, NULL, NULL);
}

TEST(no_write_is_long_however_large_the_files)
{
    enum { SIZE = 6 << 20, PAGE_BYTES = 4096 };
    struct draft draft = {site_open(site_fixture_folder(), true), arena, "tale", .owner = 1};
    struct store *store = draft.site->store;
    char *bytes = NEW_ARRAY(arena, char, SIZE + 1);
    struct draft_file file = {"story.yaml", "", SIZE, bytes};
    struct draft_file read;
    int longest = 0;

    store_begin_write(store);
    store_put_draft(store, &(struct stored_draft){"tale", "tale", 1, NULL, "", "[]"});
    store_end_write(store);
    sqlite3_wal_hook(store->database.handle, note_longest_write, &longest);
    for (int letter = 'a'; letter <= 'b'; letter++) {
        memset(bytes, letter, SIZE);
        ck_assert(draft_write(&draft, &(struct draft_files){&file, 1, 1}));
    }
    ck_assert_int_eq(draft_history_undo(&draft, 2, NULL, NULL).number, 3);
    ck_assert(draft_read_file(&draft, file.path, &read));
    ck_assert_uint_eq(strspn(read.bytes, "a"), SIZE);
    releases_delete_game(&draft);
    ck_assert_int_gt(longest, 0);
    ck_assert_int_lt(longest, 3 * PIECES_WRITE_BYTES / PAGE_BYTES);
    site_close(draft.site);
}
