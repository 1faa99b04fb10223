/* The store keeps a cursor: the id of the last turn that has been read. Turns after it are read in
 * batches. Each batch is read and written under the write lock, so that no play can be deleted or
 * withheld in between. Batches are small, and other writers are let in between them. */
#include "site/play/analytics.h"

#include <inttypes.h>
#include <time.h>

#include "base/json.h"
#include "base/utf8.h"
#include "site/play/open_play.h"
#include "site/play/turn_record.h"
#include "store/site/analytics.h"

struct batch {
    struct store *store;
    struct arena *arena;
    struct dict summaries; /* by play key; null for a play that is withheld or deleted */
    const struct logged_turn *logged;
};

static struct play_summary *load_summary(const struct batch *batch, int64_t key)
{
    struct play_summary *summary = NEW(batch->arena, struct play_summary);
    struct stored_play play;

    if (store_summary(batch->store, batch->arena, key, summary))
        return summary;
    if (store_is_withheld(batch->store, key) || !store_play(batch->store, batch->arena, key, &play))
        return NULL;
    *summary =
        (struct play_summary){.play = key, .release = play.release, .room = "", .ending = ""};
    return summary;
}

static struct play_summary *summary_of(struct batch *batch, int64_t key)
{
    const char *name = text_format(batch->arena, "%" PRId64, key);

    if (!dict_find(&batch->summaries, name)) {
        struct play_summary *summary = load_summary(batch, key);
        dict_put(batch->arena, &batch->summaries, name, summary);
    }
    return dict_get(&batch->summaries, name);
}

static void add_event(const struct batch *batch, struct play_summary *summary,
                      enum play_event_kind kind, const char *text)
{
    size_t length = utf8_valid_prefix(text, strnlen(text, ANALYTICS_TEXT_BYTES));

    if (!length || summary->event_count >= ANALYTICS_MOST_EVENTS)
        return;
    summary->event_count++;
    store_add_event(batch->store, summary, kind, text_slice(batch->arena, text, length));
}

/* Records the action that followed a failed command. It is the best clue to what the player
 * meant. */
static void note_next_command(const struct batch *batch, const struct stored_turn *stored)
{
    struct turn turn = record_read(batch->arena, stored, NULL);

    EACH (action, &turn.actions) {
        if (!action->implied) {
            store_put_next_command(batch->store, stored->previous, action->verb,
                                   action->nouns.count ? action->nouns.items[0] : NULL);
            return;
        }
    }
}

static void read_turn(void *context)
{
    struct batch *batch = context;
    struct arena *arena = batch->arena;
    const struct stored_turn *stored = &batch->logged->turn;
    struct play_summary *summary = summary_of(batch, batch->logged->play);

    if (!summary)
        return;

    const char *line = text_trim(arena, stored->command ? stored->command : "");
    const char *ending = record_view(arena, stored).ended;
    summary->turn = batch->logged->id;
    summary->step = stored->step;
    summary->room = stored->room ? stored->room : "";
    summary->ending = ending ? ending : summary->ending;

    if (stored->fault) {
        add_event(batch, summary, PLAY_EVENT_FAULT, stored->fault);
    } else if (*line == '*') {
        add_event(batch, summary, PLAY_EVENT_NOTE, text_trim(arena, line + 1));
    } else if (text_equal(stored->outcome, outcome_name(OUTCOME_NOT_UNDERSTOOD))) {
        struct strings words = text_split(arena, utf8_fold(arena, line), " \t\r\n");
        add_event(batch, summary, PLAY_EVENT_FAILED, text_join(arena, &words, " "));
    } else if (summary->event_count && store_is_failed_command(batch->store, stored->previous)) {
        note_next_command(batch, stored);
    }
}

/* A damaged turn is skipped, or it would block every report on the site. The write goes on after
 * such a fault, so it must not be caught with site_catch(). */
static void read_turns(struct store *store, struct arena *arena, const struct logged_turns *turns)
{
    struct batch batch = {.store = store, .arena = arena};
    struct fault fault;

    EACH (logged, turns) {
        batch.logged = logged;
        if (!fault_catch(read_turn, &batch, &fault) && fault.kind != FAULT_DAMAGED)
            fault_reraise(&fault);
    }
    EACH (entry, &batch.summaries)
        if (entry->value && ((struct play_summary *)entry->value)->turn)
            store_put_summary(store, entry->value);
}

struct catch_up_call {
    struct site *site;
    struct arena scratch;
    int64_t unread;
};

/* Reads one batch of the turns up to `goal`. Returns false if there were none. */
static bool read_batch(struct store *store, struct arena *arena, int64_t goal)
{
    store_begin_write(store);

    struct logged_turns turns =
        store_turns_between(store, arena, store_analytics_cursor(store), goal, ANALYTICS_BATCH);
    read_turns(store, arena, &turns);
    if (turns.count)
        store_analytics_advance(store, turns.items[turns.count - 1].id);
    store_end_write(store);
    return turns.count;
}

/* Turns that are played meanwhile are left for next time. */
static void read_batches(void *context)
{
    /* Longer than a waiting writer sleeps between its tries at the lock. */
    static const struct timespec pause = {.tv_nsec = 1500L * 1000};
    struct catch_up_call *it = context;
    struct store *store = it->site->store;

    if (store_latest_turn(store) <= store_analytics_cursor(store))
        return;

    int64_t goal = store_settled_turn(store);
    for (int i = 0; i < ANALYTICS_MOST_BATCHES; i++) {
        if (!read_batch(store, &it->scratch, goal) || store_analytics_cursor(store) >= goal)
            return;
        arena_reset(&it->scratch);
        nanosleep(&pause, NULL);
    }
    it->unread = goal - store_analytics_cursor(store);
}

int64_t analytics_catch_up(struct site *site, struct arena *arena)
{
    struct catch_up_call it = {.site = site};
    struct fault fault;
    bool finished = fault_catch(read_batches, &it, &fault);

    arena_free(&it.scratch);
    json_use(arena);
    if (!finished)
        fault_reraise(&fault);
    return it.unread > 0 ? it.unread : 0;
}

bool analytics_is_withheld(struct site *site, struct arena *arena, const char *id)
{
    struct open_play play = {site, arena, .id = id};

    open_play_find(&play);

    bool withheld = store_is_withheld(site->store, play.row.key);
    store_end_read(site->store);
    return withheld;
}

/* Reads those of a play's latest turns that the cursor has already passed. The next
 * analytics_catch_up() will read any later ones. */
static void reread_play(struct store *store, struct arena *arena, const struct stored_play *play)
{
    int64_t cursor = store_analytics_cursor(store);
    int64_t ids[ANALYTICS_BATCH];
    struct logged_turns turns = {0};
    int count = 0;

    for (int64_t id = play->last; id && count < ANALYTICS_BATCH;
         id = store_position(store, id).previous)
        ids[count++] = id;
    while (count-- && ids[count] <= cursor)
        PUSH(arena, &turns,
             *store_turns_between(store, arena, ids[count] - 1, ids[count], 1).items);
    read_turns(store, arena, &turns);
}

void analytics_withhold(struct site *site, struct arena *arena, const char *id, bool withheld)
{
    struct open_play play = {site, arena, .id = id};
    struct store *store = site->store;

    open_play_find(&play);
    store_end_read(store);

    /* The play is read again under the lock, since it may have moved on or been deleted. */
    int64_t key = play.row.key;
    store_begin_write(store);
    store_use_reserve(store, 0);
    if (!store_play(store, arena, key, &play.row))
        fault_raise(FAULT_NOT_FOUND, "there is no such play");
    if (withheld) {
        store_withhold(store, key);
    } else if (store_is_withheld(store, key)) {
        store_stop_withholding(store, key);
        reread_play(store, arena, &play.row);
    }
    store_end_write(store);
}
