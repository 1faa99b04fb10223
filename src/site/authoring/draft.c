/* Saves, builds and replaces a draft. No lock is held during a build, which can take seconds, so
 * the draft's row is read again before the result is stored. */
#include "site/authoring/draft.h"

#include <sodium.h>

#include "base/limits.h"
#include "base/slow_work.h"
#include "compiler/find_files.h"
#include "convert/ifid.h"
#include "site/authoring/draft_files.h"
#include "site/authoring/draft_history.h"
#include "site/authoring/draft_zip.h"
#include "site/authoring/local_files.h"
#include "site/authoring/sandboxed_build.h"
#include "site/play/site_internal.h"

/* Raise this to have every draft built again. Under version 1, a timeout or a killed checker could
 * be stored as an error in the story. */
enum { BUILD_VERSION = 2 };

/* Reads the draft's row. If it has none yet, returns false and makes up an empty one. */
static bool find_row(const struct draft *draft, struct stored_draft *row)
{
    if (store_draft(draft->site->store, draft->arena, draft->slug, row))
        return true;
    *row = (struct stored_draft){draft->slug, draft->slug, draft->owner, NULL, "", "[]"};
    return false;
}

bool draft_exists(const struct draft *draft)
{
    struct stored_draft row;

    return draft->local_path || (find_row(draft, &row) && row.owner == draft->owner);
}

struct stored_drafts drafts_of_author(struct site *site, struct arena *arena, int64_t owner)
{
    return store_drafts_of(site->store, arena, owner);
}

static void load_for_zip(const void *context, struct arena *scratch, struct draft_file *file)
{
    const struct draft *draft = context;
    size_t size = file->size;

    if (file->bytes)
        return;

    bool read = draft->local_path
                    ? local_files_read_media(scratch, draft->local_path, file)
                    : store_draft_file(draft->site->store, scratch, draft->slug, file->path, file);
    if (!read || file->size != size)
        fault_raise(FAULT_INPUT, "%s cannot be read, is too large, or has just changed",
                    file->path);
}

struct buffer draft_as_zip(const struct draft *draft)
{
    store_begin_read(draft->site->store);

    struct draft_files files = draft_list_all_files(draft);
    struct buffer zip = draft_zip_write(draft->arena, &files, load_for_zip, draft);
    store_end_read(draft->site->store);
    return zip;
}

static const char *version_of(const struct dict *files, const char *path)
{
    const struct draft_file *file = dict_get(files, path);

    return file ? file->version : "";
}

bool draft_write(const struct draft *draft, struct draft_files *edits)
{
    struct store *store = draft->site->store;

    EACH (edit, edits)
        draft_check_path(draft, edit->path);
    store_begin_write(store);

    bool as_expected = draft_exists(draft);
    struct dict present = draft_files_by_path(draft->arena, draft_list_files(draft));
    EACH (edit, edits) {
        const char *expected = edit->version;
        const char *found = version_of(&present, edit->path);
        edit->version = edit->bytes ? content_hash(draft->arena, edit->bytes, edit->size) : "";
        as_expected &= text_equal(found, expected) || text_equal(found, edit->version);
    }
    if (!as_expected) {
        store_rollback(store);
        return false;
    }
    draft_history_apply(draft, edits, (struct draft_change){0});

    /* The version of a local picture or recording comes from stat(), and not from its bytes. */
    if (draft->local_path) {
        present = draft_files_by_path(draft->arena, draft_list_files(draft));
        EACH (edit, edits)
            if (files_is_media_name(edit->path))
                edit->version = version_of(&present, edit->path);
    }
    store_end_write(store);
    return true;
}

/* A hash of everything that a build depends on: the draft's files, this program's library, and
 * BUILD_VERSION. */
static const char *version_of_source(struct arena *arena, const struct draft_files *files)
{
    struct source_files library = story_embedded_files(arena, STORY_LIBRARY);
    struct buffer all = {.arena = arena};

    buffer_format(&all, "%d\n", BUILD_VERSION);
    EACH (file, files)
        buffer_format(&all, "%s\n%s\n", file->path, file->version);
    EACH (file, &library)
        buffer_add_bytes(&all, file->bytes, file->size);
    return content_hash(arena, all.bytes, all.length);
}

/* Stores a build, and ends the write that it is called in. The old build's file is discarded in a
 * second write, once no committed row needs it. */
static struct build commit_build(const struct draft *draft, struct stored_draft row,
                                 const struct build_output *output)
{
    struct site *site = draft->site;
    const char *old = row.hash;

    if (output->image.bytes) {
        row.hash = games_add_image(site->games, draft->arena, output->image);
        row.title = output->title;
    }
    row.diagnostics_json = build_diagnostics_json(draft->arena, &output->diagnostics);
    store_put_draft(site->store, &row);
    store_end_write(site->store);

    store_begin_write(site->store);
    games_discard(site->games, draft->arena, old);
    store_end_write(site->store);
    return (struct build){output->diagnostics, row.hash, row.title, false};
}

/* The checker reads a local story's files itself. Any other's are read here and sent to it. */
static struct build_input read_input(const struct draft *draft, const struct draft_files *files)
{
    struct build_input input = {.path = draft->local_path};
    struct draft_file file;

    EACH (listed, files)
        if (!input.path && draft_read_file(draft, listed->path, &file))
            PUSH(draft->arena, &input.files,
                 (struct source_file){file.path, file.bytes, file.size, false});
    return input;
}

struct build draft_build(const struct draft *draft)
{
    struct site *site = draft->site;
    struct arena *arena = draft->arena;
    struct stored_draft row;

    store_begin_read(site->store);
    find_row(draft, &row);

    struct draft_files files = draft_list_all_files(draft);
    const char *source = version_of_source(arena, &files);
    if (text_equal(source, row.source) && (!row.hash || games_has(site->games, arena, row.hash))) {
        store_end_read(site->store);
        return (struct build){build_diagnostics_parse(arena, row.diagnostics_json), row.hash,
                              row.title, false};
    }
    slow_work_begin("Reading the story");

    struct build_input input = read_input(draft, &files);
    store_end_read(site->store);

    struct build_output output = sandboxed_build(arena, &input);
    store_begin_write(site->store);
    if (!find_row(draft, &row) && !draft->local_path)
        fault_raise(FAULT_NOT_FOUND, "there is no such game");
    row.source = source;
    if (row.hash && !games_has(site->games, arena, row.hash))
        row.hash = NULL; /* a backup may have left the last sound build out */
    return commit_build(draft, row, &output);
}

struct build_call {
    const struct draft *draft;
    struct build build;
};

static void try_build(void *context)
{
    struct build_call *call = context;

    call->build = draft_build(call->draft);
}

struct build draft_build_or_postpone(const struct draft *draft)
{
    struct build_call call = {.draft = draft};
    struct stored_draft row;
    struct fault fault;

    if (site_catch(draft->site, try_build, &call, &fault))
        return call.build;
    if (fault.kind != FAULT_INTERRUPTED && fault.kind != FAULT_FULL)
        fault_reraise(&fault);
    find_row(draft, &row);

    struct build build = {.hash = row.hash, .title = row.title, .postponed = true};
    const char *warning = text_format(draft->arena,
                                      "your files are saved, but have not been checked yet: %s.\n"
                                      "They are checked again when you next save or reload.",
                                      fault.message);
    PUSH(draft->arena, &build.diagnostics, (struct diagnostic){"", .warning = true, warning});
    return build;
}

struct game *draft_game(const struct draft *draft, const struct build *build)
{
    if (!build->hash)
        fault_raise(FAULT_INPUT, "the story has errors, and must be rid of them to be played");
    return games_get(draft->site->games, draft->arena, build->hash);
}

void draft_serve_build(const struct draft *draft, const struct build *build)
{
    struct store *store = draft->site->store;
    struct release current;

    if (!build->hash || (store_current_release(store, draft->arena, draft->slug, &current) &&
                         text_equal(current.hash, build->hash)))
        return;
    store_begin_write(store);

    struct stored_game game = store_game(store, draft->arena, draft->slug);
    if (game.status != RELEASE_TAKEN_DOWN)
        site_add_release(draft->site, draft->arena, &game, build->hash, NULL);
    store_end_write(store);
}

/* The draft's row if its owner has it already, or else a new row, not yet stored. Raises a fault if
 * the slug is taken, or the owner may have no more games. */
static struct stored_draft own_or_new_row(const struct draft *draft)
{
    struct store *store = draft->site->store;
    struct stored_draft row;

    if (find_row(draft, &row) && row.owner == draft->owner)
        return row;
    if (store_slug_is_taken(store, draft->slug))
        fault_raise(FAULT_INPUT, "the address \"%s\" is taken. Choose another", draft->slug);
    if (store_drafts_of(store, draft->arena, draft->owner).count >= LIMIT_AUTHOR_GAMES)
        fault_raise(FAULT_TOO_LARGE, "an author may have up to %d games", LIMIT_AUTHOR_GAMES);
    return row;
}

/* An imported story has no IFID of its own. It takes that of the game's releases, or else that of
 * the last build, `hash`, or else a new one. */
static const char *ifid_for_import(const struct draft *draft, const char *hash)
{
    struct game_cache *games = draft->site->games;
    struct arena *arena = draft->arena;
    const char *ifid = store_game(draft->site->store, arena, draft->slug).ifid;

    if (!ifid && hash && games_has(games, arena, hash))
        ifid = text_copy(arena, game_info(games_get(games, arena, hash))->ifid);
    return ifid ? ifid : ifid_fresh(arena);
}

/* The edits that leave the draft with these files and no others. */
static struct draft_files edits_to_replace(struct arena *arena, const struct source_files *files,
                                           const struct draft_files *present)
{
    struct draft_files edits = {0};
    struct dict kept = {0};

    EACH (file, files) {
        if (!dict_find(&kept, file->path))
            PUSH(arena, &edits,
                 (struct draft_file){file->path, content_hash(arena, file->bytes, file->size),
                                     file->size, file->bytes});
        dict_put(arena, &kept, file->path, NULL);
    }
    EACH (file, present)
        if (!dict_find(&kept, file->path))
            PUSH(arena, &edits, (struct draft_file){.path = file->path, .version = ""});
    return edits;
}

/* Stores the uploaded file to wait for confirmation, unless it is stored already, and describes its
 * effect in *upload. Returns false if it would replace and delete nothing, and so needs none. */
static bool hold_for_confirmation(const struct draft *draft, const struct source_file *file,
                                  const struct draft_files *edits, struct upload *upload)
{
    struct store *store = draft->site->store;
    struct dict by_path = draft_files_by_path(draft->arena, *edits);
    int64_t bytes =
        store_draft_bytes(store, draft->owner) + store_history_bytes(store, draft->owner);
    bool replaces = false;

    upload->files = draft_history_compare(draft, edits);
    EACH (changed, &upload->files) {
        replaces |= *changed->old_version != '\0';
        bytes += (int64_t)((const struct draft_file *)dict_get(&by_path, changed->path))->size;
    }
    if (!replaces)
        return false;
    upload->outcome = UPLOAD_WAITING;
    upload->drops_history = bytes > LIMIT_AUTHOR_BYTES;
    if (!upload->token) {
        upload->token =
            text_format(draft->arena, "%08x%08x", randombytes_random(), randombytes_random());
        store_put_pending_upload(store, draft->owner,
                                 &(struct pending_upload){draft->slug, upload->token, file->path,
                                                          file->bytes, file->size});
    }
    return true;
}

/* Builds the input, and makes it the draft's whole source. With `ask`, the author must confirm that
 * first, unless `confirmed` is the version of the source that is being replaced. `token` names the
 * upload if it has been waiting already. */
static struct upload replace_source(const struct draft *draft, struct build_input input, bool ask,
                                    const char *token, const char *confirmed)
{
    struct store *store = draft->site->store;
    struct arena *arena = draft->arena;
    struct upload upload = {.name = input.upload ? input.upload->path : NULL, .token = token};

    site_check_slug(draft->slug);
    if (draft->local_path)
        fault_raise(FAULT_INPUT, "this story is served from its own files, which an upload may not "
                                 "replace");
    input.ifid = ifid_for_import(draft, own_or_new_row(draft).hash);

    struct build_output output = sandboxed_build(arena, &input);
    upload.build = (struct build){.diagnostics = output.diagnostics, .title = output.title};
    upload.format = output.format;
    if (!output.image.bytes && !output.files.count)
        return upload;
    store_begin_write(store);

    struct stored_draft row = own_or_new_row(draft);
    struct draft_files files = draft_list_files(draft);
    struct draft_files edits =
        edits_to_replace(arena, input.upload ? &output.files : &input.files, &files);
    upload.state = version_of_source(arena, &files);
    if (ask && input.upload && !text_equal(confirmed, upload.state) &&
        hold_for_confirmation(draft, input.upload, &edits, &upload)) {
        store_end_write(store);
        return upload;
    }

    /* The token is kept with no bytes, so that a repeated confirmation is known to be done. */
    if (token)
        store_put_pending_upload(store, draft->owner,
                                 &(struct pending_upload){draft->slug, token, "", "", 0});

    struct draft_change change = {.kind = files.count ? "upload" : "create"};
    change.summary =
        upload.name ? text_format(arena, "Uploaded %s", upload.name) : "Started the game";
    store_put_draft(store, &row);
    draft_history_apply(draft, &edits, change);
    files = draft_list_files(draft);
    row.source = version_of_source(arena, &files);
    return (struct upload){.outcome = UPLOAD_DONE, .build = commit_build(draft, row, &output)};
}

struct upload draft_upload(const struct draft *draft, const struct source_file *file, bool ask)
{
    return replace_source(draft, (struct build_input){.upload = file}, ask, NULL, NULL);
}

struct upload draft_confirm_upload(const struct draft *draft, const char *token, const char *state)
{
    struct pending_upload pending = {.slug = draft->slug, .token = token};

    if (!store_pending_upload(draft->site->store, draft->arena, draft->owner, &pending))
        fault_raise(FAULT_INPUT, "that upload is no longer waiting, because you have uploaded "
                                 "another file since or a day has passed. Upload it again");
    if (!pending.size)
        return (struct upload){.outcome = UPLOAD_DONE, .token = token};

    struct source_file file = {pending.name, pending.bytes, pending.size, false};
    return replace_source(draft, (struct build_input){.upload = &file}, true, token, state);
}

struct build draft_create(const struct draft *draft, const struct source_files *files)
{
    return replace_source(draft, (struct build_input){.files = *files}, false, NULL, NULL).build;
}
