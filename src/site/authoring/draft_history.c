/* Records changes as they are made, and undoes one by a three-way merge with the present files. */
#include "site/authoring/draft_history.h"

#include <inttypes.h>
#include <time.h>

#include "base/dict.h"
#include "base/utf8.h"
#include "compiler/find_files.h"
#include "site/authoring/draft_files.h"
#include "site/authoring/line_diff.h"
#include "site/authoring/local_files.h"
#include "site/play/site_internal.h"

/* The key of the draft's history, as schema/draft_history.sql describes it. */
static const char *key_of(const struct draft *draft)
{
    if (!draft->local_path)
        return draft->slug;

    const char *path = local_files_real_path(draft->arena, draft->local_path);
    return text_format(draft->arena, "/%s", content_hash(draft->arena, path, strlen(path)));
}

/* A file as it is now, with the version "" if it does not exist. A local picture or recording is
 * read here, because its listed version comes from stat() and history needs a hash of its bytes. */
static struct draft_file present_file(const struct draft *draft, const struct dict *listed,
                                      const char *path)
{
    struct draft_file *file = dict_get(listed, path);

    if (!file)
        return (struct draft_file){.path = path, .version = ""};
    if (draft->local_path && !file->bytes) {
        if (!local_files_read_media(draft->arena, draft->local_path, file))
            fault_raise(FAULT_INPUT, "%s cannot be read, so it was left as it is", path);
        file->version = content_hash(draft->arena, file->bytes, file->size);
    }
    return *file;
}

static struct changed_files compare(const struct draft *draft, const struct dict *listed,
                                    const struct draft_files *edits)
{
    struct changed_files files = {0};
    struct dict seen = {0};

    EACH (edit, edits) {
        const char *old = present_file(draft, listed, edit->path).version;
        if (dict_find(&seen, edit->path))
            fault_raise(FAULT_INPUT, "%s is named twice in one change", edit->path);
        dict_put(draft->arena, &seen, edit->path, NULL);
        if (!text_equal(old, edit->version))
            PUSH(draft->arena, &files, (struct changed_file){edit->path, old, edit->version});
    }
    return files;
}

struct changed_files draft_history_compare(const struct draft *draft,
                                           const struct draft_files *edits)
{
    struct dict listed = draft_files_by_path(draft->arena, draft_list_files(draft));

    return compare(draft, &listed, edits);
}

/* The file that a rename took away, or null if the change is no rename. */
static const struct changed_file *renamed_from(const struct changed_files *files)
{
    for (int i = 0; files->count == 2 && i < 2; i++) {
        const struct changed_file *from = &files->items[i];
        const struct changed_file *to = &files->items[1 - i];
        if (!*from->new_version && !*to->old_version &&
            text_equal(from->old_version, to->new_version))
            return from;
    }
    return NULL;
}

/* Of two files, the one that is not `file`. */
static const struct changed_file *other_file(const struct changed_files *files,
                                             const struct changed_file *file)
{
    return file == files->items ? file + 1 : files->items;
}

/* Gives a change its kind and its summary, by what it does to its files. */
static void describe(struct arena *arena, struct draft_change *change)
{
    const struct changed_file *first = change->files.items;
    const struct changed_file *from = renamed_from(&change->files);

    change->kind = "save";
    if (from) {
        change->kind = "rename";
        change->summary = text_format(arena, "Renamed %s to %s", from->path,
                                      other_file(&change->files, from)->path);
    } else if (change->files.count > 1) {
        change->summary =
            text_format(arena, "Saved %s and %d more", first->path, change->files.count - 1);
    } else if (!*first->new_version) {
        change->kind = "delete";
        change->summary = text_format(arena, "Deleted %s", first->path);
    } else {
        change->summary =
            text_format(arena, "%s %s", *first->old_version ? "Saved" : "Added", first->path);
    }
}

/* Whether the change is an upload, or deletes a file other than by renaming it. */
static bool discards_files(const struct draft_change *change)
{
    bool deletes = false;

    EACH (file, &change->files)
        deletes |= !*file->new_version;
    return text_equal(change->kind, "upload") || (deletes && !renamed_from(&change->files));
}

/* A change that is being written. */
struct pending_change {
    const struct draft *draft;
    struct draft_change change;
    struct dict edits; /* by path */
    int written;       /* how many of its files have been written */
};

static void write_files(struct pending_change *it)
{
    EACH (file, &it->change.files) {
        draft_put_file(it->draft, dict_get(&it->edits, file->path));
        it->written++;
    }
}

static void check_and_write_files(void *context)
{
    struct pending_change *it = context;
    struct dict listed = draft_files_by_path(it->draft->arena, draft_list_files(it->draft));

    EACH (file, &it->change.files)
        if (!text_equal(present_file(it->draft, &listed, file->path).version, file->old_version))
            fault_raise(FAULT_INPUT, "%s has just been changed elsewhere. Try again", file->path);
    write_files(it);
}

/* No transaction covers a local draft's files. So the change is committed before they are touched,
 * and is removed again if none of them could be written. That needs the write to stay open after a
 * fault, so site_catch() is not used. The new bytes are kept as well as the old, because another
 * editor may change the files at any time. */
static void apply_on_disk(struct pending_change *it)
{
    struct store *store = it->draft->site->store;
    struct fault fault;

    EACH (file, &it->change.files)
        if (*file->new_version)
            store_keep_content(store, it->change.draft, it->draft->owner,
                               dict_get(&it->edits, file->path));
    store_end_write(store);
    store_begin_write(store);
    if (fault_catch(check_and_write_files, it, &fault))
        return;
    if (!it->written)
        store_remove_draft_change(store, it->change.draft, it->change.number);
    store_end_write(store);
    fault_reraise(&fault);
}

static void apply_in_store(struct pending_change *it)
{
    write_files(it);
    draft_check_quota(it->draft);
    EACH (file, &it->change.files)
        if (*file->new_version)
            store_drop_content(it->draft->site->store, it->change.draft, file->new_version);
}

int64_t draft_history_apply(const struct draft *draft, const struct draft_files *edits,
                            struct draft_change change)
{
    struct store *store = draft->site->store;
    struct dict listed = draft_files_by_path(draft->arena, draft_list_files(draft));

    change.files = compare(draft, &listed, edits);
    if (!change.files.count)
        return 0;
    if (!change.kind)
        describe(draft->arena, &change);
    change.draft = key_of(draft);
    change.owner = draft->owner;
    change.made = time(NULL);
    change.discards = discards_files(&change);
    store_add_draft_change(store, &change);
    EACH (file, &change.files) {
        struct draft_file old = present_file(draft, &listed, file->path);
        if (*old.version)
            store_keep_content(store, change.draft, draft->owner, &old);
    }

    struct pending_change it = {draft, change, draft_files_by_path(draft->arena, *edits), 0};
    if (draft->local_path)
        apply_on_disk(&it);
    else
        apply_in_store(&it);
    return change.number;
}

struct draft_history_page draft_history_list(const struct draft *draft, int64_t from)
{
    struct store *store = draft->site->store;
    const char *key = key_of(draft);
    struct draft_history_page page = {
        .changes = store_draft_changes(store, draft->arena, key, from, DRAFT_HISTORY_PAGE + 1)};

    if (page.changes.count > DRAFT_HISTORY_PAGE)
        page.earlier = page.changes.items[--page.changes.count].number;
    page.dropped = store_history_totals(store, key).dropped;
    return page;
}

struct draft_change draft_history_change(const struct draft *draft, int64_t number)
{
    struct draft_change change = {0};

    if (!store_draft_change(draft->site->store, draft->arena, key_of(draft), number, &change))
        fault_raise(FAULT_NOT_FOUND, "the draft's history has no change %" PRId64, number);
    return change;
}

struct draft_file draft_history_content(const struct draft *draft, struct arena *arena,
                                        const char *version)
{
    struct draft_file file = {.version = version};

    if (*version)
        store_read_content(draft->site->store, arena, key_of(draft), &file);
    return file;
}

/* An undo while it is being worked out. */
struct undo_plan {
    const struct draft *draft;
    struct arena *arena;
    struct draft_change change; /* that is to be undone */
    const char *path;           /* the only file to undo, or null for all */
    struct dict listed;         /* the draft's files, by path */
    struct dict undone; /* the versions that the latest change left, if it undid the same change */

    struct draft_files edits;
    struct strings conflicts;        /* their paths */
    struct buffer conflict_versions; /* the path and present version of each */
};

static struct draft_file content_of(const struct undo_plan *plan, const char *path,
                                    const char *version)
{
    struct draft_file file = draft_history_content(plan->draft, plan->arena, version);

    file.path = path;
    return file;
}

static struct draft_file present_with_bytes(const struct undo_plan *plan, const char *path)
{
    struct draft_file file = present_file(plan->draft, &plan->listed, path);

    return file.bytes ? file : content_of(plan, path, file.version);
}

static bool is_text(const struct draft_file *file)
{
    return file->bytes && utf8_valid_prefix(file->bytes, file->size) == file->size;
}

/* Turns `old`, the file as it was before the change, into the present file less that change. False
 * if that cannot be done line by line. */
static bool keep_later_edits(const struct undo_plan *plan, const struct changed_file *file,
                             struct draft_file *old)
{
    if (files_is_media_name(file->path) || !is_text(old))
        return false;

    struct draft_file base = content_of(plan, file->path, file->new_version);
    struct draft_file present = present_with_bytes(plan, file->path);
    const char *merged = is_text(&base) && is_text(&present)
                             ? diff_merge(plan->arena, base.bytes, present.bytes, old->bytes)
                             : NULL;
    if (merged)
        *old = (struct draft_file){file->path, content_hash(plan->arena, merged, strlen(merged)),
                                   strlen(merged), merged};
    return merged != NULL;
}

/* Plans the undo of one file. Nothing is needed if it is as it was before the change, or as the
 * same undo has just left it. */
static void plan_file(struct undo_plan *plan, const struct changed_file *file)
{
    const char *present = present_file(plan->draft, &plan->listed, file->path).version;

    if (text_equal(present, file->old_version) ||
        text_equal(present, dict_get(&plan->undone, file->path)))
        return;

    struct draft_file old = content_of(plan, file->path, file->old_version);
    if (!text_equal(present, file->new_version) && !keep_later_edits(plan, file, &old)) {
        PUSH(plan->arena, &plan->conflicts, file->path);
        buffer_format(&plan->conflict_versions, "%s\n%s\n", file->path, present);
    }
    PUSH(plan->arena, &plan->edits, old);
}

/* A renamed file gets its old name back with all that has been written in it since. False if the
 * change is no rename, or the file is gone, or its old name is taken. */
static bool plan_rename(struct undo_plan *plan)
{
    const struct changed_file *from = renamed_from(&plan->change.files);

    if (plan->path || !from)
        return false;

    const char *old_path = from->path;
    const char *new_path = other_file(&plan->change.files, from)->path;
    if (dict_find(&plan->listed, old_path) || !dict_find(&plan->listed, new_path))
        return false;

    struct draft_file moved = present_with_bytes(plan, new_path);
    moved.path = old_path;
    PUSH(plan->arena, &plan->edits, moved);
    PUSH(plan->arena, &plan->edits, (struct draft_file){.path = new_path, .version = ""});
    return true;
}

static void plan_undo(struct undo_plan *plan)
{
    struct store *store = plan->draft->site->store;
    const char *key = key_of(plan->draft);
    struct draft_change last;
    bool found = false;

    /* If the request is a repeat, files that were merged the first time must not be merged again.
     */
    if (store_draft_change(store, plan->arena, key, store_history_totals(store, key).latest,
                           &last) &&
        last.undoes == plan->change.number)
        EACH (file, &last.files)
            dict_put(plan->arena, &plan->undone, file->path, (char *)file->new_version);
    if (plan_rename(plan))
        return;
    EACH (file, &plan->change.files) {
        if (!plan->path || text_equal(file->path, plan->path)) {
            found = true;
            plan_file(plan, file);
        }
    }
    if (!found)
        fault_raise(FAULT_NOT_FOUND, "that change did not touch that file");
}

/* Raises a fault if the undo would recreate a file that may not be written, or remove the last
 * source file. */
static void check_plan(const struct undo_plan *plan)
{
    int sources = 0;
    bool removes_source = false;

    EACH (entry, &plan->listed)
        sources += files_is_source_path(entry->key);
    EACH (edit, &plan->edits) {
        bool there = dict_find(&plan->listed, edit->path) != NULL;
        if (plan->draft->local_path && !there && edit->bytes)
            draft_check_path(plan->draft, edit->path);
        if (files_is_source_path(edit->path)) {
            sources += (edit->bytes != NULL) - there;
            removes_source |= !edit->bytes;
        }
    }
    if (removes_source && !sources)
        fault_raise(FAULT_INPUT, "undoing that would leave the story with no source at all");
}

struct undo_call {
    const struct draft *draft;
    int64_t number;
    const char *path, *overwrite;
    struct draft_undo undo;
};

/* The plan may need long merges, so it is made without the lock. Returns false if the draft has
 * changed meanwhile. */
static bool try_undo(struct undo_call *call)
{
    const struct draft *draft = call->draft;
    struct store *store = draft->site->store;
    struct arena *arena = draft->arena;
    const char *path = call->path;
    struct undo_plan plan = {draft, arena, .path = path, .conflict_versions.arena = arena};

    store_begin_read(store);

    int64_t latest = store_history_totals(store, key_of(draft)).latest;
    plan.change = draft_history_change(draft, call->number);
    plan.listed = draft_files_by_path(arena, draft_list_files(draft));
    plan_undo(&plan);
    check_plan(&plan);
    store_end_read(store);
    if (plan.conflicts.count) {
        const char *needed =
            content_hash(arena, plan.conflict_versions.bytes, plan.conflict_versions.length);
        if (!text_equal(needed, call->overwrite)) {
            call->undo = (struct draft_undo){.conflicts = plan.conflicts, .overwrite = needed};
            return true;
        }
    }

    struct draft_change change = {.kind = "undo", .undoes = call->number};
    change.summary = text_format(arena, "Undid change %" PRId64 "%s%s", call->number,
                                 path ? " in " : "", path ? path : "");
    draft_store_ahead(draft, &plan.edits);
    store_begin_write(store);
    if (store_history_totals(store, key_of(draft)).latest != latest) {
        store_rollback(store);
        return false;
    }
    call->undo.number = draft_history_apply(draft, &plan.edits, change);
    store_end_write(store);
    return true;
}

static void undo(void *context)
{
    enum { MOST_ATTEMPTS = 3 };

    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++)
        if (try_undo(context))
            return;
    fault_raise(FAULT_INPUT, "the draft keeps being changed elsewhere. Try again");
}

struct draft_undo draft_history_undo(const struct draft *draft, int64_t number, const char *path,
                                     const char *overwrite)
{
    struct undo_call call = {draft, number, path, .overwrite = overwrite};

    draft_run_change(draft, undo, &call);
    return call.undo;
}
