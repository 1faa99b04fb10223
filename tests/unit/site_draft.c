/* A draft whose build was stored by an earlier version of Lamplight. */
#include "site/authoring/draft.h"
#include "site/authoring/draft_files.h"
#include "site/play/site_internal.h"
#include "site_fixture.h"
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
