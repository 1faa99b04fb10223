/* Turns the action table into frames and every_turn rules. For a command, the original runs the
 * first line whose words and conditions fit, which is just what the frames of an `ordered` verb do.
 * Lines with no verb are automatic, and are tried after every turn. */
#include "convert/scott/scott_import_state.h"

#include "convert/escape_text.h"
#include "convert/scott/scott_opcodes.h"
#include "convert/scott/scott_rule.h"

enum { CERTAIN = 100 };

struct action_files {
    struct scott_story *story;
    struct yaml_out *frames, *rules;
    bool echoes; /* an automatic action prints the last word typed */
};

bool scott_actions_reaches(const struct scott_story *story, const struct scott_action *line)
{
    bool travels = line->verb == SCOTT_GO && line->noun >= 1 && line->noun <= SCOTT_DIRECTIONS;

    return scott_word_numbered(&story->words.verbs, line->verb) && !travels &&
           (!line->noun || scott_word_numbered(&story->words.nouns, line->noun));
}

static void add_condition(struct scott_story *story, struct yaml_out *parent,
                          const struct strings *tests)
{
    if (tests->count)
        yaml_add_text(parent, "if", text_join(story->arena, tests, " and "));
}

static void add_comment(struct scott_story *story, struct yaml_out *parent,
                        const struct scott_action *line)
{
    const char *comment = escape_one_line(story->arena, line->comment);

    if (*comment)
        yaml_add_comment(parent, comment);
}

/* A bare LOOK shows the room too, since here there is no window that always does. */
static const char *with_room_shown(struct scott_story *story, const struct scott_action *line,
                                   const char *code)
{
    const struct scott_word *look = scott_word_typed(&story->words.verbs, "look");

    if (!look || look->number != line->verb || line->noun || strstr(code, "look_around()") ||
        strstr(code, "finish("))
        return code;
    return text_format(story->arena, "%sif not typed_word() then look_around() end\n", code);
}

static void write_frame(struct action_files *files, struct scott_rule rule)
{
    struct scott_story *story = files->story;
    const struct scott_action *line = rule.head;
    const struct scott_word *verb = &story->words.verbs.items[line->verb];
    struct strings tests = scott_opcode_conditions(story, line);
    const char *code = with_room_shown(story, line, scott_rule_effects(story, rule));
    struct yaml_out *frame = yaml_add_map(files->frames, NULL);

    /* GO with a direction, or with an unknown word, never gets as far as the table. */
    if (line->verb == SCOTT_GO && !line->noun)
        PUSH(story->arena, &tests, "text and not direction");
    yaml_add_text(frame, "match",
                  text_format(story->arena, "%s %s", scott_word_command(story->arena, verb),
                              line->noun ? story->words.nouns.items[line->noun].name : "anything"));
    add_condition(story, frame, &tests);
    yaml_add_code(frame, "instead", *code ? code : "return");
}

static void write_rule(struct action_files *files, struct scott_rule rule)
{
    struct scott_story *story = files->story;
    struct strings tests = scott_opcode_conditions(story, rule.head);
    const char *code = scott_rule_effects(story, rule);

    if (!*code)
        return;
    if (rule.head->noun < CERTAIN)
        PUSH(story->arena, &tests, text_format(story->arena, "chance(%d)", rule.head->noun));

    struct yaml_out *entry =
        yaml_add_map(files->rules, text_format(story->arena, "action_%d", rule.head->number));
    add_condition(story, entry, &tests);
    yaml_add_code(entry, "do", code);
    files->echoes = files->echoes || scott_rule_echoes(rule);
}

static void write_line(struct action_files *files, struct scott_rule rule)
{
    struct scott_story *story = files->story;
    const struct scott_action *line = rule.head;

    add_comment(story, line->verb ? files->frames : files->rules, line);
    if (line->verb && scott_actions_reaches(story, line))
        write_frame(files, rule);
    else if (!line->verb && line->noun)
        write_rule(files, rule);
    else if (!scott_rule_is_idle(rule))
        import_omit(story->import, line->place, "action %d can never run, and is left out: %s.",
                    line->number,
                    line->verb ? "no command comes to its verb and noun"
                               : "its chance is 0, and no action continues into it");
}

/* The lamp burns between the player's command and the automatic actions. */
static void write_lamp(struct action_files *files)
{
    struct scott_story *story = files->story;

    if (scott_item_id(story, SCOTT_LAMP) && story->game.light_time != -1)
        yaml_add_code(files->rules, "lamp", "burn_lamp()");
}

static void keep_last_word(struct action_files *files)
{
    struct yaml_out *frame = yaml_add_map(files->frames, NULL);

    yaml_add_text(frame, "match", "anything");
    yaml_add_code(frame, "before", "last_word = typed_word() or \"\"");
    dict_put(files->story->arena, &files->story->variables, "last_word",
             text_copy(files->story->arena, "\"\""));
}

void scott_actions_write(struct scott_story *story)
{
    struct yaml_out *actions = yaml_out_new(story->arena);
    struct yaml_out *automatic = yaml_out_new(story->arena);
    struct action_files files = {.story = story};

    yaml_add_comment(actions,
                     "What commands do. The first frame that fits is the one that runs; if "
                     "none does, the verb has the last word.");
    yaml_add_comment(automatic, "What happens by itself, at the start and after every turn.");
    files.frames = yaml_add_list(actions, "frames");
    files.rules = yaml_add_map(automatic, "every_turn");
    write_lamp(&files);
    for (int number = 0; number < story->game.actions.count;) {
        struct scott_rule rule = scott_rule_at(&story->game, number);
        write_line(&files, rule);
        number += rule.length;
    }
    if (files.echoes)
        keep_last_word(&files);
    import_add_file(story->import, "actions.yaml", actions);
    import_add_file(story->import, "automatic.yaml", automatic);
}
