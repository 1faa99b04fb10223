/* What importers share: places, complaints, and the files that they make. */
#include "convert/import.h"

#include "convert/escape_text.h"

struct import_place import_place_of(const struct import *import, size_t offset)
{
    struct import_place place = {1, 1};

    for (const char *at = import->bytes; at < import->bytes + offset; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            place = (struct import_place){place.line + 1, 1};
        else
            place.column += ((unsigned char)*at & 0xC0) != 0x80;
    }
    return place;
}

static struct diagnostic diagnose(const struct import *import, struct import_place place,
                                  const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static struct diagnostic diagnose(const struct import *import, struct import_place place,
                                  const char *format, va_list arguments)
{
    struct buffer message = {.arena = import->arena};

    buffer_vformat(&message, format, arguments);
    return (struct diagnostic){
        .file = import->path,
        .line = place.line,
        .column = place.column,
        .message = prose_decode(import->arena, buffer_text(&message), message.length),
    };
}

void import_fail(struct import *import, struct import_place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct diagnostic error = diagnose(import, place, format, arguments);
    va_end(arguments);
    PUSH(import->arena, &import->errors, error);
    import->errors.error_count++;
    fault_raise(FAULT_INPUT, "%s", error.message);
}

void import_omit(struct import *import, struct import_place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct diagnostic omission = diagnose(import, place, format, arguments);
    va_end(arguments);
    omission.warning = true;
    PUSH(import->arena, &import->omissions, omission);
}

struct outline *import_facts(const struct import *import, struct outline *file, const char *title)
{
    struct outline *facts = outline_map(file, "story");

    if (!title || !*title) {
        const char *name = strrchr(import->path, '/');
        name = name ? name + 1 : import->path;
        const char *ending = strrchr(name, '.');
        title =
            prose_title(import->arena, text_slice(import->arena, name,
                                                  ending ? (size_t)(ending - name) : strlen(name)));
    }
    outline_text(facts, "title", title);
    outline_text(facts, "ifid", import->ifid);
    return facts;
}

void import_add_file(struct import *import, const char *path, const struct outline *file)
{
    const char *yaml = outline_yaml(file);

    PUSH(import->arena, &import->files, (struct source_file){path, yaml, strlen(yaml), false});
}
