/* The smallest program that plays a game with libengine.a and nothing else of ours.
 *
 * Usage: alone COMMAND... <ROWS. ROWS is a built game, with one row on each line as a JSON object:
 * {"section", "key", "body"}, or {"zone", "id", "sort", "body"} for a thing. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/game/memory_rows.h"
#include "engine/turn/turn.h"

static void read_rows(struct rows *rows)
{
    char *line = NULL;
    size_t size = 0;

    while (getline(&line, &size, stdin) > 0) {
        const cJSON *row = json_parse(rows->arena, line);
        const char *body = json_text(row, "body");
        if (json_get(row, "section"))
            rows_put(rows, json_text(row, "section"), json_text(row, "key"), body);
        else
            rows_add_thing(rows, (struct thing_row){json_text(row, "zone"), json_text(row, "id"),
                                                    (enum thing_type)json_int(row, "sort"), body});
    }
    free(line);
}

int main(int count, char **commands)
{
    struct arena arena = {0};
    struct rows rows = {.arena = &arena};
    struct turn turn;

    read_rows(&rows);
    struct game game = game_open(rows_source(&rows));
    struct world *world = world_open(&arena, &game, (struct delta_source){0});

    turn_begin(&arena, world, (struct turn_options){0}, 1, &turn);
    puts(spans_text(&arena, &turn.reply));
    for (int i = 1; i < count; i++) {
        turn_play(&arena, world, (struct turn_options){0}, commands[i], &turn);
        puts(spans_text(&arena, &turn.reply));
    }
    game_close(&game);
    arena_free(&arena);
    return 0;
}
