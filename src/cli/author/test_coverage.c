/* The list goes to standard output, because it is a result and not an error. */
#include "cli/author/test_coverage.h"

#include <stdio.h>

struct test_coverage *coverage_start(struct arena *arena, const char *game)
{
    struct test_coverage *coverage = NEW(arena, struct test_coverage);

    coverage->game = game;
    coverage->hook = (struct compile_hook){prose_index_fill, &coverage->passages};
    coverage->passages.arena = arena;
    coverage->printed.arena = arena;
    return coverage;
}

void coverage_list(const struct test_coverage *coverage)
{
    const struct dict *printed = &coverage->printed.printed;
    int count = 0;

    EACH (passage, &coverage->passages) {
        if (dict_find(printed, passage->key) ||
            (passage->stored_key && dict_find(printed, passage->stored_key)))
            count++;
        else
            printf("%s:%d: unprinted: %s\n", passage->file, passage->line, passage->excerpt);
    }
    printf("%s: %d of %d passages printed\n", coverage->game, count, coverage->passages.count);
}
