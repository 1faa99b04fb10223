/* Each format's signature, and where it keeps a picture's size. Bytes past the end read as 0. */
#include "compiler/media_type.h"

#include <stdbool.h>

struct file_bytes {
    const unsigned char *start;
    size_t size;
};

static uint32_t byte_at(struct file_bytes file, size_t at)
{
    return at < file.size ? file.start[at] : 0;
}

static uint32_t big_at(struct file_bytes file, size_t at, int length)
{
    return length ? big_at(file, at, length - 1) << 8 | byte_at(file, at + (size_t)length - 1) : 0;
}

static uint32_t little_at(struct file_bytes file, size_t at, int length)
{
    return length ? little_at(file, at + 1, length - 1) << 8 | byte_at(file, at) : 0;
}

static bool has_at(struct file_bytes file, size_t at, const char *mark)
{
    for (; *mark; mark++)
        if (byte_at(file, at++) != (unsigned char)*mark)
            return false;
    return true;
}

/* A chunk is a length, a name, that many bytes and a checksum. A whole file comes to IEND. */
static struct media_type read_png(struct file_bytes file)
{
    for (uint64_t at = 8; at + 12 <= file.size; at += 12 + (uint64_t)big_at(file, at, 4))
        if (has_at(file, at + 4, "IEND"))
            return (struct media_type){"image/png", big_at(file, 16, 4), big_at(file, 20, 4)};
    return (struct media_type){0};
}

/* The size is in the start of the frame: markers C0 to CF, less three that are tables. */
static struct media_type read_jpeg(struct file_bytes file)
{
    for (size_t at = 2; byte_at(file, at) == 0xff;) {
        uint32_t marker = byte_at(file, at + 1);

        if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (struct media_type){"image/jpeg", big_at(file, at + 7, 2),
                                       big_at(file, at + 5, 2)};
        at += marker == 0xff ? 1 : 2 + big_at(file, at + 2, 2);
    }
    return (struct media_type){0};
}

/* Lossy, lossless and extended files each have a header of their own. */
static struct media_type read_webp(struct file_bytes file)
{
    static const char type[] = "image/webp";
    enum { SIDE_BITS = 14, SIDE = (1 << SIDE_BITS) - 1 };

    if (file.size - 8 < little_at(file, 4, 4))
        return (struct media_type){0};
    if (has_at(file, 12, "VP8 ") && has_at(file, 23, "\x9d\x01\x2a"))
        return (struct media_type){type, little_at(file, 26, 2) & SIDE,
                                   little_at(file, 28, 2) & SIDE};
    if (has_at(file, 12, "VP8L") && has_at(file, 20, "\x2f"))
        return (struct media_type){type, (little_at(file, 21, 4) & SIDE) + 1,
                                   (little_at(file, 21, 4) >> SIDE_BITS & SIDE) + 1};
    if (has_at(file, 12, "VP8X"))
        return (struct media_type){type, little_at(file, 24, 3) + 1, little_at(file, 27, 3) + 1};
    return (struct media_type){0};
}

struct media_type media_type_picture(const char *bytes, size_t size)
{
    struct file_bytes file = {(const unsigned char *)bytes, size};
    struct media_type found = {0};

    if (has_at(file, 0, "\x89PNG\r\n\x1a\n") && has_at(file, 12, "IHDR"))
        found = read_png(file);
    else if (has_at(file, 0, "\xff\xd8"))
        found = read_jpeg(file);
    else if (has_at(file, 0, "GIF87a") || has_at(file, 0, "GIF89a"))
        found = (struct media_type){"image/gif", little_at(file, 6, 2), little_at(file, 8, 2)};
    else if (has_at(file, 0, "RIFF") && has_at(file, 8, "WEBP"))
        found = read_webp(file);
    return found.width && found.height ? found : (struct media_type){0};
}

/* After any ID3 tag, whose length has seven bits a byte, comes a frame of layer III. */
static bool is_mp3(struct file_bytes file)
{
    size_t at = 0;

    if (has_at(file, 0, "ID3")) {
        for (size_t i = 6; i < 10; i++)
            at = at << 7 | (byte_at(file, i) & 0x7f);
        for (at += 10; at < file.size && !file.start[at];)
            at++;
    }
    return (big_at(file, at, 2) & 0xffe6) == 0xffe2;
}

static bool is_ogg(struct file_bytes file)
{
    size_t packet = 27 + byte_at(file, 26);

    return has_at(file, 0, "OggS") &&
           (has_at(file, packet, "\x01vorbis") || has_at(file, packet, "OpusHead"));
}

static bool is_m4a(struct file_bytes file)
{
    return has_at(file, 4, "ftyp") &&
           (has_at(file, 8, "M4A ") || has_at(file, 8, "mp4") || has_at(file, 8, "iso"));
}

struct media_type media_type_audio(const char *bytes, size_t size)
{
    struct file_bytes file = {(const unsigned char *)bytes, size};

    if (has_at(file, 0, "RIFF") && has_at(file, 8, "WAVE"))
        return (struct media_type){.type = "audio/wav"};
    if (is_ogg(file))
        return (struct media_type){.type = "audio/ogg"};
    if (is_m4a(file))
        return (struct media_type){.type = "audio/mp4"};
    return (struct media_type){.type = is_mp3(file) ? "audio/mpeg" : NULL};
}
