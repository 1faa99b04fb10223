/* Looks up an embedded file. The tables themselves are generated when Lamplight is built. */
#include "base/embedded.h"

#include "base/text.h"

const struct embedded *embedded_find_in(const struct embedded *table, const char *path)
{
    for (const struct embedded *file = table; file->path; file++)
        if (text_equal(file->path, path))
            return file;
    return NULL;
}
