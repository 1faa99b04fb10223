#include "engine/parser/grammar_match.h"

#include "engine/english/inflect.h"

enum { FUEL_A_SPLIT = 10 };

struct attempt {
    const struct matcher *matcher;
    int end;
    struct grammar_matches *found;
};

static void split_from(const struct attempt *attempt, struct grammar_match match,
                       const struct grammar_part *part, int at);

/* How many words spell a phrase, or 0 if they do not. */
static int spell(const struct words *words, struct range range, const char *phrase)
{
    for (int at = range.from; at < range.to && words->items[at].kind == WORD_PLAIN; at++) {
        const char *word = words->items[at].text;
        if (*word != *phrase || !text_starts(phrase, word))
            break;
        phrase += strlen(word);
        if (!*phrase)
            return at + 1 - range.from;
        if (*phrase++ != ' ')
            break;
    }
    return 0;
}

const char *match_direction(const struct matcher *matcher, struct range range, int *length)
{
    const struct directions *directions = game_directions(matcher->game);
    const char *name = NULL;

    *length = 0;
    EACH (direction, directions) {
        EACH (phrase, &direction->words) {
            int spelt = spell(matcher->words, range, *phrase);
            if (spelt && spelt >= *length) { /* the story's come last, and win */
                *length = spelt;
                name = direction->name;
            }
        }
    }
    return name;
}

static bool is_split_word(const struct word *word, const struct grammar_part *part)
{
    return word->kind != WORD_ID && strings_find(&part->words, word->text) >= 0;
}

static bool read_number(const struct word *word, int64_t *number)
{
    int count = inflect_count_of(word->text);

    *number = count * NUMBER_ONE;
    return count >= 0 || (word->kind == WORD_NUMBER && number_read(word->text, number));
}

static void fill_slot(const struct attempt *attempt, struct grammar_match match,
                      const struct grammar_part *part, struct range range)
{
    match.slots[part->slot] = range;
    split_from(attempt, match, part + 1, range.to);
}

static void split_at_slot(const struct attempt *attempt, struct grammar_match match,
                          const struct grammar_part *part, int at)
{
    const struct matcher *matcher = attempt->matcher;
    bool last = part == &match.line->items[match.line->count - 1];
    int length = 1;

    if (part->slot != ROLE_DIRECTION && part->slot != ROLE_NUMBER) {
        for (int to = last ? attempt->end : at + 1; to <= attempt->end; to++)
            fill_slot(attempt, match, part, (struct range){at, to});
        return;
    }

    bool fits = false;
    if (part->slot == ROLE_NUMBER) {
        fits = read_number(&matcher->words->items[at], &match.number);
    } else {
        match.direction = match_direction(matcher, (struct range){at, attempt->end}, &length);
        fits = match.direction != NULL;
    }
    match.fitted += fits ? length : 0;
    if (fits || matcher->literal)
        fill_slot(attempt, match, part, (struct range){at, at + (fits ? length : 1)});
}

/* The words have run out: what is left of the line must be optional, or lead to a slot. */
static void split_short(const struct attempt *attempt, struct grammar_match match,
                        const struct grammar_part *part)
{
    const struct grammar_part *end = match.line->items + match.line->count;
    const struct grammar_part *slot = part;
    bool needed = false;

    for (; slot < end && slot->slot == ROLE_NONE; slot++)
        needed = needed || !slot->optional;
    if (slot == end ? needed : match.missing != NULL)
        return;
    if (slot < end) {
        match.missing = slot;
        match.gap_part = part;
        match.gap = attempt->end;
    }
    fuel_burn(attempt->matcher->fuel, FUEL_A_SPLIT);
    PUSH(attempt->matcher->arena, attempt->found, match);
}

static void split_from(const struct attempt *attempt, struct grammar_match match,
                       const struct grammar_part *part, int at)
{
    const struct grammar_part *end = match.line->items + match.line->count;

    fuel_burn(attempt->matcher->fuel, 1);
    if (at == attempt->end) {
        split_short(attempt, match, part);
        return;
    }
    if (part == end)
        return;

    const struct word *word = &attempt->matcher->words->items[at];
    if (part->slot == ROLE_NONE) {
        if (part->optional)
            split_from(attempt, match, part + 1, at);
        match.fitted++;
        if (is_split_word(word, part))
            split_from(attempt, match, part + 1, at + 1);
        return;
    }
    split_at_slot(attempt, match, part, at);

    /* "give to Sam" */
    if (!match.missing && part > match.line->items && part + 1 < end &&
        is_split_word(word, part + 1)) {
        match.missing = match.gap_part = part;
        match.gap = at;
        split_from(attempt, match, part + 1, at);
    }
}

void match_command(const struct matcher *matcher, const char *key, struct range range,
                   struct grammar_matches *matches)
{
    const struct verbs *verbs = verbs_by_word(matcher->game, key);
    struct attempt attempt = {matcher, range.to, matches};

    EACH (verb, verbs)
        EACH (line, &(*verb)->grammar)
            if (!*key == (line->items[0].slot != ROLE_NONE) &&
                (matcher->literal || !line->two_words))
                split_from(&attempt, (struct grammar_match){.verb = *verb, .line = line},
                           line->items, range.from);
}

int match_gap_cost(const struct grammar_match *match)
{
    const struct grammar_part *last = &match->line->items[match->line->count - 1];
    bool unspoken = false;

    if (!match->missing)
        return 0;
    for (const struct grammar_part *part = match->gap_part; part < match->missing; part++)
        unspoken = unspoken || !part->optional;
    unspoken = unspoken || (last->slot == ROLE_NONE && !last->optional);
    return (match->missing->slot == ROLE_NOUN && match->slots[ROLE_SECOND].to ? 4 : 0) +
           (unspoken ? 2 : 0) + (match->missing < last);
}
