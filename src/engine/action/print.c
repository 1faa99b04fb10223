#include "engine/action/print.h"

#include "engine/action/prose_coverage.h"
#include "base/utf8.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"

/* Printing burns fuel by the byte, which is what keeps a reply within its limit. */
enum { FUEL_A_BYTE = LIMIT_FUEL / LIMIT_REPLY_BYTES, FUEL_A_NOUN = 110 };

static void add_piece(struct run *run, struct piece piece)
{
    fuel_burn(run->fuel, piece.text ? (long)strlen(piece.text) * FUEL_A_BYTE : 0);
    PUSH(run->arena, stage_of(run)->pieces, piece);
}

void speech_print_words(struct run *run, const char *words)
{
    struct pieces *pieces = stage_of(run)->pieces;
    struct piece *last = pieces->count ? &pieces->items[pieces->count - 1] : NULL;

    /* Short runs are kept whole, so that reports compare alike however they were put together. */
    if (last && last->kind == PIECE_WORDS && strnlen(last->text, 100) < 100) {
        words = text_format(run->arena, "%s%s", last->text, words);
        pieces->count--;
    }
    if (*words)
        add_piece(run, (struct piece){.kind = PIECE_WORDS, .text = words});
}

static bool is_capital(const char *word)
{
    return *word >= 'A' && *word <= 'Z';
}

void speech_print_verb(struct run *run, const char *verb)
{
    bool capital = is_capital(verb);

    add_piece(run, (struct piece){.kind = PIECE_VERB,
                                  .text = capital ? utf8_fold(run->arena, verb) : verb,
                                  .capital = capital});
}

static enum form form_named(const char *how)
{
    static const char *const words[] = {
        [FORM_THE] = "the in",    [FORM_A] = "a an",          [FORM_A_OR_THE] = "a/the",
        [FORM_NAME] = "name",     [FORM_THEY] = "they",       [FORM_THEM] = "them",
        [FORM_THEIR] = "their",   [FORM_WHICH] = "which",     [FORM_THEMSELVES] = "themselves",
        [FORM_EITHER] = "either", [FORM_COMMAND] = "command",
    };
    enum form form = FORM_THE;

    while (form < FORM_COMMAND && !text_among(how, words[form]))
        form++;
    return form;
}

static void add_nouns(struct stage *stage, struct piece *piece, struct value value)
{
    struct noun noun = {.proper = true, .count = 1};

    if (value.type == VALUE_LIST || value_equal(value, NOTHING)) {
        for (int i = 0; i < value.count; i++)
            add_nouns(stage, piece, value.items[i]);
        return;
    }
    if (value.type == VALUE_THING) {
        noun = noun_of(stage->world, world_thing(stage->world, value.id));
    } else {
        struct value text = value.type == VALUE_NUMBER
                                ? value_text(number_text(stage->arena, value.number))
                                : value;
        text = text.type == VALUE_TEXT ? speech_settle(stage, text, true) : value_text("true");
        noun.name = value_unescaped(stage->arena, text);
        if (stage->run.printed)
            run_note_text(&stage->run, text.text);
    }
    fuel_burn(stage->run.fuel,
              FUEL_A_NOUN + piece->nouns.count / 16 + (long)strlen(noun.name) * FUEL_A_BYTE);
    if (piece->form == FORM_WHICH)
        PUSH(stage->arena, &piece->nouns, noun);
    else
        nouns_add(stage->arena, &piece->nouns, noun);
}

/* Where either could be said of a holder, it is "in" unless the actor is on top of it. */
static bool takes_on(struct stage *stage, const struct thing *holder)
{
    const struct thing *actor = stage_actor(stage);

    if (!holder)
        return false;
    return (actor->parent == holder && thing_is(stage->world, actor, "atop")) ||
           (thing_is(stage->world, holder, "supporter") &&
            !thing_is(stage->world, holder, "container"));
}

void speech_print_mention(struct run *run, const char *how, struct value value)
{
    struct stage *stage = stage_of(run);
    const char *word = utf8_fold(run->arena, how);
    struct piece piece = {
        .kind = PIECE_MENTION, .form = form_named(word), .capital = is_capital(how)};

    if (text_equal(word, "in")) {
        bool on = takes_on(stage, world_thing_in(stage->world, value));
        speech_print_words(run, text_format(run->arena, "%cn ", *how + (on ? 'o' - 'i' : 0)));
        piece.capital = false;
    }
    add_nouns(stage, &piece, value);
    add_piece(run, piece);
}

void speech_print_link(struct run *run, const char *words, struct value target)
{
    if (target.type == VALUE_THING)
        add_piece(run, (struct piece){.kind = PIECE_LINK, .text = words, .target = target.id});
    else if (target.type == VALUE_TEXT)
        add_piece(run, (struct piece){.kind = PIECE_COMMAND,
                                      .text = words,
                                      .target = value_unescaped(
                                          run->arena, speech_settle(stage_of(run), target, true))});
    else
        speech_print_words(run, words);
}

/* Choices made in one turn step through the options, so that neighbours are not worded alike. */
int speech_choose(struct run *run, int count)
{
    struct stage *stage = stage_of(run);
    uint64_t moves = (uint64_t)thing_whole(stage->world, world_memory(stage->world), KEY_MOVES);
    uint64_t first = dice_glance(stage->world, moves * 1000 + (uint64_t)count, (uint64_t)count);

    return (int)((first + (uint64_t)stage->notes.choices_made++) % (uint64_t)count);
}

struct saying speech_make(struct stage *stage, struct value text, enum span_kind voice)
{
    struct pieces *outer = stage->pieces;
    struct places *outer_sources = stage->run.printed;
    struct saying saying = {.voice = voice, .actor = noun_of(stage->world, stage_actor(stage))};

    if (stage->ledger)
        saying.sources = NEW(stage->arena, struct places);
    stage->pieces = &saying.pieces;
    stage->run.printed = saying.sources;
    run_print(&stage->run, text);
    stage->run.printed = outer_sources;
    stage->pieces = outer;
    return saying;
}

/* Someone's action must be seen, but a thing's rule can also be heard or felt. */
bool speech_is_witnessed(struct stage *stage)
{
    struct thing *player = world_player(stage->world);
    struct thing *source = stage->action->source;

    return stage->action->witnessed ||
           scope_sees(stage->world, player, source ? source : stage_actor(stage)) ||
           (source && scope_reaches(stage->world, player, source));
}

void speech_say(struct stage *stage, struct value text, enum span_kind voice, enum manner manner)
{
    if (value_equal(text, NOTHING) || !speech_is_witnessed(stage))
        return;

    struct saying saying = speech_make(stage, text, voice);
    if (!saying.pieces.count)
        return;
    saying.manner = manner;
    saying.apart = stage->notes.apart;
    stage->notes.apart = false;
    PUSH(stage->arena, &stage->prose, saying);
}

void speech_show(struct stage *stage, struct piece piece)
{
    struct saying saying = {.voice = SPAN_STORY};

    if (stage->pieces) {
        add_piece(&stage->run, piece);
    } else if (speech_is_witnessed(stage)) {
        stage->pieces = &saying.pieces;
        add_piece(&stage->run, piece);
        stage->pieces = NULL;
        PUSH(stage->arena, &stage->prose, saying);
    }
}

enum span_kind speech_voice(const struct stage *stage)
{
    return stage->action->verb && stage->action->verb->meta ? SPAN_ASIDE : SPAN_STORY;
}

void speech_message(struct stage *stage, enum span_kind voice, const char *name,
                    const struct value *arguments)
{
    struct code *code = stage->run.host->find(&stage->run, NAME_MESSAGE, name);

    speech_say(stage, run_code(&stage->run, code, NULL, arguments), voice, MANNER_PLAIN);
}

void speech_preface(struct stage *stage, int first, const char *name, struct value argument)
{
    int before = stage->prose.count;

    speech_message(stage, SPAN_ASIDE, name, &argument);
    if (stage->prose.count > before)
        prose_bring_forward(&stage->prose, first);
}

static struct value settle_text(struct stage *stage, struct value text, bool plain)
{
    struct saying saying = speech_make(stage, text, SPAN_STORY);
    struct spans spans = prose_word(stage->arena, &(struct prose){&saying, 1, 1});
    struct buffer out = {.arena = stage->arena};

    /* Wording trims a text, but one that is stored may be waiting to have more added to it. */
    buffer_add(&out, *text.text == ' ' ? " " : "");
    EACH (span, &spans) {
        const char *words = value_plain(stage->arena, span->text).text;
        if (span_begins_paragraph(span))
            buffer_add(&out, span == spans.items ? "" : "\\n\\n");
        else if (span->kind == SPAN_PICTURE && !plain)
            buffer_format(&out, "{= _picture(\"%s\")}", span_picture(stage->arena, span).name);
        else if (span->kind == SPAN_THING && !plain && !strpbrk(words, "|]"))
            buffer_format(&out, "[[%s|%s]]", words, span->target);
        else if (span->kind != SPAN_PICTURE && span->kind != SPAN_AUDIO)
            buffer_add(&out, words);
    }
    buffer_add(&out, text_ends(text.text, " ") && spans.count ? " " : "");
    if (stage->ledger)
        ledger_derive(stage->ledger, buffer_text(&out), saying.sources);
    return value_text(buffer_text(&out));
}

/* There is nothing in it to fill in, so it is printed only for a ledger, and at no cost in fuel. */
static struct value settle_words(struct stage *stage, struct value text)
{
    if (stage->ledger && text.closure) {
        struct fuel fuel = *stage->run.fuel;
        ledger_derive(stage->ledger, text.text, speech_make(stage, text, SPAN_STORY).sources);
        *stage->run.fuel = fuel;
    }
    return value_text(text.text);
}

struct value speech_settle(struct stage *stage, struct value value, bool plain)
{
    struct values items = {0};

    if (value.type == VALUE_TEXT)
        return strpbrk(value.text, "{[\n") ? settle_text(stage, value, plain)
                                           : settle_words(stage, value);
    if (value.type != VALUE_LIST)
        return value;
    for (int i = 0; i < value.count; i++)
        PUSH(stage->arena, &items, speech_settle(stage, value.items[i], plain));
    return value_list(&items);
}

struct value speech_settle_for_code(struct stage *stage, struct value value, bool plain)
{
    int choices_before = stage->notes.choices_made;

    value = speech_settle(stage, value, plain);
    if (stage->notes.choices_made != choices_before)
        dice_note_use(stage->world);
    return value;
}
