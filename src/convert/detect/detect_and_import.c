/* The table of importers. To add one, add it here. */
#include "convert/detect/detect_and_import.h"

#include <stdlib.h>
#include <strings.h>

#include "convert/scott/scott.h"
#include "convert/screenplay/fountain.h"
#include "convert/screenplay/plain_script.h"
#include "convert/trizbort/trizbort.h"

static const struct import_format *const formats[] = {&trizbort_format, &scott_format,
                                                      &fountain_format, &plain_script_format};

const struct import_format *formats_recognise(const struct import *import)
{
    enum { OPENING_BYTES = 32 * 1024 };
    const char *ending = strrchr(import->path, '.');
    size_t size = import->size < OPENING_BYTES ? import->size : OPENING_BYTES;
    struct arena scratch = {0};
    struct decoded opening =
        decode_text(&scratch, text_slice(&scratch, import->bytes, size), size, WINDOWS_1252);
    const struct import_format *found = NULL;

    for (int i = 0; !found && i < COUNT_OF(formats); i++)
        found = formats[i]->recognises(&scratch, opening) ? formats[i] : NULL;
    arena_free(&scratch);
    for (int i = 0; !found && ending && i < COUNT_OF(formats); i++)
        found = strcasecmp(ending, formats[i]->ending) == 0 ? formats[i] : NULL;
    return found;
}

static _Noreturn void refuse_unknown(struct import *import)
{
    struct strings names = {0};

    for (int i = 0; i < COUNT_OF(formats); i++)
        PUSH(import->arena, &names,
             text_format(import->arena, "a %s (%s)", formats[i]->name, formats[i]->ending));
    import_fail(import, (struct import_pos){1, 1},
                "this is in no format that can be imported.\nGive %s. In a screenplay, put @ "
                "before a name that has no capitals.",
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
