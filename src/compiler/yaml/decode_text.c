/* Detects the encoding from the first bytes, and has iconv convert from it. */
#include "compiler/yaml/decode_text.h"

#include <errno.h>
#include <iconv.h>

#include "base/utf8.h"

enum { MARK_SIZE = sizeof "\uFEFF" - 1 };

/* How a file in each encoding can begin: with a byte order mark, or with two Latin letters, which
 * are padded with zeros. In a pattern, "0" is a zero byte and "x" is any other byte. UTF-32 comes
 * first because its little-endian mark begins with that of UTF-16. */
static const struct {
    const char *name, *mark, *letters;
} wide_encodings[] = {
    {"utf-32le", "\377\37600", "x000x000"},
    {"utf-32be", "00\376\377", "000x000x"},
    {"utf-16le", "\377\376", "x0x0"},
    {"utf-16be", "\376\377", "0x0x"},
};

static bool begins_with(const char *bytes, size_t size, const char *pattern)
{
    for (size_t i = 0; pattern[i]; i++)
        if (i == size ||
            (pattern[i] == 'x' ? !bytes[i] : bytes[i] != (pattern[i] == '0' ? 0 : pattern[i])))
            return false;
    return true;
}

static const char *detect_encoding(const char *bytes, size_t size)
{
    size_t sample = size < 256 ? size : 256;
    size_t zeros[2] = {0, 0};

    for (int i = 0; i < COUNT_OF(wide_encodings); i++)
        if (begins_with(bytes, size, wide_encodings[i].mark) ||
            begins_with(bytes, size, wide_encodings[i].letters))
            return wide_encodings[i].name;

    /* UTF-16 that begins with other letters still has many zeros, nearly all on one side. */
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > sample / 8 && zeros[1] > zeros[0] * 4)
        return "utf-16le";
    return zeros[0] > sample / 8 && zeros[0] > zeros[1] * 4 ? "utf-16be" : "utf-8";
}

/* How many of the bytes, from the start, are valid UTF-8, counting NUL as valid. */
static size_t utf8_length(const char *bytes, size_t size)
{
    size_t length = utf8_valid_prefix(bytes, size);

    while (length < size && !bytes[length])
        length += 1 + utf8_valid_prefix(bytes + length + 1, size - length - 1);
    return length;
}

/* Replaces the file's bytes with UTF-8. If `mixed`, only the bytes that are not UTF-8 already are
 * in the encoding `from`. If `strict`, stops at the first that is invalid. */
static void convert(struct arena *arena, struct decoded *file, const char *from, bool mixed,
                    bool strict)
{
    size_t unit = mixed ? 1 : text_starts(from, "utf-16") ? 2 : 4;
    size_t room = file->size / unit * 4;
    char *text =
        NEW_ARRAY(arena, char, room + 1); /* first, so that no fault can leak `converter` */
    char *out = text;
    char *in = (char *)file->text;
    const char *end = in + file->size;
    iconv_t converter = iconv_open("utf-8", from);

    if ((intptr_t)converter == -1)
        fault_raise(FAULT_UNAVAILABLE, "this system's iconv cannot read %s", from);
    while (in < end) {
        size_t length = mixed ? utf8_length(in, (size_t)(end - in)) : 0;
        out = (char *)memcpy(out, in, length) + length;
        in += length;
        length = mixed ? in < end : (size_t)(end - in);
        if (iconv(converter, &in, &length, &out, &room) != (size_t)-1)
            continue;
        file->invalid = file->invalid ? file->invalid : in;
        if (strict || errno != EILSEQ)
            break;

        /* The five bytes that Windows-1252 leaves undefined are read as browsers read them. */
        out = stpcpy(out, mixed ? (char[]){'\xC2', *in, '\0'} : "\uFFFD");
        in += unit;
    }
    iconv_close(converter);
    file->text = text;
    file->size = (size_t)(out - text);
}

struct decoded decode_text(struct arena *arena, const char *bytes, size_t size,
                           const char *fallback)
{
    struct decoded file = {.text = bytes, .size = size, .encoding = detect_encoding(bytes, size)};
    size_t valid = utf8_length(bytes, size);

    if (!text_equal(file.encoding, "utf-8")) {
        convert(arena, &file, file.encoding, false, !fallback);
    } else if (valid < size && fallback) {
        file.invalid = bytes + valid;
        convert(arena, &file, fallback, true, false);
    } else if (valid < size) {
        file = (struct decoded){text_slice(arena, bytes, valid), valid, 0, "utf-8", bytes + valid};
    }
    for (; begins_with(file.text, file.size, "\uFEFF"); file.text += MARK_SIZE) {
        file.mark_size += MARK_SIZE;
        file.size -= MARK_SIZE;
    }
    return file;
}

/* A converter stays loaded while a descriptor is open, so these are never closed. */
void decode_text_preload(void)
{
    for (int i = 0; i < COUNT_OF(wide_encodings); i++)
        (void)iconv_open("utf-8", wide_encodings[i].name);
    (void)iconv_open("utf-8", LATIN_1);
    (void)iconv_open("utf-8", WINDOWS_1252);
}
