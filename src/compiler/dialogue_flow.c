/* Where talk can go in the graphs, and where it could not stop. */
#include "base/limits.h"
#include "compiler/dialogue_rows.h"

static void reach(struct draft *draft, struct vertices *queue, struct vertex *vertex)
{
    if (vertex && !vertex->reached) {
        vertex->reached = true;
        PUSH(draft->arena, queue, vertex);
    }
}

static void warn_of_unreached(struct draft *draft)
{
    struct vertices queue = {0};

    EACH (entry, &draft->nodes) {
        struct vertex *vertex = entry->value;
        if (datum_get(vertex->body, "start") || datum_get(vertex->body, "topics"))
            reach(draft, &queue, vertex);
    }
    for (int i = 0; i < queue.count; i++) {
        struct vertex *vertex = queue.items[i];
        reach(draft, &queue, vertex->target);
        EACH (option, &vertex->options)
            reach(draft, &queue, *option);
    }
    EACH (entry, &draft->nodes) {
        const struct vertex *vertex = entry->value;
        if (!vertex->reached && !vertex->body->flawed)
            notes_add(draft->notes, NOTE_WARNING, datum_key_spot(vertex->body),
                      "no talk can reach \"%s\".\nName it in another node's \"next\", or give it "
                      "\"topics\".",
                      vertex->name);
    }
}

/* Whether a node, or any that it refers to, has a key; or has the player as its speaker. */
static bool has_key(const struct vertex *vertex, const char *key)
{
    for (int depth = 0; vertex && depth < LIMIT_NESTING; depth++) {
        if (key ? datum_get(vertex->body, key) != NULL
                : text_equal(datum_text(vertex->body, "speaker"), "player"))
            return true;
        vertex = datum_get(vertex->body, "reference") ? vertex->target : NULL;
    }
    return false;
}

static bool is_a_choice(const struct vertex *option)
{
    return has_key(option, NULL) || (has_key(option, "label") && !has_key(option, "speaker"));
}

static bool may_be_closed(const struct vertex *option)
{
    return has_key(option, "if") || has_key(option, "once");
}

/* Where a node can lead of its own accord. With nothing to sway it, that is only ever the first of
 * its options. Sets `stops` if talk could wait or end here. */
static struct vertices successors(struct draft *draft, struct vertex *vertex)
{
    struct vertices next = {0};
    bool swayed = datum_flag(vertex->body, "draw");
    bool certain = false;

    if (vertex->target) {
        PUSH(draft->arena, &next, vertex->target);
        return next;
    }
    EACH (option, &vertex->options) {
        vertex->stops = vertex->stops || is_a_choice(*option);
        swayed = swayed || has_key(*option, "cause");
    }
    EACH (option, &vertex->options) {
        if (swayed || !certain)
            PUSH(draft->arena, &next, *option);
        certain = certain || !may_be_closed(*option);
    }
    vertex->stops = vertex->stops || !certain;
    return next;
}

/* From a node that cannot stop, every way leads to another; so the first way comes round. */
static void refuse_circle(struct draft *draft, struct vertex *start)
{
    struct strings names = {0};
    struct map trail = {0};
    struct vertex *at = start;

    /* A node with no successor stops. NOLINTNEXTLINE(clang-analyzer-core.NullDereference) */
    for (; !at->stops; at = successors(draft, at).items[0]) {
        map_put(draft->arena, &trail, at->name, at);
        at->stops = true;
    }
    if (!map_find(&trail, at->name))
        return;
    for (const struct map_entry *step = map_find(&trail, at->name);
         step < trail.items + trail.count; step++)
        PUSH(draft->arena, &names, step->key);
    notes_error(draft->notes, datum_key_spot(at->body),
                "talk would go round for ever, with no choice for the player: %s, and back to %s.\n"
                "Put a line of the player's in the circle, or make one of its nodes \"once\".",
                text_join(draft->arena, &names, ", "), at->name);
}

static void refuse_circles(struct draft *draft)
{
    struct vertices queue = {0};

    EACH (entry, &draft->nodes) {
        struct vertex *vertex = entry->value;
        struct vertices next = successors(draft, vertex);
        EACH (option, &next)
            PUSH(draft->arena, &(*option)->leading_here, vertex);
        if (vertex->stops)
            PUSH(draft->arena, &queue, vertex);
    }
    for (int i = 0; i < queue.count; i++) {
        const struct vertices *before = &queue.items[i]->leading_here;
        EACH (vertex, before) {
            if (!(*vertex)->stops)
                PUSH(draft->arena, &queue, *vertex);
            (*vertex)->stops = true;
        }
    }
    EACH (entry, &draft->nodes)
        refuse_circle(draft, entry->value);
}

void graph_check_flow(struct draft *draft, bool links_are_sound)
{
    if (links_are_sound)
        warn_of_unreached(draft);
    refuse_circles(draft);
}
