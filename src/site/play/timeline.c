/* Reading the tree in the order of the transcript, backwards. A parent is always earlier than its
 * child, so one number, the next ancestor to expect, tells which turns are on the present branch.
 */
#include "site/play/timeline.h"

#include "base/utf8.h"
#include "site/play/open_play.h"
#include "site/play/turn_record.h"

struct job {
    struct visit visit;
    struct timeline_cursor cursor;
    struct timeline timeline;
    struct save save;
};

bool timeline_jumps(const struct timeline_entry *entry)
{
    return entry->parent_step != entry->step - 1;
}

static struct timeline_entry read_moment(const struct visit *visit, int64_t id,
                                         struct turn_position place)
{
    struct store *store = visit->site->store;
    struct stored_turn stored = store_turn(store, visit->arena, id);
    struct turn turn = record_read(visit->arena, &stored, NULL);
    struct view view = record_view(visit->arena, &stored);

    return (struct timeline_entry){
        .id = id,
        .step = place.step,
        .parent_step = place.parent == place.previous ? place.step - 1
                                                      : store_position(store, place.parent).step,
        .moved = place.moved,
        .echo = turn.echo,
        .reply = turn.reply,
        .room = view.room.name,
        .ended = view.ended,
    };
}

/* `place` is that of the turn which the bookmark is at. */
static void step_back(struct timeline_cursor *cursor, struct turn_position place)
{
    if (cursor->branch == cursor->from)
        cursor->branch = place.parent;
    else
        cursor->run_moved |= place.moved;
    if (place.parent != place.previous) {
        cursor->run_end = place.previous;
        cursor->run_moved = false;
    }
    cursor->from = place.previous;
    cursor->upto = place.step - 1;
}

static struct timeline_cursor find_page(const struct visit *visit, struct timeline_cursor wanted)
{
    struct store *store = visit->site->store;
    const struct stored_play *play = &visit->play;
    struct timeline_cursor found = {play->step, play->last, play->last,
                                    play->step, play->last, false};

    if (wanted.step == play->step && store_has_turn(store, play->key, wanted.from) &&
        store_has_turn(store, play->key, wanted.run_end) &&
        store_position(store, wanted.from).step == wanted.upto)
        return wanted;
    while (found.upto > wanted.upto && found.from != play->first)
        step_back(&found, store_position(store, found.from));
    return found;
}

static void read_saves(const struct visit *visit, struct timeline *timeline)
{
    struct store *store = visit->site->store;
    struct saves saves = store_saves(store, visit->arena, visit->play.key);

    EACH (save, &saves)
        PUSH(visit->arena, &timeline->saves,
             (struct timeline_save){
                 save->name, text_equal(save->key, AUTOSAVE_KEY),
                 saves_find(&saves, utf8_fold(visit->arena, save->name)) == save,
                 read_moment(visit, save->turn, store_position(store, save->turn))});
}

/* The last turn of the branch that a turn which was left behind is shown with. That is the end of
 * the turn's own run, if a move was made in it. A run without a move, such as an UNDO and then
 * SCORE, is only a stop on the way back, and belongs to the branch that was left before it. Returns
 * 0 if there is no such branch. The search may go past the end of the page. */
static int64_t find_end(const struct visit *visit, struct timeline_cursor at)
{
    while (at.from && at.from != at.branch) {
        struct turn_position place = store_position(visit->site->store, at.from);
        if (at.run_moved || place.moved)
            return at.run_end;
        step_back(&at, place);
    }
    return 0;
}

/* The branch that the turns above on the page were shown with. Its end is 0 if there is none. */
struct left_branch {
    int64_t end, end_step;
    bool has_move;
};

/* A branch that has a move reaches back to the start of its run, and one that has none reaches back
 * to the present branch. So the search is made only once for each. */
static void follow_branch(const struct visit *visit, struct timeline_cursor at,
                          struct left_branch *branch)
{
    if (at.from == at.branch) {
        *branch = (struct left_branch){0};
    } else if (!branch->end || (branch->has_move && at.run_end < branch->end)) {
        int64_t found = find_end(visit, at);
        int64_t end = found ? found : at.run_end;
        *branch =
            (struct left_branch){end, store_position(visit->site->store, end).step, found != 0};
    }
}

static void read_page(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;
    struct store *store = visit->site->store;
    struct timeline *timeline = &job->timeline;

    visit_find_release(visit);
    struct release release = visit->release;
    struct timeline_cursor at = find_page(visit, job->cursor);
    struct left_branch left = {0};

    *timeline = (struct timeline){release.slug,   release.title,    release.hash,
                                  release.accent, visit->play.step, .here = at};
    while (at.from && timeline->entries.count < TIMELINE_PAGE) {
        struct turn_position place = store_position(store, at.from);
        struct timeline_entry entry = read_moment(visit, at.from, place);
        entry.on_branch = at.from == at.branch;
        follow_branch(visit, at, &left);
        entry.end = left.end;
        entry.end_step = left.end_step;
        PUSH(visit->arena, &timeline->entries, entry);
        step_back(&at, place);
    }
    timeline->earlier = at;
    if (!visit->pass)
        read_saves(visit, timeline);
    store_end_read(store);
}

struct timeline timeline_read(struct site *site, struct arena *arena, const char *play,
                              struct timeline_cursor cursor)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play}, .cursor = cursor};

    site_guard(site, read_page, &job);
    return job.timeline;
}

struct timeline timeline_read_shared(struct site *site, struct arena *arena, const char *pass,
                                     struct timeline_cursor cursor)
{
    struct job job = {.visit = {.site = site, .arena = arena, .pass = pass}, .cursor = cursor};

    site_guard(site, read_page, &job);
    return job.timeline;
}

static void put_name(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;

    visit_find_release(visit);
    visit_check_turn(visit, job->save.turn);
    store_end_read(visit->site->store);
    if (!store_put_save(visit->site->store, visit->arena, visit->play.key, &job->save,
                        PLAY_MOST_SAVES, AUTOSAVE_KEY))
        fault_raise(FAULT_INPUT,
                    "a play can keep %d saves, and this one has them all. Remove one, or use one "
                    "of their names again",
                    PLAY_MOST_SAVES);
}

void timeline_add_save(struct site *site, struct arena *arena, const char *play, int64_t turn,
                       const char *name)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play},
                      .save = save_from_name(arena, name)};

    job.save.turn = turn;
    if (!*job.save.key)
        fault_raise(FAULT_INPUT, "a save needs a name");
    if (strlen(job.save.name) > TIMELINE_NAME_BYTES)
        fault_raise(FAULT_INPUT, "that name is too long: it may be up to %d bytes",
                    TIMELINE_NAME_BYTES);
    site_guard(site, put_name, &job);
}

static void remove_name(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;

    visit_find_release(visit);
    struct saves saves = store_saves(visit->site->store, visit->arena, visit->play.key);
    const struct save *found = saves_find(&saves, job->save.key);
    store_end_read(visit->site->store);
    if (found)
        store_remove_save(visit->site->store, visit->play.key, found->key);
}

void timeline_remove_save(struct site *site, struct arena *arena, const char *play,
                          const char *name)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play},
                      .save.key = utf8_fold(arena, name)};

    site_guard(site, remove_name, &job);
}
