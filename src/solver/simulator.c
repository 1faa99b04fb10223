#include "solver/simulator.h"

#include <time.h>

#include "engine/action/perform.h"
#include "engine/turn/run_line.h"
#include "engine/world/dice.h"
#include "engine/world/journal.h"
#include "engine/world/scope.h"

/* A world leaves litter in its arena, so it is made anew when that has grown this large. */
enum { SCRATCH_BYTES = 4 << 20 };
enum { SECONDS_BETWEEN_NEWS = 2 };

static const char orders_doubt[] = "its characters take orders";

struct trial {
    struct bench *bench;
    const struct move *move;
    bool may_idle; /* time should pass even if the move does nothing */
    bool played, idle, counted, gambled, needs_parser;
    int detours;
    bool arriving; /* the move has led to a place that has yet to be described */
    struct stage *stage;
    struct move_result *result; /* if set, it is filled in for the making of variants */
};

static double seconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double bench_time_used(struct bench *bench)
{
    double spent = seconds_now() - bench->began;

    bench->progress.seconds = (int)spent;
    if (bench->options.tell && spent >= bench->last_told + SECONDS_BETWEEN_NEWS) {
        bench->last_told = spent;
        bench->options.tell(&bench->progress);
    }
    if (bench->options.moves)
        return (double)bench->progress.moves / (double)bench->options.moves;
    return spent / bench->options.seconds;
}

int bench_luck(struct bench *bench, int sides)
{
    return (int)(tally_mix(tally_mix(++bench->luck, 0), 0) % (uint64_t)sides);
}

/* A code's tag is its snippet's index plus one, or -1 if it is no snippet. */
static void watch(void *watcher, struct code *code)
{
    struct bench *bench = watcher;

    if (!code->tag) {
        const struct snippet *snippet =
            map_get(&bench->census->snippets,
                    census_key(&bench->scratch, code->file, code->line, code->text));
        code->tag = snippet ? snippet->index + 1 : -1;
        if (snippet)
            snippet->passage->fired = true;
    }
    if (code->tag > 0)
        PUSH(bench->arena, &bench->ran, code->tag - 1);
}

static void go_to(struct bench *bench, struct state state)
{
    if (!bench->world || bench->scratch.held > SCRATCH_BYTES) {
        arena_reset(&bench->scratch);
        bench->world = world_open(&bench->scratch, &bench->game, (struct delta_source){0});
        bench->state.count = 0;
    }
    almanac_revive(&bench->almanac, bench->world, bench->state, state);
    bench->held.count = 0;
    for (int i = 0; i < state.count; i++)
        PUSH(bench->arena, &bench->held, state.facts[i]);
    bench->state = (struct state){bench->held.items, state.count};
}

static struct stage *open_stage(struct bench *bench)
{
    struct stage *stage = stage_open(&bench->scratch, bench->world);

    stage->rigged = bench->options.turn.rigged;
    stage->roll = bench->options.turn.roll;
    return stage;
}

struct stage *bench_stage(struct bench *bench, const struct position *position)
{
    go_to(bench, position->state);
    return open_stage(bench);
}

/* What has been done since a mark in the journal. */
static void weigh(struct trial *trial, int since)
{
    struct bench *bench = trial->bench;

    trial->idle = true;
    for (int i = since; i < journal_mark(bench->world); i++) {
        int number = almanac_cell(&bench->almanac, bench->world, i);
        const struct cell *cell = &bench->almanac.cells.items[number];
        trial->idle &= cell->bearing == BEARING_NONE;
        trial->gambled |= cell->kind == STATE_DICE;
        trial->counted |= cell->bearing == BEARING_FULL && cell->initial.type == VALUE_NUMBER;
    }
}

/* Feelings are moved only as time passes, but an action that will move them is not idle. */
static void weigh_events(struct trial *trial, int first)
{
    const struct stage *stage = trial->stage;

    for (int i = first; i < stage->events.count; i++) {
        const struct event *event = &stage->events.items[i];
        trial->detours += event->action.verb != trial->move->verb || !event->done;
        if (event->done && map_find(&trial->bench->census->felt_verbs, event->action.verb->name))
            trial->idle = false;
    }
}

/* Between two commands more happens than between two things of a list. This says whether any of
 * that can matter, or whether the second command could not be given at all. */
static bool lists_matter(const struct trial *trial)
{
    const struct bench *bench = trial->bench;
    struct world *world = bench->world;
    struct thing *second = world_thing_in(world, value_thing(trial->move->slots[ROLE_SECOND]));

    return bench->census->timed || bench->census->felt_verbs.count ||
           bench->census->reads & STATE_SEEN || bench->almanac.kinds_met & STATE_TIMERS ||
           trial->arriving || (second && !scope_sees(world, world_player(world), second));
}

/* Does the action to each thing of the move's list, as the engine does, and weighs the last. */
static void perform_each(struct trial *trial)
{
    struct stage *stage = trial->stage;
    struct action action = move_action(stage, trial->move);
    struct strings more = trial->move->more_nouns
                              ? text_split(stage->arena, trial->move->more_nouns, " ")
                              : (struct strings){0};
    int mark = journal_mark(stage->world);
    int events = 0;

    perform(stage, action);
    EACH (id, &more) {
        mark = journal_mark(stage->world);
        events = stage->events.count;
        action.slots[ROLE_NOUN] = value_thing(*id);
        if (!stage->notes.detour.kind && !stage_ending(stage) &&
            scope_sees(stage->world, world_player(stage->world), world_thing(stage->world, *id)))
            perform(stage, action);
    }
    weigh(trial, mark);
    weigh_events(trial, events);
}

/* What a proof must know of a move before time passes. A new place is described here, a little
 * sooner than otherwise, so that a fault in its description can be told from any other. */
static void note_result(struct trial *trial)
{
    struct stage *stage = trial->stage;
    struct almanac *almanac = &trial->bench->almanac;
    struct outlook now = stage_outlook(stage);

    trial->arriving = now.place != stage->notes.shown.place || now.lit != stage->notes.shown.lit;
    if (!trial->idle && move_line_takes_lists(trial->move->line) && lists_matter(trial)) {
        struct state state = almanac_read(almanac, stage->arena, stage->world, trial->bench->state);
        trial->result->list_may_go_on = true;
        trial->result->essence = almanac_essence(almanac, state, world_turn(stage->world));
    }
    line_show_changes(stage);
    trial->arriving = false;
}

/* As the engine plays a line, but with the parsing and the wording left out. */
static void play_directly(void *context)
{
    struct trial *trial = context;
    struct bench *bench = trial->bench;
    struct stage *stage = trial->stage;
    const struct verb *verb = trial->move->verb;

    stage->notes.shown = stage_outlook(stage);
    stage->words_asked = trial->result ? &trial->result->words_asked : NULL;
    if (!verb->meta)
        world_next_turn(stage->world);
    perform_each(trial);
    trial->needs_parser = (stage->notes.wish && !trial->idle) ||
                          stage->notes.detour.kind == DETOUR_REWORD ||
                          stage->notes.detour.kind == DETOUR_ORDER;
    if (stage->notes.detour.kind == DETOUR_ORDER)
        bench->doubt = orders_doubt;
    if (stage->notes.detour.kind || stage->notes.wish)
        return;
    trial->played = !trial->idle || ((trial->may_idle || trial->gambled) && !verb->meta);
    if (!trial->played)
        return;
    if (trial->result)
        note_result(trial);
    if (verb->meta) {
        line_show_changes(stage);
        scope_notice(stage->arena, stage->world, world_player(stage->world));
    } else {
        line_pass_time(stage);
    }
}

static void note_mishap(struct bench *bench, const struct position *from, const struct move *move,
                        const char *fault)
{
    if (map_find(&bench->mishaps, fault))
        return;

    struct mishap *mishap = NEW(bench->arena, struct mishap);
    *mishap = (struct mishap){
        text_copy(bench->arena, fault),
        bench_keep(bench->arena, &(struct position){.from = from, .move = *move}, bench->start)};
    map_put(bench->arena, &bench->mishaps, mishap->fault, mishap);
}

/* Leaves the world where the move has led, with the journal of it. */
static void play(struct trial *trial, const struct position *from)
{
    struct bench *bench = trial->bench;
    struct fault fault;
    struct turn turn;

    bench->ran.count = 0;
    bench->progress.moves++;
    bench->fault = NULL;
    trial->needs_parser = true;

    /* Only the parser keeps pronouns and the last line up to date. */
    if (trial->move->verb && !(bench->census->reads & (STATE_PRONOUNS | STATE_LAST_LINE))) {
        trial->stage = open_stage(bench);
        if (!fault_catch(play_directly, trial, &fault)) {
            if (fault.kind != FAULT_STORY)
                fault_pass_on(&fault);
            trial->needs_parser = true;

            /* A player can get past that with SUPERBRIEF, which is not tried. */
            if (trial->arriving)
                bench->doubt = "the description of a room is faulty";
        }
    }
    if (!trial->needs_parser)
        return;
    journal_rollback(bench->world, 0);
    turn_play(&bench->scratch, bench->world, bench->options.turn,
              move_words(&bench->scratch, NULL, trial->move), &turn);
    weigh(trial, 0);

    /* A meta command may change the state too. If it also asks to go back to another, whether that
     * change stands depends on a history that is not kept here. */
    bool leaves = turn.wish == WISH_UNDO || turn.wish == WISH_RESTORE || turn.wish == WISH_RESTART;
    if (leaves && !trial->idle)
        bench->doubt = "one of its commands both changes the state and asks to go back";
    trial->played = !turn.fault && (turn.moved || (!trial->idle && !leaves));
    trial->idle = false;
    bench->fault = turn.fault;
    if (turn.fault)
        note_mishap(bench, from, trial->move, turn.fault);
}

static void note_reached(struct bench *bench, int member)
{
    const struct member *reached = bench->census->members.items[member].value;

    if (bits_have(bench->reached, member))
        return;
    bits_set(bench->reached, member);
    bench->progress.rooms += reached->sort == SORT_ROOM;
}

/* The player may be moved into a room and out again within a turn. */
static void note_passed_through(struct bench *bench, struct thing *place)
{
    const struct thing *room = place ? thing_room(place) : NULL;

    if (room && map_find(&bench->census->members, room->id))
        note_reached(bench,
                     ((const struct member *)map_get(&bench->census->members, room->id))->index);
}

static void take_notes(struct bench *bench, const struct position *position)
{
    if (position->room >= 0)
        note_reached(bench, position->room);
    for (int i = 0; i < journal_mark(bench->world); i++) {
        const char *key = NULL;
        struct thing *thing = journal_subject(bench->world, i, &key);
        const struct member *member = map_get(&bench->census->members, thing->id);
        bool held = thing->parent == world_player(bench->world);
        if (!key && thing == world_player(bench->world))
            note_passed_through(bench, journal_parent_at(bench->world, thing, i));
        if (member && held)
            bits_set(bench->handled, member->index);
        if (member && (held || (text_equal(key, KEY_SEEN) &&
                                scope_has_seen(bench->world, world_player(bench->world), thing))))
            note_reached(bench, member->index);
    }
    if (position->score > bench->progress.score)
        bench->progress.score = position->score;
    bench->progress.positions++;
}

static struct position *read_position(struct bench *bench, struct arena *arena)
{
    struct world *world = bench->world;
    const struct thing *room = thing_room(world_player(world));
    const struct member *member = room ? map_get(&bench->census->members, room->id) : NULL;
    const char *ending = thing_text(world, world_memory(world), KEY_ENDED);
    struct position *position = NEW(arena, struct position);

    *position = (struct position){
        .state = almanac_read(&bench->almanac, arena, world, bench->state),
        .room = member ? member->index : -1,
        .turn = world_turn(world),
        .score = thing_whole(world, world_memory(world), KEY_SCORE),
    };
    if (ending)
        position->standing =
            text_equal(ending, bench->options.ending) ? STANDING_WON : STANDING_OVER;
    EACH (snippet, &bench->ran)
        PUSH(arena, &position->snippets, *snippet);
    take_notes(bench, position);
    return position;
}

/* What play has shown to stand in the way of a proof. Even a move that comes to nothing may have
 * done so only by chance. */
static void note_doubts(struct bench *bench)
{
    bench->rolled |= dice_uses(bench->world) > 0;
    if (bench->rolled)
        bench->doubt = "it leaves things to chance";
    else if (bench->almanac.met_undeclared)
        bench->doubt = "it changes state that the engine has not declared";
    else if (bench->almanac.kinds_met & STATE_ORDERS)
        bench->doubt = orders_doubt;
    else if (bench->almanac.kinds_met & STATE_ROUTINES)
        bench->doubt = CENSUS_ROUTINES_DOUBT;
}

static struct position *try_here(struct arena *arena, const struct position *from,
                                 struct trial trial)
{
    struct bench *bench = trial.bench;
    struct position *position = NULL;

    play(&trial, from);
    if (trial.played) {
        position = read_position(bench, arena);
        position->from = from;
        position->move = *trial.move;
        position->idle = trial.idle;
        position->counted = trial.counted;
        position->detours = trial.detours;
    }
    note_doubts(bench);
    journal_rollback(bench->world, 0);
    return position;
}

/* Time passes even if the move does nothing. */
static struct position *try_or_wait(struct bench *bench, struct arena *arena,
                                    const struct position *from, const struct move *move)
{
    return try_here(arena, from, (struct trial){bench, move, .may_idle = true});
}

struct position *bench_try(struct bench *bench, struct arena *arena, const struct position *from,
                           const struct move *move)
{
    go_to(bench, from->state);

    /* It is played directly, so it must be seen that the parser would find its things. */
    struct world *world = bench->world;
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (move->slots[slot] && world_thing(world, move->slots[slot])->mould->sort != SORT_ROOM &&
            !scope_sees(world, world_player(world), world_thing(world, move->slots[slot])))
            return NULL;
    return try_or_wait(bench, arena, from, move);
}

struct positions bench_way(struct arena *arena, const struct position *from,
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
    return text_equal(move->verb->name, "wait") && !move->slots[ROLE_NOUN];
}

/* Of the moves that come to the same, the first that says what it does is kept. */
static void add_once(struct bench *bench, struct arena *arena, struct positions *positions,
                     struct tally_table *places, struct position *position)
{
    int *place = tally_at(&bench->scratch, places,
                          almanac_essence(&bench->almanac, position->state, position->turn));

    if (*place && positions->count) {
        struct position **rival = &positions->items[*place - 1];
        *rival = position->detours < (*rival)->detours ? position : *rival;
        return;
    }
    PUSH(arena, positions, position);
    *place = positions->count;
}

struct positions bench_branch(struct bench *bench, struct arena *arena, const struct position *from,
                              enum breadth breadth)
{
    struct moves moves = repertoire_list(bench->repertoire, bench_stage(bench, from), breadth);
    struct positions positions = {0};
    struct tally_table places = {0};
    struct variants variants = {bench->arena, &bench->scratch, &bench->wordings, &moves,
                                .singles = moves.count};
    bool open = from->standing == STANDING_OPEN;
    int idler = -1;

    /* The list grows as the variants of its moves come to light. */
    for (int i = 0; i < moves.count; i++) {
        struct move move = moves.items[i];
        struct move_result result = {0};
        if (!open && !move.verb->meta)
            continue;

        struct position *position = try_here(
            arena, from,
            (struct trial){bench, &move, .result = breadth == BREADTH_COMPLETE ? &result : NULL});
        result.list_may_go_on &= !bench->doubt;
        if (!variants_add(&variants, &move, &result))
            bench->doubt = "turns count in it, and too many things can be handled in one";
        if (move.yield)
            move.yield->tries += breadth != BREADTH_COMPLETE;
        if (position)
            add_once(bench, arena, &positions, &places, position);
        else if (!move.verb->meta &&
                 (idler < 0 || (is_waiting(&move) && !is_waiting(&moves.items[idler]))))
            idler = i;
    }
    EACH (position, &positions)
        if ((*position)->move.yield && !(*position)->detours)
            (*position)->move.yield->fruitful = true;

    /* A move that came to nothing may not even have taken a turn, so others stand behind it. */
    struct position *waited =
        idler >= 0 ? try_or_wait(bench, arena, from, &moves.items[idler]) : NULL;
    for (int i = 0; idler >= 0 && !(waited && waited->idle) && i < moves.count; i++)
        waited = try_or_wait(bench, arena, from, &moves.items[i]);
    if (waited && waited->idle)
        PUSH(arena, &positions, waited);
    return positions;
}

struct position *bench_keep(struct arena *arena, const struct position *position,
                            const struct position *kept)
{
    struct position *last = NEW(arena, struct position);
    struct position *copy = last;

    for (const struct position *at = position;; at = at->from) {
        *copy = (struct position){kept,     at->move, .standing = at->standing,
                                  at->room, at->turn, at->score};
        if (!at->from || at->from == kept)
            break;

        struct position *earlier = NEW(arena, struct position);
        copy->from = earlier;
        copy = earlier;
    }
    last->state = state_copy(arena, position->state);
    return last;
}

void bench_open(struct bench *bench, struct arena *arena, struct package *package,
                struct solver_options options)
{
    struct turn turn;

    *bench = (struct bench){
        .arena = arena, .options = options, .luck = options.seed << 32, .began = seconds_now()};
    bench->game = game_open(rows_source(&package->built));
    bench->census = census_take(arena, package, &bench->game);
    bench->doubt = bench->census->doubt;
    bench->almanac = (struct almanac){.arena = arena, .census = bench->census};
    bench->reached = arena_alloc(arena, 1, bits_size(bench->census->members.count));
    bench->handled = arena_alloc(arena, 1, bits_size(bench->census->members.count));
    EACH (entry, &bench->census->members)
        bench->progress.all_rooms += ((const struct member *)entry->value)->sort == SORT_ROOM;
    bench->game.watch = watch;
    bench->game.watcher = bench;

    go_to(bench, bench->state);
    bench->repertoire = repertoire_open(arena, open_stage(bench), bench->census);
    if (!bench->doubt)
        bench->doubt = repertoire_doubt(bench->repertoire);

    /* The seed is set before the opening's journal begins. */
    turn_begin(&bench->scratch, bench->world, options.turn, options.seed, &turn);
    if (turn.fault)
        fault_raise(FAULT_STORY, "the story's opening is faulty: %s", turn.fault);

    struct thing *story = world_story(bench->world);
    struct value seed = thing_get(bench->world, story, KEY_SEED);
    journal_revive(bench->world, story, KEY_SEED, NOTHING);
    thing_set(bench->world, story, KEY_SEED, seed);
    bench->start = read_position(bench, arena);
    note_doubts(bench);
    journal_rollback(bench->world, 0);
}

void bench_close(struct bench *bench)
{
    arena_free(&bench->scratch);
    game_close(&bench->game);
}
