/* Walks a play's turns backwards, in the order in which they were played. A parent is always
 * earlier than its child, so one number is enough to tell which turns are on the present branch:
 * the cursor's `branch`, which is the next ancestor that the walk will meet. */
#include "site/play/timeline.h"

#include "base/utf8.h"
#include "site/play/play_budget.h"
#include "site/play/turn_record.h"

bool timeline_jumps(const struct timeline_entry *entry)
{
    return entry->parent_step != entry->step - 1;
}

static struct timeline_entry read_entry(const struct open_play *play, int64_t id,
                                        struct turn_position position)
{
    struct store *store = play->site->store;
    struct stored_turn stored = store_turn(store, play->arena, id);
    struct turn turn = record_read(play->arena, &stored, NULL);
    struct view view = record_view(play->arena, &stored);

    return (struct timeline_entry){
        .id = id,
        .step = position.step,
        .parent_step = position.parent == position.previous
                           ? position.step - 1
                           : store_position(store, position.parent).step,
        .moved = position.moved,
        .echo = turn.echo,
        .reply = turn.reply,
        .room = view.room.name,
        .ended = view.ended,
    };
}

/* Moves the cursor to the turn played before. `position` is that of the turn that it is at now. */
static void step_back(struct timeline_cursor *cursor, struct turn_position position)
{
    if (cursor->branch == cursor->from)
        cursor->branch = position.parent;
    else
        cursor->run_moved |= position.moved;
    if (position.parent != position.previous) {
        cursor->run_end = position.previous;
        cursor->run_moved = false;
    }
    cursor->from = position.previous;
    cursor->upto = position.step - 1;
}

/* Returns `wanted` if it is still valid, and otherwise walks back from the latest turn to its
 * `upto`. */
static struct timeline_cursor find_page(const struct open_play *play, struct timeline_cursor wanted)
{
    struct store *store = play->site->store;
    const struct stored_play *row = &play->row;
    struct timeline_cursor found = {row->step, row->last, row->last, row->step, row->last, false};

    if (wanted.step == row->step && store_has_turn(store, row->key, wanted.from) &&
        store_has_turn(store, row->key, wanted.run_end) &&
        store_position(store, wanted.from).step == wanted.upto)
        return wanted;
    while (found.upto > wanted.upto && found.from != row->first)
        step_back(&found, store_position(store, found.from));
    return found;
}

static void read_saves(const struct open_play *play, struct timeline *timeline)
{
    struct store *store = play->site->store;
    struct saves saves = store_saves(store, play->arena, play->row.key);

    EACH (save, &saves)
        PUSH(play->arena, &timeline->saves,
             (struct timeline_save){
                 save->name, text_equal(save->key, AUTOSAVE_KEY),
                 saves_find(&saves, utf8_fold(play->arena, save->name)) == save,
                 read_entry(play, save->turn, store_position(store, save->turn))});
}

/* A turn that was left behind is shown under the branch that it belongs to. This returns the last
 * turn of that branch, or 0 if there is none. If a move was made in the turn's own run, it is the
 * end of that run. A run without a move, such as UNDO and then SCORE, is only a stop on the way
 * back, and belongs to the branch that was left before it. The search may go past the end of the
 * page. */
static int64_t find_branch_end(const struct open_play *play, struct timeline_cursor at)
{
    while (at.from && at.from != at.branch) {
        struct turn_position position = store_position(play->site->store, at.from);
        if (at.run_moved || position.moved)
            return at.run_end;
        step_back(&at, position);
    }
    return 0;
}

/* The abandoned branch that the walk is in. Its `end` is 0 on the present branch. */
struct left_branch {
    int64_t end, end_step;
    bool has_move;
};

/* Updates *branch for the turn that the cursor is at. A branch with a move reaches back to the
 * start of its run, and one without reaches back to the present branch. So find_branch_end() is
 * called only once for each branch. */
static void follow_branch(const struct open_play *play, struct timeline_cursor at,
                          struct left_branch *branch)
{
    if (at.from == at.branch) {
        *branch = (struct left_branch){0};
    } else if (!branch->end || (branch->has_move && at.run_end < branch->end)) {
        int64_t found = find_branch_end(play, at);
        int64_t end = found ? found : at.run_end;
        *branch =
            (struct left_branch){end, store_position(play->site->store, end).step, found != 0};
    }
}

struct timeline timeline_page(const struct open_play *play, struct timeline_cursor cursor)
{
    const struct release *release = &play->release;
    struct timeline_cursor at = find_page(play, cursor);
    struct timeline timeline = {release->slug,   release->title, release->hash,
                                release->accent, play->row.step, .here = at};
    struct left_branch left = {0};

    while (at.from && timeline.entries.count < TIMELINE_PAGE) {
        struct turn_position position = store_position(play->site->store, at.from);
        struct timeline_entry entry = read_entry(play, at.from, position);
        entry.on_branch = at.from == at.branch;
        follow_branch(play, at, &left);
        entry.end = left.end;
        entry.end_step = left.end_step;
        PUSH(play->arena, &timeline.entries, entry);
        step_back(&at, position);
    }
    timeline.earlier = at;
    if (play->id)
        read_saves(play, &timeline);
    return timeline;
}

static struct timeline find_and_read(struct open_play play, struct timeline_cursor cursor)
{
    open_play_find_release(&play);

    struct timeline timeline = timeline_page(&play, cursor);
    store_end_read(play.site->store);
    return timeline;
}

struct timeline timeline_read(struct site *site, struct arena *arena, const char *id,
                              struct timeline_cursor cursor)
{
    return find_and_read((struct open_play){site, arena, .id = id}, cursor);
}

struct timeline timeline_read_shared(struct site *site, struct arena *arena, const char *token,
                                     struct timeline_cursor cursor)
{
    return find_and_read((struct open_play){site, arena, .token = token}, cursor);
}

void timeline_add_save(struct site *site, struct arena *arena, const char *id, int64_t turn,
                       const char *name)
{
    struct open_play play = {site, arena, .id = id};
    struct save save = save_from_name(arena, name);

    save.turn = turn;
    if (!*save.key)
        fault_raise(FAULT_INPUT, "a save needs a name");
    if (strlen(save.name) > TIMELINE_NAME_BYTES)
        fault_raise(FAULT_INPUT, "that name is too long: it may be up to %d bytes",
                    TIMELINE_NAME_BYTES);
    open_play_find_release(&play);
    open_play_check_turn(&play, turn);
    budget_check_counts(&play);
    store_end_read(site->store);
    budget_pay_bytes(&play, (int64_t)(strlen(save.key) + strlen(save.name)));
    if (!store_put_save(site->store, arena, play.row.key, &save, PLAY_MOST_SAVES, AUTOSAVE_KEY))
        fault_raise(FAULT_INPUT,
                    "a play can keep %d saves, and this one has them all. Remove one, or use one "
                    "of their names again",
                    PLAY_MOST_SAVES);
}

void timeline_remove_save(struct site *site, struct arena *arena, const char *id, const char *name)
{
    struct open_play play = {site, arena, .id = id};

    open_play_find_release(&play);

    struct saves saves = store_saves(site->store, arena, play.row.key);
    const struct save *found = saves_find(&saves, utf8_fold(arena, name));
    store_end_read(site->store);
    if (found)
        store_remove_save(site->store, play.row.key, found->key);
}
