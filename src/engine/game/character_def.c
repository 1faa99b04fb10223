#include "engine/game/character_def.h"

#include "engine/game/row_cache.h"

static void *read_temper(struct game *game, const cJSON *json)
{
    struct arena *arena = &game->arena;
    struct feeling_def *def = NEW(arena, struct feeling_def);

    *def = (struct feeling_def){
        .start = value_read(arena, json_get(json, "start")),
        .equilibrium = value_read(arena, json_get(json, "equilibrium")),
        .rate = value_read(arena, json_get(json, "rate")),
        .success = value_read(arena, json_get(json, "success")),
        .stalled = value_read(arena, json_get(json, "stalled")),
        .own = cache_table(game, json_get(json, "own"), cache_value),
        .others = cache_table(game, json_get(json, "others"), cache_value),
        .done_to = cache_table(game, json_get(json, "done_to"), cache_value),
        .personal = json_bool(json, "personal"),
    };
    return def;
}

static void *read_personality(struct game *game, const cJSON *json)
{
    struct dict *tempers = NEW(&game->arena, struct dict);

    *tempers = cache_table(game, json, read_temper);
    return tempers;
}

const char *errand_expression(struct arena *arena, const char *command, bool pursued)
{
    /* No story can have a function whose name begins with an underscore, to hide the built-in. */
    return text_format(arena, "_%s(\"%s\")", pursued ? "pursue" : "attempt", command);
}

static struct code *read_with_goal(struct game *game, const cJSON *json)
{
    struct code *code = cache_code(game, CODE_EXPRESSION, json);

    if (code)
        PUSH(&game->arena, &code->takes, "goal");
    return code;
}

static struct code *read_deed(struct game *game, const cJSON *json, bool pursued)
{
    struct code *code = read_with_goal(game, json);

    if (code)
        code->text = errand_expression(&game->arena, code->text, pursued);
    return code;
}

static int percent(const cJSON *json, const char *key, int otherwise)
{
    return json_get(json, key) ? json_int(json, key) : otherwise;
}

static struct speech_line read_line(struct game *game, const cJSON *json)
{
    return (struct speech_line){
        .words = cache_code(game, CODE_TEMPLATE, json_get(json, "say")),
        .direction = cache_code(game, CODE_TEMPLATE, json_get(json, "direction")),
        .condition = cache_code(game, CODE_EXPRESSION, json_get(json, "if")),
        .keywords = json_strings(&game->arena, json_get(json, "keywords")),
        .answers = json_strings(&game->arena, json_get(json, "answers")),
        .once = json_bool(json, "once"),
    };
}

static void *read_behaviour(struct game *game, const cJSON *json)
{
    struct behaviour *behaviour = NEW(&game->arena, struct behaviour);
    const cJSON *actions = json_get(json, "actions");
    const cJSON *lines = json_get(json, "lines");
    const cJSON *item = NULL;

    *behaviour = (struct behaviour){
        .name = json->string,
        .ideal = cache_table(game, json_get(json, "ideal"), cache_value),
        .condition = cache_code(game, CODE_EXPRESSION, json_get(json, "if")),
        .responsive = cache_code(game, CODE_EXPRESSION, json_get(json, "responsive")),
        .on_begin = cache_code(game, CODE_FRAGMENT, json_get(json, "on_begin")),
        .success = read_with_goal(game, json_get(json, "success")),
        .goals = json_strings(&game->arena, json_get(json, "goals")),
        .triggered_by = json_strings(&game->arena, json_get(json, "triggered_by")),
        .speaks = percent(json, "speaks", 100),
    };
    cJSON_ArrayForEach (item, actions)
        PUSH(&game->arena, &behaviour->actions, read_deed(game, item, false));
    cJSON_ArrayForEach (item, lines)
        PUSH(&game->arena, &behaviour->lines, read_line(game, item));
    return behaviour;
}

static const struct character_def *read_mind(struct game *game, const cJSON *json)
{
    struct character_def *character = NEW(&game->arena, struct character_def);
    const cJSON *wants = json_get(json, "wants");
    const cJSON *schedule = json_get(json, "schedule");
    const cJSON *item = NULL;

    *character = (struct character_def){
        .feelings = cache_table(game, json_get(json, "feelings"), read_temper),
        .personality = json_text(json, "personality"),
        .goal = json_text(json, "goal"),
        .success = read_with_goal(game, json_get(json, "success")),
        .behaviours = json_strings(&game->arena, json_get(json, "behaviours")),
        .day = json_int(json, "day"),
        .wanders = json_strings(&game->arena, json_get(json, "wanders")),
        .restlessness = percent(json, "restlessness", 50),
    };
    cJSON_ArrayForEach (item, wants)
        PUSH(&game->arena, &character->wants,
             (struct want){cache_code(game, CODE_EXPRESSION, json_get(item, "if")),
                           read_deed(game, json_get(item, "do"), true)});
    cJSON_ArrayForEach (item, schedule)
        PUSH(&game->arena, &character->schedule,
             (struct appointment){json_int(item, "at"), json_text(item, "in"),
                                  read_deed(game, json_get(item, "do"), true)});
    return character;
}

const struct character_def *character_of(struct game *game, struct thing_def *def)
{
    static const struct character_def none;

    if (!def->character)
        def->character = def->unread_character ? read_mind(game, def->unread_character) : &none;
    return def->character;
}

const struct dict *game_feelings(struct game *game)
{
    return cache_entries(game, SECTION_FEELINGS, read_temper);
}

const struct dict *game_personalities(struct game *game)
{
    return cache_entries(game, SECTION_PERSONALITIES, read_personality);
}

const struct dict *game_behaviours(struct game *game)
{
    return cache_entries(game, SECTION_BEHAVIOURS, read_behaviour);
}

const struct strings *game_errand_people(struct game *game)
{
    return cache_strings(game, SECTION_RESTLESS, "");
}
