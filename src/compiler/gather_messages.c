/* A verb keeps its wording beside its rules, where it is easiest to read. Here the two part. */
#include "compiler/gather_messages.h"

#include "compiler/schema.h"

static struct datum *copy_alone(struct draft *draft, const struct datum *datum)
{
    struct datum *copy = NEW(draft->arena, struct datum);

    *copy = *datum;
    copy->next = NULL;
    return copy;
}

/* The code that prints a message has been written for the parameters of the first. */
static void inherit_parameters(struct draft *draft, const char *name, struct datum *message,
                               const struct datum *replaced)
{
    const struct datum *theirs = datum_get(replaced, "takes");
    const struct datum *ours = datum_get(message, "takes");

    if (ours && datum_count(ours) == datum_count(theirs))
        return;
    if (ours)
        notes_error(draft->notes, datum_spot(ours),
                    "this replaces \"%s\" (%s), which takes %d and not %d.\n"
                    "Leave \"takes\" out, and use the same names; or give this another name.",
                    name, notes_where(draft->notes, datum_key_spot(replaced), datum_spot(ours)),
                    datum_count(theirs), datum_count(ours));
    datum_remove(message, "takes");
    if (theirs)
        datum_append(message, copy_alone(draft, theirs));
}

static void replace(struct draft *draft, const char *name, struct datum *message)
{
    const struct datum *replaced = map_get(&draft->messages, name);

    if (replaced)
        inherit_parameters(draft, name, message, replaced);
    map_put(draft->arena, &draft->messages, name, message);
}

/* Returns its full name. A verb that hides the library's owes nothing to that one's messages. */
static const char *add_to_verb(struct draft *draft, const struct datum *verb, const char *key,
                               struct datum *message)
{
    const char *name = text_format(draft->arena, "%s.%s", verb->key, key);
    const struct datum *first = map_get(&draft->messages, name);

    if (first && first->sheet == message->sheet)
        notes_twice(draft->notes, name, datum_key_spot(message), datum_key_spot(first));
    if (datum_flag(verb, "extend"))
        replace(draft, name, message);
    else
        map_put(draft->arena, &draft->messages, name, message);
    return name;
}

/* Makes a message of one of the verb's templates, and puts a reference in its place. */
static void lift(struct draft *draft, const struct datum *verb, const char *key,
                 struct datum *template)
{
    struct datum *message = copy_alone(draft, template);

    message->kind = DATUM_RECORD;
    message->shape = shape_part(verb->shape, "messages");
    message->text = NULL;
    message->first = copy_alone(draft, template);
    message->first->key = "say";
    template->text = text_format(draft->arena, "{@%s}", add_to_verb(draft, verb, key, message));
}

static void gather_from_verb(struct draft *draft, struct datum *verb)
{
    struct datum *report = datum_get(verb, "report");

    MEMBERS (need, datum_get(verb, "needs")) {
        const struct datum *name = datum_get(need, "as");
        struct datum *refusal = datum_get(need, "else");
        if (name && refusal)
            lift(draft, verb, name->text, refusal);
        else if (name && !need->flawed)
            notes_error(draft->notes, datum_key_spot(name),
                        "\"as\" names a refusal, but this need has none.\nAdd an \"else\".");
    }
    if (report)
        lift(draft, verb, "report", report);
    MEMBERS (message, datum_get(verb, "messages"))
        add_to_verb(draft, verb, message->key, message);
    datum_remove(verb, "messages");
}

/* A misspelt replacement would leave the old wording in the game, and nobody the wiser. */
static void check_replaces(struct draft *draft, const struct datum *message)
{
    struct nearest nearest = nearest_start(message->key);

    if (!strchr(message->key, '.') || map_find(&draft->messages, message->key))
        return;
    draft_offer(draft, &nearest, &draft->messages);
    notes_error(
        draft->notes, datum_key_spot(message), "there is no message %s to replace.\n%s",
        notes_quote(draft->notes, message->key),
        notes_suggest(draft->notes, &nearest, "For a new message, use a name with no dot."));
}

void messages_gather(struct draft *draft, const struct layer *layer)
{
    EACH (entry, &layer->entries)
        if (text_equal((*entry)->shape->key, "verbs"))
            gather_from_verb(draft, *entry);
    EACH (entry, &layer->entries) {
        if (!text_equal((*entry)->shape->key, "messages"))
            continue;
        if (!layer->library)
            check_replaces(draft, *entry);
        replace(draft, (*entry)->key, *entry);
    }
}
