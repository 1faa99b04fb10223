/* Lists a game's rooms from its file. */
#include "store/gamefile/list_rooms.h"

#include "store/gamefile/game_statements.h"

struct room_list list_rooms(struct game *game, struct arena *arena, int most)
{
    struct database *database = game->source.context;
    struct room_list found = {
        .total = (int)query_scalar(SQL_QUERY(database, SQL_COUNT_OF_SORT, sql_number(THING_ROOM)))};
    struct query query =
        SQL_QUERY(database, SQL_IDS_OF_SORT, sql_number(THING_ROOM), sql_number(most));

    while (query_next(&query))
        PUSH(arena, &found.ids, query_text(&query, arena, 0));
    return found;
}
