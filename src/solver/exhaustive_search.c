#include "solver/exhaustive_search.h"

static int place_of(struct survey *survey, const struct position *position)
{
    int *place =
        tally_at(&survey->arena, &survey->places,
                 almanac_essence(&survey->bench->almanac, position->state, position->turn));

    if (!*place) {
        struct position *kept = bench_keep(&survey->arena, position, position->from);
        PUSH(&survey->arena, &survey->states, kept);
        *place = survey->states.count;
        if (!survey->win && position->standing == STANDING_WON)
            survey->win = kept;
    }
    return *place - 1;
}

struct survey survey_begin(struct bench *bench, const struct position *start, bool mapping)
{
    struct survey survey = {.bench = bench, .mapping = mapping};

    *tally_at(&survey.arena, &survey.places,
              almanac_essence(&bench->almanac, start->state, start->turn)) = 1;
    PUSH(&survey.arena, &survey.states, (struct position *)start);
    survey.win = start->standing == STANDING_WON ? start : NULL;
    return survey;
}

static void explore(struct survey *survey, struct arena *arena)
{
    struct bench *bench = survey->bench;
    const struct position *from = survey->states.items[survey->explored];
    struct positions next = {0};

    /* After the end, meta verbs can still set frames off. */
    if (from->standing == STANDING_OPEN || survey->mapping)
        next = bench_branch(bench, arena, from, BREADTH_COMPLETE);
    EACH (position, &next) {
        const struct move *move = &(*position)->move;
        struct crossing crossing = {survey->explored, place_of(survey, *position), *move};
        if (move->slots[ROLE_NUMBER] && move->slots[ROLE_NOUN] && !(*position)->idle)
            bench->doubt = "it takes numbers, and not all can be tried";
        if (survey->mapping && crossing.to != crossing.from)
            PUSH(&survey->arena, &survey->crossings, crossing);
    }
    survey->explored++;
}

void survey_on(struct survey *survey, double until)
{
    struct arena scratch = {0};

    while (survey->explored < survey->states.count && (survey->mapping || !survey->win) &&
           survey->arena.held < survey->bench->options.memory / 4 &&
           bench_time_used(survey->bench) < until) {
        explore(survey, &scratch);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

bool survey_is_complete(const struct survey *survey)
{
    return survey->explored == survey->states.count && !survey->bench->doubt;
}

void survey_end(struct survey *survey)
{
    arena_free(&survey->arena);
}
