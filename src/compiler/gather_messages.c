/* Gathers the messages: every piece of wording that a story can replace by name. A verb's report
 * and named refusals are written inside the verb, where they are easiest to read. Here they become
 * messages called VERB.NAME. */
#include "compiler/steps.h"

#include "compiler/schema.h"

static struct yaml_node *copy_alone(struct compilation *comp, const struct yaml_node *yaml)
{
    struct yaml_node *copy = NEW(comp->arena, struct yaml_node);

    *copy = *yaml;
    copy->next = NULL;
    return copy;
}

/* A replacement takes the parameters of the message that it replaces, since the code that prints it
 * was written for those. */
static void inherit_parameters(struct compilation *comp, const char *name,
                               struct yaml_node *message, const struct yaml_node *replaced)
{
    const struct yaml_node *theirs = yaml_get(replaced, "takes");
    const struct yaml_node *ours = yaml_get(message, "takes");

    if (ours && yaml_count(ours) == yaml_count(theirs))
        return;
    if (ours)
        diag_error(comp->diag, yaml_pos(ours),
                   "this replaces \"%s\" (%s), which takes %d and not %d.\n"
                   "Leave \"takes\" out, and use the same names; or give this another name.",
                   name, diag_where(comp->diag, yaml_key_pos(replaced), yaml_pos(ours)),
                   yaml_count(theirs), yaml_count(ours));
    yaml_remove(message, "takes");
    if (theirs)
        yaml_append(message, copy_alone(comp, theirs));
}

static void replace(struct compilation *comp, const char *name, struct yaml_node *message)
{
    const struct yaml_node *replaced = dict_get(&comp->messages, name);

    if (replaced)
        inherit_parameters(comp, name, message, replaced);
    dict_put(comp->arena, &comp->messages, name, message);
}

/* Adds a verb's message, and returns its full name. Only a verb that extends the library's must
 * keep the parameters of that one's messages. */
static const char *add_to_verb(struct compilation *comp, const struct yaml_node *verb,
                               const char *key, struct yaml_node *message)
{
    const char *name = text_format(comp->arena, "%s.%s", verb->key, key);
    const struct yaml_node *first = dict_get(&comp->messages, name);

    if (first && first->src == message->src)
        diag_duplicate(comp->diag, name, yaml_key_pos(message), yaml_key_pos(first));
    if (yaml_flag(verb, "extend"))
        replace(comp, name, message);
    else
        dict_put(comp->arena, &comp->messages, name, message);
    return name;
}

/* Makes a message of one of the verb's templates, and puts a reference in its place. */
static void move_to_message(struct compilation *comp, const struct yaml_node *verb, const char *key,
                            struct yaml_node *template)
{
    struct yaml_node *message = copy_alone(comp, template);

    message->kind = YAML_RECORD;
    message->schema = schema_part(verb->schema, "messages");
    message->text = NULL;
    message->first = copy_alone(comp, template);
    message->first->key = "say";
    template->text = text_format(comp->arena, "{@%s}", add_to_verb(comp, verb, key, message));
}

static void gather_from_verb(struct compilation *comp, struct yaml_node *verb)
{
    struct yaml_node *report = yaml_get(verb, "report");

    MEMBERS (need, yaml_get(verb, "needs")) {
        const struct yaml_node *name = yaml_get(need, "as");
        struct yaml_node *refusal = yaml_get(need, "else");
        if (name && refusal)
            move_to_message(comp, verb, name->text, refusal);
        else if (name && !need->lost_member)
            diag_error(comp->diag, yaml_key_pos(name),
                       "\"as\" names a refusal, but this need has none.\nAdd an \"else\".");
    }
    if (report)
        move_to_message(comp, verb, "report", report);
    MEMBERS (message, yaml_get(verb, "messages"))
        add_to_verb(comp, verb, message->key, message);
    yaml_remove(verb, "messages");
}

/* A name with a dot must replace a verb's message. Otherwise a misspelling would silently leave the
 * old wording in the game. */
static void check_replaces(struct compilation *comp, const struct yaml_node *message)
{
    struct nearest nearest = nearest_start(message->key);

    if (message->src->library || !strchr(message->key, '.') ||
        dict_find(&comp->messages, message->key))
        return;
    comp_offer_names(comp, &nearest, &comp->messages);
    diag_error(comp->diag, yaml_key_pos(message), "there is no message %s to replace.\n%s",
               diag_quote(comp->diag, message->key),
               diag_suggest(comp->diag, &nearest, "For a new message, use a name with no dot."));
}

void gather_messages(struct compilation *comp, const struct layer *layer)
{
    EACH (entry, &layer->entries)
        if (text_equal((*entry)->schema->key, "verbs"))
            gather_from_verb(comp, *entry);
    EACH (entry, &layer->entries) {
        if (!text_equal((*entry)->schema->key, "messages"))
            continue;
        if (!layer->library)
            check_replaces(comp, *entry);
        replace(comp, (*entry)->key, *entry);
    }
}
