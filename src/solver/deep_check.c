/* The deep check: every kind of search in turn, and then a list of what they met and missed. */
#include "solver/deep_check.h"

#include "solver/walkthrough.h"
#include "solver/dead_ends.h"
#include "solver/heuristic_search.h"
#include "solver/solve.h"

/* The share of the time by which each part is over. */
static const double seeking = 0.5, covering = 0.7, suspecting = 0.88, rambling = 0.97;

/* A hunt from a suspect state is given this many times as long as the first win took. */
static const double benefit_of_doubt = 3, least_slice = 0.02;

enum { RAMBLES = 6, STOPS_A_RAMBLE = 5, MOST_DEAD_ENDS = 20 };

/* Walks at random from points on the way to the win, trying every verb on everything as it goes. */
static void ramble(struct bench *bench, const struct position *win)
{
    struct arena arena = {0};

    for (int i = 0; i < RAMBLES && bench_time_used(bench) < rambling; i++) {
        const struct position *end = win ? answer_retrace(bench, &arena, win) : NULL;
        struct positions way = bench_way(&arena, bench->start, end);
        const struct position *at =
            i && way.count ? way.items[bench_luck(bench, way.count)]->from : bench->start;

        for (int stop = 0; stop < STOPS_A_RAMBLE && at->standing == STANDING_OPEN &&
                           bench_time_used(bench) < rambling;
             stop++) {
            struct positions next = bench_branch(bench, &arena, at, BREADTH_RECKLESS);
            at = next.count ? next.items[bench_luck(bench, next.count)] : at;
        }
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static bool is_unreached(const struct bench *bench, const struct member *member)
{
    return !bits_have(bench->reached, member->index) && member->index != novelty_player(bench);
}

static bool has_met_all(const struct bench *bench)
{
    EACH (entry, &bench->census->members)
        if (is_unreached(bench, entry->value))
            return false;
    EACH (passage, &bench->census->passages)
        if (!(*passage)->fired)
            return false;
    return true;
}

static void cover(struct bench *bench, struct survey *survey)
{
    struct hunt hunt = hunt_begin(bench, bench->start, HUNT_CURIOUS);

    survey_on(survey, verdict_is_provable(bench) ? covering - least_slice
                                                 : bench_time_used(bench) + least_slice);
    while (survey->explored < survey->states.count && !has_met_all(bench) &&
           hunt_on(&hunt, covering))
        continue;
}

/* The search tries some wordings that cannot be typed, so a finding is proved only if its commands,
 * played through the parser, lead to the same fault or the same state. */
static void add_way(struct bench *bench, struct audit *audit, struct finding finding,
                    const struct position *position)
{
    struct answer answer = answer_write(bench, position);

    finding.commands = answer.commands;
    finding.proved = finding.proved && (finding.kind == FINDING_FAULT
                                            ? text_equal(answer.fault, finding.subject)
                                            : answer_states_agree(bench, answer.end, position));
    PUSH(bench->arena, &audit->findings, finding);
}

static void add_dead_ends(struct bench *bench, struct audit *audit, struct positions ends,
                          bool proved)
{
    for (int i = 0; i < ends.count && i < MOST_DEAD_ENDS; i++)
        add_way(bench, audit, (struct finding){.kind = FINDING_DEAD_END, .proved = proved},
                ends.items[i]);
}

void audit_add_dead_ends(struct audit *audit, struct survey *survey)
{
    add_dead_ends(survey->bench, audit, dead_ends_surveyed(survey), !survey->bench->doubt);
}

/* Writing a way down plays it, which may meet more faults. */
static void add_faults(struct bench *bench, struct audit *audit)
{
    for (int i = 0; i < bench->mishaps.count; i++) {
        const struct mishap *mishap = bench->mishaps.items[i].value;
        add_way(bench, audit,
                (struct finding){.kind = FINDING_FAULT, .proved = true, .subject = mishap->fault},
                mishap->position);
    }
}

void audit_add_unmet(struct audit *audit, const struct survey *survey)
{
    struct bench *bench = survey->bench;
    bool complete = survey_is_complete(survey);

    EACH (entry, &bench->census->members) {
        const struct member *member = entry->value;
        enum finding_kind kind = member->sort == SORT_ROOM ? FINDING_ROOM : FINDING_THING;
        if (is_unreached(bench, member))
            PUSH(bench->arena, &audit->findings,
                 (struct finding){.kind = kind, .proved = complete, .subject = member->id});
    }
    EACH (each, &bench->census->passages) {
        const struct passage *passage = *each;
        bool proved = complete && (passage->node || repertoire_fits_every_frame(bench->repertoire));
        if (!passage->fired)
            PUSH(bench->arena, &audit->findings,
                 (struct finding){passage->node ? FINDING_LINE : FINDING_FRAME, proved,
                                  passage->node, passage->file, .line = passage->line});
    }
}

struct audit solver_audit(struct arena *arena, struct package *package,
                          struct solver_options options)
{
    struct bench bench;
    const struct position *win = NULL;

    bench_open(&bench, arena, package, options);

    struct survey survey = survey_begin(&bench, bench.start, true);
    struct audit audit = {.solution = verdict_seek(&bench, &survey, seeking, &win)};
    double slice = least_slice + benefit_of_doubt * audit.solution.time_used;
    cover(&bench, &survey);
    audit_add_dead_ends(&audit, &survey);
    if (win && !audit.findings.count && !survey_is_complete(&survey))
        add_dead_ends(&bench, &audit, dead_ends_suspected(&bench, win, slice, suspecting), false);
    ramble(&bench, win);
    add_faults(&bench, &audit);
    audit_add_unmet(&audit, &survey);
    survey_end(&survey);
    bench_close(&bench);
    return audit;
}
