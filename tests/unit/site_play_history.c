/* A play's history: undo, save, restore and restart, and the transcript that includes them all. */
#include "site_fixture.h"

#include "compiler/compile.h"
#include "site/play/play_history.h"
#include "web/pages/api_turn.h"

static struct site_fixture start(void)
{
    struct package package = site_fixture_story("Trial");

    return site_fixture_start(&package);
}

static const struct {
    const char *lines, *then;
} walks[] = {
    {"take coin|east|undo", "here == shed and held(coin) and moves == 1"},
    {"take coin|florble|score|save|split|undo", "not held(coin) and moves == 0"},
    {"tally|west|undo", "tallies == 1 and moves == 1"},
    {"tally|undo|undo|undo|tally", "tallies == 1 and moves == 1"},
    {"tally|surrender|tally|undo|tally", "tallies == 2"},
    {"tally|save|tally|restore", "tallies == 1"},
    {"save a|tally|save b|tally|restore", "tallies == 1"},
    {"save a|tally|save a|tally|restore a", "tallies == 1"},
    {"tally|save Old  Café|tally|restore \"old cafe\"", "tallies == 1"},
    {"tally|restore|restore nowhere", "tallies == 1"},
    {"tally|tally|save a|undo|undo|east|restore a", "tallies == 2 and here == shed"},
    {"tally|tally|save a|restart|east|restore a|undo", "tallies == 1 and here == shed"},
    {"take coin|east|restart", "here == shed and location(coin) == shed and moves == 0"},
    {"tally|east|restart|undo", "tallies == 1 and here == yard and moves == 2"},
    {"tally|east|restart|score|restart|restart|undo", "tallies == 1 and here == yard"},
    {"tally|east|restart|undo|undo", "tallies == 1 and here == shed"},
    {"tally|restart|east|undo", "tallies == 0 and here == shed"},
    {"tally|restart|east|undo|undo", "tallies == 1 and here == shed"},
    {"tally|surrender|restart|undo|undo|tally", "tallies == 2"},
    {"restart|undo|tally|undo|undo", "tallies == 0"},
    {"save a|tally|tally|restore a|undo", "tallies == 2"},
    {"save ch. 1|tally|save ch. 2|restore ch. 1", "tallies == 0"},
    {"save ch. 1|tally|save ch. 2|tally|restore CH 2", "tallies == 1"},
    {"save ch|tally|restore ch. 2", "tallies == 1"},
    {"save a, then b|tally|save a, then c|restore a, then b", "tallies == 0"},
    {"save why? a|tally|save why? b|restore why? a", "tallies == 0"},
    {"save 1|tally|save game 1|tally|restore 1", "tallies == 0"},
    {"save 1|tally|save game 1|tally|restore game 1", "tallies == 1"},
    {"tally|save game red|tally|restore red", "tallies == 1"},
    {"tally|save red|tally|restore game red", "tallies == 1"},
    {"tally|save game as red|tally|save|restore red", "tallies == 1"},
    {"save old red|tally|save new red|tally|restore red", "tallies == 2"},
    {"save|tally|save 🙂|tally|save ???|restore quicksave", "tallies == 0"},
    {"save|tally|save 🙂|tally|save ???|restore 🙂", "tallies == 1"},
    {"save a|tally|save game.|tally|restore game", "tallies == 1"},
    {"tally. save one. two|tally|save one|restore one. two", "tallies == 1"},
    {"tally|save previous|tally|restart|restore previous", "tallies == 1"},
    {"tally|save Previous|tally|restart|restore", "tallies == 1"},
    {"tally|restart|undo|restart|restore previous", "tallies == 1"},
    {"save a|tally|restore a|restore a|restore previous", "tallies == 1"},
    {"save a|tally|restore a|restore", "tallies == 0"},
    {"put coin in box|take box|east|east|drop box|save far|restart|restore far",
     "location(coin) == box and location(box) == lane"},
};

TEST_EACH(a_walk_in_the_tree_ends_where_it_should, walks)
{
    struct site_fixture fixture = start();

    site_fixture_send_all(&fixture, walks[row].lines);
    ASSERT_HOLDS(&fixture, walks[row].then);
    ck_assert_int_eq(fixture.result.step, text_split(arena, walks[row].lines, "|").count);
    site_close(fixture.site);
}

static const char *as_json(const struct turn_result *result)
{
    struct buffer out = {.arena = arena};

    api_write_turn(&out, result, "");
    return buffer_text(&out);
}

TEST_EACH(the_latest_turn_reads_as_it_did_when_it_was_played, walks)
{
    struct site_fixture fixture = start();
    struct site *elsewhere = site_open(fixture.folder, false);
    struct strings lines = text_split(arena, walks[row].lines, "|");
    struct turn_result latest;

    for (int i = 0; i <= lines.count; i++) {
        play_latest(elsewhere, arena, fixture.result.play, &latest);
        ck_assert_str_eq(as_json(&latest), as_json(&fixture.result));
        ck_assert_pstr_eq(latest.turn.echo, i ? lines.items[i - 1] : NULL);
        ck_assert_pstr_eq(latest.turn.fault, fixture.result.turn.fault);
        ck_assert(latest.turn.moved == fixture.result.turn.moved);
        if (i < lines.count)
            site_fixture_send(&fixture, lines.items[i]);
    }
    site_close(elsewhere);
    site_close(fixture.site);
}

static const char *stored_state(const struct site_fixture *fixture)
{
    return site_fixture_sql(
        fixture->folder,
        "SELECT group_concat(zone || ' ' || thing || ' ' || body, '\n')"
        " FROM (SELECT * FROM delta WHERE zone != '' ORDER BY zone, thing) AS state");
}

/* The model remembers whole states, where the play has only patches. */
TEST(going_back_gives_the_very_rows_that_were_there)
{
    static const char *const lines[] = {
        "east",      "west",    "take coin", "drop coin", "take box", "drop box", "put coin in box",
        "tally",     "undo",    "undo",      "save 0",    "save 1",   "save 2",   "restore 0",
        "restore 1", "florble", "restore 2", "restart",
    };
    struct place {
        const char *state;
        const struct place *before_last_move;
        bool moved; /* since the opening or the last restart */
    };
    struct site_fixture fixture = start();
    const struct place opening = {stored_state(&fixture), NULL, false};
    const struct place *here = &opening;
    const struct place *saved[3] = {0};
    uint32_t dice = 1;

    for (int i = 0; i < 400; i++) {
        dice = dice * 1664525 + 1013904223;
        const char *line = lines[(dice >> 16) % COUNT_OF(lines)];
        int slot = line[strlen(line) - 1] - '0';
        const struct place *target = text_equal(line, "undo")       ? here->before_last_move
                                     : text_equal(line, "restart")  ? &opening
                                     : text_starts(line, "restore") ? saved[slot]
                                                                    : NULL;
        site_fixture_send(&fixture, line);
        if (target) {
            ck_assert_str_eq(stored_state(&fixture), target->state);

            /* After a jump to where there is no move to undo, UNDO takes back the jump. */
            struct place *leap = NEW(arena, struct place);
            *leap =
                (struct place){target->state, here->moved ? here : here->before_last_move, false};
            here = text_equal(line, "undo") || target->moved || !leap->before_last_move ? target
                                                                                        : leap;
            continue;
        }
        struct place *next = NEW(arena, struct place);
        next->state = stored_state(&fixture);
        next->before_last_move = fixture.result.turn.moved ? here : here->before_last_move;
        next->moved = fixture.result.turn.moved || here->moved;
        here = next;
        if (text_starts(line, "save"))
            saved[slot] = here;
    }
    site_close(fixture.site);
}

TEST(the_player_is_told_what_was_undone_and_what_is_saved)
{
    struct site_fixture fixture = start();

    site_fixture_send_all(&fixture, "take coin|save By The Door|score");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "undo"), "take coin");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "restore elsewhere"), "By The Door");
    ck_assert_int_eq(fixture.result.turn.outcome, OUTCOME_META);
    site_close(fixture.site);
}

TEST(past_the_limit_a_new_name_is_refused_and_an_old_one_is_not)
{
    struct site_fixture fixture = start();

    for (int i = 0; i < PLAY_MOST_SAVES; i++)
        site_fixture_send(&fixture, text_format(arena, "save s%d", i));
    site_fixture_send(&fixture, "tally");
    ASSERT_CONTAINS(site_fixture_send(&fixture, "save one more"), "Not saved");
    site_fixture_send_all(&fixture, "save s5|restore s0");
    ASSERT_HOLDS(&fixture, "tallies == 0");
    site_fixture_send(&fixture, "restore s5");
    ASSERT_HOLDS(&fixture, "tallies == 1");
    site_close(fixture.site);
}

TEST(a_story_can_reword_the_refusal_at_the_limit)
{
    static const char story[] =
        "story: {title: Trial, start: shed}\n"
        "rooms: {shed: {}}\n"
        "messages: {too_many_saves: 'No {= name} after {= count(names)}.'}\n";
    struct source_file file = {"story.yaml", story, sizeof story - 1, false};
    struct package package = {0};

    ck_assert(compile_files(arena, &(struct source_files){&file, 1, 1}, &package,
                            &(struct diagnostics){0}));
    struct site_fixture fixture = site_fixture_start(&package);
    for (int i = 0; i < PLAY_MOST_SAVES; i++)
        site_fixture_send(&fixture, text_format(arena, "save s%d", i));
    ck_assert_str_eq(site_fixture_send(&fixture, "save more"), "No more after 100.");
    site_close(fixture.site);
}

TEST(the_transcript_has_every_line_even_those_taken_back)
{
    struct site_fixture fixture = start();
    const char *wanted = spans_text(arena, &fixture.result.turn.reply);
    struct strings lines = text_split(arena, "take coin|undo|frobnicate|restart|surrender", "|");
    const char *slug = NULL;

    EACH (line, &lines)
        wanted =
            text_format(arena, "%s\n\n> %s\n%s", wanted, *line, site_fixture_send(&fixture, *line));
    ck_assert_str_eq(play_transcript(fixture.site, arena, fixture.result.play, &slug),
                     text_format(arena, "%s\n", wanted));
    ck_assert_str_eq(slug, "trial");
    site_close(fixture.site);
}

static const char *echoes(const struct site_fixture *fixture, const struct turn_result *result,
                          int most)
{
    struct past_turns history =
        play_past_turns(fixture->site, arena, result->play, result->id, most);
    struct strings said = {0};

    EACH (past, &history)
        PUSH(arena, &said,
             text_format(arena, "%d %s", (int)past->step, past->echo ? past->echo : "-"));
    return text_join(arena, &said, "|");
}

TEST(the_transcript_has_every_line_in_the_order_sent)
{
    struct site_fixture fixture = start();

    site_fixture_send_all(&fixture, "east|florble|undo");
    struct turn_result earlier = fixture.result;
    site_fixture_send_all(&fixture, "restart|tally");

    ck_assert_str_eq(echoes(&fixture, &fixture.result, 99),
                     "0 -|1 east|2 florble|3 undo|4 restart|5 tally");
    ck_assert_str_eq(echoes(&fixture, &earlier, 2), "2 florble|3 undo");
    site_close(fixture.site);
}

TEST(a_fault_is_kept_for_the_author)
{
    struct site_fixture fixture = start();

    site_fixture_send(&fixture, "split");
    ck_assert_int_eq(fixture.result.turn.outcome, OUTCOME_ERROR);
    ASSERT_CONTAINS(fixture.result.turn.fault, "trial.yaml:13:");
    ck_assert_str_eq(
        site_fixture_sql(fixture.folder, "SELECT fault FROM turn WHERE command = 'split'"),
        fixture.result.turn.fault);
    site_close(fixture.site);
}
