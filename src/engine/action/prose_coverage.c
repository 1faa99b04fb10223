/* A text that is stored forgets where it was written, so such a one is known by its content. */
#include "engine/action/prose_coverage.h"

#include <inttypes.h>

#include "engine/english/prose.h"

const char *ledger_key(struct arena *arena, struct place place)
{
    const struct code *code = place.code;

    return text_format(arena, "%s:%d:%" PRIx64 ":%d", code->file ? code->file : "", code->line,
                       text_hash(code->text), place.offset);
}

static void add_key(struct arena *arena, struct map *set, const char *key)
{
    if (!map_find(set, key))
        map_put(arena, set, text_copy(arena, key), NULL);
}

static void add_sources(struct ledger *ledger, struct map *set, const struct places *sources)
{
    struct arena scratch = {0};

    EACH (source, sources) {
        const char *key = ledger_key(&scratch, *source);
        const struct map *origins = map_get(&ledger->origins, key);
        add_key(ledger->arena, set, key);
        if (origins)
            EACH (origin, origins)
                add_key(ledger->arena, set, origin->key);
    }
    arena_free(&scratch);
}

void ledger_enter(struct ledger *ledger, const struct prose *prose)
{
    EACH (saying, prose)
        if (saying->sources)
            add_sources(ledger, &ledger->printed, saying->sources);
}

void ledger_derive(struct ledger *ledger, const char *text, const struct places *sources)
{
    struct map *origins = NEW(ledger->arena, struct map);
    struct place place = {&(struct code){.text = text}, 0};

    add_sources(ledger, origins, sources);
    map_put(ledger->arena, &ledger->origins, ledger_key(ledger->arena, place), origins);
}
