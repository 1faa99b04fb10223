/* The commands that lead to a turn are those of its ancestors, so this follows the chain of parents
 * and then reverses it. Each turn is read into a scratch arena that the next one reuses. */
#include "site/play/transcript_as_test.h"

#include <inttypes.h>

#include "base/json.h"
#include "engine/world/dice.h"
#include "site/play/merge_deltas.h"
#include "site/play/turn_record.h"

struct export_call {
    struct open_play *play;
    int64_t turn;
    struct arena scratch;
    struct strings newest_first;
    size_t size, bytes_read;
    int64_t second; /* the turn of the chain that follows the opening, or 0 */
};

static const char *on_one_line(struct arena *arena, const char *text)
{
    struct strings lines = text_split(arena, text, "\r\n");

    return text_trim(arena, text_join(arena, &lines, " "));
}

/* Adds each line of the reply as a check, except those that begin with a character that has a
 * special meaning in a test file. */
static void add_checks(struct buffer *out, const struct turn *turn)
{
    struct strings lines = text_split(out->arena, spans_text(out->arena, &turn->reply), "\r\n");

    EACH (line, &lines) {
        const char *text = text_trim(out->arena, *line);
        if (*text && !strchr("#*>!/{", *text))
            buffer_format(out, "%s\n", text);
    }
}

/* One turn as lines of the test. A command about the game that changed nothing, such as UNDO or
 * SAVE, becomes a comment, because its reply depends on branches that the test will not have. A
 * faulty turn's reply is not checked, because a test prints faults differently. */
static const char *test_lines(struct arena *arena, const struct stored_turn *stored, bool changed)
{
    struct turn turn = record_read(arena, stored, NULL);
    const char *line = on_one_line(arena, stored->command ? stored->command : "");
    struct buffer out = {.arena = arena};

    if (stored->command && turn.outcome == OUTCOME_META && !changed)
        return text_format(arena, "\n# > %s\n", line);
    if (stored->command)
        buffer_format(&out, "\n>%s %s\n", *line == ';' || *line == '{' ? "{typed}" : "", line);
    if (turn.fault)
        buffer_format(&out, "# %s\n", on_one_line(arena, turn.fault));
    if (stored->command || turn.outcome == OUTCOME_ERROR)
        buffer_format(&out, "{outcome} %s\n", stored->outcome);
    if (!turn.fault && (!stored->command || turn.outcome != OUTCOME_META))
        add_checks(&out, &turn);
    return buffer_text(&out);
}

static void follow_parents(void *context)
{
    struct export_call *it = context;
    struct store *store = it->play->site->store;

    for (int64_t id = it->turn; id; arena_reset(&it->scratch)) {
        struct turn_edge edge = store_edge(store, &it->scratch, id);
        struct stored_turn stored = store_turn(store, &it->scratch, id);
        const char *lines = test_lines(&it->scratch, &stored, edge.patch.size > 0);

        it->size += strlen(lines);
        if (it->newest_first.count > TEST_EXPORT_MOST_TURNS || it->size > TEST_EXPORT_MOST_BYTES)
            fault_raise(FAULT_INPUT,
                        "a test may have up to %d turns and %d MB. Export up to an earlier turn",
                        TEST_EXPORT_MOST_TURNS, TEST_EXPORT_MOST_BYTES >> 20);
        it->bytes_read += strlen(stored.account) + edge.patch.size;
        if (it->bytes_read > TEST_EXPORT_MOST_READ)
            fault_raise(
                FAULT_INPUT,
                "a test may be made from up to %d MB of turns. Export up to an earlier turn",
                TEST_EXPORT_MOST_READ >> 20);
        PUSH(it->play->arena, &it->newest_first, text_copy(it->play->arena, lines));
        it->second = edge.parent ? id : it->second;
        id = edge.parent;
    }
}

static struct world *world_after(const struct open_play *play, const struct changes *state)
{
    return world_open(play->arena, play->game, deltas_source(play->arena, state));
}

static void check_same(const struct open_play *play, struct world *world,
                       const struct changes *patch)
{
    struct changes played = world_changes(world);

    if (played.count != patch->count || deltas_diff(play->arena, &played, patch).count)
        fault_raise(FAULT_INPUT,
                    "this play of “%s” took up from a friend's, or from one of an earlier release, "
                    "so no commands of its own lead to where it began. Export the play that it "
                    "came from",
                    play->release.title);
}

/* A forked or upgraded play is given its state in one of its first two turns. So those two are
 * played again, and a fault is raised unless they make the stored changes. Returns the seed of the
 * play's dice. */
static uint64_t check_replayable(const struct open_play *play, int64_t second)
{
    struct store *store = play->site->store;
    struct arena *arena = play->arena;
    struct changes opening = patch_rows(arena, store_edge(store, arena, play->row.first).patch,
                                        (struct delta_source){0});
    uint64_t seed = dice_seed_of(world_after(play, &opening));
    struct world *world = world_after(play, &(struct changes){0});
    struct turn turn;

    turn_begin(arena, world, (struct turn_options){0}, seed, &turn);
    check_same(play, world, &opening);
    if (!second)
        return seed;

    struct changes patch =
        patch_rows(arena, store_edge(store, arena, second).patch, deltas_source(arena, &opening));
    const char *command = store_turn(store, arena, second).command;
    if (patch.count) {
        world = world_after(play, &opening);
        turn_play(arena, world, (struct turn_options){0}, command ? command : "", &turn);
        check_same(play, world, &patch);
    }
    return seed;
}

const char *transcript_as_test(struct open_play *play, int64_t turn)
{
    struct export_call it = {.play = play, .turn = turn};
    struct buffer out = {.arena = play->arena};
    struct fault fault;
    bool finished = fault_catch(follow_parents, &it, &fault);

    arena_free(&it.scratch);
    json_use(play->arena);
    if (!finished)
        fault_reraise(&fault);

    play->game = games_get(play->site->games, play->arena, play->release.hash);
    buffer_format(&out,
                  "# A play of %s, without the turns that were undone.\n"
                  "# Put this file in the story's folder, and give it to `lamplight test`.\n"
                  "** game: .\n** seed: %" PRIu64 "\n\n* play-%" PRId64 "\n",
                  on_one_line(play->arena, play->release.title), check_replayable(play, it.second),
                  turn);
    for (int i = it.newest_first.count - 1; i >= 0; i--)
        buffer_add(&out, it.newest_first.items[i]);
    return buffer_text(&out);
}
