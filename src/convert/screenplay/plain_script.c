/* Parses `Name: line`. A cue is the name that begins a speech, with anything in brackets after it.
 * The difficulty is to tell a cue from a wrapped line that has a colon in it. */
#include "convert/screenplay/plain_script.h"

#include "base/utf8.h"
#include "convert/screenplay/screenplay.h"

enum { MOST_NAME_WORDS = 4, LONGEST_NAME = 60 };

static const char wide_colon[] = "：";

enum line_role { LINE_TEXT, LINE_BLANK, LINE_FACT, LINE_HEADING, LINE_CUE };

struct script_scan {
    enum line_role *roles; /* for each line, and the blank one after them */
    struct dict twice;     /* every name; with a value, if it comes again */
    int speeches, named, paragraphs;
    bool recurring; /* somebody speaks twice */
};

/* The length of the name and its extensions, up to the colon; or 0. */
static size_t cue_length(const char *text)
{
    const char *at = text;
    int words = 1;

    while (*at && *at != ':' && !text_starts(at, wide_colon) && !screenplay_past_brackets(at)) {
        bool first = at == text;
        int32_t character = utf8_next(&at);
        bool joins = character == 0x2019 || (character < 0x80 && strchr(" .'-_#&/", character));
        words += character == ' ' && !strchr(" :([", *at);
        if (!utf8_is_wordlike(character) && (first || !joins))
            return 0;
    }
    if (at == text || at > text + LONGEST_NAME || words > MOST_NAME_WORDS)
        return 0;
    for (const char *past; (past = screenplay_past_brackets(at));)
        at = past + strspn(past, " ");

    bool is_a_time = at[0] && at[-1] >= '0' && at[-1] <= '9' && at[1] >= '0' && at[1] <= '9';
    if (is_a_time || text_starts(at, "://") || is_scene_transition(text))
        return 0;
    return *at == ':' || text_starts(at, wide_colon) ? (size_t)(at - text) : 0;
}

bool plain_script_has_cue(const char *text)
{
    return cue_length(text) > 0;
}

static const char *after_cue(const char *text)
{
    text += cue_length(text);
    text += *text == ':' ? 1 : strlen(wide_colon);
    return text + strspn(text, " ");
}

static const char *name_in(struct arena *arena, const char *text)
{
    size_t length = strcspn(text, "([");

    length = length < cue_length(text) ? length : cue_length(text);
    return text_trim(arena, text_slice(arena, text, length));
}

static bool is_heading(struct arena *arena, const struct text_line *line)
{
    struct strings words = text_split(arena, utf8_fold(arena, line->text), " .:,");

    if (*line[-1].text)
        return false;
    if (*line->text == '#' || (is_scene_heading(line->text) && !cue_length(line->text)))
        return true;
    return words.count > 1 && text_among(words.items[0], "act scene") &&
           (strspn(words.items[1], "0123456789") ||
            !words.items[1][strspn(words.items[1], "ivx")] ||
            text_among(words.items[1], "one two three four five six seven eight nine ten"));
}

static bool is_capitalised(struct arena *arena, const char *name)
{
    struct strings words = text_split(arena, name, " ");

    EACH (word, &words)
        if (starts_lower_case(*word))
            return false;
    return true;
}

/* Whether a line that looks like a cue, with a name seen nowhere else, is the rest of a speech. */
static bool is_wrapped(struct arena *arena, const struct text_line *line,
                       const struct text_line *cue)
{
    const char *above = line[-1].text;
    const char *name = name_in(arena, line->text);

    if (!cue || !*above)
        return false;
    if (line->indent > cue->indent + 1 || text_ends(above, ":"))
        return true;
    if (starts_lower_case(name))
        return !starts_lower_case(cue->text);
    return !is_capitalised(arena, name) && !strchr(".?!)]\"", above[strlen(above) - 1]);
}

static struct script_scan scan_lines(struct arena *arena, const struct text_lines *lines)
{
    struct script_scan scan = {.roles = NEW_ARRAY(arena, enum line_role, lines->count + 1)};
    const struct text_line *cue = NULL;

    EACH (line, lines)
        if (cue_length(line->text)) {
            const char *key = utf8_fold(arena, name_in(arena, line->text));
            dict_put(arena, &scan.twice, key, dict_find(&scan.twice, key) ? line : NULL);
        }
    EACH (line, lines) {
        enum line_role *role = &scan.roles[line - lines->items];
        bool recurs = dict_get(&scan.twice, utf8_fold(arena, name_in(arena, line->text)));
        if (!*line->text) {
            *role = LINE_BLANK;
        } else if (is_heading(arena, line)) {
            *role = LINE_HEADING;
        } else if (!cue && !recurs && screenplay_is_title_line(arena, line->text)) {
            *role = LINE_FACT;
        } else if (cue_length(line->text) && (recurs || !is_wrapped(arena, line, cue)) &&
                   (*after_cue(line->text) || *line[1].text)) {
            *role = LINE_CUE;
            cue = line;
            scan.speeches++;
            scan.named += !starts_lower_case(line->text);
            scan.recurring = scan.recurring || (recurs && !line->indent);
        }
        scan.paragraphs += *role == LINE_TEXT && !*line[-1].text && !strchr("([", *line->text);
    }
    scan.roles[lines->count] = LINE_BLANK;
    return scan;
}

int plain_script_count(struct arena *arena, const struct text_lines *lines)
{
    return scan_lines(arena, lines).speeches;
}

/* Accepts the text if somebody speaks twice, or if it has at least as many capitalised cues as
 * paragraphs of other text. That rules out prose with the odd colon, and settings with lower-case
 * keys. */
static bool recognises(struct arena *arena, struct decoded opening)
{
    struct text_lines lines = text_lines_split(arena, text_lines_opening(arena, opening));
    struct script_scan scan = scan_lines(arena, &lines);

    return scan.recurring || (scan.named && scan.named >= scan.paragraphs);
}

static const char *joined(struct arena *arena, const char *opening, const struct text_line *line,
                          int count)
{
    struct buffer text = {.arena = arena};

    buffer_add(&text, opening);
    for (int i = 1; i < count; i++)
        buffer_format(&text, "\n%s", line[i].text);
    return buffer_text(&text);
}

/* A direction by itself on the last line is a stage direction, and not part of the speech. */
static void read_speech(struct screenplay *script, const struct text_line *line, int count)
{
    const struct text_line *last = &line[count - 1];
    const char *past = screenplay_past_brackets(last->text);
    bool ends_with_action = past && !*past && count > (*after_cue(line->text) ? 1 : 2);

    screenplay_add_cue(script, text_slice(script->arena, line->text, cue_length(line->text)));
    screenplay_add_mixed(
        script, joined(script->arena, after_cue(line->text), line, count - ends_with_action));
    if (!script->beat_is_open)
        screenplay_add_aside(script, line, "the empty speech", line->text);
    if (ends_with_action)
        screenplay_add_aside(script, last, "the action", last->text);
}

/* A name that speaks only once, below a line that may have been wrapped, could be part of that
 * line's speech. Nothing in the file can settle it, so the author is asked to. */
static void report_doubtful_cue(struct import *import, const struct script_scan *scan,
                                const struct text_line *line)
{
    enum { NARROWEST_WRAPPED = 45 };
    const char *above = line[-1].text;
    const char *name = name_in(import->arena, line->text);

    if (strlen(above) >= NARROWEST_WRAPPED && !strchr(".?!)]\"", above[strlen(above) - 1]) &&
        !dict_get(&scan->twice, utf8_fold(import->arena, name)))
        import_omit(import, text_line_pos(line),
                    "\"%s\" is taken for a speaker. If this line goes on with the speech above, "
                    "indent it.",
                    name);
}

static void convert(struct import *import)
{
    struct arena *arena = import->arena;
    struct screenplay script = screenplay_start(import);
    struct text_lines lines = text_lines_split(arena, text_lines_decode(import));
    struct script_scan scan = scan_lines(arena, &lines);
    const enum line_role *roles = scan.roles;

    for (int i = 0, count = 1; i < lines.count; i += count, count = 1) {
        const struct text_line *line = &lines.items[i];
        size_t key = strcspn(line->text, ":");
        while ((roles[i] == LINE_CUE || roles[i] == LINE_TEXT) && roles[i + count] == LINE_TEXT)
            count++;
        switch (roles[i]) {
        case LINE_BLANK: break;
        case LINE_CUE:
            report_doubtful_cue(import, &scan, line);
            read_speech(&script, line, count);
            break;
        case LINE_HEADING:
            screenplay_add_scene(&script, line->text + strspn(line->text, "# "));
            break;
        case LINE_FACT:
            screenplay_add_fact(&script, line, text_slice(arena, line->text, key),
                                text_trim(arena, line->text + key + 1));
            break;
        case LINE_TEXT:
            screenplay_add_aside(&script, line, "the action",
                                 joined(arena, line->text, line, count));
            break;
        }
    }
    screenplay_to_story(&script);
}

const struct import_format plain_script_format = {"plain script", ".script", recognises, convert};
