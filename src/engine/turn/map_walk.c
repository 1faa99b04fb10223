#include "engine/turn/map_walk.h"

#include "engine/action/exits.h"
#include "engine/turn/known_exits.h"
#include "engine/characters/conversation.h"
#include "engine/world/scope.h"

struct thing *walk_goal(struct world *world, const char *line)
{
    if (!text_starts(line, WALK_COMMAND))
        return NULL;

    struct thing *room = landmark_room(world, line + strlen(WALK_COMMAND));
    return room && landmark_name(world, room) ? room : NULL;
}

static bool is_known_open(struct stage *stage, const struct thing *room, const struct exit *exit)
{
    return landmark_exit(stage, room, exit) == LANDMARK_OPEN;
}

struct walk walk_plan(struct stage *stage, const struct thing *goal)
{
    struct thing *player = world_player(stage->world);
    const struct thing *room = thing_room(player);
    struct strings way = exit_route(stage, player, goal, is_known_open);
    struct walk walk = {0};

    EACH (direction, &way) {
        const struct exit *exit = thing_exit(room, *direction);
        PUSH(stage->arena, &walk, exit);
        room = world_thing(stage->world, exit->to);
    }
    return walk;
}

bool walk_may_go_on(struct stage *stage, const struct exit *taken)
{
    struct thing *player = world_player(stage->world);
    const struct thing *room = thing_room(player);

    return room && text_equal(room->id, taken->to) && scope_is_lit(stage->world, player) &&
           !stage_ending(stage) && !stage->notes.wish && !talk_menu(stage).count;
}
