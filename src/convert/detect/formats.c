/* The table of importers. A new one is a line here. */
#include "convert/detect/formats.h"

#include <stdlib.h>
#include <strings.h>

#include "convert/scott/scott.h"
#include "convert/screenplay/fountain.h"
#include "convert/screenplay/plain_script.h"
#include "convert/trizbort/trizbort.h"

// clang-format off
static const struct import_format *const formats[] = {
    &trizbort_format,
    &scott_format,
    &fountain_format,
    &plain_script_format,
    NULL,
};
// clang-format on

const struct import_format *formats_recognise(const struct import *import)
{
    const char *ending = strrchr(import->path, '.');

    for (const struct import_format *const *format = formats; *format; format++)
        if ((*format)->recognises(import->bytes, import->size))
            return *format;
    for (const struct import_format *const *format = formats; ending && *format; format++)
        if (strcasecmp(ending, (*format)->ending) == 0)
            return *format;
    return NULL;
}

static _Noreturn void refuse_unknown(struct import *import)
{
    struct strings names = {0};

    for (const struct import_format *const *format = formats; *format; format++)
        PUSH(import->arena, &names,
             text_format(import->arena, "a %s (%s)", (*format)->name, (*format)->ending));
    import_fail(import, import_pos_of(import, 0),
                "this is in no format that can be imported.\nGive %s.",
                text_join(import->arena, &names, ", or "));
}

static int compare_places(const void *left, const void *right)
{
    const struct diagnostic *a = left;
    const struct diagnostic *b = right;
    int order = a->line != b->line ? a->line - b->line : a->column - b->column;

    return order ? order : strcmp(a->message, b->message);
}

static void convert(void *context)
{
    struct import *import = context;
    const struct import_format *format = formats_recognise(import);

    if (!format)
        refuse_unknown(import);
    format->convert(import);
    if (import->omissions.count)
        qsort(import->omissions.items, (size_t)import->omissions.count,
              sizeof *import->omissions.items, compare_places);
}

bool formats_convert(struct import *import)
{
    struct fault fault;

    if (!fault_catch(convert, import, &fault) && !import->errors.count)
        fault_reraise(&fault);
    return !import->errors.count;
}
