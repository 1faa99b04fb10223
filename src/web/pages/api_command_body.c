/* cJSON is too lenient. It cuts a string short at \u0000 or at a broken \u escape, which would
 * play half of what was sent, and it accepts text that is not JSON. So the text is checked
 * first. */
#include "web/pages/api_command_body.h"

#include "base/dict.h"
#include "base/json.h"

#define DIGITS "0123456789"

/* Past this, a double no longer holds every whole number. */
#define LARGEST_STEP 9007199254740992.0

static _Noreturn void refuse(const char *why)
{
    fault_raise(FAULT_INPUT, "the body is not valid JSON: %s", why);
}

/* From after the opening quote to after the closing one, if there is one. */
static const char *skip_string(const char *at)
{
    for (; *at && *at != '"'; at++) {
        if ((unsigned char)*at < ' ')
            refuse("a control character in a string must be escaped");
        if (text_starts(at, "\\u0000"))
            fault_raise(FAULT_INPUT, "a string may not hold \\u0000");
        if (text_starts(at, "\\u") && strspn(at + 2, HEX_DIGITS) < 4)
            refuse("\\u must be followed by four hexadecimal digits");
        at += *at == '\\' && at[1];
    }
    return at + (*at == '"');
}

static const char *skip_number(const char *at)
{
    at += *at == '-';

    size_t whole = strspn(at, DIGITS);
    if (!whole || (whole > 1 && *at == '0') ||
        (at[whole] == '.' && !strspn(at + whole + 1, DIGITS)))
        refuse("a number is misspelt");
    return at + strspn(at, DIGITS ".eE+-");
}

static void check_tokens(const char *at)
{
    while (*at) {
        if (*at == '"')
            at = skip_string(at + 1);
        else if (strchr("-" DIGITS, *at))
            at = skip_number(at);
        else if ((unsigned char)*at < ' ' && !strchr("\t\r\n", *at))
            refuse("it holds a control character");
        else
            at++;
    }
}

static void refuse_repeats(struct arena *arena, const cJSON *object)
{
    struct dict seen = {0};
    const cJSON *member = NULL;

    cJSON_ArrayForEach (member, object) {
        if (dict_find(&seen, member->string))
            fault_raise(FAULT_INPUT, "the body gives \"%s\" twice", member->string);
        dict_put(arena, &seen, member->string, NULL);
    }
}

static int64_t read_step(const cJSON *step)
{
    if (!step || cJSON_IsNull(step))
        return PLAY_ANY_STEP;

    double value = cJSON_IsNumber(step) ? step->valuedouble : -1;
    if (value < 0 || value > LARGEST_STEP || value != (double)(int64_t)value)
        fault_raise(FAULT_INPUT, "\"step\" must be a whole number, from 0");
    return (int64_t)value;
}

struct api_command api_read_command(struct arena *arena, const char *body)
{
    check_tokens(body);

    const cJSON *json = json_parse(arena, body);
    if (!cJSON_IsObject(json))
        fault_raise(FAULT_INPUT,
                    "the body must be one JSON object, such as {\"command\": \"look\"}");
    refuse_repeats(arena, json);

    const char *line = json_text(json, "command");
    if (!line)
        fault_raise(FAULT_INPUT, "the body needs a \"command\", which must be a string");
    return (struct api_command){line, read_step(json_get(json, "step"))};
}
