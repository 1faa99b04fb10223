/* `check --deep`: runs these steps in turn, and then lists what none of them reached.
 *
 * 1. Solve the story.
 * 2. Cover it: go on searching, to reach every entity and fire every rule.
 * 3. Look for dead ends.
 * 4. Walk at random, to set off faulty code. */
#include "solver/deep_check.h"

#include "solver/dead_ends.h"
#include "solver/heuristic_search.h"
#include "solver/walkthrough.h"

/* The share of the time by which each of those steps must end. */
static const double end_of_solving = 0.5, end_of_covering = 0.7, end_of_dead_ends = 0.88,
                    end_of_walks = 0.97;

/* The search from a suspected dead end gets least_slice of the time, plus slice_factor times as
 * long as the first win took. */
static const double slice_factor = 3, least_slice = 0.02;

enum { WALKS = 6, STEPS_A_WALK = 5, MOST_DEAD_ENDS = 20 };

/* Walks at random from points on the way to the win, trying every verb on everything as it goes. */
static void walk_at_random(struct simulator *sim, const struct position *win)
{
    struct arena arena = {0};

    for (int i = 0; i < WALKS && sim_time_used(sim) < end_of_walks; i++) {
        const struct position *end = win ? walkthrough_retrace(sim, &arena, win) : NULL;
        struct positions path = sim_path(&arena, sim->start, end);
        const struct position *at =
            i && path.count ? path.items[sim_random(sim, path.count)]->from : sim->start;

        for (int step = 0;
             step < STEPS_A_WALK && at->status == GAME_PLAYING && sim_time_used(sim) < end_of_walks;
             step++) {
            struct positions next = sim_expand(sim, &arena, at, BREADTH_EVERYTHING);
            at = next.count ? next.items[sim_random(sim, next.count)] : at;
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static bool is_unreached(const struct simulator *sim, const struct entity *entity)
{
    return !entity->abstract && !bits_have(sim->reached, entity->index) &&
           entity->index != sim->analysis->player;
}

static bool has_reached_all(const struct simulator *sim)
{
    EACH (entry, &sim->analysis->entities)
        if (is_unreached(sim, entry->value))
            return false;
    EACH (rule, &sim->analysis->rules)
        if (!(*rule)->fired)
            return false;
    return true;
}

static void cover(struct solver *solver)
{
    struct simulator *sim = &solver->sim;
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, WIDE_OFTEN);
    bool provable =
        !sim->why_unprovable && sim->analysis->entities.count <= MOST_ENTITIES_FOR_PROOF;

    exhaustive_run(&solver->exhaustive,
                   provable ? end_of_covering - least_slice : sim_time_used(sim) + least_slice);
    while (!exhaustive_is_done(&solver->exhaustive) && !has_reached_all(sim) &&
           heuristic_run(&heuristic, end_of_covering))
        continue;
}

/* Adds a finding of faulty code or, if `fault` is null, of a dead end, with the commands that lead
 * to it. The search tries some wordings that cannot be typed, so the finding is proved only if
 * those commands, played through the parser, lead to the same fault or the same state. */
static void add_with_commands(struct solver *solver, const struct position *position,
                              const char *fault, bool provable)
{
    struct walkthrough replay = walkthrough_write(&solver->sim, position);
    bool same = fault ? text_equal(replay.fault, fault)
                      : sim_same_state(&solver->sim, replay.end, position);

    PUSH(solver->sim.arena, &solver->findings,
         (struct deep_finding){fault ? FINDING_FAULT : FINDING_DEAD_END, provable && same, fault,
                               .commands = replay.commands});
}

static void add_dead_ends(struct solver *solver, struct positions ends, bool provable)
{
    for (int i = 0; i < ends.count && i < MOST_DEAD_ENDS; i++)
        add_with_commands(solver, ends.items[i], NULL, provable);
}

void deep_check_dead_ends(struct solver *solver)
{
    add_dead_ends(solver, dead_ends_exhaustive(&solver->exhaustive), !solver->sim.why_unprovable);
}

void deep_check_unreached(struct solver *solver)
{
    struct simulator *sim = &solver->sim;
    bool complete = exhaustive_is_complete(&solver->exhaustive);

    EACH (entry, &sim->analysis->entities) {
        const struct entity *entity = entry->value;
        enum finding_kind kind = entity->type == THING_ROOM ? FINDING_ROOM : FINDING_THING;
        if (is_unreached(sim, entity))
            PUSH(sim->arena, &solver->findings,
                 (struct deep_finding){kind, complete, .subject = entity->id});
    }
    EACH (each, &sim->analysis->rules) {
        const struct tracked_rule *rule = *each;
        bool proved = complete && (rule->node || generator_fits_every_frame(sim->generator));
        if (!rule->fired)
            PUSH(sim->arena, &solver->findings,
                 (struct deep_finding){rule->node ? FINDING_LINE : FINDING_FRAME, proved,
                                       rule->node, rule->file, .line = rule->line});
    }
}

struct deep_check solver_deep_check(struct arena *arena, struct package *package,
                                    struct solver_options options)
{
    struct solver solver;
    struct simulator *sim = &solver.sim;

    solver_open(&solver, arena, package, options, true);
    solver_seek_win(&solver, end_of_solving);
    cover(&solver);
    deep_check_dead_ends(&solver);
    if (solver.win && !solver.findings.count && !exhaustive_is_complete(&solver.exhaustive)) {
        double slice = least_slice + slice_factor * solver.solution.time_used;
        add_dead_ends(&solver, dead_ends_suspected(sim, solver.win, slice, end_of_dead_ends),
                      false);
    }
    walk_at_random(sim, solver.win);

    /* Writing the commands plays them, which may add to the faults, so EACH will not do. */
    for (int i = 0; i < sim->faults.count; i++)
        add_with_commands(&solver, sim->faults.items[i].value, sim->faults.items[i].key, true);
    deep_check_unreached(&solver);
    solver_close(&solver);
    return (struct deep_check){solver.solution, solver.findings};
}
