#include "engine/turn/view.h"

#include "engine/action/exits.h"
#include "engine/action/print.h"
#include "engine/characters/conversation.h"
#include "engine/turn/question.h"
#include "engine/world/scope.h"

struct job {
    struct turn_context *ctx;
    struct view *view;
    struct thing *thing;
    const char *name;
    struct menu *menu;
};

/* Runs the story's code only to look, and does without whatever a faulty piece would have added. */
static void glance(void (*look)(void *job), struct job *job)
{
    struct mark mark = ctx_mark(job->ctx);
    struct fault fault;

    if (!fault_catch(look, job, &fault) && fault.kind != FAULT_STORY)
        fault_reraise(&fault);
    ctx_rollback(job->ctx, &mark);
    *job->ctx->run.fuel = (struct fuel){0};
}

static struct thing_label name_of(struct world *world, const struct thing *thing)
{
    const char *name = thing_name(world, thing);

    return (struct thing_label){thing->id, name ? name : thing->id,
                                thing_is(world, thing, ATTR_SCENERY),
                                !prose_may_link(world, thing)};
}

/* A view's strings may be the game's own, which last only while that is in hand. */
static void keep_text(struct arena *arena, const char **text)
{
    *text = text_copy(arena, *text);
}

static void keep_named(struct arena *arena, struct thing_label *named)
{
    keep_text(arena, &named->id);
    keep_text(arena, &named->name);
}

static void keep_strings(struct arena *arena, struct strings *strings)
{
    struct strings kept = {0};

    EACH (text, strings)
        PUSH(arena, &kept, text_copy(arena, *text));
    *strings = kept;
}

static void keep_offers(struct arena *arena, struct buttons *offers)
{
    EACH (offer, offers) {
        keep_text(arena, &offer->label);
        keep_text(arena, &offer->command);
    }
}

static void keep_view(struct arena *arena, struct view *view)
{
    keep_named(arena, &view->room);
    keep_text(arena, &view->ended);
    keep_strings(arena, &view->exits);
    keep_strings(arena, &view->unexplored);
    keep_strings(arena, &view->choices);
    EACH (named, &view->inventory)
        keep_named(arena, named);
    EACH (named, &view->in_view)
        keep_named(arena, named);
    keep_offers(arena, &view->answers);
}

static void look_at_things(void *context)
{
    struct job *job = context;
    struct turn_context *ctx = job->ctx;
    struct thing *player = world_player(ctx->world);
    struct things scope = scope_list(ctx->arena, ctx->world, player);

    EACH (thing, &scope) {
        struct thing_labels *list =
            (*thing)->parent == player ? &job->view->inventory : &job->view->in_view;
        if (*thing != player)
            PUSH(ctx->arena, list, name_of(ctx->world, *thing));
    }
    job->view->dark = !scope_is_lit(ctx->world, player);
    job->view->answers = question_buttons(ctx);
}

static void look_at_exits(void *context)
{
    struct job *job = context;
    struct turn_context *ctx = job->ctx;
    const struct thing *room = thing_room(world_player(ctx->world));

    job->view->exits = exit_list(ctx, room);
    if (!room)
        return;
    EACH (exit, &room->def->exits)
        if (strings_find(&job->view->exits, exit->direction) >= 0 &&
            !room_is_visited(ctx->world, exit->to))
            PUSH(ctx->arena, &job->view->unexplored, exit->direction);
}

static void look_at_room(void *context)
{
    struct job *job = context;
    struct turn_context *ctx = job->ctx;
    struct value name = print_expand(ctx, ctx_call(ctx, FN_ROOM_NAME), true);

    if (name.type == VALUE_TEXT)
        job->view->room.name = value_unescaped(ctx->arena, name);
}

static void look_at_choices(void *context)
{
    struct job *job = context;

    job->view->choices = conversation_menu(job->ctx);
}

void view_read(struct arena *arena, struct world *world, struct view *view)
{
    struct job job = {ctx_open(arena, world), .view = view};
    const struct thing *room = thing_room(world_player(world));
    struct value score = thing_get(world, world_turn_state(world), KEY_SCORE);

    *view = (struct view){
        .room = room ? name_of(world, room) : (struct thing_label){.id = "", .name = ""},
        .moves = thing_int(world, world_turn_state(world), KEY_MOVES),
        .score = score.type == VALUE_NUMBER ? score.number : 0,
        .max_score = game_info(world_game(world))->max_score,
        .ended = ctx_ending(job.ctx),
    };
    glance(look_at_things, &job);
    glance(look_at_room, &job);
    glance(look_at_choices, &job);
    glance(look_at_exits, &job);
    keep_view(arena, view);
}

static void look_at_menu(void *context)
{
    struct job *job = context;

    menu_fill(job->ctx, job->thing, job->name, job->menu);
}

bool view_menu(struct arena *arena, struct world *world, const char *id, const char *name,
               struct menu *menu)
{
    struct job job = {ctx_open(arena, world), NULL, id ? world_find(world, id) : NULL, name, menu};

    if (id && (!job.thing || !scope_sees(world, world_player(world), job.thing)))
        return false;
    *menu = (struct menu){.thing = id, .heading = id ? name_of(world, job.thing).name : NULL};
    keep_text(arena, &menu->heading);
    if (!ctx_ending(job.ctx))
        glance(look_at_menu, &job);
    return true;
}
