#include "engine/turn/view.h"

#include "engine/action/exits.h"
#include "engine/action/print.h"
#include "engine/turn/question.h"
#include "engine/characters/conversation.h"
#include "engine/world/scope.h"

struct job {
    struct stage *stage;
    struct view *view;
    struct thing *thing;
    const char *name;
    struct menu *menu;
};

/* Runs the story's code only to look, and does without whatever a faulty piece would have added. */
static void glance(void (*look)(void *job), struct job *job)
{
    struct mark mark = stage_mark(job->stage);
    struct fault fault;

    if (!fault_catch(look, job, &fault) && fault.kind != FAULT_STORY)
        fault_pass_on(&fault);
    stage_rollback(job->stage, &mark);
    *job->stage->run.fuel = (struct fuel){0};
}

static struct named name_of(struct world *world, const struct thing *thing)
{
    const char *name = thing_text(world, thing, "name");

    return (struct named){thing->id, name ? name : thing->id, thing_is(world, thing, "scenery"),
                          !prose_may_link(world, thing)};
}

/* A view's strings may be the game's own, which last only while that is in hand. */
static void keep_text(struct arena *arena, const char **text)
{
    *text = text_copy(arena, *text);
}

static void keep_named(struct arena *arena, struct named *named)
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

static void keep_offers(struct arena *arena, struct offers *offers)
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
    struct stage *stage = job->stage;
    struct thing *player = world_player(stage->world);
    struct things scope = scope_list(stage->arena, stage->world, player);

    EACH (thing, &scope) {
        struct nameds *list =
            (*thing)->parent == player ? &job->view->inventory : &job->view->in_view;
        if (*thing != player)
            PUSH(stage->arena, list, name_of(stage->world, *thing));
    }
    job->view->dark = !scope_is_lit(stage->world, player);
    job->view->answers = question_offers(stage);
}

static void look_at_exits(void *context)
{
    struct job *job = context;
    struct stage *stage = job->stage;
    const struct thing *room = thing_room(world_player(stage->world));

    job->view->exits = exit_list(stage, room);
    if (!room)
        return;
    EACH (exit, &room->mould->exits)
        if (strings_find(&job->view->exits, exit->direction) >= 0 &&
            !thing_is(stage->world, world_thing(stage->world, exit->to), "visited"))
            PUSH(stage->arena, &job->view->unexplored, exit->direction);
}

static void look_at_room(void *context)
{
    struct job *job = context;
    struct stage *stage = job->stage;
    struct value name = speech_settle(stage, stage_call(stage, "room_name"), true);

    if (name.type == VALUE_TEXT)
        job->view->room.name = value_unescaped(stage->arena, name);
}

static void look_at_choices(void *context)
{
    struct job *job = context;

    job->view->choices = talk_menu(job->stage);
}

void view_take(struct arena *arena, struct world *world, struct view *view)
{
    struct job job = {stage_open(arena, world), .view = view};
    const struct thing *room = thing_room(world_player(world));
    struct value score = thing_get(world, world_memory(world), KEY_SCORE);

    *view = (struct view){
        .room = room ? name_of(world, room) : (struct named){.id = "", .name = ""},
        .moves = thing_whole(world, world_memory(world), KEY_MOVES),
        .score = score.type == VALUE_NUMBER ? score.number : 0,
        .max_score = game_facts(world_game(world))->max_score,
        .ended = stage_ending(job.stage),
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

    menu_fill(job->stage, job->thing, job->name, job->menu);
}

bool view_menu(struct arena *arena, struct world *world, const char *id, const char *name,
               struct menu *menu)
{
    struct job job = {stage_open(arena, world), NULL, id ? world_find(world, id) : NULL, name,
                      menu};

    if (id && (!job.thing || !scope_sees(world, world_player(world), job.thing)))
        return false;
    *menu = (struct menu){.thing = id, .heading = id ? name_of(world, job.thing).name : NULL};
    keep_text(arena, &menu->heading);
    if (!stage_ending(job.stage))
        glance(look_at_menu, &job);
    return true;
}
