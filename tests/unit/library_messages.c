/* Every message of the library, worded for each kind of noun and actor, and then proofread. */
#include "engine_fixture.h"

#include <ctype.h>

#include "engine/action/print.h"

/* Whatever a message may ask about the noun or the actor has an answer here. */
#define STORY                                                                                      \
    "story: {title: T, author: A, headline: H, start: hall, max_score: 9, about: B, credits: C}\n" \
    "rooms: {hall: {exits: {north: yard, up: yard}}, yard: {}}\n"                                  \
    "kinds:\n"                                                                                     \
    "  prop: {is: [container, open, plugged], has: {tied: post, writing: 'polish'}}\n"             \
    "  oil: {name: oil, is: [liquid, quantity, flammable]}\n"                                      \
    "things:\n"                                                                                    \
    "  post: {location: hall}\n"                                                                   \
    "  shelf: {is: [supporter], location: hall}\n"                                                 \
    "  cart: {is: [vehicle, container, open], location: hall}\n"                                   \
    "  lamp: {like: prop, has: {plugged_into: shutters}, location: shelf}\n"                       \
    "  shutters: {like: prop, is: [plural], has: {plugged_into: excalibur}, location: shelf}\n"    \
    "  excalibur: {name: Excalibur, like: prop, is: [proper],\n"                                   \
    "    has: {plugged_into: lamp}, location: shelf}\n"                                            \
    "  lamp_oil: {like: oil, location: lamp}\n"                                                    \
    "  shutter_oil: {like: oil, location: shutters}\n"                                             \
    "  sword_oil: {like: oil, location: excalibur}\n"                                              \
    "people:\n"                                                                                    \
    "  player: {location: cart}\n"                                                                 \
    "  sam: {name: Sam, is: [proper], pronoun: he, location: cart}\n"

static const char *const nouns[] = {"lamp", "shutters", "excalibur"};
static const char *const actors[] = {"player", "sam"};

/* Each message is worded with these false, and again with them true, to reach its other branches.
 */
static const char states[] = "portable supporter openable switched_on burning liquid flammable";

/* One message, with the actor, the noun and the state to print it for. */
struct sample {
    struct engine_fixture *fixture;
    const char *message, *actor;
    int noun;
    bool flag;

    bool mentions_nothing;
    const char *text;
};

static struct value pair(struct value first, struct value second)
{
    struct values values = {0};

    PUSH(arena, &values, first);
    PUSH(arena, &values, second);
    return value_list(&values);
}

static struct value noun_at(const struct sample *sample, int offset)
{
    return value_thing(nouns[(sample->noun + offset) % COUNT_OF(nouns)]);
}

/* A parameter whose name is not here is given a word. */
static struct value argument_for(const struct sample *sample, const char *name)
{
    if (text_among(name, "thing line"))
        return noun_at(sample, 0);
    if (text_among(name, "holder room"))
        return noun_at(sample, 1);
    if (text_among(name, "person"))
        return value_thing(sample->actor);
    if (text_among(name, "things clothes"))
        return sample->flag ? pair(noun_at(sample, 0), noun_at(sample, 2))
                            : pair(noun_at(sample, 0), NOTHING);
    if (text_among(name, "ways names examples commands"))
        return pair(value_text("north"), value_text("up"));
    if (text_among(name, "amount more count place total"))
        return value_int(sample->flag ? 2 : 1);
    if (text_among(name, "negated stray"))
        return value_truth(sample->flag);
    return value_text(text_equal(name, "heading") ? "north" : "polish");
}

static void word_message(void *context)
{
    struct sample *sample = context;
    struct turn_context *ctx = ctx_open(arena, sample->fixture->world);
    struct code *code = game_message(ctx->game, sample->message);
    struct strings attributes = text_split(arena, states, " ");
    struct values arguments = {0};
    struct action action = {
        .verb = verb_named(ctx->game, text_split(arena, sample->message, ".").items[0]),
        .slots = {[ROLE_ACTOR] = value_thing(sample->actor),
                  [ROLE_NOUN] = noun_at(sample, 0),
                  [ROLE_SECOND] = noun_at(sample, 1),
                  [ROLE_THIRD] = noun_at(sample, 2),
                  [ROLE_DIRECTION] = value_text("north"),
                  [ROLE_NUMBER] = value_int(3),
                  [ROLE_TEXT] = value_text("polish")},
    };

    for (int i = 0; i < COUNT_OF(nouns); i++)
        EACH (attribute, &attributes)
            thing_set(ctx->world, world_thing(ctx->world, nouns[i]), *attribute,
                      value_truth(sample->flag));
    EACH (name, &code->takes)
        PUSH(arena, &arguments, argument_for(sample, *name));
    ctx->flags.choices_made = sample->noun + sample->flag; /* for each turn of a {one of} */
    ctx_push(ctx, &action);
    print_message(ctx, SPAN_STORY, sample->message, arguments.items);
    EACH (saying, &ctx->prose)
        EACH (piece, &saying->parts)
            sample->mentions_nothing |= piece->kind == PROSE_MENTION && !piece->nouns.count;

    struct spans spans = prose_to_spans(arena, &ctx->prose);
    sample->text = spans_text(arena, &spans);
}

static bool is_singular_verb(const char *word)
{
    return text_among(word, "isn't hasn't doesn't wasn't") ||
           (text_ends(word, "s") && !text_ends(word, "ss"));
}

/* Whether the words after a subject could follow it. Modals and past tenses follow any. */
static bool agrees(const char *rest, bool singular)
{
    size_t length = strspn(rest, "abcdefghijklmnopqrstuvwxyz'");
    const char *word = text_slice(arena, rest, length);

    if (rest[length] == ' ' && (text_ends(word, "ly") ||
                                text_among(word, "already also always just never now often still")))
        return agrees(rest + length + 1, singular);
    if (!length || text_ends(word, "ed") ||
        text_among(word, "and can can't cannot could couldn't had may might must should will "
                         "won't would wouldn't"))
        return true;
    return is_singular_verb(word) == singular;
}

/* A capital shows that these open a sentence, except for names, which need looking behind. */
static bool subjects_agree(const char *text)
{
    static const struct {
        const char *words;
        bool singular;
    } subjects[] = {
        {"You ", false},           {"They ", false},     {"The shutters ", false},
        {"Some shutters ", false}, {"It ", true},        {"He ", true},
        {"The lamp ", true},       {"A lamp ", true},    {"Sam ", true},
        {"Excalibur ", true},      {"and you ", false},  {"but you ", false},
        {"and they ", false},      {"but they ", false}, {"and it ", true},
        {"but it ", true},         {"and he ", true},    {"but he ", true},
    };

    for (int i = 0; i < COUNT_OF(subjects); i++) {
        const char *words = subjects[i].words;
        for (const char *at = text; (at = strstr(at, words)); at++) {
            bool opens = !isupper((unsigned char)*at) || at < text + 2 || strchr(".!?\n", at[-2]);
            if (opens && !agrees(at + strlen(words), subjects[i].singular))
                return false;
        }
    }
    return true;
}

static bool has_doubled_article(const char *text)
{
    struct strings words = text_split(arena, text, " ");

    for (int i = 1; i < words.count; i++)
        if (text_among(words.items[i - 1], "a an the some A An The Some") &&
            text_among(words.items[i], "a an the some The you Sam Excalibur"))
            return true;
    return false;
}

/* What is wrong with one wording, or null. */
static const char *flaw_of(struct sample *sample)
{
    struct fault fault;

    if (!fault_catch(word_message, sample, &fault)) {
        sample->text = text_copy(arena, fault.message);
        return "a fault";
    }

    const char *text = sample->text;
    const char *source = game_message(sample->fixture->game, sample->message)->text;
    if (strpbrk(text, "{}") || strstr(text, "[["))
        return "braces";
    if (sample->mentions_nothing ||
        (strstr(text, "nothing") && !strstr(source, "nothing") && !strchr(source, '@')))
        return "nothing for a thing";
    if (strstr(text, "  ") || strstr(text, " .") || strstr(text, " ,"))
        return "a stray space";
    if (has_doubled_article(text))
        return "a doubled article";
    return subjects_agree(text) ? NULL : "disagreement";
}

/* A line for each message that is flawed. Counts those that were read. */
static const char *proofread(const char *yaml, int *count)
{
    struct engine_fixture *fixture = engine_fixture_start(yaml);
    struct buffer flaws = {.arena = arena};

    *count = 0;
    EACH (entry, &fixture->package.built.rows) {
        const struct row *built = entry->value;
        const char *flaw = NULL;
        if (!text_equal(built->section, "message"))
            continue;
        ++*count;
        for (int i = 0; i < 2 * COUNT_OF(actors) * COUNT_OF(nouns) && !flaw; i++) {
            struct sample sample = {.fixture = fixture,
                                    .message = built->key,
                                    .noun = i % COUNT_OF(nouns),
                                    .actor = actors[i / COUNT_OF(nouns) % COUNT_OF(actors)],
                                    .flag = i >= COUNT_OF(nouns) * COUNT_OF(actors)};
            flaw = flaw_of(&sample);
            if (flaw)
                buffer_format(&flaws, "%s has %s: %s\n", built->key, flaw, sample.text);
        }
    }
    return buffer_text(&flaws);
}

TEST(every_message_reads_well_for_every_noun_and_actor)
{
    int count = 0;
    const char *flaws = proofread(STORY, &count);

    ck_assert_msg(!*flaws, "\n%.3500s", flaws);
    ck_assert_int_gt(count, 150);
}

static const struct {
    const char *message, *flaw;
} flawed[] = {
    {"{The actor} is here.", "disagreement: You is here."},
    {"{The noun} has gone.", "disagreement: The shutters has gone."},
    {"{The actor} take {the noun}.", "disagreement: Sam take the lamp."},
    {"{The actor} already have it.", "disagreement: Sam already have it."},
    {"Try the {the noun}.", "a doubled article"},
    {"Try the {name noun} now.", "a doubled article: Try the Excalibur"},
    {"Try {the noun.key}.", "nothing for a thing"},
    {"Try {the noun} {if false}now{end}.", "a stray space"},
    {"Try \\{the noun}.", "braces"},
    {"{= 1 / score}", "a fault"},
};

TEST(the_proofreader_finds_each_kind_of_flaw)
{
    struct buffer yaml = {.arena = arena};
    int count = 0;

    buffer_add(&yaml, STORY "messages:\n");
    for (int i = 0; i < COUNT_OF(flawed); i++)
        buffer_format(&yaml, "  flawed_%d: '%s'\n", i, flawed[i].message);

    const char *flaws = proofread(buffer_text(&yaml), &count);
    for (int i = 0; i < COUNT_OF(flawed); i++)
        ASSERT_CONTAINS(flaws, text_format(arena, "flawed_%d has %s", i, flawed[i].flaw));
}
