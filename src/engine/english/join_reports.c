/* Joining reports: "You take the cup and the plate"; "You take the beer, open it, and drink". */
#include "engine/english/prose.h"

void prose_bring_forward(struct prose *prose, int place)
{
    struct saying moved = prose->items[prose->count - 1];

    moved.apart = prose->items[place].apart;
    prose->items[place].apart = false;
    for (int i = prose->count - 1; i > place; i--)
        prose->items[i] = prose->items[i - 1];
    prose->items[place] = moved;
}

static bool same_nouns(const struct nouns *a, const struct nouns *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (!text_equal(a->items[i].id, b->items[i].id))
            return false;
    return a->count == b->count;
}

/* The one mention in which two reports differ, or -1 if they differ in any other way. */
static int sole_difference(const struct saying *a, const struct saying *b)
{
    int found = -1;

    if (a->manner != MANNER_REPORT || b->manner != MANNER_REPORT || b->apart ||
        a->pieces.count != b->pieces.count || !text_equal(a->actor.id, b->actor.id))
        return -1;
    for (int i = 0; i < a->pieces.count; i++) {
        const struct piece *left = &a->pieces.items[i];
        const struct piece *right = &b->pieces.items[i];
        if (left->kind != right->kind || left->form != right->form ||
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

static struct saying copy_saying(struct arena *arena, const struct saying *saying)
{
    struct saying copy = *saying;

    copy.pieces = (struct pieces){0};
    EACH (piece, &saying->pieces) {
        struct piece own = *piece;
        own.nouns = (struct nouns){0};
        EACH (noun, &piece->nouns)
            PUSH(arena, &own.nouns, *noun);
        PUSH(arena, &copy.pieces, own);
    }
    return copy;
}

static struct prose merge_alike(struct arena *arena, const struct prose *prose)
{
    struct prose merged = {0};

    for (int first = 0, next = 0; first < prose->count; first = next) {
        const struct saying *model = &prose->items[first];
        struct saying saying = *model;
        int shared = -1;
        for (next = first + 1; next < prose->count; next++) {
            int at = sole_difference(model, &prose->items[next]);
            if (at < 0 || (shared >= 0 && at != shared))
                break;
            if (shared < 0)
                saying = copy_saying(arena, model);
            shared = at;
            EACH (noun, &prose->items[next].pieces.items[at].nouns)
                nouns_add(arena, &saying.pieces.items[at].nouns, *noun);
        }
        PUSH(arena, &merged, saying);
    }
    return merged;
}

static bool is_words(const struct piece *piece, const char *start)
{
    return piece->kind == PIECE_WORDS && text_starts(piece->text, start);
}

/* Whether a report opens with its actor as the subject, so that the subject can be shared. */
static bool opens_with_actor(const struct saying *saying)
{
    const struct piece *pieces = saying->pieces.items;

    if (saying->manner == MANNER_PLAIN || !saying->pieces.count)
        return false;
    if (saying->actor.gender == GENDER_YOU && is_words(pieces, "You "))
        return true;
    return saying->pieces.count > 1 && pieces->nouns.count == 1 && is_words(pieces + 1, " ") &&
           pieces->form != FORM_THEIR && text_equal(pieces->nouns.items->id, saying->actor.id);
}

/* Whether it is a single sentence, whose full stop can give way to a comma. */
static bool can_go_on(const struct saying *saying)
{
    const struct piece *last = &saying->pieces.items[saying->pieces.count - 1];

    EACH (piece, &saying->pieces) {
        const char *stop = piece->kind == PIECE_WORDS ? strpbrk(piece->text, ".!?;:\n") : NULL;
        if (stop)
            return piece == last && text_equal(stop, ".") && saying->manner == MANNER_STEP;
    }
    return false;
}

/* Ends the sentence so far with `joint`, and goes on with a report less its subject. */
static void add_clause(struct arena *arena, struct saying *sentence, const char *joint,
                       const struct saying *clause)
{
    struct piece *last = &sentence->pieces.items[sentence->pieces.count - 1];
    bool spelt_out = clause->pieces.items->kind == PIECE_WORDS;

    last->text = text_format(arena, "%.*s%s", (int)strlen(last->text) - 1, last->text, joint);
    for (int i = spelt_out ? 0 : 1; i < clause->pieces.count; i++) {
        struct piece piece = clause->pieces.items[i];
        if (i == 0)
            piece.text += strlen("You");
        PUSH(arena, &sentence->pieces, piece);
    }
}

static int clauses_from(const struct prose *prose, int first)
{
    const struct saying *sayings = &prose->items[first];
    int count = 1;

    while (first + count < prose->count && opens_with_actor(&sayings[count - 1]) &&
           can_go_on(&sayings[count - 1]) && opens_with_actor(&sayings[count]) &&
           !sayings[count].apart && text_equal(sayings->actor.id, sayings[count].actor.id))
        count++;
    return count;
}

struct prose prose_join(struct arena *arena, const struct prose *prose)
{
    struct prose merged = merge_alike(arena, prose);
    struct prose joined = {0};

    for (int first = 0, count = 0; first < merged.count; first += count) {
        count = clauses_from(&merged, first);

        struct saying sentence =
            count > 1 ? copy_saying(arena, &merged.items[first]) : merged.items[first];
        const char *last_joint = count > 2 ? ", and" : " and";
        for (int i = 1; i < count; i++)
            add_clause(arena, &sentence, i == count - 1 ? last_joint : ",",
                       &merged.items[first + i]);
        PUSH(arena, &joined, sentence);
    }
    return joined;
}
