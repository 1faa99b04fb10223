/* Checks that a play's rows agree with each other. Its state is stored twice: as deltas, and as
 * the patches that lead from its opening to its latest turn. So reversing all those patches must
 * leave no deltas. */
#include <inttypes.h>

#include "base/dict.h"
#include "base/json.h"
#include "store/admin/maintenance_queries.h"

struct play_check {
    struct store *store;
    struct arena *arena;
    struct arena scratch; /* for one turn */
    struct stored_play play;
    struct dict turns;           /* the ids of those met */
    struct dict parents;         /* the ids that they name */
    struct patched_state *state; /* the deltas, less the patches met so far */
    int64_t ancestor;            /* the next turn whose patch is part of that state */
};

static const char *id_text(struct arena *arena, int64_t id)
{
    return text_format(arena, "%" PRId64, id);
}

/* Returns the turn before it. */
static int64_t check_turn(struct play_check *it, int64_t id, int64_t step)
{
    if (!store_has_turn(it->store, it->play.key, id))
        fault_raise(FAULT_DAMAGED, "the turn of step %" PRId64 " is missing", step);

    struct stored_turn turn = store_turn(it->store, &it->scratch, id);
    struct turn_edge edge = store_edge(it->store, &it->scratch, id);
    bool opens = step == 0;

    if (turn.step != step || opens != (id == it->play.first) || opens != !turn.previous ||
        opens != !edge.parent)
        fault_raise(FAULT_DAMAGED, "its turns are out of order at step %" PRId64, step);
    if (!json_parse(&it->scratch, turn.account))
        fault_raise(FAULT_DAMAGED, "the reply of step %" PRId64 " cannot be read", step);
    dict_put(it->arena, &it->turns, id_text(it->arena, id), NULL);
    if (edge.parent)
        dict_put(it->arena, &it->parents, id_text(it->arena, edge.parent), NULL);
    patch_check(edge.patch);
    if (id == it->ancestor) {
        patch_apply(it->state, edge.patch, PATCH_REVERSE);
        it->ancestor = edge.parent;
    }
    return turn.previous;
}

static void check_turns(struct play_check *it)
{
    int64_t id = it->ancestor = it->play.last;
    struct changes deltas = store_all_deltas(it->store, it->arena, it->play.key);

    it->state = patched_state_new(it->arena, (struct delta_source){0});
    patch_apply(it->state, patch_make(it->arena, &deltas), PATCH_FORWARD);
    for (int64_t step = it->play.step; step >= 0; step--) {
        id = check_turn(it, id, step);
        arena_reset(&it->scratch);
    }
    EACH (parent, &it->parents)
        if (!dict_find(&it->turns, parent->key))
            fault_raise(FAULT_DAMAGED, "a turn follows from one that is not this play's");
}

static void check_saves(struct play_check *it)
{
    struct saves saves = store_saves(it->store, it->arena, it->play.key);

    EACH (save, &saves)
        if (!dict_find(&it->turns, id_text(it->arena, save->turn)))
            fault_raise(FAULT_DAMAGED, "a save names a turn that is not this play's");
}

static void check_deltas(struct play_check *it)
{
    struct changes rows = patched_state_rows(it->state);

    EACH (row, &rows)
        if (row->after)
            fault_raise(FAULT_DAMAGED, "the state of \"%s\" in \"%s\" is not what its turns left",
                        row->id, row->zone);
}

static void check_play(void *context)
{
    struct play_check *it = context;

    store_release(it->store, it->arena, it->play.release);
    check_turns(it);
    check_saves(it);
    check_deltas(it);
}

int64_t store_verify_play(struct store *store, struct arena *arena, int64_t key)
{
    struct play_check it = {.store = store, .arena = arena};
    struct fault fault;

    if (!store_play(store, arena, key, &it.play))
        return 0;

    bool sound = fault_catch(check_play, &it, &fault);
    json_use(arena);
    arena_free(&it.scratch);
    if (!sound)
        fault_reraise(&fault);
    return it.turns.count;
}
