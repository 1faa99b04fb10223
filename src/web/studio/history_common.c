/* Reads the history's fields from a request, and compares the files of a change. */
#include "web/studio/history_common.h"

#include "base/limits.h"
#include "compiler/find_files.h"
#include "compiler/media_type.h"
#include "compiler/yaml/source_text.h"
#include "web/html/url.h"
#include "web/studio/studio_pages.h"

/* Limits for one response. No further file is compared once any of them is reached. */
enum { MOST_LINES = 5000, MOST_FILES = 50, MOST_BYTES = 4 << 20 };

const char *history_effect(const struct changed_file *file)
{
    if (!*file->old_version)
        return "added";
    return *file->new_version ? "changed" : "deleted";
}

struct draft_history_page history_read_page(struct request_context *req)
{
    int64_t from = INT64_MAX;

    req_number(req, "from", &from);
    return draft_history_list(&req->draft, from);
}

static int64_t number_asked_for(const struct request_context *req)
{
    return req_path_number(req, "the draft's history has no such change");
}

struct draft_change history_read_change(struct request_context *req)
{
    return draft_history_change(&req->draft, number_asked_for(req));
}

/* A version's text as the checker reads it, or null if it cannot be decoded. Adds its size to
 * *bytes_read. */
static const char *text_of(struct request_context *req, const char *version, size_t *bytes_read)
{
    struct draft_file file = draft_history_content(&req->draft, req->arena, version);
    struct source_text src = {.text = ""};

    *bytes_read += file.size;
    if (file.size > LIMIT_EDIT_BYTES)
        return NULL;
    return file.bytes && source_text_decode(req->arena, &src, file.bytes, file.size) ? NULL
                                                                                     : src.text;
}

struct file_diffs history_diffs(struct request_context *req, const struct draft_change *change)
{
    const char *path = req_nonempty(req, "path");
    struct file_diffs diffs = {0};
    size_t bytes = 0;
    int lines = 0;
    int compared = 0;

    EACH (file, &change->files) {
        struct file_diff it = {.file = file, .comparison = NOT_TEXT};
        if (path && !text_equal(path, file->path))
            continue;
        if (lines >= MOST_LINES || bytes >= MOST_BYTES || compared++ >= MOST_FILES) {
            it.comparison = NOT_COMPARED;
        } else if (!files_is_media_name(file->path)) {
            const char *old = text_of(req, file->old_version, &bytes);
            const char *new = text_of(req, file->new_version, &bytes);
            if (old && new)
                it = (struct file_diff){file, COMPARED,
                                        diff_texts(req->arena, old, new, MOST_LINES - lines)};
            lines += it.diff.count;
        }
        PUSH(req->arena, &diffs, it);
    }
    if (!diffs.count)
        fault_raise(FAULT_NOT_FOUND, "that change did not touch that file");
    return diffs;
}

/* Replies with the file `path` as it was `before` or `after` the change, as the field `side`
 * says. */
void studio_history_file(struct request_context *req)
{
    struct draft_change change = history_read_change(req);
    const char *path = req_text(req, "path");
    const char *side = req_text(req, "side");
    const char *version = "";

    if (!text_equal(side, "before") && !text_equal(side, "after"))
        fault_raise(FAULT_INPUT, "the field \"side\" must be \"before\" or \"after\"");
    EACH (file, &change.files)
        if (text_equal(file->path, path))
            version = text_equal(side, "before") ? file->old_version : file->new_version;
    if (!*version)
        fault_raise(FAULT_NOT_FOUND, "there was no such file %s that change", side);

    struct draft_file file = draft_history_content(&req->draft, req->arena, version);
    const char *type =
        files_is_media_name(path) ? media_type_picture(file.bytes, file.size).type : NULL;
    const char *name = strchr(path, '/') ? strrchr(path, '/') + 1 : path;
    req_header(
        req, "Content-Disposition",
        text_format(req->arena, "attachment; filename*=UTF-8''%s", url_encode(req->arena, name)));
    req_reply(req, HTTP_OK, type ? type : "application/octet-stream", file.bytes, file.size);
}

struct draft_undo history_undo_change(struct request_context *req)
{
    author_count_build(req);
    return draft_history_undo(&req->draft, number_asked_for(req), req_nonempty(req, "path"),
                              req_text(req, "overwrite"));
}
