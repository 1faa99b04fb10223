/* The turns form a tree, as a stored play's do: UNDO, RESTORE and RESTART each make a turn the
 * child of an earlier one, in that one's state. */
#include "author/preview.h"

#include <time.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "play/site_inside.h"
#include "play/tree.h"

enum { OPENING = 0, MOST_GAME_BYTES = 32 << 20 };

struct branch {
    int parent;
    bool moved;
    struct changes patch; /* from the parent's state */
};

struct previewing {
    struct site *site;
    struct arena *arena;
    struct arena scratch; /* of the turn in hand */
    struct game *game;
    const struct strings *commands;

    struct preview preview;
    struct branch *branches;   /* in step with its turns */
    struct delta_source state; /* an overlay on nothing */
    struct map saves;          /* of struct branch, by folded name */
    struct strings save_names; /* newest first */
};

static struct world *open_world(struct previewing *it, struct arena *arena)
{
    return world_open(arena, it->game, it->state);
}

static void apply(struct previewing *it, int turn, bool forwards)
{
    EACH (change, &it->branches[turn].patch)
        tree_overlay_row(it->arena, it->state, change->zone, change->id,
                         forwards ? change->after : change->before);
}

/* Makes the turn in hand a child of another. The later of two turns is never where they meet. */
static void go_to(struct previewing *it, int target)
{
    int *way_down = NEW_ARRAY(&it->scratch, int, it->preview.count);
    int steps = 0;

    for (int from = it->preview.count, to = target; from != to;) {
        if (from > to) {
            apply(it, from, false);
            from = it->branches[from].parent;
        } else {
            way_down[steps++] = to;
            to = it->branches[to].parent;
        }
    }
    while (steps)
        apply(it, way_down[--steps], true);
    it->branches[it->preview.count] = (struct branch){.parent = target};
}

static enum news undo(struct previewing *it, const char **detail)
{
    int move = it->preview.count - 1;

    while (move != OPENING && !it->branches[move].moved)
        move = it->branches[move].parent;
    if (move == OPENING)
        return NEWS_NOTHING_TO_UNDO;
    *detail = it->preview.items[move].echo;
    go_to(it, it->branches[move].parent);
    return NEWS_UNDONE;
}

static enum news save(struct previewing *it, const char **name)
{
    struct strings names = {0};

    *name = **name ? text_copy(it->arena, *name) : "quicksave";

    const char *key = utf8_fold(it->arena, *name);
    map_put(it->arena, &it->saves, key, &it->branches[it->preview.count]);
    PUSH(it->arena, &names, *name);
    EACH (older, &it->save_names)
        if (!text_equal(utf8_fold(&it->scratch, *older), key))
            PUSH(it->arena, &names, *older);
    it->save_names = names;
    return NEWS_SAVED;
}

static enum news restore(struct previewing *it, const char **name)
{
    if (!**name && it->save_names.count)
        *name = it->save_names.items[0];

    const struct branch *saved = map_get(&it->saves, utf8_fold(&it->scratch, *name));
    if (!saved)
        return NEWS_NO_SUCH_SAVE;
    go_to(it, (int)(saved - it->branches));
    return NEWS_RESTORED;
}

static enum news grant(struct previewing *it, enum wish wish, const char **detail)
{
    switch (wish) {
    case WISH_UNDO: return undo(it, detail);
    case WISH_SAVE: return save(it, detail);
    case WISH_RESTORE: return restore(it, detail);
    case WISH_RESTART: go_to(it, OPENING); return NEWS_RESTARTED;
    case WISH_TRANSCRIPT: *detail = "a preview keeps none"; return NEWS_TRANSCRIPT_UNWRITTEN;
    default: return NEWS_SAVES;
    }
}

static void commit(struct previewing *it, struct world *world, bool moved)
{
    struct arena *arena = it->arena;
    struct changes changes = world_changes(world);
    struct branch *branch = &it->branches[it->preview.count];

    *branch = (struct branch){.parent = it->preview.count - 1, .moved = moved};
    EACH (change, &changes)
        PUSH(arena, &branch->patch,
             (struct change){text_copy(arena, change->zone), text_copy(arena, change->id),
                             text_copy(arena, change->before), text_copy(arena, change->after)});
    apply(it, it->preview.count, true);
}

static void keep(struct previewing *it, const struct turn *turn)
{
    struct arena *arena = it->arena;
    struct preview_turn kept = {text_copy(arena, turn->echo), text_copy(arena, turn->fault), {0}};

    EACH (span, &turn->reply)
        PUSH(arena, &kept.reply,
             (struct span){span->kind, text_copy(arena, span->text),
                           text_copy(arena, span->target)});
    PUSH(arena, &it->preview, kept);
}

/* With no line, the opening. */
static void take_turn(struct previewing *it, const char *line)
{
    struct arena *scratch = &it->scratch;
    struct world *world = open_world(it, scratch);
    struct turn_options options = {.debug = true};
    struct turn turn = {0};

    if (line)
        turn_play(scratch, world, options, line, &turn);
    else
        turn_begin(scratch, world, options, PREVIEW_SEED, &turn);
    commit(it, world, turn.moved);
    if (line && turn.wish != WISH_NONE) {
        struct strings words = text_split(scratch, turn.save_name ? turn.save_name : "", " \t\"");
        const char *detail = text_join(scratch, &words, " ");
        enum news news = grant(it, turn.wish, &detail);
        turn_tell(scratch, open_world(it, scratch), NULL, news, detail, &it->save_names, &turn);
    }
    keep(it, &turn);
    arena_reset(scratch);
    game_trim(it->game, MOST_GAME_BYTES);
}

static void play(void *context)
{
    struct previewing *it = context;
    clock_t deadline = clock() + PREVIEW_SECONDS * CLOCKS_PER_SEC;
    size_t most_held = it->arena->held + PREVIEW_MOST_BYTES;

    take_turn(it, NULL);
    EACH (line, it->commands)
        if (clock() < deadline && it->arena->held < most_held)
            take_turn(it, *line);
    view_take(it->arena, open_world(it, it->arena), &it->preview.view);
}

static void play_guarded(void *context)
{
    site_guard(((struct previewing *)context)->site, play, context);
}

struct preview preview_play(const struct desk *desk, const struct build *build,
                            const struct strings *commands)
{
    struct fault fault;

    if (commands->count > PREVIEW_MOST_COMMANDS)
        fault_raise(FAULT_TOO_LARGE, "a preview may be up to %d commands long. Restart it",
                    PREVIEW_MOST_COMMANDS);
    EACH (line, commands)
        if (strlen(*line) > LIMIT_COMMAND_BYTES)
            fault_raise(FAULT_TOO_LARGE, "a command may be up to %d bytes", LIMIT_COMMAND_BYTES);

    struct previewing it = {
        .site = desk->site,
        .arena = desk->arena,
        .scratch.limit = LIMIT_REQUEST_MEMORY,
        .game = desk_game(desk, build),
        .commands = commands,
        .state = tree_overlay(desk->arena, (struct delta_source){0}, &(struct changes){0}),
        .branches = NEW_ARRAY(desk->arena, struct branch, commands->count + 1),
    };
    bool finished = fault_catch(play_guarded, &it, &fault);
    arena_free(&it.scratch);
    if (!finished)
        fault_pass_on(&fault);
    return it.preview;
}
