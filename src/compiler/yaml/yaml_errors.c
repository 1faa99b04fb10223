/* libyaml often notices a fault some way after it was made. So we look over the lines between the
 * last thing that it read and the place where it gave up, for the slips that writers make. */
#include "compiler/yaml/yaml_errors.h"

#include "base/utf8.h"
#include "compiler/yaml/yaml_pitfalls.h"

#define KEY_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_."

/* A line in the form `key: value`, `- value` or `- key: value`. */
struct line {
    struct spot spot; /* of the value */
    char *value, *end;
};

/* YAML takes the last three for line breaks, though no editor counts them so. */
static bool is_forbidden(int32_t character)
{
    return (character < ' ' && character != '\n' && character != '\t') ||
           (character >= 0x7F && character < 0xA0) || character == 0xFFFE || character == 0xFFFF ||
           character == 0x2028 || character == 0x2029;
}

static char *next_line(char *at)
{
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

/* Tells of what comes with text that was copied from a web page or a chat. */
static bool explain_pasting(struct notes *notes, const struct sheet *sheet, const char *text,
                            const char *line)
{
    const char *key = line + strspn(line, " -");
    const char *colon = key + strspn(key, KEY_CHARACTERS);

    if (text_starts(line, "```"))
        notes_error(notes, (struct spot){sheet, (int)(line - text)},
                    "this is a Markdown fence, and no part of a story.\nDelete the line.");
    else if (colon > key && text_starts(colon, ":\xC2\xA0"))
        notes_error(notes, (struct spot){sheet, (int)(colon + 1 - text)},
                    "this is a no-break space, which YAML does not count as a space.\n"
                    "Type an ordinary one in its place.");
    else
        return false;
    return true;
}

bool stumble_forestall(struct notes *notes, const struct sheet *sheet, char *text)
{
    bool sound = true;

    for (char *line = text; *line; line = next_line(line)) {
        size_t indent = strspn(line, " \t");
        if (!line[indent] || line[indent] == '\n' || (line[indent] == '#' && *line == '\t'))
            memset(line, ' ', indent);
        sound &= !explain_pasting(notes, sheet, text, line);
        for (const char *at = line; *at && *at != '\n';) {
            struct spot spot = {sheet, (int)(at - text)};
            int32_t character = utf8_next(&at);
            if (!is_forbidden(character))
                continue;
            notes_error(notes, spot,
                        "there is an invisible control character here, U+%04X.\n"
                        "Delete it, or type the line again.",
                        (unsigned)character);
            sound = false;
            break;
        }
    }
    return sound;
}

/* Tells of the tab that indents this line, if one does, and of the later lines that open with one.
 * How deep they were meant to be is anyone's guess, so there is no reading on. */
static bool explain_tabs(struct notes *notes, const struct sheet *sheet, const char *text,
                         char *first)
{
    if (first[strspn(first, " ")] != '\t')
        return false;
    for (char *line = first; *line; line = next_line(line))
        if (line == first || *line == '\t')
            notes_add(notes, NOTE_MISREAD, (struct spot){sheet, (int)(strchr(line, '\t') - text)},
                      "this line is indented with a tab, which YAML does not allow.\n"
                      "Indent it with spaces.");
    return true;
}

static bool find_value(const struct sheet *sheet, const char *text, char *start, struct line *line)
{
    char *at = start + strspn(start, " ");
    const char *first = at;

    while (text_starts(at, "- "))
        at += 1 + strspn(at + 1, " ");
    size_t key = strspn(at, KEY_CHARACTERS);
    if (key && text_starts(at + key, ": "))
        at += key + 1 + strspn(at + key + 1, " ");
    *line = (struct line){{sheet, (int)(at - text)}, at, at + strcspn(at, "\n")};
    return at > first && at < line->end && *at != '#';
}

/* Each of these two returns what follows the closing mark, or null if that is not on the line. */

static const char *past_quotes(const char *at, const char *end)
{
    char quote = *at++;

    for (; at < end; at++) {
        if (quote == '"' ? *at == '\\' : text_starts(at, "''"))
            at++;
        else if (*at == quote)
            return at + 1;
    }
    return NULL;
}

static const char *past_brackets(const char *at, const char *end)
{
    char previous = ',';

    for (int depth = 0; at && at < end;) {
        char c = *at;
        bool opens_quotes = (c == '"' || c == '\'') && strchr("[{,:", previous);
        at = opens_quotes ? past_quotes(at, end) : at + 1;
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth == 0)
            return at;
        if (c != ' ')
            previous = c;
    }
    return NULL;
}

/* Whether anything but a comment is left on the line. */
static bool has_more(const char *at)
{
    at += strspn(at, " \t");
    return *at && *at != '\n' && *at != '#';
}

static bool has_colon(const char *at, const char *end)
{
    for (; at < end && !text_starts(at, " #"); at++)
        if (*at == ':' && (at + 1 == end || at[1] == ' '))
            return true;
    return false;
}

static const char *slip_in_quotes(const struct line *line, const struct stumble *stumble)
{
    const char *after = past_quotes(line->value, line->end);
    bool stopped_within = stumble->at >= line->spot.offset &&
                          stumble->at - line->spot.offset < line->end - line->value;

    if (stopped_within && (strstr(stumble->problem, "escape") || strstr(stumble->problem, "hexd")))
        return "between double quotes, YAML takes every backslash for an escape of its own";
    if (!after || has_more(after))
        return "this text begins with a quotation mark, so YAML expects it to end at the next one";
    return NULL;
}

static const char *slip_in_brackets(const struct line *line)
{
    const char *after = past_brackets(line->value, line->end);

    if (!after || !has_more(after) || has_colon(line->value, after) ||
        !has_more(after + strspn(after, ",]}")))
        return NULL;
    return *line->value == '{' ? TRAP_BRACE : TRAP_BRACKET;
}

/* Why YAML cannot take the line's value for the text that it seems to be; or null. */
static const char *slip_in_prose(const struct line *line, const struct stumble *stumble)
{
    const char *value = line->value;

    if (*value == '"' || *value == '\'')
        return slip_in_quotes(line, stumble);
    if (*value == '{' || *value == '[')
        return slip_in_brackets(line);
    if (*value == '|' || *value == '>')
        return has_more(value + 1 + strspn(value + 1, "+-123456789"))
                   ? "the text of a block begins on the line after its \"|\" or \">\""
                   : NULL;
    if (strchr("*&!%@`,]}", *value) || text_starts(value, "- ") || text_starts(value, "? "))
        return "this text begins with a sign that has a meaning in YAML";
    return has_colon(value, line->end) ? TRAP_COLON : NULL;
}

/* Leaves one harmless word. Whatever is then said of it is dropped, its line being misread. */
static void blot_out(const struct line *line)
{
    memset(line->value, ' ', (size_t)(line->end - line->value));
    *line->value = 'x';
}

static bool explain_line(struct notes *notes, const struct line *line,
                         const struct stumble *stumble)
{
    const char *slip = slip_in_prose(line, stumble);
    int length = (int)(line->end - line->value);

    if (slip) {
        notes_add(notes, NOTE_MISREAD, line->spot, "%s.\n%s", slip,
                  traps_cure(notes, text_slice(notes->arena, line->value, (size_t)length)));
        notes->incomplete |= strchr("&*", *line->value) != NULL;
        return true;
    }
    if (!strchr("{[", *line->value) || stumble->at >= line->spot.offset + length ||
        stumble->at < line->spot.offset || !past_brackets(line->value, line->end))
        return false;
    notes_add(notes, NOTE_MISREAD, (struct spot){line->spot.sheet, stumble->at},
              "YAML cannot read what is in the brackets on this line.\n"
              "Inside them, put a comma between items, and quotes around any text that has a "
              "colon, a bracket, a brace or quotes of its own.");
    notes->incomplete = true;
    return true;
}

static void explain_otherwise(struct notes *notes, struct spot spot, const struct stumble *stumble)
{
    struct spot bracket = {spot.sheet, stumble->bracket};
    int margin = spot_margin(spot);

    if (stumble->bracket >= 0)
        notes_add(notes, NOTE_MISREAD, spot,
                  "YAML cannot go on with the \"%c\" that was opened at %s.\n"
                  "Close it, or look for a missing comma or for text that needs quotes.",
                  spot.sheet->text[bracket.offset], notes_where(notes, bracket, spot));
    else if (text_starts(stumble->problem, "mapping values"))
        notes_add(notes, NOTE_MISREAD, spot,
                  "YAML takes this line for more of the text above, which cannot hold a colon.\n"
                  "If it is a key, line it up with its fellows, and check that the line above has "
                  "its colon. If it is text, write all of it under \"|\".");
    else if (text_starts(stumble->problem, "could not find expected ':'"))
        notes_add(notes, NOTE_MISREAD, (struct spot){spot.sheet, stumble->begun_at},
                  "this line should be a key, but has no colon and space.\n"
                  "Write it as \"key: value\". If it is more of a text, indent it further.");
    else if (spot.offset == margin + (int)strspn(spot.sheet->text + margin, " ") &&
             text_starts(stumble->problem, "did not find expected"))
        notes_add(notes, NOTE_MISREAD, spot,
                  "this line does not line up with those above it.\n"
                  "Indent it exactly as far as the keys, or the dashes, that it belongs with.");
    else
        notes_add(notes, NOTE_MISREAD, spot,
                  "YAML cannot read this (%s).\n"
                  "Check that the line is indented like its fellows, and any text is in quotes.",
                  stumble->problem);
}

bool stumble_explain(struct notes *notes, const struct sheet *sheet, char *text,
                     const struct stumble *stumble)
{
    struct spot spot = {sheet, stumble->at};
    int from = stumble->last_end;

    /* A stray quotation mark runs on to the next one, which may be many lines below. */
    if (strchr("\"'", text[stumble->last_at]) && has_more(text + stumble->last_end))
        from = stumble->last_at;
    if (stumble->bracket >= 0)
        from = stumble->bracket;
    if (explain_tabs(notes, sheet, text, text + spot_margin(spot)))
        return false;

    char *start = text + spot_margin((struct spot){sheet, from});
    for (; *start && start <= text + stumble->at; start = next_line(start)) {
        struct line line;
        if (find_value(sheet, text, start, &line) && explain_line(notes, &line, stumble)) {
            blot_out(&line);
            return true;
        }
        if (stumble->bracket >= 0)
            break;
    }
    explain_otherwise(notes, spot, stumble);
    return false;
}
