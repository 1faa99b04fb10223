/* A draft's files, for the editor. They travel as bytes, so that their encoding and line endings
 * are the editor's to keep; and each change names the version that it was made to. All but the
 * reading of a file answer with the state of the source. */
#include "base/json.h"
#include "base/limits.h"
#include "compiler/find_files.h"
#include "compiler/media_type.h"
#include "compiler/yaml/decode_text.h"
#include "site/authoring/sandboxed_build.h"
#include "web/studio/studio_pages.h"

/* With `version`, that of the file which was just saved. */
static void reply_with_state(struct sitting *sitting, const char *version)
{
    struct buffer out = {.arena = sitting->arena};
    struct build build = draft_build_or_postpone(&sitting->draft);
    struct draft_files files = draft_list_files(&sitting->draft);

    buffer_add(&out, "{\"files\":[");
    EACH (file, &files) {
        buffer_add(&out, file == files.items ? "{\"path\":" : ",{\"path\":");
        json_quote(&out, file->path);
        buffer_format(&out, ",\"version\":\"%s\",\"size\":%zu,\"media\":%s}", file->version,
                      file->size, files_is_media_name(file->path) ? "true" : "false");
    }
    buffer_format(&out, "],\"diagnostics\":%s,\"build\":",
                  build_diagnostics_json(sitting->arena, &build.diagnostics));
    json_quote(&out, build.hash);
    buffer_format(&out, ",\"checked\":%s,\"version\":", build.postponed ? "false" : "true");
    json_quote(&out, version);
    buffer_add(&out, ",\"csrf\":");
    json_quote(&out, sitting_csrf(sitting));
    buffer_add(&out, "}");
    req_reply_json(sitting->req, HTTP_OK, &out);
}

static void api_source(struct sitting *sitting)
{
    reply_with_state(sitting, NULL);
}

static const char *media_type(const struct draft_file *file)
{
    const char *type = media_type_picture(file->bytes, file->size).type;

    return type ? type : media_type_audio(file->bytes, file->size).type;
}

static struct draft_file file_asked_for(struct sitting *sitting)
{
    struct draft_file file;

    if (!draft_read_file(&sitting->draft, sitting_field(sitting, "path"), &file))
        fault_raise(FAULT_NOT_FOUND, "the story has no such file");
    return file;
}

static void api_source_read(struct sitting *sitting)
{
    struct draft_file file = file_asked_for(sitting);
    const char *type = files_is_media_name(file.path) ? media_type(&file) : NULL;

    req_header(sitting->req, "Lamplight-Version", file.version);
    if (text_equal(sitting_field(sitting, "as"), "text")) {
        struct decoded text = decode_text(sitting->arena, file.bytes, file.size, WINDOWS_1252);
        req_header(sitting->req, "Lamplight-Encoding", text.encoding);
        req_header(sitting->req, "Lamplight-Valid", text.invalid ? "false" : "true");
        req_reply(sitting->req, HTTP_OK, "text/plain; charset=utf-8", text.text - text.mark_size,
                  text.size + text.mark_size);
        return;
    }
    req_reply(sitting->req, HTTP_OK, type ? type : "application/octet-stream", file.bytes,
              file.size);
}

static void check_content(const struct draft_file *file)
{
    if (!files_is_media_name(file->path)) {
        if (file->size > LIMIT_EDIT_BYTES)
            fault_raise(FAULT_TOO_LARGE, "the editor saves files of up to %d MB. Split this one",
                        LIMIT_EDIT_BYTES >> 20);
        return;
    }

    bool picture = media_type_picture(file->bytes, file->size).type;
    int most = picture ? LIMIT_PICTURE_BYTES : LIMIT_AUDIO_BYTES;
    if (!media_type(file))
        fault_raise(FAULT_INPUT,
                    "whatever its name, %s is not a picture (PNG, JPEG, GIF or WebP) or a "
                    "recording (MP3, Ogg, WAV or M4A)",
                    file->path);
    if (file->size > (size_t)most)
        fault_raise(FAULT_TOO_LARGE, "a %s may be up to %d MB", picture ? "picture" : "recording",
                    most >> 20);
}

static _Noreturn void refuse_as_stale(struct sitting *sitting, const char *path)
{
    req_refuse(sitting->req, HTTP_CONFLICT,
               text_format(sitting->arena,
                           "%s has been changed elsewhere since it was read. Nothing was written",
                           path));
}

static void api_source_save(struct sitting *sitting)
{
    struct draft_file file = {sitting_field(sitting, "path"), sitting_field(sitting, "version"),
                              sitting->upload.size, sitting->upload.bytes};
    struct draft_file present;

    if (!file.bytes)
        fault_raise(FAULT_INPUT, "no file was sent");
    check_content(&file);
    sitting_spend(sitting);

    /* A save whose answer was lost on the way may be sent again. */
    if (draft_read_file(&sitting->draft, file.path, &present) && present.size == file.size &&
        memcmp(present.bytes, file.bytes, file.size) == 0)
        file = present;
    else if (!draft_write(&sitting->draft, &(struct draft_files){&file, 1, 1}))
        refuse_as_stale(sitting, file.path);
    reply_with_state(sitting, file.version);
}

static void api_source_rename(struct sitting *sitting)
{
    struct draft_file renamed;

    /* A rename whose answer was lost on the way may be sent again. */
    if (!draft_read_file(&sitting->draft, sitting_field(sitting, "path"), &renamed) &&
        draft_read_file(&sitting->draft, sitting_field(sitting, "to"), &renamed) &&
        text_equal(renamed.version, sitting_field(sitting, "version"))) {
        reply_with_state(sitting, renamed.version);
        return;
    }

    struct draft_file old = file_asked_for(sitting);
    struct draft_file edits[] = {
        {sitting_field(sitting, "to"), "", old.size, old.bytes},
        {old.path, sitting_field(sitting, "version"), 0, NULL},
    };
    const char *name = edits[0].path;

    if (draft_read_file(&sitting->draft, name, &(struct draft_file){0}))
        fault_raise(FAULT_INPUT, "the story has a file called %s already", name);
    if (files_is_media_name(name) != files_is_media_name(old.path))
        fault_raise(FAULT_INPUT, "the new name must end as that of the same kind of file does");
    sitting_spend(sitting);
    if (!draft_write(&sitting->draft, &(struct draft_files){edits, 2, 2}))
        refuse_as_stale(sitting, old.path);
    reply_with_state(sitting, edits[0].version);
}

static void api_source_remove(struct sitting *sitting)
{
    struct draft_file file = {.path = sitting_field(sitting, "path"),
                              .version = sitting_field(sitting, "version")};
    struct draft_files files = draft_list_files(&sitting->draft);
    bool source_is_left = false;

    EACH (other, &files)
        source_is_left |= files_is_source_path(other->path) && !text_equal(other->path, file.path);
    if (!source_is_left && !files_is_media_name(file.path))
        fault_raise(FAULT_INPUT, "this is the story's only source, so it cannot be deleted");
    sitting_spend(sitting);
    if (!draft_write(&sitting->draft, &(struct draft_files){&file, 1, 1}))
        refuse_as_stale(sitting, file.path);
    reply_with_state(sitting, NULL);
}

const struct studio_route source_routes[] = {
    {"GET", "/api/studio/games/*/files", api_source, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/api/studio/games/*/files/read", api_source_read, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/api/studio/games/*/files/save", api_source_save, FOR_OWNER, TAKES_UPLOAD},
    {"POST", "/api/studio/games/*/files/rename", api_source_rename, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/files/remove", api_source_remove, FOR_OWNER, TAKES_FORM},
    {0},
};
