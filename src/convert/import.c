/* What importers share: places, complaints, and the files that they make. */
#include "convert/import.h"

#include "convert/escape_text.h"

struct import_pos import_pos_of(const struct import *import, size_t offset)
{
    struct import_pos place = {1, 1};

    for (const char *at = import->bytes; at < import->bytes + offset; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            place = (struct import_pos){place.line + 1, 1};
        else
            place.column += ((unsigned char)*at & 0xC0) != 0x80;
    }
    return place;
}

static struct diagnostic diagnose(const struct import *import, struct import_pos place,
                                  const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static struct diagnostic diagnose(const struct import *import, struct import_pos place,
                                  const char *format, va_list arguments)
{
    struct buffer message = {.arena = import->arena};

    buffer_vformat(&message, format, arguments);
    return (struct diagnostic){
        .file = import->path,
        .line = place.line,
        .column = place.column,
        .message = escape_controls(import->arena, buffer_text(&message), message.length),
    };
}

void import_fail(struct import *import, struct import_pos place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct diagnostic error = diagnose(import, place, format, arguments);
    va_end(arguments);
    PUSH(import->arena, &import->errors, error);
    import->errors.error_count++;
    fault_raise(FAULT_INPUT, "%s", error.message);
}

void import_omit(struct import *import, struct import_pos place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct diagnostic omission = diagnose(import, place, format, arguments);
    va_end(arguments);
    omission.warning = true;
    PUSH(import->arena, &import->omissions, omission);
}

struct yaml_out *import_facts(const struct import *import, struct yaml_out *file, const char *title)
{
    struct yaml_out *facts = yaml_add_map(file, "story");

    if (!title || !*title) {
        const char *name = strrchr(import->path, '/');
        name = name ? name + 1 : import->path;
        const char *ending = strrchr(name, '.');
        title = title_from_name(
            import->arena,
            text_slice(import->arena, name, ending ? (size_t)(ending - name) : strlen(name)));
    }
    yaml_add_text(facts, "title", title);
    yaml_add_text(facts, "ifid", import->ifid);
    return facts;
}

void import_add_file(struct import *import, const char *path, const struct yaml_out *file)
{
    const char *yaml = yaml_out_text(file);

    PUSH(import->arena, &import->files, (struct source_file){path, yaml, strlen(yaml), false});
}
