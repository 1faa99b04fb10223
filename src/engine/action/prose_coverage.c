/* The sets of printed prose. A text that is stored in the world loses its file and line, so its
 * key is made from its content. */
#include "engine/action/prose_coverage.h"

#include <inttypes.h>

#include "engine/english/prose.h"

const char *prose_coverage_key(struct arena *arena, struct code_place place)
{
    const struct code *code = place.code;

    return text_format(arena, "%s:%d:%" PRIx64 ":%d", code->file ? code->file : "", code->line,
                       text_hash(code->text), place.offset);
}

static void add_key(struct arena *arena, struct dict *set, const char *key)
{
    if (!dict_find(set, key))
        dict_put(arena, set, text_copy(arena, key), NULL);
}

static void add_sources(struct prose_coverage *coverage, struct dict *set,
                        const struct code_places *sources)
{
    struct arena scratch = {0};

    EACH (source, sources) {
        const char *key = prose_coverage_key(&scratch, *source);
        const struct dict *origins = dict_get(&coverage->origins, key);
        add_key(coverage->arena, set, key);
        if (origins)
            EACH (origin, origins)
                add_key(coverage->arena, set, origin->key);
    }
    arena_free(&scratch);
}

void prose_coverage_add(struct prose_coverage *coverage, const struct prose *prose)
{
    EACH (printout, prose)
        if (printout->sources)
            add_sources(coverage, &coverage->printed, printout->sources);
}

void prose_coverage_derive(struct prose_coverage *coverage, const char *text,
                           const struct code_places *sources)
{
    struct dict *origins = NEW(coverage->arena, struct dict);
    struct code_place place = {&(struct code){.text = text}, 0};

    add_sources(coverage, origins, sources);
    dict_put(coverage->arena, &coverage->origins, prose_coverage_key(coverage->arena, place),
             origins);
}
