/* Reading the tree in the order of the transcript, backwards. A parent is always earlier than its
 * child, so one number, the next ancestor to expect, tells which turns are on the present branch.
 */
#include "play/timeline.h"

#include "base/utf8.h"
#include "play/account.h"
#include "play/visit.h"

struct job {
    struct visit visit;
    struct bookmark bookmark;
    struct timeline timeline;
    struct save save;
};

bool moment_leaps(const struct moment *moment)
{
    return moment->parent_step != moment->step - 1;
}

static struct moment read_moment(const struct visit *visit, int64_t id, struct stored_place place)
{
    struct store *store = visit->site->store;
    struct stored_turn stored = store_turn(store, visit->arena, id);
    struct turn turn = account_read(visit->arena, &stored, NULL);
    struct view view = account_view(visit->arena, &stored);

    return (struct moment){
        .id = id,
        .step = place.step,
        .parent_step =
            place.parent == place.previous ? place.step - 1 : store_place(store, place.parent).step,
        .moved = place.moved,
        .echo = turn.echo,
        .reply = turn.reply,
        .room = view.room.name,
        .ended = view.ended,
    };
}

/* `place` is that of the turn which the bookmark is at. */
static void step_back(struct bookmark *bookmark, struct stored_place place)
{
    if (bookmark->branch == bookmark->from)
        bookmark->branch = place.parent;
    bookmark->from = place.previous;
    bookmark->upto = place.step - 1;
}

static struct bookmark find_page(const struct visit *visit, struct bookmark wanted)
{
    struct store *store = visit->site->store;
    const struct stored_play *play = &visit->play;
    struct bookmark found = {play->step, play->last, play->last, play->step};

    if (wanted.step == play->step && store_has_turn(store, play->key, wanted.from) &&
        store_place(store, wanted.from).step == wanted.upto)
        return wanted;
    while (found.upto > wanted.upto && found.from != play->first)
        step_back(&found, store_place(store, found.from));
    return found;
}

static void read_saves(const struct visit *visit, struct timeline *timeline)
{
    struct store *store = visit->site->store;
    struct saves saves = store_saves(store, visit->arena, visit->play.key);

    EACH (save, &saves)
        PUSH(visit->arena, &timeline->saves,
             (struct named_moment){save->name,
                                   read_moment(visit, save->turn, store_place(store, save->turn))});
}

static void read_page(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;
    struct store *store = visit->site->store;
    struct timeline *timeline = &job->timeline;

    visit_find_release(visit);
    struct release release = visit->release;
    struct bookmark at = find_page(visit, job->bookmark);

    *timeline = (struct timeline){release.slug,   release.title,    release.hash,
                                  release.accent, visit->play.step, .here = at};
    while (at.from && timeline->moments.count < TIMELINE_PAGE) {
        struct stored_place place = store_place(store, at.from);
        struct moment moment = read_moment(visit, at.from, place);
        moment.on_branch = at.from == at.branch;
        PUSH(visit->arena, &timeline->moments, moment);
        step_back(&at, place);
    }
    timeline->earlier = at;
    if (!visit->pass)
        read_saves(visit, timeline);
    store_end_read(store);
}

struct timeline timeline_read(struct site *site, struct arena *arena, const char *play,
                              struct bookmark bookmark)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play}, .bookmark = bookmark};

    site_guard(site, read_page, &job);
    return job.timeline;
}

struct timeline timeline_read_shared(struct site *site, struct arena *arena, const char *pass,
                                     struct bookmark bookmark)
{
    struct job job = {.visit = {.site = site, .arena = arena, .pass = pass}, .bookmark = bookmark};

    site_guard(site, read_page, &job);
    return job.timeline;
}

static void put_name(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;

    visit_find_release(visit);
    visit_check_turn(visit, job->save.turn);
    store_end_read(visit->site->store);
    if (!store_put_save(visit->site->store, visit->arena, visit->play.key, &job->save,
                        PLAY_MOST_SAVES, PLAY_LEFT_SAVE))
        fault_raise(FAULT_INPUT,
                    "a play can keep %d saves, and this one has them all. Remove one, or use one "
                    "of their names again",
                    PLAY_MOST_SAVES);
}

void timeline_name(struct site *site, struct arena *arena, const char *play, int64_t turn,
                   const char *name)
{
    /* Spelt as SAVE would spell it, so that RESTORE finds it. */
    struct strings words = text_split(arena, name, " \t\r\n\"");
    const char *tidy = text_join(arena, &words, " ");
    struct job job = {.visit = {.site = site, .arena = arena, .id = play},
                      .save = {utf8_fold(arena, tidy), tidy, turn}};

    if (!*job.save.key)
        fault_raise(FAULT_INPUT, "a save needs a name");
    if (strlen(tidy) > TIMELINE_NAME_BYTES)
        fault_raise(FAULT_INPUT, "that name is too long: it may be up to %d bytes",
                    TIMELINE_NAME_BYTES);
    if (text_equal(job.save.key, PLAY_LEFT_SAVE))
        fault_raise(FAULT_INPUT,
                    "the name “%s” is kept for the place that you last left. Choose "
                    "another",
                    PLAY_LEFT_SAVE);
    site_guard(site, put_name, &job);
}

static void remove_name(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;

    visit_find_release(visit);
    store_end_read(visit->site->store);
    store_remove_save(visit->site->store, visit->play.key, job->save.key);
}

void timeline_unname(struct site *site, struct arena *arena, const char *play, const char *name)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play},
                      .save.key = utf8_fold(arena, name)};

    site_guard(site, remove_name, &job);
}
