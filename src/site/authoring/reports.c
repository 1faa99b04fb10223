#include "site/authoring/reports.h"

#include "site/play/turn_record.h"
#include "site/play/analytics.h"
#include "site/play/transcript_as_test.h"
#include "site/play/open_play.h"

enum { TURNS_SHOWN_AFTER = 5 };

struct reviewing {
    const struct desk *desk;
    const struct build *build;
    struct scope_of_report scope;
    struct review review;
};

static struct findings ask(const struct reviewing *it, enum topic_of_report topic, int most)
{
    return store_findings(it->desk->site->store, it->desk->arena, it->scope, topic, most);
}

static struct remarks remarks_on(const struct reviewing *it, struct findings findings)
{
    struct arena *arena = it->desk->arena;
    struct remarks remarks = {0};

    EACH (finding, &findings) {
        struct stored_turn turn = store_turn(it->desk->site->store, arena, finding->turn);
        PUSH(arena, &remarks,
             (struct remark){*finding, .place = account_view(arena, &turn).room.name});
    }
    return remarks;
}

/* Only one game can be open at a time, so the releases are all done with before the draft. */
static void add_hunches(struct reviewing *it)
{
    struct site *site = it->desk->site;
    struct arena *arena = it->desk->arena;

    EACH (stumble, &it->review.stumbles)
        stumble->hunch = hunch_form(site, arena, stumble->finding.turn);

    struct game *draft = shelf_game(site->shelf, arena, it->build->hash);
    it->review.verbs = hunch_verbs(arena, draft);
    EACH (stumble, &it->review.stumbles)
        hunch_weigh(arena, draft, &it->review.verbs,
                    store_sequel(site->store, arena, it->scope, &stumble->finding),
                    &stumble->hunch);
}

static void take(void *context)
{
    struct reviewing *it = context;
    struct review *review = &it->review;
    struct store *store = it->desk->site->store;

    store_begin_read(store);
    review->releases = store_releases_reported(store, it->desk->arena, it->scope.slug);

    struct findings endings = ask(it, ASK_ENDINGS, INT32_MAX);
    EACH (ending, &endings) {
        review->started += ending->plays;
        review->finished += *ending->text ? ending->plays : 0;
        if (*ending->text && review->endings.count < REVIEW_MOST_ROWS)
            PUSH(it->desk->arena, &review->endings, *ending);
    }
    review->stops = ask(it, ASK_STOPS, REVIEW_MOST_ROOMS);
    review->main_stops = remarks_on(it, ask(it, ASK_STOPS, REVIEW_MAIN_STOPS));
    review->stumbles = remarks_on(it, ask(it, ASK_STUMBLES, REVIEW_MOST_ROWS));
    review->notes = remarks_on(it, ask(it, ASK_NOTES, REVIEW_MOST_NOTES));
    review->faults = remarks_on(it, ask(it, ASK_FAULTS, REVIEW_MOST_ROWS));
    review->plays = remarks_on(it, ask(it, ASK_PLAYS, REVIEW_LATEST_PLAYS));
    if (it->build->hash)
        add_hunches(it);
    store_end_read(store);
}

struct review review_take(const struct desk *desk, const struct build *build, int64_t release)
{
    struct reviewing it = {
        desk, build, {desk->slug, release}, {.unread = digest_catch_up(desk->site, desk->arena)}};

    site_guard(desk->site, take, &it);
    return it.review;
}

struct reading {
    const struct desk *desk;
    int64_t turn;
    struct excerpt excerpt;
    const char *answer; /* a pass, or a test */
};

/* Begins a read, which the caller ends. */
static struct visit visit_by_turn(const struct desk *desk, int64_t turn)
{
    struct store *store = desk->site->store;
    struct visit visit = {.site = desk->site, .arena = desk->arena};

    store_begin_read(store);
    if (store_play_of_turn(store, desk->arena, turn, &visit.play) &&
        !store_is_withheld(store, visit.play.key))
        visit.release = store_release(store, desk->arena, visit.play.release);
    if (!text_equal(visit.release.slug, desk->slug))
        fault_raise(FAULT_NOT_FOUND, "there is no such play of this game. Its player may have "
                                     "deleted it, or chosen to keep it to themselves");
    return visit;
}

static void find_excerpt(void *context)
{
    struct reading *it = context;
    struct visit visit = visit_by_turn(it->desk, it->turn);
    struct stored_turn turn = store_turn(visit.site->store, visit.arena, it->turn);

    it->excerpt = (struct excerpt){turn.step, visit.play.last, .fault = turn.fault};
    it->answer = visit_pass(&visit);
    store_end_read(visit.site->store);
}

struct excerpt review_excerpt(const struct desk *desk, int64_t turn, struct bookmark bookmark)
{
    struct reading it = {.desk = desk, .turn = turn};

    site_guard(desk->site, find_excerpt, &it);
    if (bookmark.upto < 0)
        bookmark = (struct bookmark){.upto = it.excerpt.step + TURNS_SHOWN_AFTER};
    it.excerpt.timeline = timeline_read_shared(desk->site, desk->arena, it.answer, bookmark);
    return it.excerpt;
}

static void retell(void *context)
{
    struct reading *it = context;
    struct visit visit = visit_by_turn(it->desk, it->turn);

    it->answer = retelling_of(&visit, it->turn);
    store_end_read(visit.site->store);
}

const char *review_as_test(const struct desk *desk, int64_t turn)
{
    struct reading it = {.desk = desk, .turn = turn};

    site_guard(desk->site, retell, &it);
    return it.answer;
}
