/* Checks frames and writes their rows. A frame's `match` is a command such as "take self". It is
 * parsed here, by the game's own grammar, into a verb and slots, so that the frame applies however
 * the player words that verb. */
#include "compiler/steps.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "compiler/check_code.h"
#include "compiler/write_json.h"
#include "engine/game/verb_def.h"
#include "engine/parser/command_in_code.h"

/* One command under a frame's `match`. */
struct frame_command {
    struct compilation *comp;
    const struct yaml_node *yaml;
    bool owned; /* the frame belongs to a thing, which is its `self` */
};

static const struct thing_source *thing_named(const struct frame_command *match, const char *word)
{
    return comp_thing(match->comp, word, match->yaml->src->library);
}

static bool fits_slot(void *context, enum role slot, const char *word)
{
    const struct frame_command *match = context;

    if ((int)slot >= THING_SLOT_COUNT)
        return false;
    return (match->owned && text_equal(word, "self")) || thing_named(match, word);
}

static void refuse_word(const struct frame_command *match, const char *word)
{
    struct compilation *comp = match->comp;
    const char *text = match->yaml->text;
    const char *at = strstr(text, word);
    struct source_pos pos = yaml_pos_within(match->yaml, at ? (size_t)(at - text) : 0);
    struct nearest nearest = nearest_start(word);

    if (text_equal(word, "self")) {
        diag_error(comp->diag, pos,
                   "this frame belongs to no thing, so it has no \"self\".\n"
                   "Name the thing by its id, or move the frame to that thing.");
        return;
    }
    nearest_offer(&nearest, "self");
    nearest_offer(&nearest, "anything");
    comp_offer_names(comp, &nearest, &comp->things);
    comp_offer_names(comp, &nearest, &comp->directions);
    diag_error(comp->diag, pos, "%s cannot fill a slot of this command.\n%s",
               diag_quote(comp->diag, word),
               diag_suggest(comp->diag, &nearest,
                            "Write a thing's id (not its name), \"self\" or \"anything\"."));
}

static void refuse_grammar(const struct frame_command *match)
{
    struct compilation *comp = match->comp;
    const struct yaml_node *command = match->yaml;
    struct strings words = text_split(&comp->scratch, command->text, " \n");
    struct nearest nearest =
        nearest_start(words.count ? utf8_fold(&comp->scratch, *words.items) : "");

    if (diag_may_search(comp->diag, comp->verbs.count))
        EACH (entry, &comp->rows->rows) {
            const struct row *row = entry->value;
            if (text_equal(row->section, "word") && *row->key)
                nearest_offer(&nearest, row->key);
        }
    diag_error(comp->diag, yaml_pos(command), "no verb's grammar fits %s.\n%s",
               diag_quote(comp->diag, command->text),
               nearest.distance == 0
                   ? "Write it as a player would type it, with one id in each slot."
                   : diag_suggest(comp->diag, &nearest, "Add the verb under \"verbs\"."));
}

static void write_pattern(struct buffer *out, const struct frame_command *match,
                          const struct author_command *literal)
{
    write_comma(out);
    buffer_add_char(out, '{');
    write_text(out, "verb", literal->verb);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const char *name = literal->slots[slot];
        const struct thing_source *thing =
            name && slot < THING_SLOT_COUNT ? thing_named(match, name) : NULL;

        /* "player" is matched in play, with whoever the player is then. */
        write_text(out, role_name((enum role)slot),
                   thing && !text_equal(name, "player") ? thing->id : name);
    }
    buffer_add_char(out, '}');
}

/* A WORD is matched by its name, so any other would be a frame that never applies. */
static void check_word(const struct frame_command *match, const struct author_command *literal)
{
    struct compilation *comp = match->comp;
    const char *word = literal->slots[ROLE_TEXT];

    if (!word || !verb_named(&comp->game, literal->verb)->two_words ||
        dict_find(&comp->words, word))
        return;

    struct nearest nearest = nearest_start(word);
    comp_offer_names(comp, &nearest, &comp->words);
    diag_error(comp->diag, yaml_pos(match->yaml), "%s is not the name of a word.\n%s",
               diag_quote(comp->diag, word),
               diag_suggest(comp->diag, &nearest, "Add it under \"words\"."));
}

/* Writes the patterns of one command, and adds their verbs to `verbs`: "" for `anything`. */
static bool write_patterns(struct buffer *out, struct frame_command *match, struct strings *verbs)
{
    struct compilation *comp = match->comp;
    const char *command = text_trim(&comp->scratch, match->yaml->text);
    const char *stray = NULL;
    struct author_commands literals = {0};

    if (text_equal(command, "anything"))
        PUSH(&comp->scratch, &literals, (struct author_command){0});
    else
        literals = command_in_code_read(&comp->scratch, &comp->game, command,
                                        &(struct slot_names){match, fits_slot}, &stray);
    if (!literals.count && stray)
        refuse_word(match, stray);
    else if (!literals.count)
        refuse_grammar(match);
    EACH (literal, &literals) {
        check_word(match, literal);
        write_pattern(out, match, literal);
        strings_add_once(&comp->scratch, verbs, literal->verb ? literal->verb : "");
    }
    return literals.count > 0;
}

/* Puts the commands of each class of actions in the place of its name. */
static void expand_classes(struct compilation *comp, struct yaml_node *match)
{
    struct yaml_node **link = &match->first;

    while (*link) {
        const struct yaml_node *class = dict_get(&comp->action_classes, (*link)->text);
        if (!class) {
            link = &(*link)->next;
            continue;
        }
        *link = (*link)->next;
        MEMBERS (command, yaml_get(class, "commands")) {
            struct yaml_node *copy = CLONE(comp->arena, *command);
            copy->next = *link;
            *link = copy;
            link = &copy->next;
        }
    }
}

/* A class with an error is emptied, so that the frames that name it do not report that again. */
static void check_class(struct compilation *comp, struct yaml_node *class)
{
    const struct yaml_node *commands = yaml_get(class, "commands");
    struct buffer unused = {.arena = &comp->scratch};
    bool ok = yaml_first(commands) && yaml_count(commands) <= LIMIT_CLASS_COMMANDS;

    if (ok) {
        MEMBERS (command, commands)
            ok &= write_patterns(&unused, &(struct frame_command){comp, command, true},
                                 &(struct strings){0});
    } else if (!class->lost_member) {
        diag_error(comp->diag, yaml_key_pos(class),
                   "a class of actions has from 1 to %d commands.\n"
                   "For more, make two classes, and name both in the frame's \"match\".",
                   LIMIT_CLASS_COMMANDS);
    }
    if (!ok)
        yaml_remove(class, "commands");
}

/* Returns the frame as JSON without its closing brace, or null if it has errors. That and `verbs`
 * are in the scratch arena. */
static const char *read_frame(struct compilation *comp, struct yaml_node *frame, bool owned,
                              struct strings *verbs)
{
    bool ok = check_all_code(comp, frame);
    struct buffer out = {.arena = &comp->scratch};
    struct yaml_node *match = yaml_get(frame, "match");

    if (match && !frame->lost_member && yaml_count(frame) == 1 + !!yaml_get(frame, "if"))
        diag_add(comp->diag, DIAG_WARNING, yaml_pos(frame),
                 "this frame does nothing.\nGive it a \"say\", a \"refuse\", a \"before\", an "
                 "\"instead\" or an \"after\".");
    if (match)
        expand_classes(comp, match);
    buffer_add(&out, "{\"match\":[");
    MEMBERS (command, match)
        ok &= write_patterns(&out, &(struct frame_command){comp, command, owned}, verbs);
    if (ok)
        waived_needs_check(comp, frame, verbs);
    buffer_add_char(&out, ']');
    write_parts(&out, frame);
    return ok ? buffer_text(&out) : NULL;
}

void frame_rows_add(struct compilation *comp, const struct yaml_node *frames)
{
    if (!yaml_first(frames))
        return;
    write_key(&comp->row, "frames");
    buffer_add_char(&comp->row, '[');
    MEMBERS (frame, frames) {
        const char *json = read_frame(comp, frame, true, &(struct strings){0});
        if (json) {
            write_comma(&comp->row);
            buffer_format(&comp->row, "%s}", json);
        }
    }
    buffer_add_char(&comp->row, ']');
}

void frame_rows_put(struct compilation *comp)
{
    struct dict by_verb = {0};
    int order = 0;

    EACH (entry, &comp->action_classes)
        check_class(comp, entry->value);
    for (int layer = 0; layer < COUNT_OF(comp->frames); layer++)
        MEMBERS (frame, comp->frames[layer]) {
            struct strings verbs = {0};
            const char *json = read_frame(comp, frame, false, &verbs);
            if (!json)
                continue;
            json = text_format(comp->arena, "%s,\"order\":%d}", json, ++order);
            EACH (verb, &verbs)
                comp_add_to_index(comp, &by_verb, *verb, json);
        }
    EACH (entry, &by_verb) {
        buffer_format(&comp->row, "[%s]", text_join(comp->arena, entry->value, ","));
        comp_put_row(comp, "frames", entry->key);
    }
}
