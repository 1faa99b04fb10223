/* Parses Fountain, in which an element is known by its first character, or by the blank lines
 * around it. */
#include "convert/screenplay/fountain.h"

#include "base/utf8.h"
#include "convert/screenplay/fountain_markup.h"
#include "convert/screenplay/plain_script.h"
#include "convert/screenplay/screenplay.h"

enum fountain_element {
    BLANK,
    ACTION,
    HEADING,
    CHARACTER,
    TRANSITION,
    SECTION,
    SYNOPSIS,
    PAGE_BREAK
};

/* In Fountain, a line of two spaces is a blank line within a speech, and does not end it. */
static bool continues_speech(const struct text_line *line)
{
    return *line->text || (line->indent == 2 && *line[1].text);
}

static bool is_character(struct arena *arena, const char *text)
{
    if (*text == '@')
        return text[1 + strspn(text + 1, " ^")] != '\0';
    return is_all_capitals(text_slice(arena, text, strcspn(text, "(")));
}

static enum fountain_element element_at(struct arena *arena, const struct text_line *line)
{
    const char *text = line->text;
    const char *second = text + 1;

    switch (*text) {
    case '\0': return BLANK;
    case '!':
    case '~': return ACTION;
    case '#': return SECTION;
    case '=': return strspn(text, "=") >= 3 && !text[strspn(text, "=")] ? PAGE_BREAK : SYNOPSIS;
    case '>': return text_ends(text, "<") ? ACTION : TRANSITION;
    default: break;
    }
    if (*line[-1].text && !strchr("#=@", *line[-1].text) && *text != '@')
        return ACTION;
    if (is_scene_heading(text) || (*text == '.' && utf8_is_wordlike(utf8_next(&second))))
        return HEADING;
    if (is_scene_transition(text))
        return TRANSITION;
    return is_character(arena, text) && continues_speech(line + 1) ? CHARACTER : ACTION;
}

/* Counts the signs of Fountain, and accepts the text if it has at least as many of those as it has
 * speeches of the form `Name: line`. */
static bool recognises(struct arena *arena, struct decoded opening)
{
    struct text_lines lines =
        fountain_markup_lines(arena, text_lines_opening(arena, opening), NULL);
    int signs = 0;

    EACH (line, &lines) {
        enum fountain_element element = element_at(arena, line);
        signs += element == HEADING || (element == TRANSITION && *line->text != '>');
        if (element == CHARACTER && !plain_script_has_cue(line->text) &&
            (!plain_script_has_cue(line[1].text) || !*line[2].text))
            signs++;
    }
    return signs && signs >= plain_script_count(arena, &lines);
}

/* Each of these readers returns the first line that it has not used. */
static const struct text_line *read_title_page(struct screenplay *script,
                                               const struct text_line *line)
{
    struct arena *arena = script->arena;

    if (!screenplay_is_title_line(arena, line->text))
        return line;
    while (strchr(line->text, ':')) {
        const struct text_line *first = line;
        size_t key = strcspn(line->text, ":");
        struct buffer value = {.arena = arena};
        buffer_add(&value, fountain_markup_plain(arena, line->text + key + 1));
        for (line++; *line->text && line->indent >= first->indent + 3; line++)
            buffer_format(&value, " %s", fountain_markup_plain(arena, line->text));
        screenplay_add_fact(script, first, text_slice(arena, first->text, key),
                            text_trim(arena, buffer_text(&value)));
    }
    return line;
}

static void read_heading(struct screenplay *script, const char *text)
{
    char *heading = text_copy(script->arena, text + (*text == '.'));
    char *number = strchr(heading, '#');

    if (number && number > heading && text_ends(number + 1, "#"))
        *number = '\0';
    screenplay_add_scene(script,
                         text_trim(script->arena, fountain_markup_plain(script->arena, heading)));
}

/* A parenthetical has its lines to itself. Returns `line` if there is none here. */
static const struct text_line *read_parenthetical(struct screenplay *script,
                                                  const struct text_line *line)
{
    enum { MOST_LINES = 4 };
    struct buffer text = {.arena = script->arena};

    for (int i = 0; *line->text == '(' && i < MOST_LINES && *line[i].text; i++) {
        buffer_format(&text, "%s%s", i ? " " : "",
                      fountain_markup_plain(script->arena, line[i].text));

        const char *past = screenplay_past_brackets(buffer_text(&text));
        if (past && !*past) {
            screenplay_add_mixed(script, buffer_text(&text));
            return line + i + 1;
        }
    }
    return line;
}

static const struct text_line *read_speech(struct screenplay *script, const struct text_line *line)
{
    char *cue = text_trim(script->arena, line->text + (*line->text == '@'));

    if (text_ends(cue, "^")) {
        cue[strlen(cue) - 1] = '\0';
        import_omit(script->import, text_line_pos(line),
                    "this speech comes after the one before it, and not at the same time.");
    }
    screenplay_add_cue(script, fountain_markup_plain(script->arena, cue));
    for (line++; continues_speech(line);) {
        const struct text_line *past = read_parenthetical(script, line);
        if (past == line)
            screenplay_add_words(
                script, fountain_markup_plain(script->arena, line->text + (*line->text == '~')));
        line = past == line ? line + 1 : past;
    }
    return line;
}

static const struct text_line *read_action(struct screenplay *script, const struct text_line *first)
{
    struct buffer text = {.arena = script->arena};
    const struct text_line *line = first;

    do {
        buffer_format(&text, "%s%s", line == first ? "" : "\n", line->text + (*line->text == '!'));
    } while (element_at(script->arena, ++line) == ACTION);
    screenplay_add_aside(script, first, "the action", buffer_text(&text));
    return line;
}

static const struct text_line *read_element(struct screenplay *script, const struct text_line *line)
{
    const char *unmarked = line->text + strspn(line->text, "#=> ");

    switch (element_at(script->arena, line)) {
    case CHARACTER: return read_speech(script, line);
    case ACTION: return read_action(script, line);
    case HEADING: read_heading(script, line->text); break;
    case TRANSITION: screenplay_add_aside(script, line, "the transition", unmarked); break;
    case SECTION: screenplay_add_aside(script, line, "the section", unmarked); break;
    case SYNOPSIS: screenplay_add_aside(script, line, "the synopsis", unmarked); break;
    case BLANK:
    case PAGE_BREAK: break;
    }
    return line + 1;
}

static void convert(struct import *import)
{
    struct screenplay script = screenplay_start(import);
    struct text_lines lines =
        fountain_markup_lines(import->arena, text_lines_decode(import), import);
    const struct text_line *end = lines.items + lines.count;
    const struct text_line *line = lines.items;

    while (line < end && !*line->text)
        line++;
    for (line = read_title_page(&script, line); line < end;)
        line = read_element(&script, line);
    screenplay_to_story(&script);
}

const struct import_format fountain_format = {"Fountain screenplay", ".fountain", recognises,
                                              convert};
