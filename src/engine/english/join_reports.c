/* Joins reports of actions into sentences, in two passes, leaving out printouts with no parts:
 * 1. Consecutive reports that differ in only one mention are merged: "You take the cup and the
 *    plate."
 * 2. Implied steps are joined to what follows, if they have the same actor: "You take the beer,
 *    open it, and drink." */
#include "engine/english/prose.h"

void prose_bring_forward(struct prose *prose, int place)
{
    struct printout moved = prose->items[prose->count - 1];

    moved.apart = prose->items[place].apart;
    prose->items[place].apart = false;
    for (int i = prose->count - 1; i > place; i--)
        prose->items[i] = prose->items[i - 1];
    prose->items[place] = moved;
}

/* Whether two reports have the same actor, and tell of them in the same way. */
static bool same_actor(const struct printout *a, const struct printout *b)
{
    return text_equal(a->actor.id, b->actor.id) && a->actor.is_player == b->actor.is_player &&
           a->narration.person == b->narration.person && a->narration.past == b->narration.past;
}

static bool same_nouns(const struct nouns *a, const struct nouns *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (!text_equal(a->items[i].id, b->items[i].id))
            return false;
    return a->count == b->count;
}

/* The index of the one mention in which two reports differ, or -1 if they differ in any other
 * way. */
static int sole_difference(const struct printout *a, const struct printout *b)
{
    int found = -1;

    if (a->style != REPORT_ACTION || b->style != REPORT_ACTION || b->apart ||
        a->parts.count != b->parts.count || !same_actor(a, b))
        return -1;
    for (int i = 0; i < a->parts.count; i++) {
        const struct prose_part *left = &a->parts.items[i];
        const struct prose_part *right = &b->parts.items[i];
        if (left->kind != right->kind || left->form != right->form || left->style != right->style ||
            !text_equal(left->text, right->text))
            return -1;
        if (same_nouns(&left->nouns, &right->nouns))
            continue;
        if (found >= 0 || left->form != FORM_THE || i == 0)
            return -1;
        found = i;
    }
    return found;
}

static struct printout copy_printout(struct arena *arena, const struct printout *printout)
{
    struct printout copy = *printout;

    copy.parts = (struct prose_parts){0};
    EACH (part, &printout->parts) {
        struct prose_part own = *part;
        own.nouns = (struct nouns){0};
        PUSH_ALL(arena, &own.nouns, &part->nouns);
        PUSH(arena, &copy.parts, own);
    }
    return copy;
}

static struct prose merge_alike(struct arena *arena, const struct prose *prose)
{
    struct prose merged = {0};

    for (int first = 0, next = 0; first < prose->count; first = next) {
        const struct printout *model = &prose->items[first];
        struct printout printout = *model;
        int shared = -1;
        for (next = first + 1; next < prose->count; next++) {
            int at = sole_difference(model, &prose->items[next]);
            if (at < 0 || (shared >= 0 && at != shared))
                break;
            if (shared < 0)
                printout = copy_printout(arena, model);
            shared = at;
            EACH (noun, &prose->items[next].parts.items[at].nouns)
                nouns_add(arena, &printout.parts.items[at].nouns, *noun);
        }
        PUSH(arena, &merged, printout);
    }
    return merged;
}

static bool is_words(const struct prose_part *part, const char *start)
{
    return part->kind == PROSE_WORDS && text_starts(part->text, start);
}

/* Whether a report opens with its actor as the subject, so that the subject can be shared. */
static bool opens_with_actor(const struct printout *printout)
{
    const struct prose_part *parts = printout->parts.items;

    if (printout->style == REPORT_NONE || !printout->parts.count)
        return false;
    if (printout->actor.is_player && printout->narration.person != THIRD_PERSON &&
        is_words(parts, printout->narration.person == FIRST_PERSON ? "I " : "You "))
        return true;
    return printout->parts.count > 1 && parts->nouns.count == 1 && is_words(parts + 1, " ") &&
           parts->form != FORM_THEIR && text_equal(parts->nouns.items->id, printout->actor.id);
}

/* Whether it reports an implied step in a single sentence, whose full stop can become a comma. */
static bool can_go_on(const struct printout *printout)
{
    const struct prose_part *last = &printout->parts.items[printout->parts.count - 1];

    EACH (part, &printout->parts) {
        const char *stop = part->kind == PROSE_WORDS ? strpbrk(part->text, ".!?;:\n") : NULL;
        if (stop)
            return part == last && text_equal(stop, ".") && printout->style == REPORT_STEP;
    }
    return false;
}

/* Ends the sentence so far with `joint`, and goes on with a report less its subject. */
static void add_clause(struct arena *arena, struct printout *sentence, const char *joint,
                       const struct printout *clause)
{
    struct prose_part *last = &sentence->parts.items[sentence->parts.count - 1];
    bool spelt_out = clause->parts.items->kind == PROSE_WORDS;

    last->text = text_format(arena, "%.*s%s", (int)strlen(last->text) - 1, last->text, joint);
    for (int i = spelt_out ? 0 : 1; i < clause->parts.count; i++) {
        struct prose_part part = clause->parts.items[i];
        if (i == 0)
            part.text += strcspn(part.text, " ");
        PUSH(arena, &sentence->parts, part);
    }
}

/* How many printouts, from `first` on, can be joined as one sentence. */
static int clauses_from(const struct prose *prose, int first)
{
    const struct printout *printouts = &prose->items[first];
    int count = 1;

    while (first + count < prose->count && opens_with_actor(&printouts[count - 1]) &&
           can_go_on(&printouts[count - 1]) && opens_with_actor(&printouts[count]) &&
           !printouts[count].apart && same_actor(printouts, &printouts[count]))
        count++;
    return count;
}

struct prose prose_join(struct arena *arena, const struct prose *prose)
{
    struct prose kept = {0};

    EACH (printout, prose)
        if (printout->parts.count)
            PUSH(arena, &kept, *printout);

    struct prose merged = merge_alike(arena, &kept);
    struct prose joined = {0};

    for (int first = 0, count = 0; first < merged.count; first += count) {
        count = clauses_from(&merged, first);

        struct printout sentence =
            count > 1 ? copy_printout(arena, &merged.items[first]) : merged.items[first];
        const char *last_joint = count > 2 ? ", and" : " and";
        for (int i = 1; i < count; i++)
            add_clause(arena, &sentence, i == count - 1 ? last_joint : ",",
                       &merged.items[first + i]);
        PUSH(arena, &joined, sentence);
    }
    return joined;
}
