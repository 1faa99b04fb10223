/* Follows the links of the dialogue graphs, to find nodes that no conversation can reach, and
 * cycles that one could never leave. */
#include "base/limits.h"
#include "compiler/dialogue_rows.h"

static void reach(struct compilation *comp, struct graph_nodes *queue, struct graph_node *vertex)
{
    if (vertex && !vertex->reached) {
        vertex->reached = true;
        PUSH(comp->arena, queue, vertex);
    }
}

static void warn_of_unreached(struct compilation *comp)
{
    struct graph_nodes queue = {0};

    EACH (entry, &comp->nodes) {
        struct graph_node *vertex = entry->value;
        if (yaml_get(vertex->body, "start") || dialogue_reason_to_begin(vertex->body))
            reach(comp, &queue, vertex);
    }
    for (int i = 0; i < queue.count; i++) {
        struct graph_node *vertex = queue.items[i];
        reach(comp, &queue, vertex->target);
        EACH (option, &vertex->options)
            reach(comp, &queue, *option);
    }
    EACH (entry, &comp->nodes) {
        const struct graph_node *vertex = entry->value;
        if (!vertex->reached && !vertex->body->lost_member)
            diag_add(comp->diag, DIAG_WARNING, yaml_key_pos(vertex->body),
                     "no talk can reach \"%s\".\nName it in another node's \"next\", or give it "
                     "\"topics\".",
                     vertex->name);
    }
}

/* Whether a node, or any that it refers to, has a key. With a null key: whether its speaker is the
 * player. */
static bool has_key(const struct graph_node *vertex, const char *key)
{
    for (int depth = 0; vertex && depth < LIMIT_NESTING; depth++) {
        if (key ? yaml_get(vertex->body, key) != NULL
                : text_equal(yaml_text(vertex->body, "speaker"), "player"))
            return true;
        vertex = yaml_get(vertex->body, "reference") ? vertex->target : NULL;
    }
    return false;
}

static bool is_a_choice(const struct graph_node *option)
{
    return has_key(option, NULL) || (has_key(option, "label") && !has_key(option, "speaker"));
}

static bool may_be_closed(const struct graph_node *option)
{
    return has_key(option, "if") || has_key(option, "once");
}

/* The nodes that can follow this one with no choice by the player. Normally the first open option
 * is taken, so options after one that is always open do not count; with `draw` or a `cause`, any
 * may be taken. Sets `stops` if the conversation could wait for the player here, or end. */
static struct graph_nodes successors(struct compilation *comp, struct graph_node *vertex)
{
    struct graph_nodes next = {0};
    bool order_varies = yaml_flag(vertex->body, "draw");
    bool certain = false;

    if (vertex->target) {
        PUSH(comp->arena, &next, vertex->target);
        return next;
    }
    EACH (option, &vertex->options) {
        vertex->stops = vertex->stops || is_a_choice(*option);
        order_varies = order_varies || has_key(*option, "cause");
    }
    EACH (option, &vertex->options) {
        if (order_varies || !certain)
            PUSH(comp->arena, &next, *option);
        certain = certain || !may_be_closed(*option);
    }
    vertex->stops = vertex->stops || !certain;
    return next;
}

/* If `start` cannot stop, then nor can any successor, so following first successors must come round
 * to a cycle. Reports it, unless an earlier call did; `stops` is set along the way to mark the
 * nodes as seen. */
static void report_cycle(struct compilation *comp, struct graph_node *start)
{
    struct strings names = {0};
    struct dict trail = {0};
    struct graph_node *at = start;

    /* A node with no successor stops. NOLINTNEXTLINE(clang-analyzer-core.NullDereference) */
    for (; !at->stops; at = successors(comp, at).items[0]) {
        dict_put(comp->arena, &trail, at->name, at);
        at->stops = true;
    }
    if (!dict_find(&trail, at->name))
        return;
    for (const struct dict_entry *step = dict_find(&trail, at->name);
         step < trail.items + trail.count; step++)
        PUSH(comp->arena, &names, step->key);
    diag_error(comp->diag, yaml_key_pos(at->body),
               "talk would go round for ever, with no choice for the player: %s, and back to %s.\n"
               "Put a line of the player's in the circle, or make one of its nodes \"once\".",
               text_join(comp->arena, &names, ", "), at->name);
}

/* Spreads `stops` backwards, from each node that has it to those that lead there. Any node left
 * without it is in an endless cycle, or leads only to one. */
static void report_cycles(struct compilation *comp)
{
    struct graph_nodes queue = {0};

    EACH (entry, &comp->nodes) {
        struct graph_node *vertex = entry->value;
        struct graph_nodes next = successors(comp, vertex);
        EACH (option, &next)
            PUSH(comp->arena, &(*option)->leading_here, vertex);
        if (vertex->stops)
            PUSH(comp->arena, &queue, vertex);
    }
    for (int i = 0; i < queue.count; i++) {
        const struct graph_nodes *before = &queue.items[i]->leading_here;
        EACH (vertex, before) {
            if (!(*vertex)->stops)
                PUSH(comp->arena, &queue, *vertex);
            (*vertex)->stops = true;
        }
    }
    EACH (entry, &comp->nodes)
        report_cycle(comp, entry->value);
}

void dialogue_flow_check(struct compilation *comp, bool links_are_valid)
{
    if (links_are_valid)
        warn_of_unreached(comp);
    report_cycles(comp);
}
