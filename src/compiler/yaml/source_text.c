/* Decodes a story file, gives it plain line feeds, and indexes its lines. */
#include "compiler/yaml/source_text.h"

#include "compiler/yaml/decode_text.h"

#define SAVE_AS_UTF_8 "Save it as UTF-8: editors offer that under \"Save As\" or \"Encoding\"."

static const char *with_line_feeds(struct arena *arena, const char *from)
{
    if (!strchr(from, '\r'))
        return from;

    char *text = NEW_ARRAY(arena, char, strlen(from) + 1);
    for (char *to = text; *from; from++)
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    return text;
}

/* Why the file cannot be a story, or null if it can. */
static const char *encoding_error(struct arena *arena, struct decoded file)
{
    if (strlen(file.text) < file.size)
        return "there is a NUL character here.\n"
               "A story is plain text: delete it, or check that this is the right file.";
    if (!file.invalid)
        return NULL;
    if (!text_equal(file.encoding, "utf-8"))
        return "this file is saved as UTF-16, but has half a character here.\n" SAVE_AS_UTF_8;
    return text_format(arena,
                       "this file is not UTF-8: the byte 0x%02X suggests that it was saved as "
                       "Windows-1252 or Latin-1.\n" SAVE_AS_UTF_8,
                       (unsigned char)*file.invalid);
}

const char *source_text_decode(struct arena *arena, struct source_text *src, const char *bytes,
                               size_t size)
{
    struct decoded file = decode_text(arena, bytes, size, NULL);
    bool utf32 = text_starts(file.encoding, "utf-32");

    src->text = utf32 ? "" : with_line_feeds(arena, file.text);
    src->size = (int)strlen(src->text);
    for (const char *at = src->text; (at = strchr(at, '\n')); at++)
        PUSH(arena, &src->breaks, (int)(at - src->text));
    return utf32 ? "this file is saved as UTF-32.\n" SAVE_AS_UTF_8 : encoding_error(arena, file);
}

int pos_line(struct source_pos pos)
{
    int low = 0;
    int high = pos.src->breaks.count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        if (pos.src->breaks.items[middle] < pos.offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low + 1;
}

int pos_line_start(struct source_pos pos)
{
    int line = pos_line(pos);

    return line == 1 ? 0 : pos.src->breaks.items[line - 2] + 1;
}
