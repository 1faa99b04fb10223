/* The wrappers that inject faults: for our calls, for SQLite's allocator and for its file
 * system. */
#include "fault_injection.h"

#include <sqlite3.h>

#include "unit.h"

static struct injection current;
static int calls_left, unsynced_writes;

void injection_begin(struct injection plan, int spared)
{
    current = plan;
    calls_left = spared;
}

bool injection_end(void)
{
    current.target = TARGET_NOTHING;
    return calls_left < 0;
}

int injection_unsynced_writes(void)
{
    return unsynced_writes;
}

static bool fails(enum injection_target target)
{
    if (target != current.target)
        return false;
    calls_left--;
    return current.persistent ? calls_left < 0 : calls_left == -1;
}

/* With --wrap=f, the linker sends calls of f to __wrap_f, and calls of __real_f to f. */
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp,
// bugprone-macro-parentheses)
#define WRAP(target, failure, type, name, parameters, arguments)                                   \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        return fails(target) ? (failure) : __real_##name arguments;                                \
    }
#define WRAP_SQLITE(...) WRAP(TARGET_SQLITE_CALL, SQLITE_IOERR, int, __VA_ARGS__)

static void *no_memory(void)
{
    fault_raise(FAULT_UNAVAILABLE, "out of memory");
}

typedef int row_handler(void *, int, char **, char **);

// clang-format off
WRAP(TARGET_ARENA, no_memory(), void *, arena_alloc, (struct arena *a, size_t b, size_t c), (a, b, c))
WRAP(TARGET_HEAP, NULL, void *, malloc, (size_t a), (a))
WRAP(TARGET_HEAP, NULL, void *, calloc, (size_t a, size_t b), (a, b))
WRAP_SQLITE(sqlite3_open_v2, (const char *a, sqlite3 **b, int c, const char *d), (a, b, c, d))
WRAP_SQLITE(sqlite3_exec, (sqlite3 *a, const char *b, row_handler *c, void *d, char **e),
            (a, b, c, d, e))
WRAP_SQLITE(sqlite3_prepare_v3,
            (sqlite3 *a, const char *b, int c, unsigned d, sqlite3_stmt **e, const char **f),
            (a, b, c, d, e, f))
WRAP_SQLITE(sqlite3_step, (sqlite3_stmt *a), (a))
WRAP_SQLITE(sqlite3_bind_null, (sqlite3_stmt *a, int b), (a, b))
WRAP_SQLITE(sqlite3_bind_int64, (sqlite3_stmt *a, int b, sqlite3_int64 c), (a, b, c))
WRAP_SQLITE(sqlite3_bind_blob64,
            (sqlite3_stmt *a, int b, const void *c, sqlite3_uint64 d, sqlite3_destructor_type e),
            (a, b, c, d, e))
WRAP_SQLITE(sqlite3_bind_text64,
            (sqlite3_stmt *a, int b, const char *c, sqlite3_uint64 d, sqlite3_destructor_type e,
             unsigned char f),
            (a, b, c, d, e, f))
// clang-format on
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, bugprone-macro-parentheses)

static sqlite3_mem_methods real_heap;

static void *heap_allocate(int size)
{
    return fails(TARGET_SQLITE_HEAP) ? NULL : real_heap.xMalloc(size);
}

static void *heap_resize(void *memory, int size)
{
    return fails(TARGET_SQLITE_HEAP) ? NULL : real_heap.xRealloc(memory, size);
}

/* An open file keeps its own struct, and only its table of methods is replaced. There is one
 * wrapper for each real table, and another for logs. */
static struct wrapper {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    bool is_log;
} wrappers[8];

static sqlite3_vfs *real_vfs;

/* A file's wrapper is stored after its struct. It cannot be found from pMethods, because Lamplight
 * may replace that again. */
static const struct wrapper **wrapper_slot(sqlite3_file *file)
{
    return (const struct wrapper **)((char *)file + real_vfs->szOsFile);
}

static const struct wrapper *wrapper_of(sqlite3_file *file)
{
    return *wrapper_slot(file);
}

#define PASS_ON(failure, method, ...)                                                              \
    (fails(TARGET_SQLITE_FILE) ? (failure) : wrapper_of(file)->real->method(file, __VA_ARGS__))

static int file_read(sqlite3_file *file, void *bytes, int size, sqlite3_int64 at)
{
    return PASS_ON(SQLITE_IOERR_READ, xRead, bytes, size, at);
}

/* A disk that fills up accepts part of the write. */
static int file_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at)
{
    bool full = fails(TARGET_SQLITE_FILE);
    int result = wrapper_of(file)->real->xWrite(file, bytes, full ? size / 2 : size, at);

    unsynced_writes += wrapper_of(file)->is_log;
    return full ? SQLITE_FULL : result;
}

static int file_sync(sqlite3_file *file, int flags)
{
    int result = PASS_ON(SQLITE_IOERR_FSYNC, xSync, flags);

    if (result == SQLITE_OK && wrapper_of(file)->is_log)
        unsynced_writes = 0;
    return result;
}

static int file_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    return PASS_ON(SQLITE_IOERR_TRUNCATE, xTruncate, size);
}

static int file_size(sqlite3_file *file, sqlite3_int64 *size)
{
    return PASS_ON(SQLITE_IOERR_FSTAT, xFileSize, size);
}

static int file_lock(sqlite3_file *file, int level)
{
    return PASS_ON(SQLITE_IOERR_LOCK, xLock, level);
}

static int file_map(sqlite3_file *file, int region, int size, int extend, void volatile **memory)
{
    return PASS_ON(SQLITE_IOERR_SHMMAP, xShmMap, region, size, extend, memory);
}

static void wrap_file(sqlite3_file *file, bool is_log)
{
    struct wrapper *it = wrappers;

    while (it->real && (it->real != file->pMethods || it->is_log != is_log))
        it++;
    *it = (struct wrapper){*file->pMethods, file->pMethods, is_log};
    it->methods.xRead = file_read;
    it->methods.xWrite = file_write;
    it->methods.xSync = file_sync;
    it->methods.xTruncate = file_truncate;
    it->methods.xFileSize = file_size;
    it->methods.xLock = file_lock;
    it->methods.xShmMap = it->real->xShmMap ? file_map : NULL;
    file->pMethods = &it->methods;
    *wrapper_slot(file) = it;
}

static int file_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    (void)vfs;
    file->pMethods = NULL;
    if (fails(TARGET_SQLITE_FILE))
        return SQLITE_CANTOPEN;

    int result = real_vfs->xOpen(real_vfs, name, file, flags, got);
    if (file->pMethods)
        wrap_file(file, flags & SQLITE_OPEN_WAL);
    return result;
}

void injection_install(void)
{
    static sqlite3_vfs vfs;

    if (real_vfs)
        return;
    ck_assert_int_eq(sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_heap), SQLITE_OK);

    sqlite3_mem_methods heap = real_heap;
    heap.xMalloc = heap_allocate;
    heap.xRealloc = heap_resize;
    ck_assert_int_eq(sqlite3_config(SQLITE_CONFIG_MALLOC, &heap), SQLITE_OK);

    /* Or SQLite would serve small allocations from a pool of its own, which cannot fail. */
    ck_assert_int_eq(sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0), SQLITE_OK);

    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "fault-injection";
    vfs.szOsFile += (int)sizeof(void *);
    vfs.xOpen = file_open;
    ck_assert_int_eq(sqlite3_vfs_register(&vfs, true), SQLITE_OK);
}
