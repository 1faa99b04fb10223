/* The equations and the rules of selection for dialogue and characters, against values that were
 * worked out beforehand. Each is in the comment beside it. */
#include "engine_fixture.h"

#include "engine/world/thing.h"

#define HOLDS(fixture, expression)                                                                 \
    ck_assert_msg(turn_holds(arena, (fixture)->world, expression), "not so: %s", expression)

static const char *trace_of(const struct engine_fixture *fixture)
{
    return text_join(arena, &fixture->turn.trace, "\n");
}

static void wait_for(struct engine_fixture *fixture, int turns)
{
    for (int i = 0; i < turns; i++)
        engine_fixture_send(fixture, "wait");
}

static const char talk[] =
    "story: {title: T, start: hall}\nrooms: {hall: {}}\n"
    "variables: {heads: 0, tails: 0, edges: 0}\n"
    "feelings: {mood: {start: 0.4}, nerve: {start: -0.5}}\n"
    "people: {ann: {location: hall, feelings: {pride: {start: 0.25}}}, bob: {location: hall}}\n"
    "dialogues:\n"
    "  a:\n"
    "    hello: {start: ann, next: [x, y, z]}\n"
    "    x: {speaker: ann, say: X, cause: {general: 0.1, mood: 0.5, player.nerve: -0.2, pride: "
    "1}}\n"
    "    y: {speaker: ann, say: Y, cause: {general: 0.65}, effect: {mood: 0.9, player.nerve: "
    "-0.7}}\n"
    "    z: {end: cold, cause: {ann.mood: -1}}\n"
    "    toss: {start: bob, draw: true, next: [heads, tails, edge]}\n"
    "    heads: {end: h, cause: {general: 0.6}, do: heads = heads + 1}\n"
    "    tails: {end: t, cause: {general: 0.2}, do: tails = tails + 1}\n"
    "    edge: {end: e, cause: {general: -0.5}, do: edges = edges + 1}\n";

TEST(a_score_is_the_general_weight_plus_the_products_and_the_first_wins_a_tie)
{
    struct engine_fixture *fixture = engine_fixture_start(talk);

    /* 0.1 + 0.5 * 0.4 + -0.2 * -0.5 + 1 * 0.25 = 0.65 */
    ASSERT_CONTAINS(engine_fixture_send(fixture, "talk to ann"), "“X”");
    ASSERT_CONTAINS(trace_of(fixture), "a.x 0.65, a.y 0.65, a.z -0.4");
}

TEST(an_effect_is_added_and_clamped)
{
    struct engine_fixture *fixture = engine_fixture_start(talk);

    /* 0.4 + 0.9 stops at 1, and -0.5 - 0.7 at -1. */
    engine_fixture_send(fixture, "; ann.pride = 0");
    ASSERT_CONTAINS(engine_fixture_send(fixture, "talk to ann"), "“Y”");
    HOLDS(fixture, "ann.mood == 1 and player.nerve == -1 and bob.mood == 0.4");
}

TEST(only_its_owner_has_a_personal_feeling)
{
    struct engine_fixture *fixture = engine_fixture_start(talk);

    engine_fixture_send(fixture, "; bob.pride = 1");
    HOLDS(fixture, "bob.pride == 0 and ann.pride == 0.25");
}

TEST(a_draw_is_in_proportion_to_the_scores_above_zero)
{
    struct engine_fixture *fixture = engine_fixture_start(talk);

    /* 0.6 : 0.2 : 0 is 300 : 100 : 0, and three standard deviations are 26. */
    for (int i = 0; i < 400; i++)
        engine_fixture_send(fixture, "talk to bob");
    HOLDS(fixture, "heads + tails == 400 and edges == 0 and heads > 274 and heads < 326");
}

static const char feelings[] =
    "story: {title: T, start: hall}\nrooms: {hall: {}, far: {}}\n"
    "feelings:\n"
    "  anger: {start: 0.9, equilibrium: 0.1, rate: 0.5}\n"
    "  love: {own: {kiss: 0.1}, others: {kiss: -0.2}, done_to: {kiss: 0.5}}\n"
    "personalities:\n"
    "  stoic: {anger: {equilibrium: -0.2, rate: 0.1}}\n"
    "  hot: {anger: {start: 1, rate: 0}}\n"
    "people:\n"
    "  ann: {location: hall}\n"
    "  bob: {location: hall, feelings: {love: {others: {kiss: -0.3}}}}\n"
    "  cy: {location: far, personality: stoic}\n";

TEST(a_feeling_drifts_to_its_equilibrium_in_closed_form)
{
    struct engine_fixture *fixture = engine_fixture_start(feelings);

    /* 0.1 + 0.8 * 0.5^3 = 0.2, and -0.2 + 1.1 * 0.9^3 = 0.6019 */
    wait_for(fixture, 3);
    HOLDS(fixture, "ann.anger == 0.2 and cy.anger == 0.6019");

    /* -0.2 + 1.1 * 0.9^20 = -0.066266 */
    wait_for(fixture, 17);
    HOLDS(fixture, "cy.anger == -0.066266");
}

TEST(a_personality_can_be_swapped_in_play)
{
    struct engine_fixture *fixture = engine_fixture_start(feelings);

    /* Ann has come to 0.1 + 0.8 * 0.5 = 0.5, and goes on to -0.2 + 0.7 * 0.9 = 0.43. */
    wait_for(fixture, 1);
    engine_fixture_send(fixture, "; give_personality('stoic', ann) give_personality('hot', bob)");
    wait_for(fixture, 1);
    HOLDS(fixture, "ann.anger == 0.43 and bob.anger == 1 and personality(bob) == 'hot'");
}

TEST(an_action_moves_its_doer_its_witnesses_and_its_noun_separately)
{
    struct engine_fixture *fixture = engine_fixture_start(feelings);

    /* Ann: -0.2 + 0.5. Bob has his own weight, and Cy is not there. */
    engine_fixture_send(fixture, "kiss ann");
    HOLDS(fixture, "player.love == 0.1 and ann.love == 0.3 and bob.love == -0.3 and cy.love == 0");
}

static const char climber[] =
    "story: {title: T, start: hall}\nrooms: {hall: {}}\n"
    "variables: {height: 0, greased: false}\n"
    "feelings:\n"
    "  joy: {success: 2, stalled: -0.1}\n"
    "  awe: {others: {sing: -0.05}}\n"
    "verbs:\n"
    "  creep: {grammar: creep, do: if not greased then height = height + 1 end}\n"
    "  bound: {grammar: bound, do: if greased then refuse() end height = height + 2}\n"
    "  sink: {grammar: sink, do: height = height - 1}\n"
    "behaviours:\n"
    "  strive:\n"
    "    ideal: {joy: 0.2, awe: 0.2}\n"
    "    actions: [sink, creep, bound]\n"
    "    lines:\n"
    "      - Onward.\n"
    "      - {say: Never mind the view., keywords: [view]}\n"
    "      - {say: Fine weather for a view., keywords: [view, weather]}\n"
    "      - {say: Hush., answers: [owl]}\n"
    "  rest: {ideal: {joy: 0.9}}\n"
    "  listen: {ideal: {awe: 0.8, joy: 0}, triggered_by: sing, responsive: self.joy >= 0}\n"
    "people:\n"
    "  ann: {location: hall, behaviours: [strive, rest, listen], success: height / 10}\n";

TEST(the_nearest_behaviour_is_chosen_and_the_best_action_done)
{
    struct engine_fixture *fixture = engine_fixture_start(climber);

    /* From (0, 0): the root of 0.08 / 2, of 0.81, and of 0.64 / 2. */
    wait_for(fixture, 1);
    ASSERT_CONTAINS(trace_of(fixture), "strive 0.2, rest 0.9, listen 0.565685");
    ASSERT_CONTAINS(trace_of(fixture), "\"sink\" 0, \"creep\" 0.1, \"bound\" 0.2");
    HOLDS(fixture, "height == 2 and behaviour(ann) == 'strive'");
}

TEST(the_change_in_success_moves_a_feeling)
{
    struct engine_fixture *fixture = engine_fixture_start(climber);

    /* Each bound adds 0.2 to success, and so 0.4 to joy when she next takes stock. */
    wait_for(fixture, 3);
    HOLDS(fixture, "ann.joy == 0.8 and behaviour(ann) == 'rest' and height == 4");
    wait_for(fixture, 1);
    HOLDS(fixture, "ann.joy == 0.7");
}

TEST(a_refused_action_is_not_available)
{
    struct engine_fixture *fixture = engine_fixture_start(climber);

    engine_fixture_send(fixture, "; greased = true height = 5");
    wait_for(fixture, 1);
    ASSERT_CONTAINS(trace_of(fixture), "\"sink\" 0.4, \"creep\" 0.5, \"bound\" refused");
    HOLDS(fixture, "height == 5");
}

TEST(a_trigger_needs_a_responsive_person_and_works_once)
{
    struct engine_fixture *fixture = engine_fixture_start(climber);

    engine_fixture_send(fixture, "; ann.joy = -0.1 greased = true");
    engine_fixture_send(fixture, "sing");
    HOLDS(fixture, "behaviour(ann) == 'strive' and ann.awe == -0.05");

    engine_fixture_send(fixture, "; ann.joy = 0.5");
    engine_fixture_send(fixture, "sing");
    HOLDS(fixture, "behaviour(ann) == 'listen' and ann.awe == 0.8 and ann.joy == 0");

    engine_fixture_send(fixture, "; ann.joy = 0.1");
    engine_fixture_send(fixture, "sing");
    HOLDS(fixture, "behaviour(ann) == 'listen' and ann.awe == 0.75");
}

TEST(a_line_is_chosen_by_the_keywords_last_heard)
{
    struct engine_fixture *fixture = engine_fixture_start(climber);

    engine_fixture_send(fixture, "; greased = true");
    ASSERT_CONTAINS(engine_fixture_send(fixture, "say what a view in this weather"),
                    "Fine weather");
    ASSERT_CONTAINS(engine_fixture_send(fixture, "say what a view in this weather"),
                    "Never mind the view");
    ASSERT_CONTAINS(engine_fixture_send(fixture, "wait"), "Onward.");
    ASSERT_CONTAINS(engine_fixture_send(fixture, "say an owl"), "Hush.");
}

TEST(someone_whom_a_want_takes_off_stage_does_not_wander)
{
    struct engine_fixture *fixture = engine_fixture_start(
        "story: {title: T, start: hall}\nrooms: {hall: {exits: {north: porch}}, porch: {}}\n"
        "functions: {vanish: {do: remove(ann)}}\n"
        "people:\n"
        "  ann:\n"
        "    location: hall\n"
        "    wants: [{if: vanish(), do: wait}]\n"
        "    wanders: [porch]\n"
        "    restlessness: 100\n");

    wait_for(fixture, 1);
    HOLDS(fixture, "moves == 1 and not location(ann)");
}

TEST(a_faulty_choice_does_not_take_the_exits_off_the_page)
{
    struct engine_fixture *fixture = engine_fixture_start(
        "story: {title: T, start: hall}\nrooms: {hall: {exits: {north: porch}}, porch: {}}\n"
        "variables: {n: 1}\npeople: {ann: {location: hall}}\n"
        "dialogues: {a: {s: {start: ann, next: [x]}, x: {speaker: player, say: X, if: 1 / n}}}\n");
    struct view view;

    engine_fixture_send(fixture, "talk to ann");
    thing_set(fixture->world, world_globals(fixture->world), "n", value_int(0));
    view_read(arena, fixture->world, &view);
    ck_assert_int_eq(view.choices.count, 0);
    ck_assert_int_eq(view.exits.count, 1);
}

static const char *const faulty_graphs[][2] = {
    {"s: {start: ann, next: [x]}, x: {speaker: ann, say: X, next: [y]}, y: {reference: x}",
     "no choice for the player: a.x, a.y, and back to a.x"},
    {"s: {start: ann, next: [x]}, x: {speaker: ann, say: X, next: [x, e]}, e: {end: e}",
     "a.x, and back to a.x"},
    {"s: {start: ann, next: [x]}, x: {subdialog: s}", "a.s, a.x, and back to a.s"},
    {"s: {start: ann, next: [greeet]}, greet: {end: e}", "Did you mean \"a.greet\"?"},
    {"s: {start: ann}, x: {end: e}", "warning: no talk can reach \"a.x\""},
    {"s: {start: ann, say: Hello}", "cannot have \"say\""},
    {"s: {next: [s]}", "of no kind"},
    {"s: {start: anne}", "Did you mean \"ann\""},
    {"s: {start: ann, effect: {ann.mod: 1}}", "Did you mean \"mood\"?"},
    {"s: {start: ann, effect: {ann.mood: 2}}", "from -1 to 1"},
};

static const char *errors_in_page(const char *nodes)
{
    return engine_fixture_errors(
        text_format(arena,
                    "story: {title: T, start: hall}\nrooms: {hall: {}}\n"
                    "feelings: {mood: {}}\npeople: {ann: {}}\ndialogues: {a: {%s}}\n",
                    nodes));
}

TEST_EACH(the_checker_finds_faults_in_a_graph, faulty_graphs)
{
    ASSERT_CONTAINS(errors_in_page(faulty_graphs[row][0]), faulty_graphs[row][1]);
}

TEST(a_circle_with_a_way_out_is_no_fault)
{
    ck_assert_str_eq(
        errors_in_page(
            "s: {start: ann, next: [x]}, x: {speaker: ann, say: X, once: true, next: [x]}"),
        "");
    ck_assert_str_eq(
        errors_in_page("s: {start: ann, next: [x]}, x: {speaker: player, say: X, next: [s]}"), "");
}
