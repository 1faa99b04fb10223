/* The list goes to standard output, for it was asked for and is no complaint. */
#include "cli/author/test_coverage.h"

#include <stdio.h>

struct test_coverage *coverage_start(struct arena *arena, const char *game)
{
    struct test_coverage *unprinted = NEW(arena, struct test_coverage);

    unprinted->game = game;
    unprinted->hook = (struct compile_hook){prose_index_fill, &unprinted->passages};
    unprinted->passages.arena = arena;
    unprinted->coverage.arena = arena;
    return unprinted;
}

void coverage_list(const struct test_coverage *unprinted)
{
    const struct dict *printed = &unprinted->coverage.printed;
    int count = 0;

    EACH (passage, &unprinted->passages) {
        if (dict_find(printed, passage->key) ||
            (passage->stored_key && dict_find(printed, passage->stored_key)))
            count++;
        else
            printf("%s:%d: unprinted: %s\n", passage->file, passage->line, passage->excerpt);
    }
    printf("%s: %d of %d passages printed\n", unprinted->game, count, unprinted->passages.count);
}
