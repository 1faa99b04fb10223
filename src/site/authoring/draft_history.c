#include "site/authoring/draft_history.h"

#include <inttypes.h>
#include <time.h>

#include "base/dict.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/find_files.h"
#include "site/authoring/draft_files.h"
#include "site/authoring/line_diff.h"
#include "site/authoring/local_files.h"
#include "site/play/site_internal.h"

/* The key of the desk's history, as schema/draft_history.sql describes it. */
static const char *key_of(const struct draft *draft)
{
    if (!draft->local_path)
        return draft->slug;

    const char *path = local_files_real_path(draft->arena, draft->local_path);
    return text_format(draft->arena, "/%s", content_hash(draft->arena, path, strlen(path)));
}

/* A file as it is now, with the version "" if it is not there. A file on disk comes with its bytes,
 * because a picture there is listed by its times and history needs a hash of its content. */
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
    struct dict listed = papers_by_path(draft->arena, papers_list(draft));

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

static bool discards_files(const struct draft_change *change)
{
    bool deletes = false;

    EACH (file, &change->files)
        deletes |= !*file->new_version;
    return text_equal(change->kind, "upload") || (deletes && !renamed_from(&change->files));
}

/* A change on its way to being made. */
struct pending_change {
    const struct draft *draft;
    struct draft_change change;
    struct dict edits; /* by path */
    int written;       /* how many of its files */
};

static void write_files(struct pending_change *it)
{
    EACH (file, &it->change.files) {
        papers_put(it->draft, dict_get(&it->edits, file->path));
        it->written++;
    }
}

static void check_and_write_files(void *context)
{
    struct pending_change *it = context;
    struct dict listed = papers_by_path(it->draft->arena, papers_list(it->draft));

    EACH (file, &it->change.files)
        if (!text_equal(present_file(it->draft, &listed, file->path).version, file->old_version))
            fault_raise(FAULT_INPUT, "%s has just been changed elsewhere. Try again", file->path);
    write_files(it);
}

/* No transaction covers the author's own files, so the change is committed before they are touched,
 * and is taken off the record again if none of them could be written. Their new bytes are kept as
 * well as their old, because another editor may change them at any time. */
static void apply_on_disk(struct pending_change *it)
{
    struct store *store = it->draft->site->store;
    struct fault fault;

    EACH (file, &it->change.files)
        if (*file->new_version)
            store_keep_content(store, it->change.draft, dict_get(&it->edits, file->path));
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
    papers_check_quota(it->draft);
    EACH (file, &it->change.files)
        if (*file->new_version)
            store_drop_content(it->draft->site->store, it->change.draft, file->new_version);
}

int64_t draft_history_apply(const struct draft *draft, const struct draft_files *edits,
                            struct draft_change change)
{
    struct store *store = draft->site->store;
    struct dict listed = papers_by_path(draft->arena, papers_list(draft));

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
            store_keep_content(store, change.draft, &old);
    }

    struct pending_change it = {draft, change, papers_by_path(draft->arena, *edits), 0};
    if (draft->local_path)
        apply_on_disk(&it);
    else
        apply_in_store(&it);
    store_trim_history(store, draft->arena, draft->owner,
                       LIMIT_AUTHOR_BYTES - store_draft_bytes(store, draft->owner));
    return change.number;
}

/* One call under site_guard(): what it was given, and what it gives back. */
struct history_call {
    const struct draft *draft;
    struct arena *arena;
    int64_t number;
    const char *path, *overwrite;

    struct store *store;
    const char *key;
    struct draft_history_page page;
    struct draft_change change;
    struct draft_file content;
    struct draft_undo undo;
};

static struct history_call run(void (*work)(void *context), struct history_call call)
{
    call.store = call.draft->site->store;
    call.key = key_of(call.draft);
    site_guard(call.draft->site, work, &call);
    return call;
}

static void read_page(void *context)
{
    struct history_call *it = context;
    struct draft_changes *changes = &it->page.changes;

    *changes =
        store_draft_changes(it->store, it->arena, it->key, it->number, DRAFT_HISTORY_PAGE + 1);
    if (changes->count > DRAFT_HISTORY_PAGE)
        it->page.earlier = changes->items[--changes->count].number;
    it->page.dropped = store_history_totals(it->store, it->key).dropped;
}

struct draft_history_page draft_history_list(const struct draft *draft, int64_t from)
{
    return run(read_page, (struct history_call){draft, draft->arena, .number = from}).page;
}

static void read_change(void *context)
{
    struct history_call *it = context;

    if (!store_draft_change(it->store, it->arena, it->key, it->number, &it->change))
        fault_raise(FAULT_NOT_FOUND, "the draft's history has no change %" PRId64, it->number);
}

struct draft_change draft_history_change(const struct draft *draft, int64_t number)
{
    return run(read_change, (struct history_call){draft, draft->arena, .number = number}).change;
}

static struct draft_file content_of(const struct history_call *it, const char *path,
                                    const char *version)
{
    struct draft_file file = {.path = path, .version = version};

    if (*version)
        store_read_content(it->store, it->arena, it->key, &file);
    return file;
}

static void read_content(void *context)
{
    struct history_call *it = context;

    it->content = content_of(it, NULL, it->content.version);
}

struct draft_file draft_history_content(const struct draft *draft, struct arena *arena,
                                        const char *version)
{
    return run(read_content, (struct history_call){draft, arena, .content.version = version})
        .content;
}

struct undo_plan {
    struct dict listed; /* the draft's files, by path */
    struct dict undone; /* the versions that the latest change left, if it undid the same change */
    struct draft_files edits;
    struct buffer clashing; /* the path and present version of each clash */
};

static struct draft_file present_with_bytes(const struct history_call *it,
                                            const struct undo_plan *plan, const char *path)
{
    struct draft_file file = present_file(it->draft, &plan->listed, path);

    return file.bytes ? file : content_of(it, path, file.version);
}

static bool is_text(const struct draft_file *file)
{
    return file->bytes && utf8_valid_prefix(file->bytes, file->size) == file->size;
}

/* Turns `old`, the file as it was before the change, into the present file less that change. False
 * if that cannot be done line by line. */
static bool keep_later_edits(const struct history_call *it, const struct undo_plan *plan,
                             const struct changed_file *file, struct draft_file *old)
{
    if (files_is_media_name(file->path) || !is_text(old))
        return false;

    struct draft_file base = content_of(it, file->path, file->new_version);
    struct draft_file present = present_with_bytes(it, plan, file->path);
    const char *merged = is_text(&base) && is_text(&present)
                             ? diff_merge(it->arena, base.bytes, present.bytes, old->bytes)
                             : NULL;
    if (merged)
        *old = (struct draft_file){file->path, content_hash(it->arena, merged, strlen(merged)),
                                   strlen(merged), merged};
    return merged != NULL;
}

static void plan_file(struct history_call *it, struct undo_plan *plan,
                      const struct changed_file *file)
{
    const char *present = present_file(it->draft, &plan->listed, file->path).version;

    if (text_equal(present, file->old_version) ||
        text_equal(present, dict_get(&plan->undone, file->path)))
        return;

    struct draft_file old = content_of(it, file->path, file->old_version);
    if (!text_equal(present, file->new_version) && !keep_later_edits(it, plan, file, &old)) {
        PUSH(it->arena, &it->undo.conflicts, file->path);
        buffer_format(&plan->clashing, "%s\n%s\n", file->path, present);
    }
    PUSH(it->arena, &plan->edits, old);
}

/* A renamed file gets its old name back with all that has been written in it since. False if the
 * change is no rename, or the file is gone, or its old name is taken. */
static bool plan_rename(const struct history_call *it, struct undo_plan *plan)
{
    const struct changed_file *from = renamed_from(&it->change.files);

    if (it->path || !from)
        return false;

    const char *old_path = from->path;
    const char *new_path = other_file(&it->change.files, from)->path;
    if (dict_find(&plan->listed, old_path) || !dict_find(&plan->listed, new_path))
        return false;

    struct draft_file moved = present_with_bytes(it, plan, new_path);
    moved.path = old_path;
    PUSH(it->arena, &plan->edits, moved);
    PUSH(it->arena, &plan->edits, (struct draft_file){.path = new_path, .version = ""});
    return true;
}

static struct undo_plan plan_undo(struct history_call *it)
{
    struct undo_plan plan = {.listed = papers_by_path(it->arena, papers_list(it->draft)),
                             .clashing.arena = it->arena};
    int64_t latest = store_history_totals(it->store, it->key).latest;
    struct draft_change last;
    bool found = false;

    if (store_draft_change(it->store, it->arena, it->key, latest, &last) &&
        last.undoes == it->number)
        EACH (file, &last.files)
            dict_put(it->arena, &plan.undone, file->path, (char *)file->new_version);
    if (plan_rename(it, &plan))
        return plan;
    EACH (file, &it->change.files) {
        if (!it->path || text_equal(file->path, it->path)) {
            found = true;
            plan_file(it, &plan, file);
        }
    }
    if (!found)
        fault_raise(FAULT_NOT_FOUND, "that change did not touch that file");
    return plan;
}

static void check_plan(const struct history_call *it, const struct undo_plan *plan)
{
    int sources = 0;
    bool removes_source = false;

    EACH (entry, &plan->listed)
        sources += files_is_source_path(entry->key);
    EACH (edit, &plan->edits) {
        bool there = dict_find(&plan->listed, edit->path) != NULL;
        if (it->draft->local_path && !there && edit->bytes)
            papers_check_path(it->draft, edit->path);
        if (files_is_source_path(edit->path)) {
            sources += (edit->bytes != NULL) - there;
            removes_source |= !edit->bytes;
        }
    }
    if (removes_source && !sources)
        fault_raise(FAULT_INPUT, "undoing that would leave the story with no source at all");
}

static void undo_change(void *context)
{
    struct history_call *it = context;

    store_begin_write(it->store);
    read_change(it);

    struct undo_plan plan = plan_undo(it);
    check_plan(it, &plan);
    if (it->undo.conflicts.count) {
        it->undo.overwrite = content_hash(it->arena, plan.clashing.bytes, plan.clashing.length);
        if (!text_equal(it->undo.overwrite, it->overwrite)) {
            store_rollback(it->store);
            return;
        }
    }

    struct draft_change change = {.kind = "undo", .undoes = it->number};
    change.summary = text_format(it->arena, "Undid change %" PRId64 "%s%s", it->number,
                                 it->path ? " in " : "", it->path ? it->path : "");
    it->undo = (struct draft_undo){.number = draft_history_apply(it->draft, &plan.edits, change)};
    store_end_write(it->store);
}

struct draft_undo draft_history_undo(const struct draft *draft, int64_t number, const char *path,
                                     const char *overwrite)
{
    return run(undo_change,
               (struct history_call){draft, draft->arena, number, path, .overwrite = overwrite})
        .undo;
}
