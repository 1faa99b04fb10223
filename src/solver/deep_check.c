/* The deep check: every kind of search in turn, and then a list of what they met and missed. */
#include "solver/deep_check.h"

#include "solver/dead_ends.h"
#include "solver/heuristic_search.h"
#include "solver/solve.h"
#include "solver/walkthrough.h"

/* The share of the time by which each part is over. */
static const double seeking = 0.5, covering = 0.7, suspecting = 0.88, rambling = 0.97;

/* A hunt from a suspect state is given this many times as long as the first win took. */
static const double benefit_of_doubt = 3, least_slice = 0.02;

enum { RAMBLES = 6, STOPS_A_RAMBLE = 5, MOST_DEAD_ENDS = 20 };

/* Walks at random from points on the way to the win, trying every verb on everything as it goes. */
static void ramble(struct simulator *sim, const struct position *win)
{
    struct arena arena = {0};

    for (int i = 0; i < RAMBLES && sim_time_used(sim) < rambling; i++) {
        const struct position *end = win ? walkthrough_retrace(sim, &arena, win) : NULL;
        struct positions way = sim_path(&arena, sim->start, end);
        const struct position *at =
            i && way.count ? way.items[sim_random(sim, way.count)]->from : sim->start;

        for (int stop = 0;
             stop < STOPS_A_RAMBLE && at->status == GAME_PLAYING && sim_time_used(sim) < rambling;
             stop++) {
            struct positions next = sim_expand(sim, &arena, at, BREADTH_RECKLESS);
            at = next.count ? next.items[sim_random(sim, next.count)] : at;
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static bool is_unreached(const struct simulator *sim, const struct indexed_thing *member)
{
    return !bits_have(sim->reached, member->index) && member->index != novelty_player(sim);
}

static bool has_met_all(const struct simulator *sim)
{
    EACH (entry, &sim->analysis->members)
        if (is_unreached(sim, entry->value))
            return false;
    EACH (passage, &sim->analysis->passages)
        if (!(*passage)->fired)
            return false;
    return true;
}

static void cover(struct simulator *sim, struct exhaustive_search *exhaustive)
{
    struct heuristic_search heuristic = heuristic_begin(sim, sim->start, HUNT_CURIOUS);

    exhaustive_run(exhaustive, verdict_is_provable(sim) ? covering - least_slice
                                                        : sim_time_used(sim) + least_slice);
    while (exhaustive->explored < exhaustive->states.count && !has_met_all(sim) &&
           heuristic_run(&heuristic, covering))
        continue;
}

/* The search tries some wordings that cannot be typed, so a finding is proved only if its commands,
 * played through the parser, lead to the same fault or the same state. */
static void add_way(struct simulator *sim, struct deep_check *audit, struct deep_finding finding,
                    const struct position *position)
{
    struct walkthrough answer = walkthrough_write(sim, position);

    finding.commands = answer.commands;
    finding.proved = finding.proved && (finding.kind == FINDING_FAULT
                                            ? text_equal(answer.fault, finding.subject)
                                            : walkthrough_states_agree(sim, answer.end, position));
    PUSH(sim->arena, &audit->findings, finding);
}

static void add_dead_ends(struct simulator *sim, struct deep_check *audit, struct positions ends,
                          bool proved)
{
    for (int i = 0; i < ends.count && i < MOST_DEAD_ENDS; i++)
        add_way(sim, audit, (struct deep_finding){.kind = FINDING_DEAD_END, .proved = proved},
                ends.items[i]);
}

void audit_add_dead_ends(struct deep_check *audit, struct exhaustive_search *exhaustive)
{
    add_dead_ends(exhaustive->sim, audit, dead_ends_surveyed(exhaustive), !exhaustive->sim->doubt);
}

/* Writing a way down plays it, which may meet more faults. */
static void add_faults(struct simulator *sim, struct deep_check *audit)
{
    for (int i = 0; i < sim->mishaps.count; i++) {
        const struct found_fault *mishap = sim->mishaps.items[i].value;
        add_way(
            sim, audit,
            (struct deep_finding){.kind = FINDING_FAULT, .proved = true, .subject = mishap->fault},
            mishap->position);
    }
}

void audit_add_unmet(struct deep_check *audit, const struct exhaustive_search *exhaustive)
{
    struct simulator *sim = exhaustive->sim;
    bool complete = exhaustive_is_complete(exhaustive);

    EACH (entry, &sim->analysis->members) {
        const struct indexed_thing *member = entry->value;
        enum finding_kind kind = member->type == THING_ROOM ? FINDING_ROOM : FINDING_THING;
        if (is_unreached(sim, member))
            PUSH(sim->arena, &audit->findings,
                 (struct deep_finding){.kind = kind, .proved = complete, .subject = member->id});
    }
    EACH (each, &sim->analysis->passages) {
        const struct rule_site *passage = *each;
        bool proved = complete && (passage->node || generator_fits_every_frame(sim->generator));
        if (!passage->fired)
            PUSH(sim->arena, &audit->findings,
                 (struct deep_finding){passage->node ? FINDING_LINE : FINDING_FRAME, proved,
                                       passage->node, passage->file, .line = passage->line});
    }
}

struct deep_check solver_deep_check(struct arena *arena, struct package *package,
                                    struct solver_options options)
{
    struct simulator sim;
    const struct position *win = NULL;

    sim_open(&sim, arena, package, options);

    struct exhaustive_search exhaustive = exhaustive_begin(&sim, sim.start, true);
    struct deep_check audit = {.solution = verdict_seek(&sim, &exhaustive, seeking, &win)};
    double slice = least_slice + benefit_of_doubt * audit.solution.time_used;
    cover(&sim, &exhaustive);
    audit_add_dead_ends(&audit, &exhaustive);
    if (win && !audit.findings.count && !exhaustive_is_complete(&exhaustive))
        add_dead_ends(&sim, &audit, dead_ends_suspected(&sim, win, slice, suspecting), false);
    ramble(&sim, win);
    add_faults(&sim, &audit);
    audit_add_unmet(&audit, &exhaustive);
    exhaustive_end(&exhaustive);
    sim_close(&sim);
    return audit;
}
