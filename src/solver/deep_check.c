/* The deep check: every kind of search in turn, and then a list of what they met and missed. */
#include "solver/deep_check.h"

#include "solver/dead_ends.h"
#include "solver/heuristic_search.h"
#include "solver/solve.h"
#include "solver/walkthrough.h"

/* The share of the time by which each part is over. */
static const double end_of_solving = 0.5, end_of_covering = 0.7, end_of_dead_ends = 0.88,
                    end_of_walks = 0.97;

/* A hunt from a suspect state is given this many times as long as the first win took. */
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
    return !bits_have(sim->reached, entity->index) && entity->index != novelty_player(sim);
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

static void cover(struct simulator *sim, struct exhaustive_search *exhaustive)
{
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, WIDE_OFTEN);

    exhaustive_run(exhaustive, solve_is_provable(sim) ? end_of_covering - least_slice
                                                      : sim_time_used(sim) + least_slice);
    while (exhaustive->explored < exhaustive->states.count && !has_reached_all(sim) &&
           heuristic_run(&heuristic, end_of_covering))
        continue;
}

/* The search tries some wordings that cannot be typed, so a finding is proved only if its commands,
 * played through the parser, lead to the same fault or the same state. */
static void add_with_commands(struct simulator *sim, struct deep_check *check,
                              struct deep_finding finding, const struct position *position)
{
    struct walkthrough walkthrough = walkthrough_write(sim, position);

    finding.commands = walkthrough.commands;
    finding.proved = finding.proved && (finding.kind == FINDING_FAULT
                                            ? text_equal(walkthrough.fault, finding.subject)
                                            : sim_same_state(sim, walkthrough.end, position));
    PUSH(sim->arena, &check->findings, finding);
}

static void add_dead_ends(struct simulator *sim, struct deep_check *check, struct positions ends,
                          bool proved)
{
    for (int i = 0; i < ends.count && i < MOST_DEAD_ENDS; i++)
        add_with_commands(sim, check,
                          (struct deep_finding){.kind = FINDING_DEAD_END, .proved = proved},
                          ends.items[i]);
}

void deep_check_dead_ends(struct deep_check *check, struct exhaustive_search *exhaustive)
{
    add_dead_ends(exhaustive->sim, check, dead_ends_exhaustive(exhaustive),
                  !exhaustive->sim->why_unprovable);
}

/* Writing a way down plays it, which may meet more faults. */
static void add_faults(struct simulator *sim, struct deep_check *check)
{
    for (int i = 0; i < sim->faults.count; i++) {
        const struct found_fault *found = sim->faults.items[i].value;
        add_with_commands(
            sim, check,
            (struct deep_finding){.kind = FINDING_FAULT, .proved = true, .subject = found->fault},
            found->position);
    }
}

void deep_check_unreached(struct deep_check *check, const struct exhaustive_search *exhaustive)
{
    struct simulator *sim = exhaustive->sim;
    bool complete = exhaustive_is_complete(exhaustive);

    EACH (entry, &sim->analysis->entities) {
        const struct entity *entity = entry->value;
        enum finding_kind kind = entity->type == THING_ROOM ? FINDING_ROOM : FINDING_THING;
        if (is_unreached(sim, entity))
            PUSH(sim->arena, &check->findings,
                 (struct deep_finding){.kind = kind, .proved = complete, .subject = entity->id});
    }
    EACH (each, &sim->analysis->rules) {
        const struct tracked_rule *rule = *each;
        bool proved = complete && (rule->node || generator_fits_every_frame(sim->generator));
        if (!rule->fired)
            PUSH(sim->arena, &check->findings,
                 (struct deep_finding){rule->node ? FINDING_LINE : FINDING_FRAME, proved,
                                       rule->node, rule->file, .line = rule->line});
    }
}

struct deep_check solver_deep_check(struct arena *arena, struct package *package,
                                    struct solver_options options)
{
    struct simulator sim;
    const struct position *win = NULL;

    sim_open(&sim, arena, package, options);

    struct exhaustive_search exhaustive = exhaustive_begin(&sim, sim.start, true);
    struct deep_check check = {.solution = solve_with(&sim, &exhaustive, end_of_solving, &win)};
    double slice = least_slice + slice_factor * check.solution.time_used;
    cover(&sim, &exhaustive);
    deep_check_dead_ends(&check, &exhaustive);
    if (win && !check.findings.count && !exhaustive_is_complete(&exhaustive))
        add_dead_ends(&sim, &check, dead_ends_suspected(&sim, win, slice, end_of_dead_ends), false);
    walk_at_random(&sim, win);
    add_faults(&sim, &check);
    deep_check_unreached(&check, &exhaustive);
    exhaustive_end(&exhaustive);
    sim_close(&sim);
    return check;
}
