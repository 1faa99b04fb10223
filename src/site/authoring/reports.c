/* Gathers each report within one read of the store, so that its figures agree. */
#include "site/authoring/reports.h"

#include "site/play/analytics.h"
#include "site/play/open_play.h"
#include "site/play/transcript_as_test.h"
#include "site/play/turn_record.h"

enum { TURNS_SHOWN_AFTER = 5 };

/* The largest groups on a topic, each with the name of the room in which it happened. */
static struct report_rows read_rows(const struct draft *draft, struct report_scope scope,
                                    enum report_topic topic, int most)
{
    struct arena *arena = draft->arena;
    struct report_groups groups =
        store_report_groups(draft->site->store, arena, scope, topic, most);
    struct report_rows rows = {0};

    EACH (group, &groups) {
        struct stored_turn turn = store_turn(draft->site->store, arena, group->turn);
        PUSH(arena, &rows,
             (struct report_row){*group, .place = record_view(arena, &turn).room.name});
    }
    return rows;
}

/* A game from the cache is valid only until the next is asked for. So all the work on the releases
 * is done first, and then all the work on the draft's build, `hash`. */
static void add_guesses(const struct draft *draft, const char *hash, struct report_scope scope,
                        struct game_report *report)
{
    struct site *site = draft->site;
    struct arena *arena = draft->arena;

    EACH (row, &report->failures)
        row->guess = guess_from_turn(site, arena, row->group.turn);

    struct game *game = games_get(site->games, arena, hash);
    report->verbs = guess_verbs(arena, game);
    EACH (row, &report->failures)
        guess_target(arena, game, &report->verbs,
                     store_next_command(site->store, arena, scope, &row->group), &row->guess);
}

struct game_report report_read(const struct draft *draft, const struct build *build,
                               int64_t release)
{
    struct store *store = draft->site->store;
    struct arena *arena = draft->arena;
    struct report_scope scope = {draft->slug, release};
    struct game_report report = {.unread = analytics_catch_up(draft->site, arena)};

    store_begin_read(store);
    report.releases = store_releases_reported(store, arena, draft->slug);

    /* Plays that have not finished are grouped under the ending "". */
    struct report_groups endings =
        store_report_groups(store, arena, scope, TOPIC_ENDINGS, INT32_MAX);
    EACH (ending, &endings) {
        report.started += ending->plays;
        report.finished += *ending->text ? ending->plays : 0;
        if (*ending->text && report.endings.count < REPORT_MOST_ROWS)
            PUSH(arena, &report.endings, *ending);
    }
    report.stops = store_report_groups(store, arena, scope, TOPIC_STOPS, REPORT_MOST_ROOMS);
    report.main_stops = read_rows(draft, scope, TOPIC_STOPS, REPORT_MAIN_STOPS);
    report.failures = read_rows(draft, scope, TOPIC_FAILED_COMMANDS, REPORT_MOST_ROWS);
    report.notes = read_rows(draft, scope, TOPIC_NOTES, REPORT_MOST_NOTES);
    report.faults = read_rows(draft, scope, TOPIC_FAULTS, REPORT_MOST_ROWS);
    report.plays = read_rows(draft, scope, TOPIC_PLAYS, REPORT_LATEST_PLAYS);
    if (build->hash)
        add_guesses(draft, build->hash, scope, &report);
    store_end_read(store);
    return report;
}

/* Finds the row and release of the turn's play. Begins a read, which the caller ends. */
static struct open_play find_play_of_turn(const struct draft *draft, int64_t turn)
{
    struct store *store = draft->site->store;
    struct open_play play = {.site = draft->site, .arena = draft->arena};

    store_begin_read(store);
    if (store_play_of_turn(store, draft->arena, turn, &play.row) &&
        !store_is_withheld(store, play.row.key))
        play.release = store_release(store, draft->arena, play.row.release);
    if (!text_equal(play.release.slug, draft->slug))
        fault_raise(FAULT_NOT_FOUND, "there is no such play of this game. Its player may have "
                                     "deleted it, or chosen to keep it to themselves");
    return play;
}

struct play_excerpt report_excerpt(const struct draft *draft, int64_t turn,
                                   struct timeline_cursor cursor)
{
    struct open_play play = find_play_of_turn(draft, turn);
    struct stored_turn stored = store_turn(draft->site->store, draft->arena, turn);

    site_check_status(play.release.status);
    if (cursor.upto < 0)
        cursor = (struct timeline_cursor){.upto = stored.step + TURNS_SHOWN_AFTER};

    struct timeline timeline = timeline_page(&play, cursor);
    store_end_read(draft->site->store);
    return (struct play_excerpt){stored.step, play.row.last, stored.fault, timeline};
}

const char *report_as_test(const struct draft *draft, int64_t turn)
{
    struct open_play play = find_play_of_turn(draft, turn);
    const char *test = transcript_as_test(&play, turn);

    store_end_read(draft->site->store);
    return test;
}
