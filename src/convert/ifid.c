/* Formats 16 random bytes as a version 4 UUID. */
#include "convert/ifid.h"

#include <sodium.h>

const char *ifid_fresh(struct arena *arena)
{
    unsigned char bytes[16];
    struct buffer ifid = {.arena = arena};

    if (sodium_init() < 0)
        fault_raise(FAULT_UNAVAILABLE, "there is no source of random numbers for an IFID");
    randombytes_buf(bytes, sizeof bytes);
    bytes[6] = 0x40 | (bytes[6] & 0x0F); /* version 4 */
    bytes[8] = 0x80 | (bytes[8] & 0x3F); /* the standard variant */
    for (int i = 0; i < COUNT_OF(bytes); i++)
        buffer_format(&ifid, i == 4 || i == 6 || i == 8 || i == 10 ? "-%02X" : "%02X", bytes[i]);
    return buffer_text(&ifid);
}
