/* A group is gathered by following clauses backwards, for at most LONGEST_CHAIN links. If that
 * makes it too large, only the clause's own things are used. */
#include "solver/related_things.h"

#include "base/dict.h"

enum { LONGEST_CHAIN = 4 };

static bool leads_to(const struct clause *earlier, const struct clause *later)
{
    if (earlier->guard && !later->guard && later->verb && text_equal(earlier->verb, later->verb))
        return true;
    EACH (name, &earlier->sets)
        if (strings_find(&later->reads, *name) >= 0)
            return true;
    return false;
}

static void gather(struct arena *arena, const struct clauses *setters, const struct clause *clause,
                   int links, struct strings *group)
{
    EACH (thing, &clause->things)
        strings_add_once(arena, group, *thing);
    EACH (earlier, setters)
        if (links && group->count <= LARGEST_GROUP && leads_to(earlier, clause))
            gather(arena, setters, earlier, links - 1, group);
}

struct thing_groups related_things(struct arena *arena, const struct clauses *clauses)
{
    struct thing_groups groups = {0};
    struct clauses setters = {0};
    struct dict known = {0};

    EACH (clause, clauses)
        if (clause->guard ? clause->things.count == 1 : clause->sets.count && clause->things.count)
            PUSH(arena, &setters, *clause);
    EACH (clause, clauses) {
        struct strings group = {0};
        gather(arena, &setters, clause, LONGEST_CHAIN, &group);
        group = group.count > LARGEST_GROUP ? clause->things : group;

        const char *key = text_join(arena, &group, " ");
        if (group.count < 2 || group.count > LARGEST_GROUP || dict_find(&known, key))
            continue;
        dict_put(arena, &known, key, NULL);
        PUSH(arena, &groups, group);
    }
    return groups;
}
