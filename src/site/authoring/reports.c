#include "site/authoring/reports.h"

#include "site/play/analytics.h"
#include "site/play/open_play.h"
#include "site/play/transcript_as_test.h"
#include "site/play/turn_record.h"

enum { TURNS_SHOWN_AFTER = 5 };

struct reviewing {
    const struct draft *draft;
    const struct build *build;
    struct report_scope scope;
    struct game_report report;
};

static struct report_groups ask(const struct reviewing *it, enum report_topic topic, int most)
{
    return store_report_groups(it->draft->site->store, it->draft->arena, it->scope, topic, most);
}

static struct report_rows remarks_on(const struct reviewing *it, struct report_groups findings)
{
    struct arena *arena = it->draft->arena;
    struct report_rows remarks = {0};

    EACH (group, &findings) {
        struct stored_turn turn = store_turn(it->draft->site->store, arena, group->turn);
        PUSH(arena, &remarks,
             (struct report_row){*group, .place = record_view(arena, &turn).room.name});
    }
    return remarks;
}

/* Only one game can be open at a time, so the releases are all done with before the draft. */
static void add_hunches(struct reviewing *it)
{
    struct site *site = it->draft->site;
    struct arena *arena = it->draft->arena;

    EACH (stumble, &it->report.failures)
        stumble->guess = guess_from_turn(site, arena, stumble->group.turn);

    struct game *game = games_get(site->games, arena, it->build->hash);
    it->report.verbs = guess_verbs(arena, game);
    EACH (stumble, &it->report.failures)
        guess_target(arena, game, &it->report.verbs,
                     store_next_command(site->store, arena, it->scope, &stumble->group),
                     &stumble->guess);
}

static void take(void *context)
{
    struct reviewing *it = context;
    struct game_report *report = &it->report;
    struct store *store = it->draft->site->store;

    store_begin_read(store);
    report->releases = store_releases_reported(store, it->draft->arena, it->scope.slug);

    struct report_groups endings = ask(it, TOPIC_ENDINGS, INT32_MAX);
    EACH (ending, &endings) {
        report->started += ending->plays;
        report->finished += *ending->text ? ending->plays : 0;
        if (*ending->text && report->endings.count < REPORT_MOST_ROWS)
            PUSH(it->draft->arena, &report->endings, *ending);
    }
    report->stops = ask(it, TOPIC_STOPS, REPORT_MOST_ROOMS);
    report->main_stops = remarks_on(it, ask(it, TOPIC_STOPS, REPORT_MAIN_STOPS));
    report->failures = remarks_on(it, ask(it, TOPIC_FAILED_COMMANDS, REPORT_MOST_ROWS));
    report->notes = remarks_on(it, ask(it, TOPIC_NOTES, REPORT_MOST_NOTES));
    report->faults = remarks_on(it, ask(it, TOPIC_FAULTS, REPORT_MOST_ROWS));
    report->plays = remarks_on(it, ask(it, TOPIC_PLAYS, REPORT_LATEST_PLAYS));
    if (it->build->hash)
        add_hunches(it);
    store_end_read(store);
}

struct game_report report_read(const struct draft *draft, const struct build *build,
                               int64_t release)
{
    struct reviewing it = {draft,
                           build,
                           {draft->slug, release},
                           {.unread = analytics_catch_up(draft->site, draft->arena)}};

    site_guard(draft->site, take, &it);
    return it.report;
}

struct reading {
    const struct draft *draft;
    int64_t turn;
    struct play_excerpt excerpt;
    const char *answer; /* a pass, or a test */
};

/* Begins a read, which the caller ends. */
static struct visit visit_by_turn(const struct draft *draft, int64_t turn)
{
    struct store *store = draft->site->store;
    struct visit visit = {.site = draft->site, .arena = draft->arena};

    store_begin_read(store);
    if (store_play_of_turn(store, draft->arena, turn, &visit.play) &&
        !store_is_withheld(store, visit.play.key))
        visit.release = store_release(store, draft->arena, visit.play.release);
    if (!text_equal(visit.release.slug, draft->slug))
        fault_raise(FAULT_NOT_FOUND, "there is no such play of this game. Its player may have "
                                     "deleted it, or chosen to keep it to themselves");
    return visit;
}

static void find_excerpt(void *context)
{
    struct reading *it = context;
    struct visit visit = visit_by_turn(it->draft, it->turn);
    struct stored_turn turn = store_turn(visit.site->store, visit.arena, it->turn);

    it->excerpt = (struct play_excerpt){turn.step, visit.play.last, .fault = turn.fault};
    it->answer = visit_pass(&visit);
    store_end_read(visit.site->store);
}

struct play_excerpt report_excerpt(const struct draft *draft, int64_t turn,
                                   struct timeline_cursor cursor)
{
    struct reading it = {.draft = draft, .turn = turn};

    site_guard(draft->site, find_excerpt, &it);
    if (cursor.upto < 0)
        cursor = (struct timeline_cursor){.upto = it.excerpt.step + TURNS_SHOWN_AFTER};
    it.excerpt.timeline = timeline_read_shared(draft->site, draft->arena, it.answer, cursor);
    return it.excerpt;
}

static void retell(void *context)
{
    struct reading *it = context;
    struct visit visit = visit_by_turn(it->draft, it->turn);

    it->answer = transcript_as_test(&visit, it->turn);
    store_end_read(visit.site->store);
}

const char *report_as_test(const struct draft *draft, int64_t turn)
{
    struct reading it = {.draft = draft, .turn = turn};

    site_guard(draft->site, retell, &it);
    return it.answer;
}
