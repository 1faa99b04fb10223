#include "compiler/dialogue_rows.h"

#include "compiler/write_json.h"
#include "compiler/character_rows.h"

/* Each kind of node is known by one key, and has some others of its own besides `if` and `once`. */
static const struct kind {
    const char *key, *name, *keys;
} kinds[] = {
    {"start", "a start", "next draw effect do topics secret first label"},
    {"speaker", "a line",
     "conversant label say direction audio lipsync cause effect do next draw topics secret "
     "keywords"},
    {"end", "an end", "direction cause do label"},
    {"reference", "a reference", "cause label"},
    {"subdialog", "a subdialog", "next after draw cause label"},
};

static const struct kind *kind_of(const struct datum *node)
{
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (datum_get(node, kinds[i].key))
            return &kinds[i];
    return NULL;
}

static void check_keys(struct draft *draft, const struct datum *node, const struct kind *kind)
{
    MEMBERS (part, node)
        if (!text_equal(part->key, kind->key) && !text_among(part->key, kind->keys) &&
            !text_among(part->key, "if once at"))
            notes_error(draft->notes, datum_key_spot(part),
                        "this node is %s, since it has \"%s\", and so cannot have \"%s\".\n"
                        "Take one of them out, or make two nodes.",
                        kind->name, kind->key, part->key);
    if (text_equal(kind->key, "speaker") && !node->flawed && !datum_get(node, "say") &&
        !datum_get(node, "direction"))
        notes_error(draft->notes, datum_key_spot(node),
                    "this line has nothing in it.\nGive it a \"say\" or a \"direction\".");
    if (text_equal(datum_text(node, "speaker"), "player") && datum_get(node, "cause"))
        notes_error(draft->notes, datum_key_spot(datum_get(node, "cause")),
                    "the player chooses their own lines, so this cause would do nothing.\n"
                    "Take it out; to offer the line only at times, use \"if\".");
}

static void gather(struct draft *draft, struct datum *page)
{
    MEMBERS (node, page) {
        struct vertex *vertex = NEW(draft->arena, struct vertex);
        *vertex = (struct vertex){.name = text_format(draft->arena, "%s.%s", page->key, node->key),
                                  .page = page,
                                  .body = node};
        map_put(draft->arena, &draft->nodes, vertex->name, vertex);
        if (kind_of(node))
            check_keys(draft, node, kind_of(node));
        else if (!node->flawed)
            notes_error(draft->notes, datum_key_spot(node),
                        "this node is of no kind.\nGive it one of \"start\", \"speaker\", \"end\", "
                        "\"reference\" and \"subdialog\".");
    }
}

static struct vertex *follow_link(struct draft *draft, const struct vertex *from,
                                  struct datum *link)
{
    const char *name = strchr(link->text, '.')
                           ? link->text
                           : text_format(draft->arena, "%s.%s", from->page->key, link->text);
    struct vertex *to = map_get(&draft->nodes, name);
    struct nearest nearest = nearest_start(name);

    if (!to) {
        draft_offer(draft, &nearest, &draft->nodes);
        notes_error(draft->notes, datum_spot(link), "this leads to %s, which is not a node.\n%s",
                    notes_quote(draft->notes, link->text),
                    notes_suggest(draft->notes, &nearest,
                                  "Name a node of this page, or one of another as page.node."));
    }
    link->text = name;
    return to;
}

static void follow_links(struct draft *draft, struct vertex *from, const struct datum *links)
{
    MEMBERS (link, links) {
        struct vertex *to = follow_link(draft, from, link);
        if (to)
            PUSH(draft->arena, &from->options, to);
    }
}

static void check_person(struct draft *draft, struct datum *id, const char *use)
{
    if (id && !text_equal(id->text, "conversant"))
        draft_find_thing(draft, id, 1U << SORT_PERSON | 1U << SORT_THING, use);
}

/* A feeling with no owner before it is the speaker's, or on the player's line the conversant's. */
static void check_weights(struct draft *draft, const struct datum *node, const char *key)
{
    MEMBERS (weight, datum_get(node, key)) {
        const char *dot = strchr(weight->key, '.');
        struct datum owner = *weight;
        if (text_equal(key, "cause") && text_equal(weight->key, "general"))
            continue;
        owner.at = weight->key_at;
        owner.text = text_equal(datum_text(node, "speaker"), "player") ? "conversant" : "speaker";
        if (dot)
            owner.text = text_slice(draft->arena, weight->key, (size_t)(dot - weight->key));
        if (!text_equal(owner.text, "speaker"))
            check_person(draft, &owner, "this is a feeling of");
        mind_rows_check_feeling(draft, dot ? dot + 1 : weight->key, datum_key_spot(weight));
        weight->key = text_format(draft->arena, "%s.%s", owner.text, dot ? dot + 1 : weight->key);
    }
}

static void resolve(struct draft *draft, struct vertex *vertex)
{
    struct datum *node = vertex->body;
    struct datum *target =
        datum_get(node, "reference") ? datum_get(node, "reference") : datum_get(node, "subdialog");

    if (datum_get(node, "start"))
        draft_find_thing(draft, datum_get(node, "start"), 1U << SORT_PERSON | 1U << SORT_THING,
                         "this starts a talk with");
    check_person(draft, datum_get(node, "speaker"), "the speaker is");
    check_person(draft, datum_get(node, "conversant"), "this is said to");
    check_weights(draft, node, "cause");
    check_weights(draft, node, "effect");
    follow_links(draft, vertex, datum_get(node, "next"));
    MEMBERS (branch, datum_get(node, "after"))
        follow_links(draft, vertex, branch);
    if (target)
        vertex->target = follow_link(draft, vertex, target);
}

/* With whom talk can begin at a node; or null if it cannot begin there. */
static const char *entry_with(struct draft *draft, const struct vertex *vertex)
{
    const struct datum *node = vertex->body;
    const char *speaker = datum_text(node, "speaker");
    const char *person = text_equal(speaker, "player") ? datum_text(node, "conversant") : speaker;

    if (!speaker || !datum_get(node, "topics"))
        return datum_text(node, "start");
    MEMBERS (other, vertex->page)
        if (!person || text_equal(person, "conversant"))
            person = datum_text(other, "start");
    if (!person)
        notes_error(draft->notes, datum_key_spot(datum_get(node, "topics")),
                    "nothing says who can be asked about this.\nGive the line a \"conversant\", or "
                    "its page a start.");
    return person;
}

static void put_entries(struct draft *draft)
{
    struct map by_person = {0};

    for (int first = 1; first >= 0; first--) {
        EACH (entry, &draft->nodes) {
            const struct vertex *vertex = entry->value;
            const char *person =
                datum_flag(vertex->body, "first") == first ? entry_with(draft, vertex) : NULL;
            if (person)
                draft_file_under(draft, &by_person, person, entry->key);
        }
    }
    draft_put_index(draft, "entries", &by_person);
}

void graph_put(struct draft *draft)
{
    int errors = draft->notes->error_count;

    EACH (page, &draft->pages)
        gather(draft, page->value);
    EACH (entry, &draft->nodes) {
        struct vertex *vertex = entry->value;
        resolve(draft, vertex);
        if (!kind_of(vertex->body))
            continue;
        emit_built(&draft->row, vertex->body);
        draft_put_row(draft, "node", vertex->name);
    }
    put_entries(draft);

    /* A broken link would make nodes seem cut off that are not. */
    graph_check_flow(draft, errors == draft->notes->error_count);
}
