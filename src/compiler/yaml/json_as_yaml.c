/* Checks JSON's tokens, and masks its strings so that libyaml does not see them. */
#include "compiler/yaml/json_as_yaml.h"

#include <stdlib.h>

#include "base/json.h"

/* The length of the escape at a backslash, or 0 if it is invalid. \u0000 counts as invalid, since
 * cJSON would cut the string there. */
static size_t escape_length(const char *at)
{
    if (at[1] != 'u')
        return at[1] && strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
    return strspn(at + 2, HEX_DIGITS) < 4 || text_starts(at, "\\u0000") ? 0 : 6;
}

/* Each of these two moves the cursor past one token and returns null; or leaves the cursor at an
 * error and returns its message. */

static const char *mask_string(char **cursor)
{
    char *at = *cursor + 1;

    while (*at != '"') {
        if (!*at || *at == '\n')
            return "this string does not end on its line.\n"
                   "Close it with a quotation mark. Inside one, write a line break as \\n.";
        size_t length = *at == '\\' ? escape_length(at) : 1;
        if (!length) {
            *cursor = at;
            return "this is not an escape that a story's JSON can hold.\n"
                   "For a backslash, write two. A NUL (\\u0000) is not allowed.";
        }
        memset(at, 'x', length);
        at += length;
    }
    *cursor = at + 1;
    return NULL;
}

static const char *skip_literal(char **cursor)
{
    static const char *const words[] = {"true", "false", "null"};
    char *at = *cursor;
    size_t length = strcspn(at, " \t\n{}[]:,\"");
    bool valid = false;

    if (strspn(at, "0123456789+-.eE") == length) {
        char *end = NULL;
        (void)strtod(at, &end);
        valid = end == at + length;
    }
    for (int i = 0; i < COUNT_OF(words); i++)
        valid |= length == strlen(words[i]) && text_starts(at, words[i]);
    if (!valid)
        return "this is not JSON, which has no comments and puts all text in double quotes.\n"
               "Mend it, or write the story as YAML in a file whose name ends in .yaml.";
    *cursor += length;
    return NULL;
}

bool json_mask(struct diag_log *diag, const struct source_text *src, char *text)
{
    const char *error = NULL;
    char *at = text;

    while (*at && !error) {
        if (*at == '\t' || *at == '\n')
            *at = ' ';
        if (strchr(" {}[]:,", *at))
            at++;
        else
            error = *at == '"' ? mask_string(&at) : skip_literal(&at);
    }
    if (error)
        diag_error(diag, (struct source_pos){src, (int)(at - text)}, "%s", error);
    return !error;
}

const char *json_unmask(struct diag_log *diag, struct source_pos start, int end)
{
    const char *source = start.src->text + start.offset;
    size_t length = (size_t)(end - start.offset);

    if (!memchr(source, '\\', length))
        return text_slice(diag->arena, source + 1, length - 2);

    const char *text =
        cJSON_GetStringValue(json_parse(diag->arena, text_slice(diag->arena, source, length)));
    if (!text)
        diag_error(diag, start,
                   "this string has half of a surrogate pair in it.\n"
                   "Write the character itself in place of its \\u escape.");
    return text ? text : "";
}
