/* Unicode by way of utf8proc, with fast paths for ASCII. */
#include "base/utf8.h"

#include <utf8proc.h>

size_t utf8_valid_prefix(const char *bytes, size_t length)
{
    size_t at = 0;

    while (at < length && bytes[at]) {
        int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)bytes + at,
                                                 (utf8proc_ssize_t)(length - at), &character);
        if (size < 1)
            break;
        at += (size_t)size;
    }
    return at;
}

int32_t utf8_next(const char **text)
{
    int32_t character = (unsigned char)**text;

    if (character < 0x80) {
        *text += character != 0;
        return character;
    }
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += size < 1 ? 1 : size;
    return size < 1 ? 0xFFFD : character;
}

void utf8_add(struct buffer *buffer, int32_t character)
{
    uint8_t bytes[4];
    utf8proc_ssize_t size = utf8proc_encode_char(character, bytes);

    buffer_add_bytes(buffer, (const char *)bytes, (size_t)size);
}

bool utf8_is_wordlike(int32_t character)
{
    if (character < 0x80)
        return is_digit((char)character) ||
               ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');

    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool utf8_starts_wordlike(const char *text)
{
    return utf8_is_wordlike(utf8_next(&text));
}

/* The ASCII spelling of a character that has no Unicode decomposition, or null. */
static const char *plain_spelling(int32_t character)
{
    switch (character) {
    case 0x02BC:
    case 0x2018:
    case 0x2019: return "'";
    case 0x201C:
    case 0x201D:
    case 0x201E: return "\"";
    case 0x00E6: return "ae";
    case 0x0153: return "oe";
    case 0x00F8: return "o";
    case 0x0111: return "d";
    case 0x0142: return "l";
    default: return NULL;
    }
}

static void add_folded(struct buffer *out, int32_t character)
{
    const utf8proc_option_t options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                      UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    int32_t parts[20];
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, COUNT_OF(parts), options, NULL);

    for (int i = 0; i < count && i < COUNT_OF(parts); i++) {
        const char *plain = plain_spelling(parts[i]);
        if (plain)
            buffer_add(out, plain);
        else
            utf8_add(out, parts[i]);
    }
}

char *utf8_fold(struct arena *arena, const char *text)
{
    struct buffer out = {.arena = arena};

    for (int32_t character; (character = utf8_next(&text));) {
        if (character >= 0x80)
            add_folded(&out, character);
        else
            buffer_add_char(
                &out, (char)(character >= 'A' && character <= 'Z' ? character + 32 : character));
    }
    return buffer_text(&out);
}

const char *utf8_capitalise(struct arena *arena, const char *text)
{
    struct buffer out = {.arena = arena};

    if (!*text)
        return text;
    utf8_add(&out, utf8proc_totitle(utf8_next(&text)));
    buffer_add(&out, text);
    return buffer_text(&out);
}

const char *utf8_in_case(struct arena *arena, const char *text, bool capitals)
{
    struct buffer out = {.arena = arena};

    for (int32_t character; (character = utf8_next(&text));)
        utf8_add(&out, capitals ? utf8proc_toupper(character) : utf8proc_tolower(character));
    return buffer_text(&out);
}

static const char *skip_characters(const char *text, int count)
{
    for (int i = 0; i < count && *text; i++)
        utf8_next(&text);
    return text;
}

bool utf8_is_longer(const char *text, int characters)
{
    return *skip_characters(text, characters) != '\0';
}

const char *utf8_shorten(struct arena *arena, const char *text, int characters)
{
    if (!text || !utf8_is_longer(text, characters))
        return text;
    return text_format(arena, "%.*s…", (int)(skip_characters(text, characters - 1) - text), text);
}
