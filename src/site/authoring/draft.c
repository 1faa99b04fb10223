#include "site/authoring/draft.h"

#include <sodium.h>

#include "base/limits.h"
#include "compiler/find_files.h"
#include "convert/ifid.h"
#include "site/authoring/draft_files.h"
#include "site/authoring/draft_history.h"
#include "site/authoring/draft_zip.h"
#include "site/authoring/local_files.h"
#include "site/authoring/sandboxed_build.h"
#include "site/play/site_internal.h"

/* Raising this has every stored verdict worked out afresh. Those of version 1 could hold a timeout
 * or a killed checker as an error in the story. */
enum { VERDICT_VERSION = 2 };

/* One call on a desk: what it was given, and what it gives back. */
struct chore {
    const struct draft *draft;
    struct store *store;
    struct arena *arena;
    const char *path;
    struct draft_file *file;
    struct draft_files files;
    struct build_input input;
    bool ask;
    const char *state; /* the version of the source that an upload is to replace */

    bool answer;
    struct stored_drafts drafts;
    struct build build;
    struct game *game;
    struct upload upload;
    struct buffer zip;
};

static struct chore run(const struct draft *draft, void (*work)(void *context), struct chore chore)
{
    chore.draft = draft;
    chore.store = draft->site->store;
    chore.arena = draft->arena;
    site_guard(draft->site, work, &chore);
    return chore;
}

/* False if it has no row yet. */
static bool find(const struct chore *it, struct stored_draft *row)
{
    const struct draft *draft = it->draft;

    if (store_draft(it->store, it->arena, draft->slug, row))
        return true;
    *row = (struct stored_draft){draft->slug, draft->slug, draft->owner, NULL, "", "[]"};
    return false;
}

static void check_exists(void *context)
{
    struct chore *it = context;
    struct stored_draft row;

    it->answer = it->draft->local_path || (find(it, &row) && row.owner == it->draft->owner);
}

bool draft_exists(const struct draft *draft)
{
    return run(draft, check_exists, (struct chore){0}).answer;
}

static void list_drafts(void *context)
{
    struct chore *it = context;

    it->drafts = store_drafts_of(it->store, it->arena, it->draft->owner);
}

struct stored_drafts drafts_of_author(struct site *site, struct arena *arena, int64_t owner)
{
    return run(&(struct draft){site, arena, .owner = owner}, list_drafts, (struct chore){0}).drafts;
}

static void list_files(void *context)
{
    struct chore *it = context;

    it->files = papers_list(it->draft);
}

struct draft_files draft_list_files(const struct draft *draft)
{
    return run(draft, list_files, (struct chore){0}).files;
}

static void read_file(void *context)
{
    struct chore *it = context;

    it->answer = papers_read(it->draft, it->path, it->file);
}

bool draft_read_file(const struct draft *draft, const char *path, struct draft_file *file)
{
    return run(draft, read_file, (struct chore){.path = path, .file = file}).answer;
}

static void load_for_zip(void *context, struct arena *scratch, struct draft_file *file)
{
    const struct draft *draft = ((const struct chore *)context)->draft;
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

static void make_zip(void *context)
{
    struct chore *it = context;

    store_begin_read(it->store);
    it->files = papers_list_all(it->draft);
    it->zip = draft_zip_write(it->arena, &it->files, load_for_zip, it);
    store_end_read(it->store);
}

struct buffer draft_as_zip(const struct draft *draft)
{
    return run(draft, make_zip, (struct chore){0}).zip;
}

static const char *version_of(const struct dict *files, const char *path)
{
    const struct draft_file *file = dict_get(files, path);

    return file ? file->version : "";
}

static void write_files(void *context)
{
    struct chore *it = context;

    EACH (edit, &it->files)
        papers_check_path(it->draft, edit->path);
    store_begin_write(it->store);
    check_exists(it);

    struct dict present = papers_by_path(it->arena, papers_list(it->draft));
    EACH (edit, &it->files) {
        const char *expected = edit->version;
        const char *found = version_of(&present, edit->path);
        edit->version = edit->bytes ? content_hash(it->arena, edit->bytes, edit->size) : "";
        it->answer &= text_equal(found, expected) || text_equal(found, edit->version);
    }
    if (!it->answer) {
        store_rollback(it->store);
        return;
    }
    draft_history_apply(it->draft, &it->files, (struct draft_change){0});

    /* On disk, a picture's version is made from its times. */
    if (it->draft->local_path)
        present = papers_by_path(it->arena, papers_list(it->draft));
    EACH (edit, &it->files)
        if (it->draft->local_path && files_is_media_name(edit->path))
            edit->version = version_of(&present, edit->path);
    store_end_write(it->store);
}

bool draft_write(const struct draft *draft, struct draft_files *edits)
{
    return run(draft, write_files, (struct chore){.files = *edits}).answer;
}

/* It changes with any of the files, with the library that a newer Lamplight brings, and with
 * VERDICT_VERSION. */
static const char *version_of_source(struct arena *arena, const struct draft_files *files)
{
    struct source_files library = story_embedded_files(arena, STORY_LIBRARY);
    struct buffer all = {.arena = arena};

    buffer_format(&all, "%d\n", VERDICT_VERSION);
    EACH (file, files)
        buffer_format(&all, "%s\n%s\n", file->path, file->version);
    EACH (file, &library)
        buffer_add_bytes(&all, file->bytes, file->size);
    return content_hash(arena, all.bytes, all.length);
}

/* Ends the write that it is called in. The old build goes only once the new one is on record. */
static void record(struct chore *it, struct stored_draft row, const struct build_output *output)
{
    const char *old = row.hash;

    if (output->image.bytes) {
        row.hash = games_add_image(it->draft->site->games, it->arena, output->image);
        row.title = output->title;
    }
    row.diagnostics_json = build_diagnostics_json(it->arena, &output->diagnostics);
    store_put_draft(it->store, &row);
    store_end_write(it->store);
    it->build = (struct build){output->diagnostics, row.hash, row.title, false};

    store_begin_write(it->store);
    games_discard(it->draft->site->games, it->arena, old);
    store_end_write(it->store);
}

static struct build_input ore_of(const struct chore *it, const struct draft_files *files)
{
    struct build_input input = {.path = it->draft->local_path};
    struct draft_file file;

    EACH (listed, files)
        if (!input.path && papers_read(it->draft, listed->path, &file))
            PUSH(it->arena, &input.files,
                 (struct source_file){file.path, file.bytes, file.size, false});
    return input;
}

static void build(void *context)
{
    struct chore *it = context;
    struct stored_draft row;

    store_begin_read(it->store);
    find(it, &row);

    struct draft_files files = papers_list_all(it->draft);
    const char *source = version_of_source(it->arena, &files);
    bool current = text_equal(source, row.source) &&
                   (!row.hash || games_has(it->draft->site->games, it->arena, row.hash));
    struct build_input input = current ? (struct build_input){0} : ore_of(it, &files);
    store_end_read(it->store);
    if (current) {
        it->build = (struct build){build_diagnostics_parse(it->arena, row.diagnostics_json),
                                   row.hash, row.title, false};
        return;
    }

    struct build_output output = sandboxed_build(it->arena, &input);
    store_begin_write(it->store);
    if (!find(it, &row) && !it->draft->local_path)
        fault_raise(FAULT_NOT_FOUND, "there is no such game");
    row.source = source;
    record(it, row, &output);
}

struct build draft_build(const struct draft *draft)
{
    return run(draft, build, (struct chore){0}).build;
}

static void build_or_postpone(void *context)
{
    struct chore *it = context;
    struct stored_draft row;
    struct fault fault;

    if (fault_catch(build, it, &fault))
        return;
    if (fault.kind != FAULT_INTERRUPTED)
        fault_reraise(&fault);
    find(it, &row);
    it->build = (struct build){.hash = row.hash, .title = row.title, .postponed = true};
    PUSH(
        it->arena, &it->build.diagnostics,
        (struct diagnostic){"", .warning = true,
                            text_format(it->arena,
                                        "your files are saved, but have not been checked yet: %s.\n"
                                        "They are checked again when you next save or reload.",
                                        fault.message)});
}

struct build draft_build_or_postpone(const struct draft *draft)
{
    return run(draft, build_or_postpone, (struct chore){0}).build;
}

static void open_game(void *context)
{
    struct chore *it = context;

    it->game = games_get(it->draft->site->games, it->arena, it->build.hash);
}

struct game *draft_game(const struct draft *draft, const struct build *build)
{
    if (!build->hash)
        fault_raise(FAULT_INPUT, "the story has errors, and must be rid of them to be played");
    return run(draft, open_game, (struct chore){.build = *build}).game;
}

static void put_on_show(void *context)
{
    struct chore *it = context;
    struct release current;

    if (store_current_release(it->store, it->arena, it->draft->slug, &current) &&
        text_equal(current.hash, it->build.hash))
        return;
    store_begin_write(it->store);

    struct stored_game game = store_game(it->store, it->arena, it->draft->slug);
    if (game.status != RELEASE_TAKEN_DOWN)
        site_add_release(it->draft->site, it->arena, &game, it->build.hash, NULL);
    store_end_write(it->store);
}

void draft_serve_build(const struct draft *draft, const struct build *build)
{
    if (build->hash)
        run(draft, put_on_show, (struct chore){.build = *build});
}

static struct stored_draft claim(const struct chore *it)
{
    const struct draft *draft = it->draft;
    struct stored_draft row;

    if (find(it, &row) && row.owner == draft->owner)
        return row;
    if (store_slug_is_taken(it->store, draft->slug))
        fault_raise(FAULT_INPUT, "the address \"%s\" is taken. Choose another", draft->slug);
    if (store_drafts_of(it->store, it->arena, draft->owner).count >= LIMIT_AUTHOR_GAMES)
        fault_raise(FAULT_TOO_LARGE, "an author may have up to %d games", LIMIT_AUTHOR_GAMES);
    return row;
}

/* An import has no IFID of its own. It takes the game's, or else the draft's, or else a new one. */
static const char *ifid_for_import(const struct chore *it, const struct stored_draft *row)
{
    struct game_cache *games = it->draft->site->games;
    const char *ifid = store_game(it->store, it->arena, row->slug).ifid;

    if (!ifid && row->hash && games_has(games, it->arena, row->hash))
        ifid = text_copy(it->arena, game_info(games_get(games, it->arena, row->hash))->ifid);
    return ifid ? ifid : ifid_fresh(it->arena);
}

/* The edits that leave the draft with these files and no others. */
static struct draft_files edits_to_replace(const struct chore *it, const struct source_files *files,
                                           const struct draft_files *present)
{
    struct draft_files edits = {0};
    struct dict kept = {0};

    EACH (file, files) {
        if (!dict_find(&kept, file->path))
            PUSH(it->arena, &edits,
                 (struct draft_file){file->path, content_hash(it->arena, file->bytes, file->size),
                                     file->size, file->bytes});
        dict_put(it->arena, &kept, file->path, NULL);
    }
    EACH (file, present)
        if (!dict_find(&kept, file->path))
            PUSH(it->arena, &edits, (struct draft_file){.path = file->path, .version = ""});
    return edits;
}

/* False if the edits would replace and delete nothing, so that there is nothing to confirm. */
static bool wait_for_confirmation(struct chore *it, const struct draft_files *edits)
{
    const struct draft *draft = it->draft;
    const struct source_file *file = it->input.upload;
    struct upload *upload = &it->upload;
    struct dict by_path = papers_by_path(it->arena, *edits);
    int64_t bytes =
        store_draft_bytes(it->store, draft->owner) + store_history_bytes(it->store, draft->owner);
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
            text_format(it->arena, "%08x%08x", randombytes_random(), randombytes_random());
        store_put_pending_upload(it->store, draft->owner,
                                 &(struct pending_upload){draft->slug, upload->token, file->path,
                                                          file->bytes, file->size});
    }
    return true;
}

static void replace(void *context)
{
    struct chore *it = context;
    const struct draft *draft = it->draft;
    struct upload *upload = &it->upload;

    site_check_slug(draft->slug);
    if (draft->local_path)
        fault_raise(FAULT_INPUT, "this story is served from its own files, which an upload may not "
                                 "replace");

    struct stored_draft row = claim(it);
    it->input.ifid = ifid_for_import(it, &row);

    struct build_output output = sandboxed_build(it->arena, &it->input);
    upload->build = (struct build){.diagnostics = output.diagnostics, .title = output.title};
    upload->format = output.format;
    if (!output.image.bytes && !output.files.count)
        return;

    store_begin_write(it->store);
    row = claim(it);

    struct draft_files files = papers_list(draft);
    struct draft_files edits =
        edits_to_replace(it, it->input.upload ? &output.files : &it->input.files, &files);
    upload->state = version_of_source(it->arena, &files);
    if (it->ask && !text_equal(it->state, upload->state) && wait_for_confirmation(it, &edits)) {
        store_end_write(it->store);
        return;
    }
    if (upload->token)
        store_put_pending_upload(it->store, draft->owner,
                                 &(struct pending_upload){draft->slug, upload->token, "", "", 0});

    struct draft_change change = {.kind = files.count ? "upload" : "create"};
    change.summary =
        upload->name ? text_format(it->arena, "Uploaded %s", upload->name) : "Started the game";
    store_put_draft(it->store, &row);
    draft_history_apply(draft, &edits, change);
    files = papers_list(draft);
    row.source = version_of_source(it->arena, &files);
    record(it, row, &output);
    *upload = (struct upload){.outcome = UPLOAD_DONE, .build = it->build};
}

struct upload draft_upload(const struct draft *draft, const struct source_file *file, bool ask)
{
    return run(draft, replace,
               (struct chore){.input.upload = file, .ask = ask, .upload.name = file->path})
        .upload;
}

static void confirm_upload(void *context)
{
    struct chore *it = context;
    struct pending_upload pending = {.slug = it->draft->slug, .token = it->upload.token};

    if (!store_pending_upload(it->store, it->arena, it->draft->owner, &pending))
        fault_raise(FAULT_INPUT, "that upload is no longer waiting, because you have uploaded "
                                 "another file since or a day has passed. Upload it again");
    if (!pending.size) {
        it->upload.outcome = UPLOAD_DONE;
        return;
    }

    struct source_file *file = NEW(it->arena, struct source_file);
    *file = (struct source_file){pending.name, pending.bytes, pending.size, false};
    it->input.upload = file;
    it->upload.name = pending.name;
    replace(it);
}

struct upload draft_confirm_upload(const struct draft *draft, const char *token, const char *state)
{
    return run(draft, confirm_upload,
               (struct chore){.ask = true, .state = state, .upload.token = token})
        .upload;
}

struct build draft_create(const struct draft *draft, const struct source_files *files)
{
    return run(draft, replace, (struct chore){.input.files = *files}).upload.build;
}
