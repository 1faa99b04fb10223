/* Checks each node's keys, resolves its links and its speakers, and writes a row for it; and
 * indexes the nodes at which a conversation with each person can begin. */
#include "compiler/dialogue_rows.h"

#include "base/utf8.h"
#include "compiler/character_rows.h"
#include "compiler/write_json.h"

/* Each type of node is known by one key, and may have those in `keys` as well as `if`, `once` and
 * `at`. */
static const struct node_type {
    const char *key, *name, *keys;
} kinds[] = {
    {"start", "a start", "next draw effect do topics fallback when repeats secret first label"},
    {"speaker", "a line",
     "conversant label say direction audio lipsync cause effect do next draw topics secret "
     "keywords fallback when repeats"},
    {"end", "an end", "direction cause do label"},
    {"reference", "a reference", "cause label"},
    {"subdialog", "a subdialog", "next after draw cause label"},
};

static const struct node_type *kind_of(const struct yaml_node *node)
{
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (yaml_get(node, kinds[i].key))
            return &kinds[i];
    return NULL;
}

static void check_keys(struct compilation *comp, const struct yaml_node *node,
                       const struct node_type *kind)
{
    MEMBERS (part, node)
        if (!text_equal(part->key, kind->key) && !text_among(part->key, kind->keys) &&
            !text_among(part->key, "if once at"))
            diag_error(comp->diag, yaml_key_pos(part),
                       "this node is %s, since it has \"%s\", and so cannot have \"%s\".\n"
                       "Take one of them out, or make two nodes.",
                       kind->name, kind->key, part->key);
    if (text_equal(kind->key, "speaker") && !node->lost_member && !yaml_get(node, "say") &&
        !yaml_get(node, "direction"))
        diag_error(comp->diag, yaml_key_pos(node),
                   "this line has nothing in it.\nGive it a \"say\" or a \"direction\".");
    if (yaml_get(node, "when") && (yaml_get(node, "topics") || yaml_get(node, "fallback")))
        diag_error(comp->diag, yaml_key_pos(yaml_get(node, "when")),
                   "this node begins by itself, and so cannot also be an answer.\n"
                   "Put \"when\" on a start that leads to it.");
    if (text_equal(yaml_text(node, "speaker"), "player") && yaml_get(node, "cause"))
        diag_error(comp->diag, yaml_key_pos(yaml_get(node, "cause")),
                   "the player chooses their own lines, so this cause would do nothing.\n"
                   "Take it out; to offer the line only at times, use \"if\".");
}

static void add_page(struct compilation *comp, struct yaml_node *page)
{
    const char *person = NULL;

    MEMBERS (node, page)
        person = person ? person : yaml_text(node, "start");
    MEMBERS (node, page) {
        struct graph_node *vertex = NEW(comp->arena, struct graph_node);
        *vertex =
            (struct graph_node){.name = text_format(comp->arena, "%s.%s", page->key, node->key),
                                .page = page,
                                .body = node,
                                .page_person = person};
        dict_put(comp->arena, &comp->nodes, vertex->name, vertex);
        if (kind_of(node))
            check_keys(comp, node, kind_of(node));
        else if (!node->lost_member)
            diag_error(comp->diag, yaml_key_pos(node),
                       "this node is of no kind.\nGive it one of \"start\", \"speaker\", \"end\", "
                       "\"reference\" and \"subdialog\".");
    }
}

static struct graph_node *follow_link(struct compilation *comp, const struct graph_node *from,
                                      struct yaml_node *link)
{
    const char *name = strchr(link->text, '.')
                           ? link->text
                           : text_format(comp->arena, "%s.%s", from->page->key, link->text);
    struct graph_node *to = dict_get(&comp->nodes, name);
    struct nearest nearest = nearest_start(name);

    if (!to) {
        comp_offer_names(comp, &nearest, &comp->nodes);
        diag_error(comp->diag, yaml_pos(link), "this leads to %s, which is not a node.\n%s",
                   diag_quote(comp->diag, link->text),
                   diag_suggest(comp->diag, &nearest,
                                "Name a node of this page, or one of another as page.node."));
    }
    link->text = name;
    return to;
}

static void follow_links(struct compilation *comp, struct graph_node *from,
                         const struct yaml_node *links)
{
    MEMBERS (link, links) {
        struct graph_node *to = follow_link(comp, from, link);
        if (to)
            PUSH(comp->arena, &from->options, to);
    }
}

static void check_person(struct compilation *comp, struct yaml_node *id, const char *use)
{
    if (id && !text_among(id->text, "conversant player"))
        comp_find_thing(comp, id, 1U << THING_PERSON | 1U << THING_PLAIN, use);
}

/* Checks the weights under `cause` or `effect`, and rewrites each key as "owner.feeling". A feeling
 * with no owner is the speaker's; or, on the player's line, the conversant's. */
static void check_weights(struct compilation *comp, const struct yaml_node *node, const char *key)
{
    MEMBERS (weight, yaml_get(node, key)) {
        const char *dot = strchr(weight->key, '.');
        struct yaml_node owner = *weight;
        if (text_equal(key, "cause") && text_equal(weight->key, "general"))
            continue;
        owner.at = weight->key_at;
        owner.text = text_equal(yaml_text(node, "speaker"), "player") ? "conversant" : "speaker";
        if (dot)
            owner.text = text_slice(comp->arena, weight->key, (size_t)(dot - weight->key));
        if (!text_equal(owner.text, "speaker"))
            check_person(comp, &owner, "this is a feeling of");
        character_rows_check_feeling(comp, dot ? dot + 1 : weight->key, yaml_key_pos(weight));
        weight->key = text_format(comp->arena, "%s.%s", owner.text, dot ? dot + 1 : weight->key);
    }
}

static void resolve(struct compilation *comp, struct graph_node *vertex)
{
    struct yaml_node *node = vertex->body;
    struct yaml_node *target =
        yaml_get(node, "reference") ? yaml_get(node, "reference") : yaml_get(node, "subdialog");

    if (yaml_get(node, "start"))
        comp_find_thing(comp, yaml_get(node, "start"), 1U << THING_PERSON | 1U << THING_PLAIN,
                        "this starts a talk with");
    check_person(comp, yaml_get(node, "speaker"), "the speaker is");
    check_person(comp, yaml_get(node, "conversant"), "this is said to");
    check_weights(comp, node, "cause");
    check_weights(comp, node, "effect");
    follow_links(comp, vertex, yaml_get(node, "next"));
    MEMBERS (branch, yaml_get(node, "after"))
        follow_links(comp, vertex, branch);
    if (target)
        vertex->target = follow_link(comp, vertex, target);
}

const struct yaml_node *dialogue_reason_to_begin(const struct yaml_node *node)
{
    if (yaml_flag(node, "fallback"))
        return yaml_get(node, "fallback");
    return yaml_get(node, "when") ? yaml_get(node, "when") : yaml_get(node, "topics");
}

/* The person with whom a conversation can begin at this node; or null if none can begin here. */
static const char *entry_with(struct compilation *comp, const struct graph_node *vertex)
{
    const struct yaml_node *node = vertex->body;
    const char *speaker = yaml_text(node, "speaker");
    const char *person = text_equal(speaker, "player") ? yaml_text(node, "conversant") : speaker;
    const struct yaml_node *reason = dialogue_reason_to_begin(node);

    if (!speaker || !reason)
        return yaml_text(node, "start");
    if (!person || text_equal(person, "conversant"))
        person = vertex->page_person;
    if (!person)
        diag_error(comp->diag, yaml_key_pos(reason),
                   "nothing says who can be asked about this.\nGive the line a \"conversant\", or "
                   "its page a start.");
    return person;
}

static void put_entries(struct compilation *comp)
{
    struct dict by_person = {0};
    struct dict unprompted = {0};

    for (int first = 1; first >= 0; first--) {
        EACH (entry, &comp->nodes) {
            const struct graph_node *vertex = entry->value;
            const char *person =
                yaml_flag(vertex->body, "first") == first ? entry_with(comp, vertex) : NULL;
            bool by_itself = yaml_get(vertex->body, "when");
            if (person && by_itself && !dict_find(&unprompted, person))
                comp_add_to_index(comp, &unprompted, "", person);
            if (person)
                comp_add_to_index(comp, by_itself ? &unprompted : &by_person, person, entry->key);
        }
    }
    comp_put_index(comp, "entries", &by_person);
    comp_put_index(comp, "unprompted", &unprompted);
}

/* The capitalised words of people's names, each under its folded form. */
static struct dict words_of_names(struct compilation *comp)
{
    struct dict words = {0};

    EACH (entry, &comp->things) {
        const struct thing_source *thing = entry->value;
        const char *name = thing->type == THING_PERSON ? yaml_text(thing->body, "name") : NULL;
        struct strings parts = text_split(comp->arena, name ? name : "", " ");
        EACH (part, &parts)
            if (!text_equal(*part, utf8_fold(comp->arena, *part)))
                dict_put(comp->arena, &words, utf8_fold(comp->arena, *part), (void *)*part);
    }
    return words;
}

/* A topic that is a word of someone's name is shown as the name is written. */
static void capitalise_topics(const struct dict *names, const struct yaml_node *node)
{
    MEMBERS (topic, yaml_get(node, "topics"))
        if (dict_get(names, topic->text))
            topic->text = dict_get(names, topic->text);
}

void dialogue_rows_put(struct compilation *comp)
{
    int errors = comp->diag->error_count;
    struct dict names = comp->pages.count ? words_of_names(comp) : (struct dict){0};

    EACH (page, &comp->pages)
        add_page(comp, page->value);
    EACH (entry, &comp->nodes) {
        struct graph_node *vertex = entry->value;
        resolve(comp, vertex);
        if (!kind_of(vertex->body))
            continue;
        capitalise_topics(&names, vertex->body);
        write_built(&comp->row, vertex->body);
        comp_put_row(comp, "node", vertex->name);
    }
    put_entries(comp);

    /* A broken link would make nodes seem unreachable that are not. */
    dialogue_flow_check(comp, errors == comp->diag->error_count);
}
