/* The interpreter searches a word list from entry 1, comparing only the first `word_length`
 * letters, and takes the first match. So a later duplicate can never be typed, and a command with
 * no noun matches the first empty entry. */
#include "convert/scott/scott_words.h"

#include "engine/game/tokenizer.h"
#include "engine/game/two_word_vocabulary.h"

/* Files keep only the letters that count, so a verb is written out by the first of these that fits.
 * The library's own words are here only where a game would mean the same by them. */
static const char common_verbs[] =
    "go get drop look examine inventory help score save quit take open close read say run walk "
    "enter climb jump swim wait kill attack light unlock lock push pull press move give throw eat "
    "drink wear remove search listen smell touch feel fill pour empty break smash chop cut dig rub "
    "wave ring turn insert shoot burn unlight extinguish ignite make build tie untie sleep wake "
    "kick hit talk yell scream shout leave exit carry catch pick grab lower raise lift describe "
    "find buy play blow kiss knock release hold shake spray cross board ride sail drive repair "
    "refill";

static const char *const compass[] = {"north", "south", "east", "west", "up", "down"};

static const char *stem_of(const struct scott_list *list, const char *word)
{
    return two_word_stem(list->arena, word, list->word_length);
}

static bool is_plain(const char *word)
{
    return *word >= 'a' && *word <= 'z' &&
           !word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789")];
}

/* Records a full spelling for each stem in the text. The first is kept, unless a later one is a
 * prefix of it: "door" replaces "doorbell". */
static void gather_full_words(const struct scott_list *list, struct dict *full, const char *text)
{
    struct words words = tokenize(list->arena, text);

    EACH (word, &words) {
        const char *stem = stem_of(list, word->text);
        const char *earlier = dict_get(full, stem);
        if (is_plain(word->text) && (!earlier || text_starts(earlier, word->text)))
            dict_put(list->arena, full, stem, text_copy(list->arena, word->text));
    }
}

/* Null if it cannot be typed as one word. */
static const char *spelling_of(const struct scott_list *list, const struct dict *full,
                               const char *written)
{
    const char *stem = stem_of(list, written);
    const char *whole = two_word_stem(list->arena, written, 0);

    if (!*stem || strpbrk(stem, " \n/") || text_equal(stem, "."))
        return NULL;
    if (is_plain(whole) && !text_equal(whole, stem))
        return whole;
    return dict_get(full, stem) ? dict_get(full, stem) : stem;
}

static void read_list(struct scott_list *list, const struct strings *written,
                      const struct dict *full)
{
    /* Directions and GO have their places, however short the list. */
    for (int i = 0; i < written->count || i <= SCOTT_DIRECTIONS; i++)
        PUSH(list->arena, list, (struct scott_word){.number = i});

    struct scott_word *word = &list->items[1];
    for (int i = 1; i < written->count; i++) {
        bool synonym = *written->items[i] == '*';
        const char *text = written->items[i] + synonym;
        const char *stem = stem_of(list, text);
        if (!synonym) {
            word = &list->items[i];
            word->stem = stem;
        }
        if (dict_find(&list->by_stem, stem))
            continue;
        dict_put(list->arena, &list->by_stem, stem, word);
        word->blank = word->blank || !*stem;

        const char *spelling = spelling_of(list, full, text);
        if (spelling)
            PUSH(list->arena, &word->spellings, spelling);
    }
}

/* Its first spelling, if that will do as an id. */
static const char *name_of(const struct scott_list *list, const struct scott_word *word,
                           const char *kind, const char *taken)
{
    enum { LONGEST = 30 };
    const char *first = word->spellings.count ? word->spellings.items[0] : "";

    if (!is_plain(first) || strlen(first) > LONGEST)
        return text_format(list->arena, "%s_%d", kind, word->number);
    return text_among(first, taken) ? text_format(list->arena, "%s_%s", kind, first) : first;
}

static void name_nouns(struct scott_list *nouns)
{
    EACH (noun, nouns) {
        if (noun->spellings.count || (noun->number >= 1 && noun->number <= SCOTT_DIRECTIONS))
            noun->name = name_of(nouns, noun, "noun", "anything");
        else if (noun->blank)
            noun->name = "no_noun";
    }
}

/* No verb may hide one of the library's that the player still needs. */
static void name_verbs(struct scott_list *verbs)
{
    EACH (verb, verbs)
        if (verb->spellings.count)
            verb->name =
                name_of(verbs, verb, "verb", "go undo save saves restore restart transcript");
    verbs->items[SCOTT_GO].name = "go";
}

struct scott_word *scott_word_typed(const struct scott_list *list, const char *typed)
{
    struct scott_word *word = dict_get(&list->by_stem, stem_of(list, typed));

    return word && word->name ? word : NULL;
}

const struct scott_word *scott_word_numbered(const struct scott_list *list, int number)
{
    return number < list->count && list->items[number].name ? &list->items[number] : NULL;
}

const char *scott_word_command(struct arena *arena, const struct scott_word *verb)
{
    EACH (spelling, &verb->spellings)
        if (is_plain(*spelling))
            return *spelling;
    return text_format(arena, "verb_%d", verb->number);
}

/* A direction comes before any verb. */
static struct scott_word *first_word(const struct scott_words *words, const char *typed)
{
    struct scott_word *noun = scott_word_typed(&words->nouns, typed);

    return noun && noun->number <= SCOTT_DIRECTIONS ? noun : scott_word_typed(&words->verbs, typed);
}

bool scott_words_begin_command(const struct scott_words *words, const char *typed)
{
    return first_word(words, typed) != NULL;
}

static void abbreviate(struct scott_words *words, const char *full)
{
    struct scott_word *word = first_word(words, full);

    if (word)
        PUSH(words->verbs.arena, &word->letters, text_slice(words->verbs.arena, full, 1));
}

struct scott_words scott_words_read(struct arena *arena, const struct scott_game *game)
{
    struct scott_list empty = {.arena = arena, .word_length = game->word_length};
    struct scott_words words = {empty, empty};
    struct dict verbs = {0};
    struct dict nouns = {0};

    gather_full_words(&empty, &verbs, common_verbs);
    for (int i = 0; i < COUNT_OF(compass); i++)
        gather_full_words(&empty, &nouns, compass[i]);
    EACH (item, &game->items)
        gather_full_words(&empty, &nouns, item->text);
    EACH (room, &game->rooms)
        gather_full_words(&empty, &nouns, room->text);
    gather_full_words(&empty, &nouns, "game inventory");
    EACH (message, &game->messages)
        gather_full_words(&empty, &nouns, *message);

    read_list(&words.verbs, &game->verbs, &verbs);
    read_list(&words.nouns, &game->nouns, &nouns);
    name_verbs(&words.verbs);
    name_nouns(&words.nouns);
    for (int i = 0; i < COUNT_OF(compass); i++)
        abbreviate(&words, compass[i]);
    abbreviate(&words, "inventory");
    return words;
}
