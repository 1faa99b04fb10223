#include "site/authoring/draft_files.h"

#include <sodium.h>

#include "site/authoring/local_files.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "site/play/site_internal.h"
#include "compiler/find_files.h"

enum { VERSION_BYTES = 16 };

const char *papers_version(struct arena *arena, const char *bytes, size_t size)
{
    unsigned char hash[VERSION_BYTES];
    size_t length = 2 * sizeof hash + 1;

    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes, size, NULL, 0);
    return sodium_bin2hex(NEW_ARRAY(arena, char, length), length, hash, sizeof hash);
}

struct draft_files papers_list(const struct desk *desk)
{
    return desk->story ? home_files(desk->arena, desk->story, false)
                       : store_draft_files(desk->site->store, desk->arena, desk->slug);
}

struct map papers_by_path(struct arena *arena, struct draft_files files)
{
    struct map map = {0};

    EACH (file, &files)
        map_put(arena, &map, file->path, file);
    return map;
}

struct draft_files papers_list_all(const struct desk *desk)
{
    return desk->story ? home_files(desk->arena, desk->story, true) : papers_list(desk);
}

bool papers_read(const struct desk *desk, const char *path, struct draft_file *file)
{
    if (!desk->story)
        return store_draft_file(desk->site->store, desk->arena, desk->slug, path, file);

    struct draft_files files = papers_list(desk);
    EACH (each, &files) {
        if (text_equal(each->path, path)) {
            *file = *each;
            return file->bytes || home_read_media(desk->arena, desk->story, file);
        }
    }
    return false;
}

void papers_check_path(const struct desk *desk, const char *path)
{
    struct draft_file file;
    bool printable = !path[utf8_valid_prefix(path, strlen(path))];

    for (const char *at = path; *at; at++)
        printable &= (unsigned char)*at >= ' ';
    if (papers_read(desk, path, &file))
        return;
    if (!printable || strlen(path) > PAPERS_PATH_BYTES || !files_is_plain_path(path))
        fault_raise(FAULT_INPUT,
                    "a file's name may be up to %d bytes, with / between folders, and no part of "
                    "it may begin with a full stop",
                    PAPERS_PATH_BYTES);
    if (!story_is_file_name(path) && !files_is_media_name(path))
        fault_raise(FAULT_INPUT, "a story's files are .yaml, pictures and recordings");
    if (desk->story && !home_is_folder(desk->story))
        fault_raise(FAULT_INPUT, "this story is one file. To give it more, move it into a folder "
                                 "of its own, and serve that");
    if (desk->story && home_has(desk->arena, desk->story, path))
        fault_raise(FAULT_INPUT, "something that the studio cannot read has the name %s", path);
}

void papers_put(const struct desk *desk, const struct draft_file *file)
{
    if (desk->story)
        home_put(desk->arena, desk->story, file);
    else
        store_put_draft_file(desk->site->store, desk->slug, file);
}

void papers_check_quota(const struct desk *desk)
{
    if (desk->story)
        return;
    if (store_draft_bytes(desk->site->store, desk->owner) > LIMIT_AUTHOR_BYTES)
        fault_raise(FAULT_TOO_LARGE, "this would take your drafts past their limit of %d MB in all",
                    LIMIT_AUTHOR_BYTES >> 20);
    if (papers_list(desk).count > LIMIT_DRAFT_FILES)
        fault_raise(FAULT_TOO_LARGE, "a draft may have up to %d files", LIMIT_DRAFT_FILES);
}
