/* Reads the rows of feelings, personalities and behaviours, and the `mind` in a person's row. */
#include "engine/game/character_def.h"

#include "engine/game/row_cache.h"

static void *read_feeling(struct game *game, const cJSON *json)
{
    struct arena *arena = &game->arena;
    struct feeling_def def = {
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

    return CLONE(arena, def);
}

static void *read_personality(struct game *game, const cJSON *json)
{
    return CLONE(&game->arena, cache_table(game, json, read_feeling));
}

const char *errand_expression(struct arena *arena, const char *command, bool pursued)
{
    /* The underscore reaches the built-in even if the story has a function of the same name, since
     * a story's own names cannot begin with one. */
    return text_format(arena, "_%s(\"%s\")", pursued ? "pursue" : "attempt", command);
}

static struct code *read_with_goal(struct game *game, const cJSON *json)
{
    struct code *code = cache_code(game, CODE_EXPRESSION, json);

    if (code)
        PUSH(&game->arena, &code->takes, "goal");
    return code;
}

static struct code *read_command(struct game *game, const cJSON *json, bool pursued)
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
        .words = row_template(game, json, "say"),
        .direction = row_template(game, json, "direction"),
        .condition = row_expression(game, json, "if"),
        .keywords = row_strings(game, json, "keywords"),
        .answers = row_strings(game, json, "answers"),
        .once = json_bool(json, "once"),
    };
}

static void *read_behaviour(struct game *game, const cJSON *json)
{
    struct behaviour behaviour = {
        .name = json->string,
        .ideal = cache_table(game, json_get(json, "ideal"), cache_value),
        .condition = row_expression(game, json, "if"),
        .responsive = row_expression(game, json, "responsive"),
        .on_begin = row_fragment(game, json, "on_begin"),
        .success = read_with_goal(game, json_get(json, "success")),
        .goals = row_strings(game, json, "goals"),
        .triggered_by = row_strings(game, json, "triggered_by"),
        .speaks = percent(json, "speaks", 100),
    };

    JSON_EACH (item, json_get(json, "actions"))
        PUSH(&game->arena, &behaviour.actions, read_command(game, item, false));
    JSON_EACH (item, json_get(json, "lines"))
        PUSH(&game->arena, &behaviour.lines, read_line(game, item));
    return CLONE(&game->arena, behaviour);
}

static const struct character_def *read_character(struct game *game, const cJSON *json)
{
    struct character_def character = {
        .feelings = cache_table(game, json_get(json, "feelings"), read_feeling),
        .personality = json_text(json, "personality"),
        .goal = json_text(json, "goal"),
        .success = read_with_goal(game, json_get(json, "success")),
        .behaviours = row_strings(game, json, "behaviours"),
        .day = json_int(json, "day"),
        .wanders = row_strings(game, json, "wanders"),
        .restlessness = percent(json, "restlessness", 50),
    };

    JSON_EACH (item, json_get(json, "wants"))
        PUSH(&game->arena, &character.wants,
             (struct want){row_expression(game, item, "if"),
                           read_command(game, json_get(item, "do"), true),
                           row_expression(game, item, "goal")});
    JSON_EACH (item, json_get(json, "schedule"))
        PUSH(&game->arena, &character.schedule,
             (struct appointment){json_int(item, "at"), json_text(item, "in"),
                                  read_command(game, json_get(item, "do"), true)});
    return CLONE(&game->arena, character);
}

const struct character_def *character_of(struct game *game, struct thing_def *def)
{
    static const struct character_def none;

    if (!def->character)
        def->character =
            def->unread_character ? read_character(game, def->unread_character) : &none;
    return def->character;
}

const struct dict *game_feelings(struct game *game)
{
    return cache_entries(game, SECTION_FEELINGS, read_feeling);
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
