/* The state after a turn is that after its parent with its patch applied, so the way to any turn is
 * the chain of its parents. Each turn is read into an arena that the next one reuses. */
#include "site/play/transcript_as_test.h"

#include <inttypes.h>

#include "base/json.h"
#include "engine/world/dice.h"
#include "site/play/delta_ops.h"
#include "site/play/turn_record.h"

struct retelling {
    struct visit *visit;
    int64_t turn;
    struct arena scratch;
    struct strings newest_first;
    size_t size;
    int64_t second; /* the turn of the chain that follows the opening, or 0 */
};

static const char *on_one_line(struct arena *arena, const char *text)
{
    struct strings lines = text_split(arena, text, "\r\n");

    return text_trim(arena, text_join(arena, &lines, " "));
}

/* A line that a test would take for something other than text goes unchecked. */
static void add_checks(struct buffer *out, const struct turn *turn)
{
    struct strings lines = text_split(out->arena, spans_text(out->arena, &turn->reply), "\r\n");

    EACH (line, &lines) {
        const char *text = text_trim(out->arena, *line);
        if (*text && !strchr("#*>!/{", *text))
            buffer_format(out, "%s\n", text);
    }
}

/* A line about the game that changed nothing, such as UNDO or SAVE, is no step on the way, and its
 * reply depends on branches that the test will not have. A fault reads differently in a test. */
static const char *tell(struct arena *arena, const struct stored_turn *stored, bool changed)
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
    struct retelling *it = context;
    struct store *store = it->visit->site->store;

    for (int64_t id = it->turn; id; arena_reset(&it->scratch)) {
        struct turn_edge link = store_edge(store, &it->scratch, id);
        struct stored_turn stored = store_turn(store, &it->scratch, id);
        const char *told = tell(&it->scratch, &stored, link.patch.count > 0);

        it->size += strlen(told);
        if (it->newest_first.count > TEST_EXPORT_MOST_TURNS || it->size > TEST_EXPORT_MOST_BYTES)
            fault_raise(FAULT_INPUT,
                        "a test may have up to %d turns and %d MB. Export up to an earlier turn",
                        TEST_EXPORT_MOST_TURNS, TEST_EXPORT_MOST_BYTES >> 20);
        PUSH(it->visit->arena, &it->newest_first, text_copy(it->visit->arena, told));
        it->second = link.parent ? id : it->second;
        id = link.parent;
    }
}

static struct world *world_after(const struct visit *visit, const struct changes *patch)
{
    return world_open(visit->arena, visit->game,
                      deltas_overlay(visit->arena, (struct delta_source){0}, patch));
}

static void check_same(const struct visit *visit, struct world *world, const struct changes *patch)
{
    struct changes played = world_changes(world);
    bool same = played.count == patch->count;

    for (int i = 0; same && i < played.count; i++)
        same = text_equal(played.items[i].id, patch->items[i].id) &&
               text_equal(played.items[i].after, patch->items[i].after);
    if (!same)
        fault_raise(FAULT_INPUT,
                    "this play of “%s” took up from a friend's, or from one of an earlier release, "
                    "so no commands of its own lead to where it began. Export the play that it "
                    "came from",
                    visit->release.title);
}

/* A play that comes from another is given its state in one of its first two turns. So those are
 * played again, to see that they do what is stored. Returns the seed that makes them. */
static uint64_t check_beginning(const struct visit *visit, int64_t second)
{
    struct store *store = visit->site->store;
    struct arena *arena = visit->arena;
    struct changes opening = store_edge(store, arena, visit->play.first).patch;
    uint64_t seed = dice_seed_of(world_after(visit, &opening));
    struct world *world = world_after(visit, &(struct changes){0});
    struct turn turn;

    turn_begin(arena, world, (struct turn_options){0}, seed, &turn);
    check_same(visit, world, &opening);
    if (!second)
        return seed;

    struct changes patch = store_edge(store, arena, second).patch;
    const char *command = store_turn(store, arena, second).command;
    if (patch.count) {
        world = world_after(visit, &opening);
        turn_play(arena, world, (struct turn_options){0}, command ? command : "", &turn);
        check_same(visit, world, &patch);
    }
    return seed;
}

const char *transcript_as_test(struct visit *visit, int64_t turn)
{
    struct retelling it = {.visit = visit, .turn = turn};
    struct buffer out = {.arena = visit->arena};
    struct fault fault;
    bool finished = fault_catch(follow_parents, &it, &fault);

    arena_free(&it.scratch);
    json_use(visit->arena);
    if (!finished)
        fault_reraise(&fault);

    visit->game = games_get(visit->site->games, visit->arena, visit->release.hash);
    buffer_format(&out,
                  "# A play of %s, without the turns that were undone.\n"
                  "# Put this file in the story's folder, and give it to `lamplight test`.\n"
                  "** game: .\n** seed: %" PRIu64 "\n\n* play-%" PRId64 "\n",
                  on_one_line(visit->arena, visit->release.title),
                  check_beginning(visit, it.second), turn);
    for (int i = it.newest_first.count - 1; i >= 0; i--)
        buffer_add(&out, it.newest_first.items[i]);
    return buffer_text(&out);
}
