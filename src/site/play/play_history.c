#include "site/play/play_history.h"

#include "base/utf8.h"
#include "engine/game/tokenizer.h"
#include "site/play/delta_ops.h"

/* The name that a bare SAVE uses. */
#define QUICK_NAME "quicksave"

/* The turn that is being made. */
struct pending_turn {
    const struct play_history *history;
    struct world *world;
    struct turn *turn;
    struct commit *commit;
    struct saves saves;
};

struct changes play_history_route(const struct play_history *history, int64_t from, int64_t to)
{
    struct arena *arena = history->arena;
    struct changes writes = {0};
    struct {
        VEC_OF(struct changes);
    } way_down = {0};

    /* A turn is later than all its ancestors, so the later of two is never where they meet. */
    while (from != to) {
        struct turn_edge link = history->link(history, from > to ? from : to);
        if (from > to) {
            EACH (change, &link.patch)
                PUSH(arena, &writes,
                     (struct change){change->zone, change->id, NULL, change->before});
            from = link.parent;
        } else {
            PUSH(arena, &way_down, link.patch);
            to = link.parent;
        }
    }
    for (int i = way_down.count - 1; i >= 0; i--)
        EACH (change, &way_down.items[i])
            PUSH(arena, &writes, *change);
    return deltas_merge(arena, &writes);
}

/* A turn that UNDO could take back. Its id is 0 if there is none. */
struct undoable {
    int64_t id;
    struct turn_edge link;
};

/* The nearest on the way from a turn up to the opening. */
static struct undoable last_undoable(const struct play_history *history, int64_t turn)
{
    while (turn) {
        struct turn_edge link = history->link(history, turn);
        if (link.kind != TURN_TIMELESS)
            return (struct undoable){turn, link};
        turn = link.parent;
    }
    return (struct undoable){0};
}

/* The nearest move on the way from a turn up to the opening, or 0. None comes before a restart. */
static int64_t last_move(const struct play_history *history, int64_t turn)
{
    struct undoable last = last_undoable(history, turn);

    return last.link.kind == TURN_MOVE ? last.id : 0;
}

static bool is_players_own(const struct save *save)
{
    return !text_equal(save->key, AUTOSAVE_KEY);
}

static const struct save *with_key(const struct saves *saves, const char *key)
{
    EACH (save, saves)
        if (text_equal(save->key, key))
            return save;
    return NULL;
}

const struct save *saves_find(const struct saves *saves, const char *key)
{
    const struct save *found = with_key(saves, key);

    return found || !text_equal(key, AUTOSAVE_NAME) ? found : with_key(saves, AUTOSAVE_KEY);
}

struct save save_from_name(struct arena *arena, const char *given)
{
    struct buffer plain = {.arena = arena};

    for (int32_t character; (character = utf8_next(&given));)
        utf8_add(&plain, character == 0x201C || character == 0x201D ? '"' : character);

    struct strings words = text_split(arena, buffer_text(&plain), " \t\r\n\"");
    const char *name = text_join(arena, &words, " ");
    return (struct save){.key = utf8_fold(arena, name), .name = name};
}

static void tell(const struct pending_turn *it, enum history_result news, const char *detail)
{
    struct arena *arena = it->history->arena;
    struct strings names = {0};

    EACH (save, &it->saves)
        if (is_players_own(save) || saves_find(&it->saves, save->name) == save)
            PUSH(arena, &names, save->name);
    turn_announce(arena, it->world, it->history->coverage, news, detail, &names, it->turn);
}

/* Makes the new turn a child of `target`, in that one's state. The line's own changes are dropped:
 * the engine never asks to go back in a line that made a move. */
static void go_to(struct pending_turn *it, int64_t target)
{
    const struct play_history *history = it->history;
    struct changes route = play_history_route(history, history->last, target);

    it->commit->link = (struct turn_edge){.parent = target, .previous = history->last};
    it->commit->deltas = route;
    it->world = world_open(history->arena, history->game,
                           deltas_overlay(history->arena, history->deltas, &route));
}

/* As go_to(), and keeps a way back. The place that is left is saved, unless no move sets it apart
 * from the opening, the target or another save. And if the target has no move to undo, as after
 * RESTART, then UNDO takes back this turn itself. */
static void leave_for(struct pending_turn *it, int64_t target)
{
    const struct play_history *history = it->history;
    int64_t move = last_move(history, history->last);
    int64_t targets_move = last_move(history, target);
    bool worth_keeping = move && move != targets_move;

    EACH (save, &it->saves)
        if (worth_keeping && is_players_own(save) && save->turn > move)
            worth_keeping = move != last_move(history, save->turn);
    if (worth_keeping)
        it->commit->save = (struct save){AUTOSAVE_KEY, AUTOSAVE_NAME, history->last};
    go_to(it, target);
    if (!targets_move && last_undoable(history, history->last).id)
        it->commit->link.kind = TURN_RESTART;
}

/* Several restarts with no move between them, as from a double tap, are taken back together. */
static void undo(struct pending_turn *it)
{
    const struct play_history *history = it->history;
    struct undoable last = last_undoable(history, history->last);
    int64_t target = last.link.parent;

    if (!last.id) {
        tell(it, RESULT_NOTHING_TO_UNDO, "");
        return;
    }
    for (struct undoable each = last; each.link.kind == TURN_RESTART;
         each = last_undoable(history, target))
        target = each.link.previous;
    go_to(it, target);
    tell(it, RESULT_UNDONE, history->echo(history, last.id));
}

static void save(struct pending_turn *it)
{
    struct save named = save_from_name(it->history->arena, it->turn->save_name);
    int count = it->saves.count - (with_key(&it->saves, AUTOSAVE_KEY) ? 1 : 0);

    if (!*named.key || it->turn->save_name_is_grammar)
        named = (struct save){.key = QUICK_NAME, .name = QUICK_NAME};
    if (count >= PLAY_MOST_SAVES && !with_key(&it->saves, named.key)) {
        tell(it, RESULT_TOO_MANY_SAVES, named.name);
        return;
    }
    it->commit->save = named;
    tell(it, RESULT_SAVED, named.name);
}

static const struct save *newest_save(const struct saves *saves)
{
    EACH (save, saves)
        if (is_players_own(save))
            return save;
    return NULL;
}

static bool is_tail_of(const char *tail, const char *words)
{
    return strchr(words, ' ') && text_equal(strchr(words, ' ') + 1, tail);
}

/* A name need not be typed with its punctuation. And a first word such as "game" may have been
 * meant as part of the command, either when saving or now, so it may be missing on either side.
 * Returns null unless exactly one save fits. */
static const struct save *similar_save(const struct pending_turn *it, const char *name)
{
    struct arena *arena = it->history->arena;
    const char *wanted = words_key(arena, name);
    const struct save *same = NULL;
    const struct save *shorter = NULL;
    int sames = 0;
    int shorters = 0;

    EACH (save, &it->saves) {
        const char *words = words_key(arena, save->name);
        if (*words && text_equal(words, wanted)) {
            same = save;
            sames++;
        } else if (is_tail_of(words, wanted) || is_tail_of(wanted, words)) {
            shorter = save;
            shorters++;
        }
    }
    if (sames)
        return sames == 1 ? same : NULL;
    return shorters == 1 ? shorter : NULL;
}

static void restore(struct pending_turn *it)
{
    struct save named = save_from_name(it->history->arena, it->turn->save_name);
    bool unnamed = !*named.key || it->turn->save_name_is_grammar;
    const struct save *found = *named.key ? saves_find(&it->saves, named.key) : NULL;

    if (!found)
        found = unnamed ? newest_save(&it->saves) : similar_save(it, named.name);
    if (!found) {
        tell(it, RESULT_NO_SUCH_SAVE, unnamed ? "" : named.name);
        return;
    }
    leave_for(it, found->turn);
    tell(it, RESULT_RESTORED, found->name);
}

static void restart(struct pending_turn *it)
{
    leave_for(it, it->history->first);
    tell(it, RESULT_RESTARTED, "");
}

struct commit play_history_commit(const struct play_history *history, struct world *world,
                                  const struct turn *turn)
{
    struct changes changes = world_changes(world);
    bool moved = history->last && turn->moved; /* an opening is never a move */

    return (struct commit){
        .link = {history->last, moved ? TURN_MOVE : TURN_TIMELESS, changes, history->last},
        .deltas = changes,
    };
}

struct world *play_history_apply(const struct play_history *history, struct world *world,
                                 struct turn *turn, struct commit *commit)
{
    if (!history->last || turn->history_request == HISTORY_NONE ||
        turn->history_request == HISTORY_TRANSCRIPT)
        return world;

    struct pending_turn it = {history, world, turn, commit, history->saves(history)};
    switch (turn->history_request) {
    case HISTORY_UNDO: undo(&it); break;
    case HISTORY_SAVE: save(&it); break;
    case HISTORY_RESTORE: restore(&it); break;
    case HISTORY_RESTART: restart(&it); break;
    default: tell(&it, RESULT_SAVES, ""); break;
    }
    return it.world;
}

struct world *play_history_go_back(const struct play_history *history, int64_t target,
                                   const char *number, struct turn *turn, struct commit *commit)
{
    struct pending_turn it = {history, NULL, turn, commit, history->saves(history)};

    leave_for(&it, target);
    tell(&it, RESULT_RETURNED, number);
    return it.world;
}
