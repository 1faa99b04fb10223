/* Reading the values in a Trizbort map, and telling of those that find no place. */
#include "convert/trizbort/trizbort_map.h"

#include <strings.h>

#include "base/limits.h"
#include "convert/escape_text.h"

bool chart_flag(const struct element *element, const char *name)
{
    const char *value = xml_attribute(element, name);

    return strcasecmp(value, "yes") == 0 || strcasecmp(value, "true") == 0;
}

int chart_number(const struct chart *chart, const struct element *element, const char *name)
{
    enum { MOST_DIGITS = 9 };
    const char *value = text_trim(chart->arena, xml_attribute(element, name));
    int number = 0;

    if (!*value || value[strspn(value, "0123456789")] || strlen(value) > MOST_DIGITS)
        import_fail(chart->import, element->place,
                    "the %s of this <%s> is \"%.40s\".\nMake it a whole number.", name,
                    element->name, value);
    for (; *value; value++)
        number = number * 10 + (*value - '0');
    return number;
}

struct room *chart_room(const struct chart *chart, int number)
{
    return map_get(&chart->rooms, text_format(chart->arena, "%d", number));
}

const char *chart_prose(const struct chart *chart, const struct element *element, const char *text)
{
    text = text_trim(chart->arena, prose_decode(chart->arena, text, strlen(text)));
    if (strlen(prose_template(chart->arena, text)) > LIMIT_TEXT_BYTES)
        import_fail(chart->import, element->place,
                    "this <%s> has a text longer than the limit of %d bytes.\nShorten it.",
                    element->name, LIMIT_TEXT_BYTES);
    return *text ? text : NULL;
}

const char *chart_label(const struct chart *chart, const struct element *element, const char *text)
{
    text = chart_prose(chart, element, text);
    return text ? prose_unwrap(chart->arena, text) : NULL;
}

void chart_omit(const struct chart *chart, const struct element *element, struct outline *where,
                const char *format, ...)
{
    struct buffer message = {.arena = chart->arena};
    va_list arguments;

    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    import_omit(chart->import, element->place, "%s", buffer_text(&message));
    if (where)
        outline_comment(where, text_format(chart->arena, "To do: %s", buffer_text(&message)));
}
