/* Decoding. Editors save one text in many ways, and nothing after this file needs to know which. */
#include "compiler/yaml/source_text.h"

#include "base/utf8.h"

enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, UTF_32 };

#define SAVE_AS_UTF_8 "Save it as UTF-8: editors offer that under \"Save As\" or \"Encoding\"."

static bool opens_with(const char *bytes, size_t size, const char *mark, size_t length)
{
    return size >= length && memcmp(bytes, mark, length) == 0;
}

/* Without a byte-order mark, UTF-16 shows in the zero that pads each ASCII character. */
static enum encoding guess_encoding(const char *bytes, size_t size)
{
    size_t sample = size < 256 ? size : 256;
    size_t zeros[2] = {0, 0};

    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (opens_with(bytes, size, "\xFF\xFE\0\0", 4) || opens_with(bytes, size, "\0\0\xFE\xFF", 4))
        return UTF_32;
    if (opens_with(bytes, size, "\xFF\xFE", 2))
        return UTF_16_LITTLE;
    if (opens_with(bytes, size, "\xFE\xFF", 2))
        return UTF_16_BIG;
    if (zeros[1] > sample / 8 && zeros[1] > zeros[0] * 4)
        return UTF_16_LITTLE;
    if (zeros[0] > sample / 8 && zeros[0] > zeros[1] * 4)
        return UTF_16_BIG;
    return UTF_8;
}

static int32_t unit_at(const char *bytes, enum encoding encoding)
{
    int high = encoding == UTF_16_LITTLE;

    return (unsigned char)bytes[high] << 8 | (unsigned char)bytes[!high];
}

/* Returns false if it had to stop short. */
static bool add_utf16(struct buffer *out, const char *bytes, size_t size, enum encoding encoding)
{
    for (size_t at = 0; at + 1 < size; at += 2) {
        int32_t character = unit_at(bytes + at, encoding);
        if ((character & 0xF800) == 0xD800) {
            at += 2;
            int32_t low = at + 1 < size ? unit_at(bytes + at, encoding) : 0;
            if (character >= 0xDC00 || (low & 0xFC00) != 0xDC00)
                return false;
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        }
        utf8_add(out, character);
    }
    return size % 2 == 0;
}

static const char *with_line_feeds(struct arena *arena, const char *bytes, size_t size)
{
    if (!bytes[size] && !memchr(bytes, '\r', size))
        return bytes;

    char *text = NEW_ARRAY(arena, char, size + 1);
    char *end = text;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r')
            *end++ = bytes[i];
        else if (bytes[i + 1] != '\n')
            *end++ = '\n';
    return text;
}

static const char *explain_byte(struct arena *arena, unsigned char byte)
{
    if (byte == 0)
        return "there is a NUL character here.\n"
               "A story is plain text: delete it, or check that this is the right file.";
    return text_format(arena,
                       "this file is not UTF-8: the byte 0x%02X suggests that it was saved as "
                       "Windows-1252 or Latin-1.\n" SAVE_AS_UTF_8,
                       byte);
}

const char *source_text_decode(struct arena *arena, struct source_text *src, const char *bytes,
                               size_t size)
{
    enum encoding encoding = guess_encoding(bytes, size);
    const char *fault = NULL;

    if (encoding == UTF_32) {
        fault = "this file is saved as UTF-32.\n" SAVE_AS_UTF_8;
        size = 0;
    } else if (encoding != UTF_8) {
        struct buffer utf8 = {.arena = arena};
        if (!add_utf16(&utf8, bytes, size, encoding))
            fault = "this file is saved as UTF-16, but has half a character here.\n" SAVE_AS_UTF_8;
        bytes = buffer_text(&utf8);
        size = utf8.length;
    }
    for (; opens_with(bytes, size, "\xEF\xBB\xBF", 3); size -= 3)
        bytes += 3;

    size_t valid = utf8_valid_prefix(bytes, size);
    if (valid < size)
        fault = explain_byte(arena, (unsigned char)bytes[valid]);
    src->text = with_line_feeds(arena, bytes, valid);
    src->size = (int)strlen(src->text);
    for (const char *at = src->text; (at = strchr(at, '\n')); at++)
        PUSH(arena, &src->breaks, (int)(at - src->text));
    return fault;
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
