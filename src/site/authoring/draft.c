#include "site/authoring/draft.h"

#include <sodium.h>

#include "site/authoring/draft_history.h"
#include "site/authoring/draft_zip.h"
#include "site/authoring/sandboxed_build.h"
#include "site/authoring/local_files.h"
#include "site/authoring/draft_files.h"
#include "base/limits.h"
#include "convert/ifid.h"
#include "site/play/site_internal.h"
#include "compiler/find_files.h"

/* Raising this has every stored verdict worked out afresh. Those of version 1 could hold a timeout
 * or a killed checker as an error in the story. */
enum { VERDICT_VERSION = 2 };

/* One call on a desk: what it was given, and what it gives back. */
struct chore {
    const struct desk *desk;
    struct store *store;
    struct arena *arena;
    const char *path;
    struct draft_file *file;
    struct draft_files files;
    struct ore ore;
    bool ask;
    const char *state; /* the version of the source that an upload is to replace */

    bool answer;
    struct stored_drafts drafts;
    struct build build;
    struct game *game;
    struct upload upload;
    struct buffer zip;
};

static struct chore run(const struct desk *desk, void (*work)(void *context), struct chore chore)
{
    chore.desk = desk;
    chore.store = desk->site->store;
    chore.arena = desk->arena;
    site_guard(desk->site, work, &chore);
    return chore;
}

/* False if it has no row yet. */
static bool find(const struct chore *it, struct stored_draft *draft)
{
    const struct desk *desk = it->desk;

    if (store_draft(it->store, it->arena, desk->slug, draft))
        return true;
    *draft = (struct stored_draft){desk->slug, desk->slug, desk->owner, NULL, "", "[]"};
    return false;
}

static void check_exists(void *context)
{
    struct chore *it = context;
    struct stored_draft draft;

    it->answer = it->desk->story || (find(it, &draft) && draft.owner == it->desk->owner);
}

bool desk_exists(const struct desk *desk)
{
    return run(desk, check_exists, (struct chore){0}).answer;
}

static void list_drafts(void *context)
{
    struct chore *it = context;

    it->drafts = store_drafts_of(it->store, it->arena, it->desk->owner);
}

struct stored_drafts desk_all_of(struct site *site, struct arena *arena, int64_t owner)
{
    return run(&(struct desk){site, arena, .owner = owner}, list_drafts, (struct chore){0}).drafts;
}

static void list_files(void *context)
{
    struct chore *it = context;

    it->files = papers_list(it->desk);
}

struct draft_files desk_files(const struct desk *desk)
{
    return run(desk, list_files, (struct chore){0}).files;
}

static void read_file(void *context)
{
    struct chore *it = context;

    it->answer = papers_read(it->desk, it->path, it->file);
}

bool desk_read(const struct desk *desk, const char *path, struct draft_file *file)
{
    return run(desk, read_file, (struct chore){.path = path, .file = file}).answer;
}

static void load_for_zip(void *context, struct arena *scratch, struct draft_file *file)
{
    const struct desk *desk = ((const struct chore *)context)->desk;
    size_t size = file->size;

    if (file->bytes)
        return;

    bool read = desk->story
                    ? home_read_media(scratch, desk->story, file)
                    : store_draft_file(desk->site->store, scratch, desk->slug, file->path, file);
    if (!read || file->size != size)
        fault_raise(FAULT_INPUT, "%s cannot be read, is too large, or has just changed",
                    file->path);
}

static void make_zip(void *context)
{
    struct chore *it = context;

    store_begin_read(it->store);
    it->files = papers_list_all(it->desk);
    it->zip = draft_zip_write(it->arena, &it->files, load_for_zip, it);
    store_end_read(it->store);
}

struct buffer desk_zip(const struct desk *desk)
{
    return run(desk, make_zip, (struct chore){0}).zip;
}

static const char *version_of(const struct map *files, const char *path)
{
    const struct draft_file *file = map_get(files, path);

    return file ? file->version : "";
}

static void write_files(void *context)
{
    struct chore *it = context;

    EACH (edit, &it->files)
        papers_check_path(it->desk, edit->path);
    store_begin_write(it->store);
    check_exists(it);

    struct map present = papers_by_path(it->arena, papers_list(it->desk));
    EACH (edit, &it->files) {
        const char *expected = edit->version;
        const char *found = version_of(&present, edit->path);
        edit->version = edit->bytes ? papers_version(it->arena, edit->bytes, edit->size) : "";
        it->answer &= text_equal(found, expected) || text_equal(found, edit->version);
    }
    if (!it->answer) {
        store_abandon(it->store);
        return;
    }
    draft_history_apply(it->desk, &it->files, (struct draft_change){0});

    /* On disk, a picture's version is made from its times. */
    if (it->desk->story)
        present = papers_by_path(it->arena, papers_list(it->desk));
    EACH (edit, &it->files)
        if (it->desk->story && files_is_media_name(edit->path))
            edit->version = version_of(&present, edit->path);
    store_end_write(it->store);
}

bool desk_write(const struct desk *desk, struct draft_files *edits)
{
    return run(desk, write_files, (struct chore){.files = *edits}).answer;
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
    return papers_version(arena, all.bytes, all.length);
}

/* Ends the write that it is called in. The old build goes only once the new one is on record. */
static void record(struct chore *it, struct stored_draft draft, const struct forging *forging)
{
    const char *old = draft.hash;

    if (forging->image.bytes) {
        draft.hash = shelf_add_image(it->desk->site->shelf, it->arena, forging->image);
        draft.title = forging->title;
    }
    draft.verdict = forge_write_diagnostics(it->arena, &forging->diagnostics);
    store_put_draft(it->store, &draft);
    store_end_write(it->store);
    it->build = (struct build){forging->diagnostics, draft.hash, draft.title, false};

    store_begin_write(it->store);
    shelf_discard(it->desk->site->shelf, it->arena, old);
    store_end_write(it->store);
}

static struct ore ore_of(const struct chore *it, const struct draft_files *files)
{
    struct ore ore = {.path = it->desk->story};
    struct draft_file file;

    EACH (listed, files)
        if (!ore.path && papers_read(it->desk, listed->path, &file))
            PUSH(it->arena, &ore.files,
                 (struct source_file){file.path, file.bytes, file.size, false});
    return ore;
}

static void build(void *context)
{
    struct chore *it = context;
    struct stored_draft draft;

    store_begin_read(it->store);
    find(it, &draft);

    struct draft_files files = papers_list_all(it->desk);
    const char *source = version_of_source(it->arena, &files);
    bool current = text_equal(source, draft.source) &&
                   (!draft.hash || shelf_has(it->desk->site->shelf, it->arena, draft.hash));
    struct ore ore = current ? (struct ore){0} : ore_of(it, &files);
    store_end_read(it->store);
    if (current) {
        it->build = (struct build){forge_read_diagnostics(it->arena, draft.verdict), draft.hash,
                                   draft.title, false};
        return;
    }

    struct forging forging = forge(it->arena, &ore);
    store_begin_write(it->store);
    if (!find(it, &draft) && !it->desk->story)
        fault_raise(FAULT_NOT_FOUND, "there is no such game");
    draft.source = source;
    record(it, draft, &forging);
}

struct build desk_build(const struct desk *desk)
{
    return run(desk, build, (struct chore){0}).build;
}

static void build_or_postpone(void *context)
{
    struct chore *it = context;
    struct stored_draft draft;
    struct fault fault;

    if (fault_catch(build, it, &fault))
        return;
    if (fault.kind != FAULT_INTERRUPTED)
        fault_pass_on(&fault);
    find(it, &draft);
    it->build = (struct build){.hash = draft.hash, .title = draft.title, .postponed = true};
    PUSH(
        it->arena, &it->build.diagnostics,
        (struct diagnostic){"", 0, 0, true,
                            text_format(it->arena,
                                        "your files are saved, but have not been checked yet: %s.\n"
                                        "They are checked again when you next save or reload.",
                                        fault.message)});
}

struct build desk_build_or_postpone(const struct desk *desk)
{
    return run(desk, build_or_postpone, (struct chore){0}).build;
}

static void open_game(void *context)
{
    struct chore *it = context;

    it->game = shelf_game(it->desk->site->shelf, it->arena, it->build.hash);
}

struct game *desk_game(const struct desk *desk, const struct build *build)
{
    if (!build->hash)
        fault_raise(FAULT_INPUT, "the story has errors, and must be rid of them to be played");
    return run(desk, open_game, (struct chore){.build = *build}).game;
}

static void put_on_show(void *context)
{
    struct chore *it = context;
    struct release current;

    if (store_current_release(it->store, it->arena, it->desk->slug, &current) &&
        text_equal(current.hash, it->build.hash))
        return;
    store_begin_write(it->store);

    struct stored_game game = store_game(it->store, it->arena, it->desk->slug);
    if (game.standing != STANDING_TAKEN_DOWN)
        site_give(it->desk->site, it->arena, &game, it->build.hash, NULL);
    store_end_write(it->store);
}

void desk_put_on_show(const struct desk *desk, const struct build *build)
{
    if (build->hash)
        run(desk, put_on_show, (struct chore){.build = *build});
}

static struct stored_draft claim(const struct chore *it)
{
    const struct desk *desk = it->desk;
    struct stored_draft draft;

    if (find(it, &draft) && draft.owner == desk->owner)
        return draft;
    if (store_slug_is_taken(it->store, desk->slug))
        fault_raise(FAULT_INPUT, "the address \"%s\" is taken. Choose another", desk->slug);
    if (store_drafts_of(it->store, it->arena, desk->owner).count >= LIMIT_AUTHOR_GAMES)
        fault_raise(FAULT_TOO_LARGE, "an author may have up to %d games", LIMIT_AUTHOR_GAMES);
    return draft;
}

/* An import has no IFID of its own. It takes the game's, or else the draft's, or else a new one. */
static const char *ifid_for_import(const struct chore *it, const struct stored_draft *draft)
{
    struct shelf *shelf = it->desk->site->shelf;
    const char *ifid = store_game(it->store, it->arena, draft->slug).ifid;

    if (!ifid && draft->hash && shelf_has(shelf, it->arena, draft->hash))
        ifid = text_copy(it->arena, game_facts(shelf_game(shelf, it->arena, draft->hash))->ifid);
    return ifid ? ifid : ifid_fresh(it->arena);
}

/* The edits that leave the draft with these files and no others. */
static struct draft_files edits_to_replace(const struct chore *it, const struct source_files *files,
                                           const struct draft_files *present)
{
    struct draft_files edits = {0};
    struct map kept = {0};

    EACH (file, files) {
        if (!map_find(&kept, file->path))
            PUSH(it->arena, &edits,
                 (struct draft_file){file->path, papers_version(it->arena, file->bytes, file->size),
                                     file->size, file->bytes});
        map_put(it->arena, &kept, file->path, NULL);
    }
    EACH (file, present)
        if (!map_find(&kept, file->path))
            PUSH(it->arena, &edits, (struct draft_file){.path = file->path, .version = ""});
    return edits;
}

/* False if the edits would replace and delete nothing, so that there is nothing to confirm. */
static bool wait_for_confirmation(struct chore *it, const struct draft_files *edits)
{
    const struct desk *desk = it->desk;
    const struct source_file *file = it->ore.upload;
    struct upload *upload = &it->upload;
    struct map by_path = papers_by_path(it->arena, *edits);
    int64_t bytes =
        store_draft_bytes(it->store, desk->owner) + store_history_bytes(it->store, desk->owner);
    bool replaces = false;

    upload->files = draft_history_compare(desk, edits);
    EACH (changed, &upload->files) {
        replaces |= *changed->old_version != '\0';
        bytes += (int64_t)((const struct draft_file *)map_get(&by_path, changed->path))->size;
    }
    if (!replaces)
        return false;
    upload->outcome = UPLOAD_WAITING;
    upload->drops_history = bytes > LIMIT_AUTHOR_BYTES;
    if (!upload->token) {
        upload->token =
            text_format(it->arena, "%08x%08x", randombytes_random(), randombytes_random());
        store_put_pending_upload(it->store, desk->owner,
                                 &(struct pending_upload){desk->slug, upload->token, file->path,
                                                          file->bytes, file->size});
    }
    return true;
}

static void replace(void *context)
{
    struct chore *it = context;
    const struct desk *desk = it->desk;
    struct upload *upload = &it->upload;

    site_check_slug(desk->slug);
    if (desk->story)
        fault_raise(FAULT_INPUT, "this story is served from its own files, which an upload may not "
                                 "replace");

    struct stored_draft draft = claim(it);
    it->ore.ifid = ifid_for_import(it, &draft);

    struct forging forging = forge(it->arena, &it->ore);
    upload->build = (struct build){.diagnostics = forging.diagnostics, .title = forging.title};
    upload->format = forging.format;
    if (!forging.image.bytes && !forging.files.count)
        return;

    store_begin_write(it->store);
    draft = claim(it);

    struct draft_files files = papers_list(desk);
    struct draft_files edits =
        edits_to_replace(it, it->ore.upload ? &forging.files : &it->ore.files, &files);
    upload->state = version_of_source(it->arena, &files);
    if (it->ask && !text_equal(it->state, upload->state) && wait_for_confirmation(it, &edits)) {
        store_end_write(it->store);
        return;
    }
    if (upload->token)
        store_put_pending_upload(it->store, desk->owner,
                                 &(struct pending_upload){desk->slug, upload->token, "", "", 0});

    struct draft_change change = {.kind = files.count ? "upload" : "create"};
    change.summary =
        upload->name ? text_format(it->arena, "Uploaded %s", upload->name) : "Started the game";
    store_put_draft(it->store, &draft);
    draft_history_apply(desk, &edits, change);
    files = papers_list(desk);
    draft.source = version_of_source(it->arena, &files);
    record(it, draft, &forging);
    *upload = (struct upload){.outcome = UPLOAD_DONE, .build = it->build};
}

struct upload desk_upload(const struct desk *desk, const struct source_file *file, bool ask)
{
    return run(desk, replace,
               (struct chore){.ore.upload = file, .ask = ask, .upload.name = file->path})
        .upload;
}

static void confirm_upload(void *context)
{
    struct chore *it = context;
    struct pending_upload pending = {.slug = it->desk->slug, .token = it->upload.token};

    if (!store_pending_upload(it->store, it->arena, it->desk->owner, &pending))
        fault_raise(FAULT_INPUT, "that upload is no longer waiting, because you have uploaded "
                                 "another file since or a day has passed. Upload it again");
    if (!pending.size) {
        it->upload.outcome = UPLOAD_DONE;
        return;
    }

    struct source_file *file = NEW(it->arena, struct source_file);
    *file = (struct source_file){pending.name, pending.bytes, pending.size, false};
    it->ore.upload = file;
    it->upload.name = pending.name;
    replace(it);
}

struct upload desk_confirm_upload(const struct desk *desk, const char *token, const char *state)
{
    return run(desk, confirm_upload,
               (struct chore){.ask = true, .state = state, .upload.token = token})
        .upload;
}

struct build desk_start(const struct desk *desk, const struct source_files *files)
{
    return run(desk, replace, (struct chore){.ore.files = *files}).upload.build;
}
