/* Matching patterns, by way of the C library's regular expressions. */
#include "cli/author/test_pattern.h"

#include <ctype.h>
#include <regex.h>

/* The members of the class that a backslash and this letter stand for, or null. */
static const char *class_of(char letter)
{
    switch (letter) {
    case 'd': return "0-9";
    case 's': return "[:space:]";
    case 'w': return "[:alnum:]_";
    default: return NULL;
    }
}

/* Copies a bracket expression, and returns what follows it. */
static const char *translate_brackets(struct buffer *out, const char *at)
{
    const char *first = at + (at[1] == '^' ? 2 : 1);

    while (*at && (*at != ']' || at == first)) {
        const char *name_end = at >= first && text_starts(at, "[:") ? strstr(at, ":]") : NULL;
        size_t length = name_end ? (size_t)(name_end + 2 - at) : 1;

        if (*at == '\\' && class_of(at[1])) {
            buffer_add(out, class_of(at[1]));
            length = 2;
        } else {
            buffer_add_bytes(out, at, length);
        }
        at += length;
    }
    return at;
}

static const char *to_posix(struct arena *arena, const char *at)
{
    struct buffer out = {.arena = arena};

    while (*at) {
        if (*at == '[') {
            at = translate_brackets(&out, at);
        } else if (*at == '\\' && at[1]) {
            const char *members = class_of((char)tolower((unsigned char)at[1]));
            if (members)
                buffer_format(&out, "[%s%s]", isupper((unsigned char)at[1]) ? "^" : "", members);
            else
                buffer_add_bytes(&out, at, 2);
            at += 2;
        } else {
            buffer_add_char(&out, *at++);
        }
    }
    return buffer_text(&out);
}

const char *pattern_fault(struct arena *arena, struct test_pattern pattern)
{
    regex_t regex;
    char message[100];

    if (!*pattern.text)
        return "there is nothing here to look for";
    if (!pattern.regular)
        return NULL;
    int error = regcomp(&regex, to_posix(arena, pattern.text), REG_EXTENDED);
    if (!error) {
        regfree(&regex);
        return NULL;
    }
    regerror(error, &regex, message, sizeof message);
    return text_format(arena, "this is not a POSIX extended regular expression: %s", message);
}

/* Searching on from the middle of the line, rather than in the rest of it, keeps ^ and \b true. */
static int count_in_line(const regex_t *regex, const char *line)
{
    regoff_t length = (regoff_t)strlen(line);
    int count = 0;

    for (regoff_t from = 0; from <= length; count++) {
        regmatch_t match = {.rm_so = from, .rm_eo = length};
        if (regexec(regex, line, 1, &match, REG_STARTEND | (from ? REG_NOTBOL : 0)) != 0)
            break;
        from = match.rm_eo + (match.rm_eo == match.rm_so);
    }
    return count;
}

int pattern_count(struct arena *arena, struct test_pattern pattern, const char *text)
{
    struct strings lines = text_split(arena, text, "\n");
    regex_t regex;
    int count = 0;

    if (!pattern.regular) {
        for (; (text = strstr(text, pattern.text)); text += strlen(pattern.text))
            count++;
    } else if (regcomp(&regex, to_posix(arena, pattern.text), REG_EXTENDED) == 0) {
        EACH (line, &lines)
            count += count_in_line(&regex, *line);
        regfree(&regex);
    }
    return count;
}
