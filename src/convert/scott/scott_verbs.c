/* Writes the story's verbs, nouns and directions. A verb's own code runs only if no line of the
 * action table applies to the command. Even a verb that does nothing must be kept, because a
 * failed command takes a turn and an unknown word does not. */

#include "convert/scott/scott_import_state.h"

/* The nouns with which a verb has lines in the table. Noun 0 is any. */
struct verb_usage {
    bool nouns[SCOTT_NOUNS];
};

/* Library commands that a game's own verb may shadow, each with another wording that still reaches
 * the library's. */
static const char *const shadowed[][2] = {
    {"undo", "undo turn"},
    {"restart", "restart story"},
    {"restore", "restore saved"},
    {"transcript", "transcript file"},
};

static struct verb_usage usage_of(const struct scott_story *story, const struct scott_word *verb)
{
    struct verb_usage usage = {0};

    EACH (line, &story->game.actions)
        if (line->verb == verb->number && scott_actions_reaches(story, line))
            usage.nouns[line->noun] = true;
    return usage;
}

static bool is_spelt(const struct scott_word *verb, const char *word)
{
    return strings_find(&verb->spellings, word) >= 0;
}

static const char *refusal_of(const struct scott_story *story, const struct verb_usage *usage)
{
    struct strings nouns = {0};

    if (usage->nouns[0])
        return "refuse(@not_yet)";
    for (int i = 1; i < SCOTT_NOUNS; i++)
        if (usage->nouns[i])
            PUSH(story->arena, &nouns,
                 text_format(story->arena, "\"%s\"", story->words.nouns.items[i].name));
    if (!nouns.count)
        return "refuse(@no_sense)";
    return text_format(story->arena, "balk([%s])", text_join(story->arena, &nouns, ", "));
}

static const char *code_of(const struct scott_story *story, const struct scott_word *verb,
                           const struct verb_usage *usage)
{
    struct arena *arena = story->arena;
    const char *refusal = refusal_of(story, usage);

    if (verb->number == SCOTT_GO)
        return text_format(arena, "if direction or not text then walk() else %s end", refusal);
    if (verb->number == SCOTT_GET || verb->number == SCOTT_DROP)
        return verb->number == SCOTT_GET ? "pick_up()" : "put_down()";
    if (is_spelt(verb, "save"))
        return "save_game()";
    for (int i = 0; i < COUNT_OF(shadowed); i++)
        if (is_spelt(verb, shadowed[i][0]))
            return text_format(arena,
                               "if typed(\"%s\") and not typed_word() then reword(\"%s\") end\n%s",
                               shadowed[i][0], shadowed[i][1], refusal);
    if (is_spelt(verb, "look"))
        return text_format(arena, "if typed_word() then %s else look_around() end", refusal);
    return refusal;
}

/* A verb is on the menu of each item whose word it has a line for. */
static const char *offer_of(const struct scott_story *story, const struct scott_word *verb,
                            const struct verb_usage *usage, const int *item_nouns)
{
    struct arena *arena = story->arena;
    struct strings items = {0};
    bool gets = verb->number == SCOTT_GET;

    for (int i = 0; i < story->game.items.count; i++)
        if (item_nouns[i] && item_nouns[i] < SCOTT_NOUNS && usage->nouns[item_nouns[i]] &&
            !(gets && story->game.items.items[i].word))
            PUSH(arena, &items, scott_item_id(story, i));

    const char *listed = text_format(arena, "contains([%s], noun)", text_join(arena, &items, ", "));
    if (verb->number == SCOTT_DROP)
        return "held(noun)";
    if (gets)
        return items.count ? text_format(arena, "not held(noun) and (noun.called or %s)", listed)
                           : "not held(noun) and noun.called";
    return items.count ? listed : NULL;
}

static void write_verb(const struct scott_story *story, struct yaml_out *verbs,
                       const struct scott_word *verb, const int *item_nouns)
{
    struct arena *arena = story->arena;
    struct yaml_out *entry = yaml_add_map(verbs, verb->name);
    struct verb_usage usage = usage_of(story, verb);
    struct strings spellings = {0};
    struct strings grammar = {0};

    PUSH(arena, &spellings, scott_word_command(arena, verb));
    EACH (spelling, &verb->spellings)
        strings_add_once(arena, &spellings, *spelling);
    PUSH(arena, &grammar, text_format(arena, "%s WORD", text_join(arena, &spellings, "/")));
    if (verb->number == SCOTT_GO)
        PUSH(arena, &grammar, "DIRECTION");
    EACH (letter, &verb->letters)
        PUSH(arena, &grammar, *letter);
    yaml_add_texts(entry, "grammar", &grammar);
    if (usage.nouns[0])
        yaml_add_word(entry, "ordered", "true");
    yaml_add_text(entry, "offer", offer_of(story, verb, &usage, item_nouns));
    yaml_add_code(entry, "do", code_of(story, verb, &usage));
}

/* Adds a verb that the original lacks and that takes no turn, under those of the comma-separated
 * `commands` that the game does not use. */
static void write_extra_verb(const struct scott_story *story, struct yaml_out *verbs,
                             const char *name, const char *commands, const char *code)
{
    struct strings all = text_split(story->arena, commands, ",");
    struct strings grammar = {0};

    EACH (command, &all)
        if (strchr(*command, ' ') ||
            !(scott_words_begin_command(&story->words, *command) ||
              (text_equal(*command, "i") && scott_words_begin_command(&story->words, "inventory"))))
            PUSH(story->arena, &grammar, *command);
    if (!grammar.count)
        return;

    struct yaml_out *entry = yaml_add_map(verbs, name);
    yaml_add_word(entry, "meta", "true");
    yaml_add_texts(entry, "grammar", &grammar);
    yaml_add_code(entry, "do", code);
}

static void write_shadowed(const struct scott_story *story, struct yaml_out *verbs)
{
    for (int i = 0; i < COUNT_OF(shadowed); i++) {
        const struct scott_word *verb = scott_word_typed(&story->words.verbs, shadowed[i][0]);
        if (!verb || !is_spelt(verb, shadowed[i][0]))
            continue;

        struct yaml_out *entry = yaml_add_map(verbs, shadowed[i][0]);
        yaml_add_word(entry, "extend", "true");
        yaml_add_text(entry, "grammar", shadowed[i][1]);
    }
}

/* Adds the function by which GET ALL or DROP ALL runs the action table for one item. */
static void write_try_function(const struct scott_story *story, struct yaml_out *functions,
                               const char *name, int number)
{
    const struct scott_word *verb = scott_word_numbered(&story->words.verbs, number);
    struct yaml_out *entry = yaml_add_map(functions, name);

    yaml_add_text(entry, "takes", "its_word");
    yaml_add_code(entry, "do",
                  verb ? text_format(story->arena, "attempt(\"%s its_word\")",
                                     scott_word_command(story->arena, verb))
                       : "return");
}

static void write_verbs(struct scott_story *story)
{
    struct yaml_out *file = yaml_out_new(story->arena);
    int *item_nouns = NEW_ARRAY(story->arena, int, story->game.items.count);

    for (int i = 0; i < story->game.items.count; i++)
        item_nouns[i] = scott_world_noun_of(story, i);
    yaml_add_comment(file, "The verbs, and what each does when no frame in actions.yaml fits.");

    struct yaml_out *verbs = yaml_add_map(file, "verbs");
    EACH (verb, &story->words.verbs)
        if (verb->name)
            write_verb(story, verbs, verb, item_nouns);
    yaml_add_comment(verbs, "These are not the original's, and take no time.");
    write_extra_verb(story, verbs, "look_again", "look,l", "look_around()");
    write_extra_verb(story, verbs, "take_stock", "inventory,i", "show_inventory()");
    write_extra_verb(story, verbs, "how_to_play", "how to play,help", "say(@how_to_play)");
    write_shadowed(story, verbs);

    struct yaml_out *functions = yaml_add_map(file, "functions");
    write_try_function(story, functions, "try_getting", SCOTT_GET);
    write_try_function(story, functions, "try_dropping", SCOTT_DROP);
    import_add_file(story->import, "verbs.yaml", file);
}

static void write_noun(struct yaml_out *words, const struct scott_word *noun)
{
    struct yaml_out *entry = noun->blank ? yaml_add_map(words, noun->name) : NULL;
    struct yaml_out *others =
        entry ? yaml_optional(yaml_add_list(entry, "also")) : yaml_add_list(words, noun->name);

    EACH (spelling, &noun->spellings)
        if (!text_equal(*spelling, noun->name))
            yaml_add_text(others, NULL, *spelling);
    if (entry)
        yaml_add_word(entry, "default", "true");
}

static void write_words(struct scott_story *story)
{
    struct yaml_out *file = yaml_out_new(story->arena);
    struct yaml_out *directions = yaml_add_map(file, "directions");

    for (int i = 1; i <= SCOTT_DIRECTIONS; i++) {
        const struct scott_word *noun = &story->words.nouns.items[i];
        struct yaml_out *entry = yaml_add_map(directions, noun->name);
        yaml_add_texts(entry, "words", &noun->letters);
        yaml_add_text(entry, "opposite", noun[i % 2 ? 1 : -1].name);
    }
    yaml_add_comment(file, "The nouns, each with its synonyms.");

    struct yaml_out *words = yaml_add_map(file, "words");
    EACH (noun, &story->words.nouns)
        if (noun->name)
            write_noun(words, noun);
    import_add_file(story->import, "words.yaml", file);
}

void scott_verbs_write(struct scott_story *story)
{
    write_verbs(story);
    write_words(story);
}
