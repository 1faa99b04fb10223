/* A text is unescaped twice: by YAML, if it is between double quotes, and then as a template. So a
 * Windows path such as "C:\new" silently gains a line break. These checks allow the escapes that
 * writers use on purpose, unless they seem to be part of a path. */
#include "compiler/yaml/accidental_escapes.h"

#include <ctype.h>

static bool is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

/* Whether a drive, such as "C:", ends just before `at`. */
static bool follows_drive(const char *text, const char *at)
{
    return at - text >= 2 && at[-1] == ':' && isalpha((unsigned char)at[-2]) &&
           (at - text == 2 || strchr(" \n\"([", at[-3]) ||
            (at[-3] == '\'' && (at - text == 3 || !isalpha((unsigned char)at[-4]))));
}

/* Whether a plain word ends at `at`, and the name of a file begins at `after`. */
static bool precedes_file(const char *text, const char *at, const char *after)
{
    static const char *const endings[] = {".txt", ".doc", ".exe", ".bat", ".png", ".jpg", ".gif",
                                          ".mp3", ".wav", ".dat", ".log", ".ini", ".pdf"};
    const char *word = at;

    while (word > text && isalnum((unsigned char)word[-1]))
        word--;
    if (word == at || (word > text && word[-1] == '.'))
        return false;
    after += strspn(after, "abcdefghijklmnopqrstuvwxyz0123456789_");
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_starts(after, endings[i]))
            return true;
    return false;
}

bool escapes_seems_path(const char *text, const char *at, const char *after)
{
    return is_small(*after) && (follows_drive(text, at) || precedes_file(text, at, after));
}

/* Finds a backslash that is followed by one of `letters` and then a lower-case letter, within a
 * word that begins with a drive or ends like a file's name. Returns null if there is none, as in
 * "Q:\nWho?". */
static const char *find_in_path(const char *text, const char *end, const char *letters)
{
    bool in_path = false;

    for (const char *at = text; at + 2 < end; at++) {
        if (*at != '\\') {
            in_path &= !strchr(" \n\"", *at);
            continue;
        }
        bool begins = follows_drive(text, at);
        if (strchr(letters, at[1]) &&
            (in_path ? is_small(at[2]) : escapes_seems_path(text, at, at + 2)))
            return at;
        in_path = (begins || in_path) && at[1] != 'n';
        at++;
    }
    return NULL;
}

/* If any backslash after a word is not a valid escape, as in "My Files\Games", the writer is not
 * escaping at all, and so "Games\new" is a path too. */
const char *escapes_find_path(const char *text)
{
    const char *newline = NULL;
    bool careless = false;

    for (const char *at = text; (at = strchr(at, '\\')) && at[1]; at += 2) {
        if (at == text || !(isalnum((unsigned char)at[-1]) || strchr(":.", at[-1])))
            continue;
        careless |= at[1] != 'n' && isalpha((unsigned char)at[1]);
        if (!newline && at[1] == 'n' && is_small(at[2]))
            newline = at;
    }
    return careless && newline ? newline : find_in_path(text, text + strlen(text), "n");
}

/* For an escape that nobody writes on purpose in prose, returns what YAML would do with it;
 * otherwise null. Three are allowed: an escaped space at the start of a line, which programs that
 * write YAML produce; \r before \n; and \t where it indents a line or no lower-case letter
 * follows. */
static const char *effect_of(const char *text, const char *at)
{
    if (at[1] == ' ') {
        while (at > text && at[-1] == ' ')
            at--;
        return at[-1] == '\n' ? NULL : "drop the backslash";
    }
    if (at[1] == '/')
        return "drop the backslash";
    if (at[1] == 'r' && text_starts(at + 2, "\\n"))
        return NULL;
    if (at[1] == 't' && (!is_small(at[2]) || (at - text >= 2 && text_starts(at - 2, "\\n"))))
        return NULL;
    if (at[1] == 't' || at[1] == '\t')
        return "make it a tab";
    return strchr("abefrvNLP_", at[1]) ? "make it an invisible character" : NULL;
}

void escapes_check_quoted(struct diag_log *diag, const struct yaml_node *yaml, bool json)
{
    const char *source = yaml->src->text;
    const char *text = source + yaml->at + 1;
    const char *end = source + yaml->end;
    const char *found = find_in_path(text, end, "bfnrtx");
    const char *effect = found ? "spoil the path" : NULL;

    for (const char *at = text; !json && !effect && at < end; at++)
        if (*at == '\\' && (effect = effect_of(text, at++)))
            found = at - 1;
    if (found)
        diag_add(diag, DIAG_STRICT, (struct source_pos){yaml->src, (int)(found - source)},
                 "between double quotes a backslash begins an escape, so \"%.2s\" would %s.\n%s",
                 found, effect,
                 json
                     ? "To print a backslash, write four: JSON halves them, and so does a template."
                     : "To print a backslash, write two, and put the text in single quotes or "
                       "under \"|\". In the path of a file, write \"/\".");
}

void escapes_check_path(struct diag_log *diag, const struct yaml_node *yaml)
{
    if (yaml->style == STYLE_QUOTED && strpbrk(yaml->text, "\a\b\f\n\r\t\v"))
        diag_add(diag, DIAG_STRICT, yaml_pos(yaml),
                 "a backslash in this path begins an escape, and so names another file.\n"
                 "Write \"/\" between its parts.");
}
