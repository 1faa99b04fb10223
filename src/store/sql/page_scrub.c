/* The layout of a page is in section 1.6 of SQLite's fileformat.html. */
#include "store/sql/page_scrub.h"

enum {
    PAGE_BYTES = 4096, /* of every database that we make; pages of another size are left alone */

    INTERIOR_INDEX = 2,
    INTERIOR_TABLE = 5,
    LEAF_INDEX = 10,
    LEAF_TABLE = 13,

    CELL_COUNT_AT = 3,
    CONTENT_START_AT = 5,
    LEAF_HEADER_BYTES = 8,
    INTERIOR_HEADER_BYTES = 12,
};

/* The file's own methods, with xWrite replaced. */
struct scrubbing_methods {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *original;
};

static int two_bytes(const unsigned char *bytes)
{
    return bytes[0] << 8 | bytes[1];
}

/* A page of a b-tree begins with its type. Any other page begins with a page number, whose first
 * byte could pass for a type only in a file of that many times 2^24 pages: 137 GB at the least. To
 * allow for a file that is growing, nothing is assumed past half of that size. */
static bool is_tree_page(sqlite3_file *file, int type)
{
    sqlite3_int64 size = 0;

    return (type == INTERIOR_INDEX || type == INTERIOR_TABLE || type == LEAF_INDEX ||
            type == LEAF_TABLE) &&
           file->pMethods->xFileSize(file, &size) == SQLITE_OK &&
           size / PAGE_BYTES < (sqlite3_int64)type << 23;
}

static int write_scrubbed(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    const sqlite3_io_methods *original =
        ((const struct scrubbing_methods *)file->pMethods)->original;
    unsigned char page[PAGE_BYTES];
    int type = *(const unsigned char *)bytes;

    if (size != PAGE_BYTES || !is_tree_page(file, type))
        return original->xWrite(file, bytes, size, offset);
    memcpy(page, bytes, PAGE_BYTES);

    /* The unused space is between the array of pointers to the cells and the cells themselves. */
    int start = (type >= LEAF_INDEX ? LEAF_HEADER_BYTES : INTERIOR_HEADER_BYTES) +
                2 * two_bytes(page + CELL_COUNT_AT);
    int end = two_bytes(page + CONTENT_START_AT);
    if (start < end && end <= PAGE_BYTES)
        memset(page + start, 0, (size_t)(end - start));
    return original->xWrite(file, page, size, offset);
}

void page_scrub_install(struct database *database, struct arena *arena)
{
    struct scrubbing_methods *scrubbing = NEW(arena, struct scrubbing_methods);
    sqlite3_file *file = NULL;

    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (!file || !file->pMethods)
        return;
    *scrubbing = (struct scrubbing_methods){*file->pMethods, file->pMethods};
    scrubbing->methods.xWrite = write_scrubbed;
    file->pMethods = &scrubbing->methods;
}
