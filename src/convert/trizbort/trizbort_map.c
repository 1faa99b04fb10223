/* Reading the values in a Trizbort map, and telling of those that find no place. */
#include "convert/trizbort/trizbort_map.h"

#include <strings.h>

#include "base/limits.h"
#include "convert/escape_text.h"

bool trizbort_flag(const struct xml_element *element, const char *name)
{
    const char *value = xml_attribute(element, name);

    return strcasecmp(value, "yes") == 0 || strcasecmp(value, "true") == 0;
}

int trizbort_number(const struct trizbort_map *chart, const struct xml_element *element,
                    const char *name)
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

struct trizbort_room *trizbort_room(const struct trizbort_map *chart, int number)
{
    return dict_get(&chart->rooms, text_format(chart->arena, "%d", number));
}

const char *trizbort_prose(const struct trizbort_map *chart, const struct xml_element *element,
                           const char *text)
{
    text = text_trim(chart->arena, escape_controls(chart->arena, text, strlen(text)));
    if (strlen(escape_template(chart->arena, text)) > LIMIT_TEXT_BYTES)
        import_fail(chart->import, element->place,
                    "this <%s> has a text longer than the limit of %d bytes.\nShorten it.",
                    element->name, LIMIT_TEXT_BYTES);
    return *text ? text : NULL;
}

const char *trizbort_label(const struct trizbort_map *chart, const struct xml_element *element,
                           const char *text)
{
    text = trizbort_prose(chart, element, text);
    return text ? escape_one_line(chart->arena, text) : NULL;
}

void trizbort_omit(const struct trizbort_map *chart, const struct xml_element *element,
                   struct yaml_out *where, const char *format, ...)
{
    struct buffer message = {.arena = chart->arena};
    va_list arguments;

    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    import_omit(chart->import, element->place, "%s", buffer_text(&message));
    if (where)
        yaml_add_comment(where, text_format(chart->arena, "To do: %s", buffer_text(&message)));
}
