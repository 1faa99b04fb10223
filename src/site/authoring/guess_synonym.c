/* Only a single command that failed on an unknown verb, or on a noun that named nothing in view,
 * gets a guess. */
#include "site/authoring/guess_synonym.h"

#include <stdlib.h>

#include "base/dict.h"
#include "engine/game/two_word_vocabulary.h"
#include "engine/parser/thing_words.h"
#include "engine/parser/typo.h"
#include "site/play/merge_deltas.h"
#include "site/play/open_play.h"
#include "site/play/turn_record.h"

/* Words that are never taken for an unknown noun. */
#define FILLERS                                                                                    \
    "the a an my your some this that it them him her me all everything and but except of"

/* In a line of several commands there is no telling which one failed. */
static bool is_one_command(const struct words *words)
{
    EACH (word, words)
        if (text_equal(word->text, "then") ||
            (word->kind == WORD_MARK && word < words->items + words->count - 1))
            return false;
    return words->count > 0 && words->count <= GUESS_MOST_WORDS;
}

/* Whether the phrase fully matches the words of the thing `id`. */
static bool answers_to(struct arena *arena, struct world *world, const char *id, const char *phrase)
{
    struct thing *thing = world_find(world, id);
    struct words words = tokenize(arena, phrase);

    return thing &&
           vocabulary_score(vocabulary_of(arena, world, thing), words.items, words.count) == 100;
}

static void add_things(struct arena *arena, struct thing_labels *things,
                       const struct thing_labels *more)
{
    EACH (thing, more)
        if (things->count < GUESS_MOST_THINGS && !strchr(thing->id, THING_COPY_MARK))
            PUSH(arena, things,
                 (struct thing_label){text_copy(arena, thing->id),
                                      .name = text_copy(arena, thing->name)});
}

static struct thing_labels things_in_view(struct arena *arena, struct world *world)
{
    struct thing_labels things = {0};
    struct view view;

    view_read(arena, world, &view);
    add_things(arena, &things, &view.in_view);
    add_things(arena, &things, &view.inventory);
    return things;
}

/* The things that are in a room when the game begins. */
static struct thing_labels things_first_in(struct arena *arena, struct world *world,
                                           const char *room)
{
    const struct thing_defs *defs = thing_defs_in_zone(world_game(world), room ? room : "");
    struct thing_labels things = {0};

    EACH (def, defs) {
        if (things.count == GUESS_MOST_THINGS)
            break;

        struct thing *thing = world_find(world, (*def)->id);
        const char *name = thing ? thing_name(world, thing) : NULL;
        if (name && (*def)->type != THING_ROOM && thing != world_player(world))
            PUSH(
                arena, &things,
                (struct thing_label){text_copy(arena, (*def)->id), .name = text_copy(arena, name)});
    }
    return things;
}

/* Whether `word` is in the grammar of any verb that begins with `first`. */
static bool is_grammar_word(struct game *game, const char *first, const char *word)
{
    const struct verbs *verbs = verbs_by_word(game, first);

    EACH (verb, verbs)
        EACH (line, &(*verb)->grammar)
            EACH (part, line)
                if (strings_find(&part->words, word) >= 0)
                    return true;
    return false;
}

/* The first run of words that neither the verb nor any of the things accounts for; or null. */
static const char *unknown_words(struct arena *arena, struct world *world,
                                 const struct words *words, const struct thing_labels *things)
{
    struct strings run = {0};

    for (const struct word *word = words->items + 1; word < words->items + words->count; word++) {
        bool known = word->kind != WORD_PLAIN || text_among(word->text, FILLERS) ||
                     is_grammar_word(world_game(world), words->items->text, word->text);
        EACH (thing, things)
            known = known || answers_to(arena, world, thing->id, word->text);
        if (!known)
            PUSH(arena, &run, word->text);
        else if (run.count)
            break;
    }
    return run.count ? text_join(arena, &run, " ") : NULL;
}

/* Whether the way through the tree from one turn to another is short enough to take. It may be long
 * though few turns were played in between, as after a RESTORE. */
static bool is_near(struct store *store, struct arena *arena, int64_t from, int64_t to)
{
    size_t most = arena->held + GUESS_MOST_BYTES;

    for (int turns = 0; from != to; turns++) {
        int64_t *later = from > to ? &from : &to;
        if (turns == GUESS_MOST_TURNS_BACK || arena->held > most)
            return false;
        *later = store_edge(store, arena, *later).parent;
    }
    return true;
}

struct synonym_guess guess_from_turn(struct site *site, struct arena *arena, int64_t turn)
{
    struct store *store = site->store;
    struct stored_turn stored = store_single_turn(store, arena, turn);
    struct words words = tokenize(arena, stored.command ? stored.command : "");
    struct turn played = record_without_reply(arena, &stored);
    enum reason reason = played.reason;
    struct stored_play play;

    if (played.unlisted)
        return (struct synonym_guess){GUESS_UNLISTED, .word = played.unlisted};
    if (!is_one_command(&words) || words.items->kind != WORD_PLAIN ||
        !store_play_of_turn(store, arena, turn, &play))
        return (struct synonym_guess){0};

    struct game *game =
        games_get(site->games, arena, store_release(store, arena, play.release).hash);
    if (reason == REASON_UNKNOWN_VERB && !verbs_by_word(game, words.items->text)->count)
        return (struct synonym_guess){GUESS_VERB, words.items->text, .line = stored.command};

    /* The nouns of two-word commands are not the names of things. */
    if (reason != REASON_NO_SUCH_THING || !two_word_is_unused(game))
        return (struct synonym_guess){0};

    bool recent =
        play.step - stored.step <= GUESS_MOST_TURNS_BACK && is_near(store, arena, play.last, turn);
    struct delta_source deltas = {0};
    if (recent) {
        struct open_play open = {.site = site, .arena = arena, .row = play};
        struct play_history history = open_play_history(&open);
        struct delta_source latest = store_deltas(store, arena, play.key);
        struct changes route = play_history_route(&history, latest, play.last, turn);
        deltas = deltas_overlay(arena, latest, &route);
    }

    struct world *world = world_open(arena, game, deltas);
    struct thing_labels things =
        recent ? things_in_view(arena, world) : things_first_in(arena, world, stored.room);
    const char *word = unknown_words(arena, world, &words, &things);
    return word ? (struct synonym_guess){GUESS_NOUN, word, stored.command, .things = things}
                : (struct synonym_guess){0};
}

struct synonym_guess guess_copy(struct arena *arena, struct synonym_guess guess)
{
    struct synonym_guess copy = {guess.kind, text_copy(arena, guess.word),
                                 .line = text_copy(arena, guess.line)};

    add_things(arena, &copy.things, &guess.things);
    return copy;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct strings guess_verbs(struct arena *arena, struct game *game)
{
    const struct strings *first_words = verbs_first_words(game);
    struct dict distinct = {0};
    struct strings names = {0};

    EACH (word, first_words) {
        const struct verbs *verbs = verbs_by_word(game, *word);
        EACH (verb, verbs)
            if (!(*verb)->secret)
                dict_ensure(arena, &distinct, (*verb)->name, 1);
    }
    EACH (entry, &distinct)
        PUSH(arena, &names, entry->key);
    if (names.count)
        qsort(names.items, (size_t)names.count, sizeof *names.items, compare_names);
    return names;
}

/* A search for the one target that has the most evidence. */
struct evidence {
    struct arena *arena;
    struct world *world; /* the draft's, at its beginning */
    struct words line;
    const char *best;
    int64_t weight;
    bool tied;
};

/* A typo counts for less than any player's next command. */
enum { WEIGHT_OF_TYPO = 1, WEIGHT_OF_COMMAND = 2 };

static void weigh(struct evidence *it, const char *target, int64_t weight)
{
    if (weight < it->weight)
        return;
    it->tied = weight == it->weight;
    it->best = target;
    it->weight = weight;
}

static bool are_one_direction(struct game *game, const char *one, const char *other)
{
    const struct directions *directions = game_directions(game);

    EACH (direction, directions)
        if (strings_find(&direction->words, one) >= 0 &&
            strings_find(&direction->words, other) >= 0)
            return true;
    return false;
}

/* Whether a word after the line's first names the thing or the direction of a command. */
static bool line_names(const struct evidence *it, struct next_command command)
{
    struct game *game = world_game(it->world);

    for (int i = 1; command.noun && i < it->line.count; i++) {
        const char *word = it->line.items[i].text;
        if (turn_verb_is_go(command.verb)
                ? are_one_direction(game, word, command.noun)
                : !text_among(word, FILLERS) &&
                      answers_to(it->arena, it->world, command.noun, word))
            return true;
    }
    return false;
}

static bool line_has_verb(const struct evidence *it, const char *name)
{
    const struct verbs *verbs = verbs_by_word(world_game(it->world), it->line.items->text);

    EACH (verb, verbs)
        if (text_equal((*verb)->name, name))
            return true;
    return false;
}

static void weigh_verbs(struct evidence *it, const struct strings *verbs,
                        const struct next_commands *next, const char *word)
{
    EACH (verb, verbs) {
        int64_t weight = typo_is_likely(it->arena, word, *verb) ? WEIGHT_OF_TYPO : 0;
        EACH (row, next)
            if (text_equal(row->command.verb, *verb) && line_names(it, row->command))
                weight += WEIGHT_OF_COMMAND * row->times;
        weigh(it, *verb, weight);
    }
}

/* A thing that the line names by another word is not what the unknown one meant. */
static void weigh_thing(struct evidence *it, const char *id, const struct next_commands *next,
                        const char *word)
{
    const struct vocabulary *vocabulary =
        vocabulary_of(it->arena, it->world, world_thing(it->world, id));
    int64_t weight = 0;

    EACH (own, &vocabulary->words)
        if (typo_is_likely(it->arena, word, *own))
            weight = WEIGHT_OF_TYPO;
    EACH (row, next)
        if (text_equal(row->command.noun, id) && line_has_verb(it, row->command.verb) &&
            !line_names(it, row->command))
            weight += WEIGHT_OF_COMMAND * row->times;
    weigh(it, id, weight);
}

static void weigh_things(struct evidence *it, const struct next_commands *next,
                         struct synonym_guess *guess)
{
    int kept = 0;

    EACH (thing, &guess->things) {
        if (!world_find(it->world, thing->id))
            continue;
        guess->things.items[kept++] = *thing;
        guess->known = guess->known || answers_to(it->arena, it->world, thing->id, guess->word);
        weigh_thing(it, thing->id, next, guess->word);
    }
    guess->things.count = kept;
    if (!kept)
        guess->kind = GUESS_NONE;
}

void guess_target(struct arena *arena, struct game *game, const struct strings *verbs,
                  const struct next_commands *next, struct synonym_guess *guess)
{
    if (guess->kind == GUESS_UNLISTED)
        guess->known = two_word_entry(arena, game, guess->word) != NULL;
    if (!guess->line)
        return;

    struct evidence it = {arena, world_open(arena, game, (struct delta_source){0}),
                          .line = tokenize(arena, guess->line)};
    if (guess->kind == GUESS_VERB) {
        guess->known =
            verbs_by_word(game, guess->word)->count || two_word_verb(arena, game, guess->word);
        weigh_verbs(&it, verbs, next, guess->word);
    } else {
        weigh_things(&it, next, guess);
    }
    guess->target = it.tied ? NULL : it.best;
}
