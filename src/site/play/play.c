/* The way of one line: load the play, run the turn, commit it; and the looks that change nothing.
 *
 * A turn is worked out inside one read of the store, and written only after that has ended, on
 * condition that the play has not moved meanwhile. So no lock is held while a story's code runs. */
#include "site/play/play.h"

#include <inttypes.h>
#include <sodium.h>
#include <time.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "site/play/open_play.h"
#include "site/play/transcript.h"
#include "site/play/turn_record.h"

enum { MOST_ATTEMPTS = 50 };

/* One call on a play: what it was given, and what it gives back. */
struct request {
    struct visit visit;
    const char *text; /* a slug, a line or an expression */
    int64_t step, turn;
    int most;
    struct play_options options;

    bool answer;
    bool outrun; /* another request committed first, so the step is now stale */
    struct turn_result *result;
    struct past_turns exchanges;
    const char *transcript;
};

/* A new turn too is reported from its stored form, so that it reads the same ever after. */
static void fill_report(const struct visit *visit, const struct stored_turn *stored, bool moved,
                        struct turn_result *result)
{
    result->play = text_copy(visit->arena, visit->id);
    result->slug = visit->release.slug;
    result->title = visit->release.title;
    result->hash = visit->release.hash;
    result->link = visit->release.link;
    result->number = visit->release.number;
    result->accent = visit->release.accent;
    result->id = visit->play.last;
    result->step = visit->play.step;
    result->line = stored->command;
    result->turn = record_read(visit->arena, stored, &result->loaded);
    result->turn.moved = moved;
}

static void hand_over_transcript(struct visit *visit, struct play_options options,
                                 struct turn *turn)
{
    const char *detail = PLAY_TRANSCRIPT_LINK;
    enum history_result news = RESULT_TRANSCRIPT_OFFERED;

    if (options.write_transcript)
        news = options.write_transcript(visit->arena, transcript_text(visit), &detail)
                   ? RESULT_TRANSCRIPT_WRITTEN
                   : RESULT_TRANSCRIPT_UNWRITTEN;
    turn_announce(visit->arena, visit->world, options.turn.coverage, news, detail, NULL, turn);
}

/* All that is left to do in the read once the engine has run. */
static struct commit settle(struct request *request, const char *line, struct turn *turn)
{
    struct visit *visit = &request->visit;
    struct turn_result *result = request->result;
    struct play_history history = visit_history(visit);
    struct commit commit = play_history_commit(&history, visit->world, turn);

    history.coverage = request->options.turn.coverage;
    if (line && turn->history_request == HISTORY_TRANSCRIPT)
        hand_over_transcript(visit, request->options, turn);
    visit->world = play_history_apply(&history, visit->world, turn, &commit);
    view_read(visit->arena, visit->world, &result->view);
    commit.turn = record_write(visit->arena, line, turn, &result->view, world_loaded(visit->world));
    return commit;
}

/* The report is made first: once the turn is stored, nothing may go wrong. */
static bool commit_and_report(struct visit *visit, const struct commit *commit,
                              struct turn_result *result)
{
    fill_report(visit, &commit->turn, commit->link.kind == TURN_MOVE, result);
    bool stored = store_commit(visit->site->store, visit->arena, &visit->play, commit);
    result->id = visit->play.last;
    result->step = visit->play.step;
    return stored;
}

static void start(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;
    uint64_t seed = request->options.seed;
    struct commit commit;

    if (!request->options.seeded)
        randombytes_buf(&seed, sizeof seed);
    do {
        struct turn turn = {0};
        visit_new(visit, request->text, request->options.link);
        turn_begin(visit->arena, visit->world, request->options.turn, seed, &turn);
        commit = settle(request, NULL, &turn);
        fill_report(visit, &commit.turn, false, request->result);
    } while (!store_add_play(visit->site->store, visit->arena, &visit->play, &commit, 1,
                             request->options.withheld));
    request->result->id = visit->play.last;
}

void play_start(struct site *site, struct arena *arena, const char *slug,
                struct play_options options, struct turn_result *result)
{
    struct request request = {.visit = {.site = site, .arena = arena},
                              .text = slug,
                              .options = options,
                              .result = result};

    site_guard(site, start, &request);
}

/* Ends the read that visit_open() began. */
static void report_latest(struct visit *visit, struct turn_result *result)
{
    struct store *store = visit->site->store;
    struct stored_turn stored = store_turn(store, visit->arena, visit->play.last);

    fill_report(visit, &stored, store_position(store, visit->play.last).moved, result);
    view_read(visit->arena, visit->world, &result->view);
    store_end_read(store);
}

/* Those who keep losing a race must not keep meeting. */
static void wait_a_moment(int attempt)
{
    enum { NANOSECONDS_AN_ATTEMPT = 500 * 1000 };
    uint32_t pause = randombytes_uniform((uint32_t)attempt * NANOSECONDS_AN_ATTEMPT);

    nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
}

static void take_turn(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;

    for (int attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
        struct turn turn = {0};

        visit_open(visit);
        if (request->step != PLAY_ANY_STEP && request->step != visit->play.step) {
            report_latest(visit, request->result);
            return;
        }
        turn_play(visit->arena, visit->world, request->options.turn, request->text, &turn);
        struct commit commit = settle(request, request->text, &turn);
        store_end_read(visit->site->store);

        request->answer = commit_and_report(visit, &commit, request->result);
        if (request->answer)
            return;
        if (request->step == PLAY_ANY_STEP)
            wait_a_moment(attempt);
    }
    fault_raise(FAULT_UNAVAILABLE, "too many commands are being sent to this play at once");
}

bool play_turn(struct site *site, struct arena *arena, const char *play, int64_t step,
               const char *line, size_t length, struct play_options options,
               struct turn_result *result)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play},
                              .step = step,
                              .options = options,
                              .result = result};

    if (length > LIMIT_COMMAND_BYTES)
        fault_raise(FAULT_TOO_LARGE, "that line is too long: a command may be up to %d bytes",
                    LIMIT_COMMAND_BYTES);
    if (utf8_valid_prefix(line, length) < length)
        fault_raise(FAULT_INPUT, "that line is not text: a command must be UTF-8, with no NUL");
    request.text = length ? text_slice(arena, line, length) : "";
    site_guard(site, take_turn, &request);
    return request.answer;
}

static void go_back(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;
    struct store *store = visit->site->store;
    struct turn_result *result = request->result;
    struct commit commit = {0};

    visit_open(visit);
    visit_check_turn(visit, request->turn);
    if (request->step != visit->play.step) {
        /* A form that was sent twice has had its way already. */
        request->answer = request->step == visit->play.step - 1 &&
                          store_position(store, visit->play.last).parent == request->turn &&
                          !store_position(store, visit->play.last).moved;
        report_latest(visit, result);
        return;
    }
    const char *number =
        text_format(visit->arena, "%" PRId64, store_position(store, request->turn).step);
    struct turn turn = {.outcome = OUTCOME_META,
                        .echo = text_format(visit->arena, "go back to turn %s", number)};

    struct play_history history = visit_history(visit);
    visit->world = play_history_go_back(&history, request->turn, number, &turn, &commit);
    view_read(visit->arena, visit->world, &result->view);
    commit.turn =
        record_write(visit->arena, turn.echo, &turn, &result->view, world_loaded(visit->world));
    store_end_read(store);
    request->answer = commit_and_report(visit, &commit, result);
    request->outrun = !request->answer;
}

bool play_go_back(struct site *site, struct arena *arena, const char *play, int64_t step,
                  int64_t turn, struct turn_result *result)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play},
                              .step = step,
                              .turn = turn,
                              .result = result};

    do {
        request.outrun = false;
        site_guard(site, go_back, &request);
    } while (request.outrun);
    return request.answer;
}

static void delete_play(void *context)
{
    struct visit *visit = context;
    bool found = visit_seek(visit);

    store_end_read(visit->site->store);
    if (found)
        store_delete_play(visit->site->store, visit->arena, visit->play.key, NULL, NULL);
    store_sweep(visit->site->store);
    store_erase_deleted(visit->site->store);
}

void play_delete(struct site *site, struct arena *arena, const char *play)
{
    site_guard(site, delete_play, &(struct visit){.site = site, .arena = arena, .id = play});
}

static void read_latest(void *context)
{
    struct request *request = context;

    visit_open(&request->visit);
    report_latest(&request->visit, request->result);
}

void play_latest(struct site *site, struct arena *arena, const char *play,
                 struct turn_result *result)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play},
                              .result = result};

    site_guard(site, read_latest, &request);
}

static void read_history(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;
    struct past_turns newest_first = {0};

    visit_find(visit);
    visit_check_turn(visit, request->turn);
    for (int64_t id = request->turn; id && newest_first.count < request->most;) {
        struct stored_turn stored = store_turn(visit->site->store, visit->arena, id);
        struct turn turn = record_read(visit->arena, &stored, NULL);
        PUSH(visit->arena, &newest_first,
             (struct past_turn){id, stored.previous, stored.step, turn.echo, turn.reply});
        id = stored.previous;
    }
    store_end_read(visit->site->store);
    for (int i = newest_first.count - 1; i >= 0; i--)
        PUSH(visit->arena, &request->exchanges, newest_first.items[i]);
}

struct past_turns play_past_turns(struct site *site, struct arena *arena, const char *play,
                                  int64_t turn, int most)
{
    struct request request = {
        .visit = {.site = site, .arena = arena, .id = play}, .turn = turn, .most = most};

    site_guard(site, read_history, &request);
    return request.exchanges;
}

static void read_line(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;
    struct store *store = visit->site->store;

    visit_find(visit);

    int64_t turn = request->step <= visit->play.step ? visit->play.last : 0;
    for (int64_t step = visit->play.step; turn && step > request->step; step--)
        turn = store_position(store, turn).previous;
    request->text = turn ? store_turn(store, visit->arena, turn).command : NULL;
    store_end_read(store);
}

const char *play_line_at(struct site *site, struct arena *arena, const char *play, int64_t step)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play}, .step = step};

    site_guard(site, read_line, &request);
    return request.text;
}

static void read_transcript(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;

    visit_find(visit);
    visit->release = store_release(visit->site->store, visit->arena, visit->play.release);

    /* What a player typed and read is theirs to keep, though the author has deleted the game. */
    if (visit->release.status != RELEASE_DELETED)
        site_check_status(visit->release.status);
    request->transcript = transcript_text(visit);
    store_end_read(visit->site->store);
}

const char *play_transcript(struct site *site, struct arena *arena, const char *play,
                            const char **slug)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play}};

    site_guard(site, read_transcript, &request);
    *slug = request.visit.release.slug;
    return request.transcript;
}

static void weigh(void *context)
{
    struct request *request = context;
    struct visit *visit = &request->visit;

    visit_open(visit);
    request->answer = turn_holds(visit->arena, visit->world, request->text);
    store_end_read(visit->site->store);
}

bool play_holds(struct site *site, struct arena *arena, const char *play, const char *expression)
{
    struct request request = {.visit = {.site = site, .arena = arena, .id = play},
                              .text = expression};

    site_guard(site, weigh, &request);
    return request.answer;
}
