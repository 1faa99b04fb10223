/* A batch is read and parsed without the lock, and only a few facts are kept of each turn. Then one
 * short write stores it. A play's update is stored only if its summary is still the one that the
 * update was made from. So nothing is counted twice by two reports at once, and nothing is counted
 * of a play that was withheld or deleted meanwhile. */
#include "site/play/analytics_summarise.h"

#include "base/utf8.h"
#include "site/play/analytics.h"
#include "site/play/site_internal.h"
#include "site/play/turn_record.h"
#include "store/site/analytics.h"
#include "store/site/analytics_backlog.h"

/* Reading this many of a play's stored events costs about as much as writing one row. */
enum { EVENTS_READ_FOR_A_ROW = 16 };

struct turn_facts {
    int64_t id, step, previous;
    const char *room, *ending; /* the ending may be null */
    enum play_event_kind kind;
    const char *text;           /* of its event, or null */
    struct next_command action; /* the first that was asked for, if the turn succeeded */
};

struct turns_facts {
    VEC_OF(struct turn_facts);
};

/* The part of a batch that is about one play. */
struct batch_play {
    struct turn_runs runs;
    int64_t turns; /* in those runs */
    struct summary_update update;
    struct turns_facts left; /* turns that the update had no room for, latest first */
    bool stored;             /* the update has been written */
};

struct batch {
    struct site *site;
    struct arena *arena, *scratch;
    int64_t release;
    int most_rows;
    struct {
        VEC_OF(struct batch_play);
    } plays;
    int64_t rows, turns, bytes;
    struct turn_facts facts; /* of the turn in hand */
};

/* A copy of the start of a text, or null if that would be empty. */
static const char *keep(const struct batch *batch, const char *text, size_t most)
{
    size_t length = text ? utf8_valid_prefix(text, strnlen(text, most)) : 0;

    return length ? text_slice(batch->arena, text, length) : NULL;
}

/* Without its capitals or its spacing, so that lines which differ only in those count as one. */
static const char *keep_command(const struct batch *batch, const char *line)
{
    struct arena *scratch = batch->scratch;
    struct strings words = text_split(scratch, utf8_fold(scratch, line), " \t\r\n");

    return keep(batch, text_join(scratch, &words, " "), ANALYTICS_COMMAND_BYTES);
}

/* A record does not hold the direction of a GO, so that is taken to be the line's last word. */
static struct next_command first_action(const struct batch *batch, const struct turn *turn)
{
    EACH (action, &turn->actions) {
        if (action->implied)
            continue;

        const char *noun = action->nouns.count ? action->nouns.items[0] : NULL;
        if (turn_verb_is_go(action->verb) && turn->echo) {
            noun = keep_command(batch, turn->corrected ? turn->corrected : turn->echo);
            noun = noun && strchr(noun, ' ') ? strrchr(noun, ' ') + 1 : noun;
        }
        return (struct next_command){text_copy(batch->arena, action->verb),
                                     text_copy(batch->arena, noun)};
    }
    return (struct next_command){0};
}

static void find_event(struct batch *batch, const struct stored_turn *stored)
{
    struct arena *scratch = batch->scratch;
    struct turn_facts *facts = &batch->facts;
    const char *line = text_trim(scratch, stored->command ? stored->command : "");
    struct turn turn = record_without_reply(scratch, stored);

    if (stored->fault) {
        facts->kind = PLAY_EVENT_FAULT;
        facts->text = keep(batch, stored->fault, ANALYTICS_FAULT_BYTES);
    } else if (*line == '*') {
        facts->kind = PLAY_EVENT_NOTE;
        facts->text = keep(batch, text_trim(scratch, line + 1), ANALYTICS_NOTE_BYTES);
    } else if (turn.outcome == OUTCOME_NOT_UNDERSTOOD || turn.unlisted) {
        facts->kind = PLAY_EVENT_FAILED;
        facts->text = keep_command(batch, line);
    } else if (turn.guessed && turn.corrected) {
        const char *typed = keep_command(batch, line);
        const char *meant = keep_command(batch, turn.corrected);
        facts->kind = PLAY_EVENT_GUESSED;
        facts->text = typed && meant ? text_format(batch->arena, "%s\n%s", typed, meant) : NULL;
    }
    if (turn.outcome == OUTCOME_DONE && !turn.unlisted)
        facts->action = first_action(batch, &turn);
}

static void read_facts(void *context)
{
    struct batch *batch = context;
    struct turn_facts *facts = &batch->facts;
    struct stored_turn stored = store_turn(batch->site->store, batch->scratch, facts->id);

    batch->bytes += (int64_t)strlen(stored.account);
    facts->step = stored.step;
    facts->previous = stored.previous;
    facts->room = text_copy(batch->arena, stored.room ? stored.room : "");
    facts->ending = keep(batch, record_view(batch->scratch, &stored).ended, ANALYTICS_ENDING_BYTES);
    find_event(batch, &stored);
}

static void read_previous(void *context)
{
    struct batch *batch = context;

    batch->facts.previous = store_position(batch->site->store, batch->facts.id).previous;
}

/* Within a read. Returns false if the turn is damaged: one such must not block a game's reports. */
static bool try_reading(struct batch *batch, void (*read)(void *batch))
{
    struct fault fault;

    if (site_catch(batch->site, read, batch, &fault))
        return true;
    if (fault.kind != FAULT_DAMAGED)
        fault_reraise(&fault);
    store_begin_read(batch->site->store);
    return false;
}

/* The turns from `id` back to the one after `summarised`, latest first. */
static struct turns_facts read_turns(struct batch *batch, int64_t id, int64_t summarised)
{
    struct turns_facts turns = {0};

    for (int i = 0; i < ANALYTICS_RUN_TURNS && id > summarised; i++) {
        arena_reset(batch->scratch);
        batch->facts = (struct turn_facts){.id = id};
        batch->turns++;
        if (try_reading(batch, read_facts))
            PUSH(batch->arena, &turns, batch->facts);
        else
            try_reading(batch, read_previous);
        id = batch->facts.previous;
    }
    return turns;
}

static void add_turn(struct batch *batch, struct summary_update *update,
                     const struct turn_facts *facts)
{
    struct play_summary *summary = &update->after;
    struct play_events *events = &update->events;
    struct play_event *latest = events->count ? &events->items[events->count - 1] : NULL;

    /* The action that follows a failed command is the best clue to what the player meant. */
    if (facts->previous == update->before.turn)
        update->next = facts->action;
    else if (latest && latest->turn == facts->previous && latest->kind == PLAY_EVENT_FAILED)
        latest->next = facts->action;

    /* A guess may have moved the player, and belongs to the room in which it was typed. */
    const char *room = facts->kind == PLAY_EVENT_FAULT                      ? ""
                       : facts->kind == PLAY_EVENT_GUESSED && summary->turn ? summary->room
                                                                            : facts->room;

    summary->turn = facts->id;
    summary->step = facts->step;
    summary->room = facts->room;
    summary->ending = facts->ending ? facts->ending : summary->ending;

    int most = facts->kind == PLAY_EVENT_GUESSED ? ANALYTICS_MOST_GUESSES : ANALYTICS_MOST_EVENTS;
    if (facts->text && summary->event_count < most) {
        PUSH(batch->arena, events,
             (struct play_event){facts->id, facts->kind, room, .text = facts->text});
        summary->event_count++;
        batch->rows++;
    }
}

static void make_update(struct batch *batch, struct batch_play *play, struct play_summary before)
{
    struct summary_update *update = &play->update;

    *update = (struct summary_update){.before = before, .after = before};
    update->after.release = batch->release;
    batch->rows += 1 + (before.event_count / EVENTS_READ_FOR_A_ROW);
    while (play->left.count && update->events.count < batch->most_rows)
        add_turn(batch, update, &play->left.items[--play->left.count]);
}

/* Each play has its own read, so that none lasts long enough to keep SQLite's log from emptying. */
static void read_play(struct batch *batch, struct batch_play *play)
{
    struct store *store = batch->site->store;
    const struct turn_run *last = &play->runs.items[play->runs.count - 1];

    store_begin_read(store);

    struct play_summary before = store_summary(store, batch->arena, last->play);
    if (!before.excluded)
        play->left = read_turns(batch, last->turn, before.turn);
    store_end_read(store);
    make_update(batch, play, before);
}

static struct batch_play *play_for(struct batch *batch, int64_t key)
{
    EACH (play, &batch->plays)
        if (play->runs.items->play == key)
            return play;
    PUSH(batch->arena, &batch->plays, (struct batch_play){0});
    return &batch->plays.items[batch->plays.count - 1];
}

/* Sorts the next runs by play. One that would make its play's turns too many is left for later,
 * with all that follow it. */
static void choose_plays(struct batch *batch)
{
    struct turn_runs runs =
        store_backlog_of(batch->site->store, batch->arena, batch->release, batch->most_rows);

    EACH (run, &runs) {
        struct batch_play *play = play_for(batch, run->play);
        if (play->runs.count && play->turns + run->turns > ANALYTICS_RUN_TURNS)
            return;
        play->turns += run->turns;
        PUSH(batch->arena, &play->runs, *run);
    }
}

/* Returns whether the play's runs are done with. */
static bool write_play(struct total_changes *changes, struct batch_play *play)
{
    const struct summary_update *update = &play->update;
    struct play_summary now = store_summary(changes->store, changes->arena, update->before.play);

    play->stored = false;
    if (now.excluded)
        return true;
    if (update->before.excluded || now.turn != update->before.turn ||
        now.event_count != update->before.event_count ||
        !text_equal(now.ending, update->before.ending))
        return false;
    if (update->after.turn != now.turn)
        store_update_summary(changes, update);
    play->stored = true;
    return !play->left.count;
}

static void write_batch(const struct batch *batch, struct batch_work *work)
{
    struct store *store = batch->site->store;
    struct total_changes changes = {store, batch->arena, .release = batch->release};

    store_begin_write(store);
    EACH (play, &batch->plays) {
        if (!write_play(&changes, play))
            continue;
        EACH (run, &play->runs)
            store_backlog_remove(store, run);
        work->cleared += play->turns;
    }
    totals_write(&changes);
    store_end_write(store);
}

/* A play that has too many events for one write is the last of its batch. The rest of them get
 * writes of their own, so that its turns need not be read again. */
static void write_rest(struct batch *batch, struct batch_work *work)
{
    struct batch_play *play = &batch->plays.items[batch->plays.count - 1];

    batch->plays.items = play;
    batch->plays.count = 1;
    while (play->stored && play->left.count) {
        store_pause_for_writers();
        make_update(batch, play, play->update.after);
        write_batch(batch, work);
    }
}

bool analytics_summarise(struct site *site, struct arena *arena, struct arena *scratch,
                         int64_t release, int rows, struct batch_work *work)
{
    struct batch batch = {site, arena, scratch, .release = release, .most_rows = rows};
    int read = 0;

    choose_plays(&batch);
    if (!batch.plays.count)
        return false;
    while (read < batch.plays.count && batch.rows < rows && batch.turns < ANALYTICS_BATCH_TURNS &&
           batch.bytes < ANALYTICS_BATCH_BYTES)
        read_play(&batch, &batch.plays.items[read++]);
    batch.plays.count = read;
    write_batch(&batch, work);
    write_rest(&batch, work);
    work->turns += batch.turns > read ? batch.turns : read;
    work->bytes += batch.bytes;
    return true;
}
