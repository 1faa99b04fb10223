/* The list goes to standard output, for it was asked for and is no complaint. */
#include "cli/author/test_coverage.h"

#include <stdio.h>

struct unprinted *unprinted_start(struct arena *arena, const char *game)
{
    struct unprinted *unprinted = NEW(arena, struct unprinted);

    unprinted->game = game;
    unprinted->reviewer = (struct reviewer){passages_gather, &unprinted->passages};
    unprinted->passages.arena = arena;
    unprinted->ledger.arena = arena;
    return unprinted;
}

void unprinted_list(const struct unprinted *unprinted)
{
    const struct map *printed = &unprinted->ledger.printed;
    int count = 0;

    EACH (passage, &unprinted->passages) {
        if (map_find(printed, passage->key) ||
            (passage->stored_key && map_find(printed, passage->stored_key)))
            count++;
        else
            printf("%s:%d: unprinted: %s\n", passage->file, passage->line, passage->excerpt);
    }
    printf("%s: %d of %d passages printed\n", unprinted->game, count, unprinted->passages.count);
}
