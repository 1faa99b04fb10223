/* Calls zlib. A turn is too short to teach it much, so each begins from a dictionary. */
#include "store/site/turn_compression.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    LENGTH_BYTES = 3,
    HEADER_BYTES = 2 * LENGTH_BYTES,
    SHORTEST = 300,    /* a shorter turn takes longer to compress than the saved bytes to write */
    WINDOW_BITS = -13, /* negative for a raw stream */
    MEMORY_LEVEL = 4,  /* zlib clears its tables for each turn, so they are kept small */
};

/* Common English, the engine's own attributes, and the keys of site/play/turn_record.h. Stored
 * turns cannot be read without these very bytes, so never change them. */
static const unsigned char dictionary[] =
    "something nothing anything everything someone somewhere because although through without "
    "between behind against around across already another before after again still never "
    "always perhaps enough rather little small large great long old open closed locked empty "
    "dark light water stone wooden window wall floor ground stairs path door room house hand "
    "head eyes face looks seems stands leads lies comes goes makes takes says would could "
    "should might there their they them then than that this these those what when where which "
    "while who with from into onto over under down back away here very only just more some "
    "any all one two out off not but are was were has have had been will can her his him she "
    "its our you your "
    " to the north, to the south, to the east, to the west, of the in the on the at the and the "
    "is a There is It is You are You can't You don't You have You can see I don't that it's .” “"
    "\"@used:\"@felt:\"@said:\"@behaviour\":\"\"@route\":[\"@timers\":\"@conversant\":{\"id\":\""
    "\"@menu\":\"\"@together\":true,\"@rolls\":\"@score\":\"handled\":true,\"came_from\":{\"id\":\""
    "@story\0~@\0@memory\0~1,\"@command\":\"\",\"@moves\":,\"@recent\":\"player\0>\0\0\0~7\0"
    "\"visited\":true}}\0\0+{\"in\":\"player\",\0\0+{\"has\":{\"@seen\":[\"player\"]}}\0"
    "\",\"reason\":\"\",\"corrected\":\"\",\"echo\":\"examine\",\"look\",\"take\",\"go\",["
    "\"north\"],true],"
    "\",\"M\",\"t1. \\n2. \\n3. \",\"t, \",\"t and \",\"t.\"],\"t.\",\"P\",\"tYou \",\"P\",\"tThe "
    "{\"reply\":[\"P\",\"t\"],\"actions\":[[\"player\",\"\",[\"\"],false]],\"loaded\":[],\"at\":["
    "\"";

/* Returns the size of the stream, or 0 if it does not fit or zlib has no memory. */
static size_t deflate_into(Bytef *out, size_t room, struct patch patch, const char *account)
{
    z_stream stream = {.avail_out = (uInt)room};

    stream.next_out = out;
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return 0;
    deflateSetDictionary(&stream, dictionary, sizeof dictionary - 1);
    stream.next_in = (const Bytef *)patch.bytes;
    stream.avail_in = (uInt)patch.size;
    deflate(&stream, Z_NO_FLUSH); /* if this runs out of room, so does the next */
    stream.next_in = (const Bytef *)account;
    stream.avail_in = (uInt)strlen(account);

    bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return fits ? stream.total_out : 0;
}

static void write_length(Bytef *bytes, size_t length)
{
    for (int i = 0; i < LENGTH_BYTES; i++)
        bytes[i] = (Bytef)(length >> 8 * i);
}

static size_t read_length(const Bytef *bytes)
{
    size_t length = 0;

    for (int i = 0; i < LENGTH_BYTES; i++)
        length |= (size_t)bytes[i] << 8 * i;
    return length;
}

struct turn_columns turn_compress(struct arena *arena, struct patch patch, const char *account)
{
    struct turn_columns plain = {
        sql_blob(patch.bytes, patch.size), sql_text(account), {.type = SQL_BLOB}};
    size_t total = patch.size + plain.account.size;

    if (total < SHORTEST || total >> 8 * LENGTH_BYTES)
        return plain;

    Bytef *bytes = NEW_ARRAY(arena, Bytef, total);
    size_t size = deflate_into(bytes + HEADER_BYTES, total - HEADER_BYTES, patch, account);
    if (!size)
        return plain;
    write_length(bytes, patch.size);
    write_length(bytes + LENGTH_BYTES, plain.account.size);
    return (struct turn_columns){sql_blob("", 0), sql_text(""),
                                 sql_blob(bytes, HEADER_BYTES + size)};
}

static _Noreturn void raise_damaged(void)
{
    fault_raise(FAULT_DAMAGED, "this play's history is damaged");
}

/* Null if the turn is not compressed. */
static const Bytef *peek_compressed(const struct query *query, int column, size_t *size)
{
    const Bytef *bytes = (const Bytef *)query_peek(query, column + 1, size);

    if (bytes && *size < HEADER_BYTES)
        raise_damaged();
    return bytes;
}

/* The first `length` bytes that the stream holds, and a NUL. */
static const char *inflate_start(struct arena *arena, const Bytef *bytes, size_t size,
                                 size_t length)
{
    char *text = NEW_ARRAY(arena, char, length + 1);
    z_stream stream = {.next_in = bytes + HEADER_BYTES,
                       .avail_in = (uInt)(size - HEADER_BYTES),
                       .next_out = (Bytef *)text,
                       .avail_out = (uInt)length};

    if (!length)
        return text;

    int result = inflateInit2(&stream, WINDOW_BITS);
    if (result == Z_OK)
        result = inflateSetDictionary(&stream, dictionary, sizeof dictionary - 1);
    if (result == Z_OK)
        result = inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    if (result == Z_MEM_ERROR)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    if (stream.total_out != length)
        raise_damaged();
    return text;
}

const char *turn_read_account(const struct query *query, struct arena *arena, int column)
{
    size_t size = 0;
    const Bytef *bytes = peek_compressed(query, column, &size);

    if (!bytes)
        return query_text(query, arena, column);

    size_t start = read_length(bytes);
    return inflate_start(arena, bytes, size, start + read_length(bytes + LENGTH_BYTES)) + start;
}

struct patch turn_read_patch(const struct query *query, struct arena *arena, int column)
{
    size_t size = 0;
    const Bytef *bytes = peek_compressed(query, column, &size);

    if (bytes)
        return (struct patch){inflate_start(arena, bytes, size, read_length(bytes)),
                              read_length(bytes)};

    const char *plain = query_bytes(query, arena, column + 2, &size);
    return (struct patch){plain, size};
}
