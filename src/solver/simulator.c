#include "solver/simulator.h"

#include <time.h>

#include "engine/turn/run_line.h"
#include "engine/world/dice.h"
#include "engine/world/journal.h"
#include "engine/world/scope.h"

/* A world leaves litter in its arena, so it is made anew when that has grown this large. */
enum { SCRATCH_BYTES = 4 << 20 };
enum { SECONDS_BETWEEN_NEWS = 2 };

static const char orders_doubt[] = "its characters take orders";

struct attempt {
    struct simulator *sim;
    const struct move *move;
    bool may_idle; /* time should pass even if the move does nothing */
    bool played, idle, counted, gambled, needs_parser;
    int detours;
    bool arriving; /* the move has led to a place that has yet to be described */
    struct turn_context *ctx;
    struct move_result *result; /* if set, it is filled in for the making of variants */
};

static double seconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double sim_time_used(struct simulator *sim)
{
    double spent = seconds_now() - sim->began;

    sim->progress.seconds = (int)spent;
    if (sim->options.tell && spent >= sim->last_told + SECONDS_BETWEEN_NEWS) {
        sim->last_told = spent;
        sim->options.tell(&sim->progress);
    }
    if (sim->options.moves)
        return (double)sim->progress.moves / (double)sim->options.moves;
    return spent / sim->options.seconds;
}

int sim_random(struct simulator *sim, int sides)
{
    return (int)(hash_mix(hash_mix(++sim->luck, 0), 0) % (uint64_t)sides);
}

/* A code's tag is its snippet's index plus one, or -1 if it is no snippet. */
static void watch(void *watcher, struct code *code)
{
    struct simulator *sim = watcher;

    if (!code->tag) {
        const struct code_site *snippet =
            dict_get(&sim->analysis->snippets,
                     analysis_key(&sim->scratch, code->file, code->line, code->text));
        code->tag = snippet ? snippet->index + 1 : -1;
        if (snippet)
            snippet->passage->fired = true;
    }
    if (code->tag > 0)
        PUSH(sim->arena, &sim->ran, code->tag - 1);
}

static void go_to(struct simulator *sim, struct state state)
{
    if (!sim->world || sim->scratch.held > SCRATCH_BYTES) {
        arena_reset(&sim->scratch);
        sim->world = world_open(&sim->scratch, &sim->game, (struct delta_source){0});
        sim->state.count = 0;
    }
    state_restore(&sim->table, sim->world, sim->state, state);
    sim->held.count = 0;
    for (int i = 0; i < state.count; i++)
        PUSH(sim->arena, &sim->held, state.facts[i]);
    sim->state = (struct state){sim->held.items, state.count};
}

static struct turn_context *open_stage(struct simulator *sim)
{
    struct turn_context *ctx = ctx_open(&sim->scratch, sim->world);

    ctx->rigged = sim->options.turn.rigged;
    ctx->roll = sim->options.turn.roll;
    return ctx;
}

struct turn_context *sim_context(struct simulator *sim, const struct position *position)
{
    go_to(sim, position->state);
    return open_stage(sim);
}

/* What has been done since a mark in the journal. */
static void weigh(struct attempt *attempt, int since)
{
    struct simulator *sim = attempt->sim;

    attempt->idle = true;
    for (int i = since; i < journal_mark(sim->world); i++) {
        int number = state_cell(&sim->table, sim->world, i);
        const struct cell *cell = &sim->table.cells.items[number];
        attempt->idle &= cell->relevance == RELEVANCE_NONE;
        attempt->gambled |= cell->kind == STATE_DICE;
        attempt->counted |= cell->relevance == RELEVANCE_FULL && cell->initial.type == VALUE_NUMBER;
    }
}

/* Feelings are moved only as time passes, but an action that will move them is not idle. */
static void weigh_events(struct attempt *attempt, int first)
{
    const struct turn_context *ctx = attempt->ctx;

    for (int i = first; i < ctx->events.count; i++) {
        const struct event *event = &ctx->events.items[i];
        attempt->detours += event->action.verb != attempt->move->verb || !event->done;
        if (event->done && dict_find(&attempt->sim->analysis->felt_verbs, event->action.verb->name))
            attempt->idle = false;
    }
}

/* Between two commands more happens than between two things of a list. This says whether any of
 * that can matter, or whether the second command could not be given at all. */
static bool lists_matter(const struct attempt *attempt)
{
    const struct simulator *sim = attempt->sim;
    struct world *world = sim->world;
    struct thing *second = world_thing_in(world, value_thing(attempt->move->slots[ROLE_SECOND]));

    return sim->analysis->timed || sim->analysis->felt_verbs.count ||
           sim->analysis->reads & STATE_SEEN || sim->table.kinds_met & STATE_TIMERS ||
           attempt->arriving || (second && !scope_sees(world, world_player(world), second));
}

/* What a proof must know of a move before time passes. A new place is described here, a little
 * sooner than otherwise, so that a fault in its description can be told from any other. */
static void note_result(struct attempt *attempt)
{
    struct turn_context *ctx = attempt->ctx;
    struct state_table *table = &attempt->sim->table;
    struct room_shown now = ctx_room_now(ctx);

    attempt->arriving = now.place != ctx->flags.shown.place || now.lit != ctx->flags.shown.lit;
    if (!attempt->idle && move_line_takes_lists(attempt->move->line) && lists_matter(attempt)) {
        struct state state = state_read(table, ctx->arena, ctx->world, attempt->sim->state);
        attempt->result->list_may_go_on = true;
        attempt->result->essence = state_hash(table, state, world_turn(ctx->world));
    }
    line_show_changes(ctx);
    attempt->arriving = false;
}

/* The engine calls this between the action and the passing of time. Most moves change nothing, and
 * abandoning their turns here saves most of a search's time. */
static bool judge_action(void *context, const struct mark *before_last)
{
    struct attempt *attempt = context;
    const struct turn_flags *flags = &attempt->ctx->flags;

    weigh(attempt, before_last->journal);
    weigh_events(attempt, before_last->events);
    attempt->needs_parser = (flags->history_request && !attempt->idle) ||
                            flags->override.kind == OVERRIDE_REWORD ||
                            flags->override.kind == OVERRIDE_ORDER;
    if (flags->override.kind == OVERRIDE_ORDER)
        attempt->sim->doubt = orders_doubt;
    if (flags->override.kind || flags->history_request)
        return false;
    attempt->played =
        !attempt->idle || ((attempt->may_idle || attempt->gambled) && !attempt->move->verb->meta);
    if (attempt->played && attempt->result)
        note_result(attempt);
    return attempt->played;
}

static void note_mishap(struct simulator *sim, const struct position *from, const struct move *move,
                        const char *fault)
{
    if (dict_find(&sim->mishaps, fault))
        return;

    struct found_fault *mishap = NEW(sim->arena, struct found_fault);
    *mishap = (struct found_fault){
        text_copy(sim->arena, fault),
        sim_keep(sim->arena, &(struct position){.from = from, .move = *move}, sim->start)};
    dict_put(sim->arena, &sim->mishaps, mishap->fault, mishap);
}

/* Leaves the world where the move has led, with the journal of it. */
static void play(struct attempt *attempt, const struct position *from)
{
    struct simulator *sim = attempt->sim;
    struct turn turn;

    sim->ran.count = 0;
    sim->progress.moves++;
    sim->fault = NULL;
    attempt->needs_parser = true;

    /* Only the parser keeps pronouns and the last line up to date. */
    if (attempt->move->verb && !(sim->analysis->reads & (STATE_PRONOUNS | STATE_LAST_LINE))) {
        struct turn_context *ctx = attempt->ctx = ctx_open(&sim->scratch, sim->world);
        struct parsed_command command = {move_decision(ctx, attempt->move), judge_action, attempt};

        ctx->words_asked = attempt->result ? &attempt->result->words_asked : NULL;
        turn_play_parsed(ctx, sim->options.turn, &command, &turn);
        attempt->needs_parser |= turn.fault != NULL;

        /* A player can get past that with SUPERBRIEF, which is not tried. */
        if (turn.fault && attempt->arriving)
            sim->doubt = "the description of a room is faulty";
    }
    if (!attempt->needs_parser)
        return;
    journal_rollback(sim->world, 0);
    turn_play(&sim->scratch, sim->world, sim->options.turn,
              move_words(&sim->scratch, NULL, attempt->move), &turn);
    weigh(attempt, 0);

    /* A meta command may change the state too. If it also asks to go back to another, whether that
     * change stands depends on a history that is not kept here. */
    bool leaves = turn.history_request == HISTORY_UNDO || turn.history_request == HISTORY_RESTORE ||
                  turn.history_request == HISTORY_RESTART;
    if (leaves && !attempt->idle)
        sim->doubt = "one of its commands both changes the state and asks to go back";
    attempt->played = !turn.fault && (turn.moved || (!attempt->idle && !leaves));
    attempt->idle = false;
    sim->fault = turn.fault;
    if (turn.fault)
        note_mishap(sim, from, attempt->move, turn.fault);
}

static void note_reached(struct simulator *sim, int member)
{
    const struct indexed_thing *reached = sim->analysis->members.items[member].value;

    if (bits_have(sim->reached, member))
        return;
    bits_set(sim->reached, member);
    sim->progress.rooms += reached->type == THING_ROOM;
}

/* The player may be moved into a room and out again within a turn. */
static void note_passed_through(struct simulator *sim, struct thing *place)
{
    const struct thing *room = place ? thing_room(place) : NULL;

    if (room && dict_find(&sim->analysis->members, room->id))
        note_reached(
            sim,
            ((const struct indexed_thing *)dict_get(&sim->analysis->members, room->id))->index);
}

static void take_notes(struct simulator *sim, const struct position *position)
{
    if (position->room >= 0)
        note_reached(sim, position->room);
    for (int i = 0; i < journal_mark(sim->world); i++) {
        const char *key = NULL;
        struct thing *thing = journal_subject(sim->world, i, &key);
        const struct indexed_thing *member = dict_get(&sim->analysis->members, thing->id);
        bool held = thing->parent == world_player(sim->world);
        if (!key && thing == world_player(sim->world))
            note_passed_through(sim, journal_parent_at(sim->world, thing, i));
        if (member && held)
            bits_set(sim->handled, member->index);
        if (member && (held || (state_key_kind(key) == STATE_SEEN &&
                                scope_has_seen(sim->world, world_player(sim->world), thing))))
            note_reached(sim, member->index);
    }
    if (position->score > sim->progress.score)
        sim->progress.score = position->score;
    sim->progress.positions++;
}

static struct position *read_position(struct simulator *sim, struct arena *arena)
{
    struct world *world = sim->world;
    const struct thing *room = thing_room(world_player(world));
    const struct indexed_thing *member = room ? dict_get(&sim->analysis->members, room->id) : NULL;
    const char *ending = state_ending(world);
    struct position *position = NEW(arena, struct position);

    *position = (struct position){
        .state = state_read(&sim->table, arena, world, sim->state),
        .room = member ? member->index : -1,
        .turn = world_turn(world),
        .score = number_to_int(state_score(world)),
    };
    if (ending)
        position->status = text_equal(ending, sim->options.ending) ? GAME_WON : GAME_LOST;
    EACH (snippet, &sim->ran)
        PUSH(arena, &position->snippets, *snippet);
    take_notes(sim, position);
    return position;
}

/* What play has shown to stand in the way of a proof. Even a move that comes to nothing may have
 * done so only by chance. */
static void note_doubts(struct simulator *sim)
{
    sim->rolled |= dice_uses(sim->world) > 0;
    if (sim->rolled)
        sim->doubt = "it leaves things to chance";
    else if (sim->table.met_undeclared)
        sim->doubt = "it changes state that the engine has not declared";
    else if (sim->table.kinds_met & STATE_ORDERS)
        sim->doubt = orders_doubt;
    else if (sim->table.kinds_met & STATE_ROUTINES)
        sim->doubt = CENSUS_ROUTINES_DOUBT;
}

static struct position *try_here(struct arena *arena, const struct position *from,
                                 struct attempt attempt)
{
    struct simulator *sim = attempt.sim;
    struct position *position = NULL;

    play(&attempt, from);
    if (attempt.played) {
        position = read_position(sim, arena);
        position->from = from;
        position->move = *attempt.move;
        position->idle = attempt.idle;
        position->counted = attempt.counted;
        position->detours = attempt.detours;
    }
    note_doubts(sim);
    journal_rollback(sim->world, 0);
    return position;
}

/* Time passes even if the move does nothing. */
static struct position *try_or_wait(struct simulator *sim, struct arena *arena,
                                    const struct position *from, const struct move *move)
{
    return try_here(arena, from, (struct attempt){sim, move, .may_idle = true});
}

struct position *sim_try(struct simulator *sim, struct arena *arena, const struct position *from,
                         const struct move *move)
{
    go_to(sim, from->state);

    /* It is played directly, so it must be seen that the parser would find its things. */
    struct world *world = sim->world;
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (move->slots[slot] && world_thing(world, move->slots[slot])->def->type != THING_ROOM &&
            !scope_sees(world, world_player(world), world_thing(world, move->slots[slot])))
            return NULL;
    return try_or_wait(sim, arena, from, move);
}

struct positions sim_path(struct arena *arena, const struct position *from,
                          const struct position *to)
{
    struct positions way = {0};

    for (const struct position *at = to; at && at != from; at = at->from)
        PUSH(arena, &way, NULL);
    for (int i = way.count - 1; to && i >= 0; i--, to = to->from)
        way.items[i] = (struct position *)to;
    return way;
}

static bool is_waiting(const struct move *move)
{
    return verb_is_wait(move->verb) && !move->slots[ROLE_NOUN];
}

/* Of the moves that come to the same, the first that says what it does is kept. */
static void add_once(struct simulator *sim, struct arena *arena, struct positions *positions,
                     struct key_set *places, struct position *position)
{
    int *place =
        key_set_at(&sim->scratch, places, state_hash(&sim->table, position->state, position->turn));

    if (*place && positions->count) {
        struct position **rival = &positions->items[*place - 1];
        *rival = position->detours < (*rival)->detours ? position : *rival;
        return;
    }
    PUSH(arena, positions, position);
    *place = positions->count;
}

struct positions sim_expand(struct simulator *sim, struct arena *arena, const struct position *from,
                            enum breadth breadth)
{
    struct moves moves = generator_list(sim->generator, sim_context(sim, from), breadth);
    struct positions positions = {0};
    struct key_set places = {0};
    struct variants variants = {sim->arena, &sim->scratch, &sim->wordings, &moves,
                                .singles = moves.count};
    bool open = from->status == GAME_PLAYING;
    int idler = -1;

    /* The list grows as the variants of its moves come to light. */
    for (int i = 0; i < moves.count; i++) {
        struct move move = moves.items[i];
        struct move_result result = {0};
        if (!open && !move.verb->meta)
            continue;

        struct position *position = try_here(
            arena, from,
            (struct attempt){sim, &move, .result = breadth == BREADTH_COMPLETE ? &result : NULL});
        result.list_may_go_on &= !sim->doubt;
        if (!variants_add(&variants, &move, &result))
            sim->doubt = "turns count in it, and too many things can be handled in one";
        if (move.yield)
            move.yield->tries += breadth != BREADTH_COMPLETE;
        if (position)
            add_once(sim, arena, &positions, &places, position);
        else if (!move.verb->meta &&
                 (idler < 0 || (is_waiting(&move) && !is_waiting(&moves.items[idler]))))
            idler = i;
    }
    EACH (position, &positions)
        if ((*position)->move.yield && !(*position)->detours)
            (*position)->move.yield->fruitful = true;

    /* A move that came to nothing may not even have taken a turn, so others stand behind it. */
    struct position *waited =
        idler >= 0 ? try_or_wait(sim, arena, from, &moves.items[idler]) : NULL;
    for (int i = 0; idler >= 0 && !(waited && waited->idle) && i < moves.count; i++)
        waited = try_or_wait(sim, arena, from, &moves.items[i]);
    if (waited && waited->idle)
        PUSH(arena, &positions, waited);
    return positions;
}

struct position *sim_keep(struct arena *arena, const struct position *position,
                          const struct position *kept)
{
    struct position *last = NEW(arena, struct position);
    struct position *copy = last;

    for (const struct position *at = position;; at = at->from) {
        *copy =
            (struct position){kept, at->move, .status = at->status, at->room, at->turn, at->score};
        if (!at->from || at->from == kept)
            break;

        struct position *earlier = NEW(arena, struct position);
        copy->from = earlier;
        copy = earlier;
    }
    last->state = state_copy(arena, position->state);
    return last;
}

void sim_open(struct simulator *sim, struct arena *arena, struct package *package,
              struct solver_options options)
{
    struct turn turn;

    *sim = (struct simulator){
        .arena = arena, .options = options, .luck = options.seed << 32, .began = seconds_now()};
    sim->game = game_open(rows_source(&package->built));
    sim->analysis = analysis_run(arena, package, &sim->game);
    sim->doubt = sim->analysis->doubt;
    sim->table = (struct state_table){.arena = arena, .analysis = sim->analysis};
    sim->reached = arena_alloc(arena, 1, bits_size(sim->analysis->members.count));
    sim->handled = arena_alloc(arena, 1, bits_size(sim->analysis->members.count));
    EACH (entry, &sim->analysis->members)
        sim->progress.all_rooms += ((const struct indexed_thing *)entry->value)->type == THING_ROOM;
    sim->game.watch = watch;
    sim->game.watcher = sim;

    go_to(sim, sim->state);
    sim->generator = generator_open(arena, open_stage(sim), sim->analysis);
    if (!sim->doubt)
        sim->doubt = generator_doubt(sim->generator);

    /* The seed is set before the opening's journal begins. */
    turn_begin(&sim->scratch, sim->world, options.turn, options.seed, &turn);
    if (turn.fault)
        fault_raise(FAULT_STORY, "the story's opening is faulty: %s", turn.fault);

    state_journal_seed(sim->world);
    sim->start = read_position(sim, arena);
    note_doubts(sim);
    journal_rollback(sim->world, 0);
}

void sim_close(struct simulator *sim)
{
    arena_free(&sim->scratch);
    game_close(&sim->game);
}
