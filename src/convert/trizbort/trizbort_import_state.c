/* Reads the values in a Trizbort map's elements, and reports those that cannot be imported. */
#include "convert/trizbort/trizbort_import_state.h"

#include <strings.h>

#include "base/limits.h"
#include "convert/escape_text.h"

bool trizbort_flag(const struct xml_element *element, const char *name)
{
    const char *value = xml_attribute(element, name);

    return strcasecmp(value, "yes") == 0 || strcasecmp(value, "true") == 0;
}

int trizbort_number(const struct trizbort_map *map, const struct xml_element *element,
                    const char *name)
{
    enum { MOST_DIGITS = 9 };
    const char *value = text_trim(map->arena, xml_attribute(element, name));
    int number = 0;

    if (!*value || value[strspn(value, "0123456789")] || strlen(value) > MOST_DIGITS)
        import_fail(map->import, element->place,
                    "the %s of this <%s> is \"%.40s\".\nMake it a whole number.", name,
                    element->name, value);
    for (; *value; value++)
        number = number * 10 + (*value - '0');
    return number;
}

struct trizbort_room *trizbort_room(const struct trizbort_map *map, int number)
{
    return dict_get(&map->rooms, text_format(map->arena, "%d", number));
}

const char *trizbort_prose(const struct trizbort_map *map, const struct xml_element *element,
                           const char *text)
{
    text = text_trim(map->arena, escape_controls(map->arena, text, strlen(text)));
    if (strlen(escape_template(map->arena, text)) > LIMIT_TEXT_BYTES)
        import_fail(map->import, element->place,
                    "this <%s> has a text longer than the limit of %d bytes.\nShorten it.",
                    element->name, LIMIT_TEXT_BYTES);
    return *text ? text : NULL;
}

const char *trizbort_label(const struct trizbort_map *map, const struct xml_element *element,
                           const char *text)
{
    text = trizbort_prose(map, element, text);
    return text ? escape_one_line(map->arena, text) : NULL;
}

void trizbort_omit(const struct trizbort_map *map, const struct xml_element *element,
                   struct yaml_out *where, const char *format, ...)
{
    struct buffer message = {.arena = map->arena};
    va_list arguments;

    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    import_omit(map->import, element->place, "%s", buffer_text(&message));
    if (where)
        yaml_add_comment(where, text_format(map->arena, "To do: %s", buffer_text(&message)));
}
