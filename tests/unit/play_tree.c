/* History: undo, saves, restore and restart, and the transcript that runs through them all. */
#include "site_fixture.h"

#include "site/play/play_history.h"
#include "compiler/compile.h"
#include "web/pages/api_turn.h"

static struct trial start(void)
{
    struct package package = trial_story("Trial");

    return trial_start(&package);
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
    struct trial trial = start();

    trial_send_all(&trial, walks[row].lines);
    ASSERT_HOLDS(&trial, walks[row].then);
    ck_assert_int_eq(trial.report.step, text_split(arena, walks[row].lines, "|").count);
    site_close(trial.site);
}

static const char *as_json(const struct report *report)
{
    struct buffer out = {.arena = arena};

    api_write_turn(&out, report, "");
    return buffer_text(&out);
}

TEST_EACH(the_latest_turn_reads_as_it_did_when_it_was_played, walks)
{
    struct trial trial = start();
    struct site *elsewhere = site_open(trial.folder, false);
    struct strings lines = text_split(arena, walks[row].lines, "|");
    struct report latest;

    for (int i = 0; i <= lines.count; i++) {
        play_latest(elsewhere, arena, trial.report.play, &latest);
        ck_assert_str_eq(as_json(&latest), as_json(&trial.report));
        ck_assert_pstr_eq(latest.turn.echo, i ? lines.items[i - 1] : NULL);
        ck_assert_pstr_eq(latest.turn.fault, trial.report.turn.fault);
        ck_assert(latest.turn.moved == trial.report.turn.moved);
        if (i < lines.count)
            trial_send(&trial, lines.items[i]);
    }
    site_close(elsewhere);
    site_close(trial.site);
}

static const char *stored_state(const struct trial *trial)
{
    return trial_sql(trial->folder,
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
    struct trial trial = start();
    const struct place opening = {stored_state(&trial), NULL, false};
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
        trial_send(&trial, line);
        if (target) {
            ck_assert_str_eq(stored_state(&trial), target->state);

            /* After a leap to where there is no move to undo, UNDO takes back the leap. */
            struct place *leap = NEW(arena, struct place);
            *leap =
                (struct place){target->state, here->moved ? here : here->before_last_move, false};
            here = text_equal(line, "undo") || target->moved || !leap->before_last_move ? target
                                                                                        : leap;
            continue;
        }
        struct place *next = NEW(arena, struct place);
        next->state = stored_state(&trial);
        next->before_last_move = trial.report.turn.moved ? here : here->before_last_move;
        next->moved = trial.report.turn.moved || here->moved;
        here = next;
        if (text_starts(line, "save"))
            saved[slot] = here;
    }
    site_close(trial.site);
}

TEST(the_player_is_told_what_was_undone_and_what_is_saved)
{
    struct trial trial = start();

    trial_send_all(&trial, "take coin|save By The Door|score");
    ASSERT_CONTAINS(trial_send(&trial, "undo"), "take coin");
    ASSERT_CONTAINS(trial_send(&trial, "restore elsewhere"), "By The Door");
    ck_assert_int_eq(trial.report.turn.outcome, OUTCOME_META);
    site_close(trial.site);
}

TEST(past_the_limit_a_new_name_is_refused_and_an_old_one_is_not)
{
    struct trial trial = start();

    for (int i = 0; i < HISTORY_MOST_SAVES; i++)
        trial_send(&trial, text_format(arena, "save s%d", i));
    trial_send(&trial, "tally");
    ASSERT_CONTAINS(trial_send(&trial, "save one more"), "Not saved");
    trial_send_all(&trial, "save s5|restore s0");
    ASSERT_HOLDS(&trial, "tallies == 0");
    trial_send(&trial, "restore s5");
    ASSERT_HOLDS(&trial, "tallies == 1");
    site_close(trial.site);
}

TEST(a_story_can_reword_the_refusal_at_the_limit)
{
    static const char story[] =
        "story: {title: Trial, start: shed}\n"
        "rooms: {shed: {}}\n"
        "messages: {too_many_saves: 'No {= name} after {= count(names)}.'}\n";
    struct source_file file = {"story.yaml", story, sizeof story - 1, false};
    struct package package = {0};

    ck_assert(story_from_files(arena, &(struct source_files){&file, 1, 1}, &package,
                               &(struct diagnostics){0}));
    struct trial trial = trial_start(&package);
    for (int i = 0; i < HISTORY_MOST_SAVES; i++)
        trial_send(&trial, text_format(arena, "save s%d", i));
    ck_assert_str_eq(trial_send(&trial, "save more"), "No more after 100.");
    site_close(trial.site);
}

TEST(the_transcript_has_every_line_even_those_taken_back)
{
    struct trial trial = start();
    const char *wanted = spans_text(arena, &trial.report.turn.reply);
    struct strings lines = text_split(arena, "take coin|undo|frobnicate|restart|surrender", "|");
    const char *slug = NULL;

    EACH (line, &lines)
        wanted = text_format(arena, "%s\n\n> %s\n%s", wanted, *line, trial_send(&trial, *line));
    ck_assert_str_eq(play_transcript(trial.site, arena, trial.report.play, &slug),
                     text_format(arena, "%s\n", wanted));
    ck_assert_str_eq(slug, "trial");
    site_close(trial.site);
}

static const char *echoes(const struct trial *trial, const struct report *report, int most)
{
    struct exchanges history = play_history(trial->site, arena, report->play, report->id, most);
    struct strings said = {0};

    EACH (exchange, &history)
        PUSH(arena, &said,
             text_format(arena, "%d %s", (int)exchange->step,
                         exchange->echo ? exchange->echo : "-"));
    return text_join(arena, &said, "|");
}

TEST(the_transcript_has_every_line_in_the_order_sent)
{
    struct trial trial = start();

    trial_send_all(&trial, "east|florble|undo");
    struct report earlier = trial.report;
    trial_send_all(&trial, "restart|tally");

    ck_assert_str_eq(echoes(&trial, &trial.report, 99),
                     "0 -|1 east|2 florble|3 undo|4 restart|5 tally");
    ck_assert_str_eq(echoes(&trial, &earlier, 2), "2 florble|3 undo");
    site_close(trial.site);
}

TEST(a_fault_is_kept_for_the_author)
{
    struct trial trial = start();

    trial_send(&trial, "split");
    ck_assert_int_eq(trial.report.turn.outcome, OUTCOME_ERROR);
    ASSERT_CONTAINS(trial.report.turn.fault, "trial.yaml:13:");
    ck_assert_str_eq(trial_sql(trial.folder, "SELECT fault FROM turn WHERE command = 'split'"),
                     trial.report.turn.fault);
    site_close(trial.site);
}
