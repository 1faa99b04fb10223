#include "solver/survey.h"

/* TAKE A AND B is one turn, which matters where turns do. Lists are tried up to this long. */
enum { LONGEST_LIST = 5 };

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

static bool can_share_a_list(const struct position *one, const struct position *other)
{
    const struct move *a = &one->move;
    const struct move *b = &other->move;
    bool many = false;

    if (!a->verb || a->line != b->line || one->idle || other->idle ||
        !text_equal(a->slots[ROLE_SECOND], b->slots[ROLE_SECOND]))
        return false;
    EACH (part, a->line)
        many |= part->many;
    return many;
}

/* The move of `first`, done to its noun and to each choice of those of the like moves after it. */
static void add_lists(struct survey *survey, struct arena *arena, struct positions *next, int first,
                      int singles)
{
    const struct position *leader = next->items[first];
    struct strings others = {0};

    for (int i = first + 1; i < singles; i++)
        if (can_share_a_list(leader, next->items[i]))
            strings_add_once(arena, &others, next->items[i]->move.slots[ROLE_NOUN]);
    if (others.count >= LONGEST_LIST) {
        survey->bench->doubt = "turns count in it, and too many things can be handled in one";
        return;
    }
    for (unsigned choice = 1; choice < 1U << others.count; choice++) {
        struct move move = leader->move;
        for (int i = 0; i < others.count; i++)
            if (choice >> i & 1)
                move.slots[ROLE_NOUN] =
                    text_format(arena, "%s and #%s", move.slots[ROLE_NOUN], others.items[i]);

        const char *typed = move_words(arena, NULL, &move);
        if (!map_find(&survey->bench->lists, typed))
            map_put(survey->bench->arena, &survey->bench->lists,
                    text_copy(survey->bench->arena, typed), NULL);
        move = (struct move){.typed = map_find(&survey->bench->lists, typed)->key};

        struct position *position = bench_try(survey->bench, arena, leader->from, &move);
        if (position)
            PUSH(arena, next, position);
    }
}

static void explore(struct survey *survey, struct arena *arena)
{
    struct bench *bench = survey->bench;
    const struct position *from = survey->states.items[survey->explored];
    struct positions next = {0};

    if (from->standing == STANDING_OPEN)
        next = bench_branch(bench, arena, from, BREADTH_COMPLETE);
    for (int i = 0, singles = next.count; bench->census->timed && !bench->doubt && i < singles; i++)
        add_lists(survey, arena, &next, i, singles);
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
