/* Whatever a child does, its parent hears of it and carries on. */
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#include "author/sandbox.h"
#include "unit.h"
#include "web/multipart.h"

static int shared;

static void answers(struct arena *own, void *context, struct parcel *parcel)
{
    shared = 1;
    parcel_add_text(parcel, text_format(own, "%s!", (const char *)context));
    parcel_add(parcel, "a\0b", 3);
}

TEST(a_child_sends_back_bytes_and_changes_nothing)
{
    struct parcel parcel =
        sandbox_run(arena, (struct caps){60, 64 << 20, 1000}, answers, (char *)"hi");
    size_t size = 0;

    ck_assert_str_eq(parcel_take(&parcel, NULL), "hi!");
    ck_assert_mem_eq(parcel_take(&parcel, &size), "a\0b", 4);
    ck_assert_uint_eq(size, 3);
    ck_assert_ptr_null(parcel_take(&parcel, NULL));
    ck_assert_int_eq(shared, 0);
}

static void answers_at_length(struct arena *own, void *context, struct parcel *parcel)
{
    parcel_add(parcel, arena_alloc(own, 1, *(size_t *)context), *(size_t *)context);
}

TEST(a_large_answer_takes_little_more_memory_than_its_size)
{
    size_t sent = 5 << 20;
    size_t size = 0;

    arena->limit = arena->held + (6 << 20);

    struct parcel parcel =
        sandbox_run(arena, (struct caps){60, 64 << 20, 6 << 20}, answers_at_length, &sent);
    ck_assert_ptr_nonnull(parcel_take(&parcel, &size));
    ck_assert_uint_eq(size, sent);
}

static void misbehaves(struct arena *own, void *context, struct parcel *parcel)
{
    const char *how = context;

    while (text_equal(how, "dawdles"))
        pause();
    while (text_equal(how, "hoards"))
        arena_alloc(own, 1, 1 << 20);
    if (text_equal(how, "babbles"))
        parcel_add(parcel, arena_alloc(own, 1, 2 << 20), 2 << 20);
    if (text_equal(how, "dies"))
        raise(SIGKILL);
    if (text_equal(how, "starves"))
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    if (text_equal(how, "objects"))
        fault_raise(FAULT_INPUT, "I would rather not");
}

static const struct {
    const char *how;
    int seconds;
    enum fault_kind kind;
    const char *told;
} mischief[] = {
    {"dawdles", 1, FAULT_INTERRUPTED, "limit of 1 seconds"},
    {"hoards", 60, FAULT_TOO_LARGE, "limit of 64 MB of memory"},
    {"babbles", 60, FAULT_TOO_LARGE, "limit of 1 MB"},
    {"dies", 60, FAULT_INTERRUPTED, "was stopped"},
    {"objects", 60, FAULT_INPUT, "I would rather not"},
    {"starves", 60, FAULT_INTERRUPTED, "out of memory"},
};

static void run_mischief(void *row)
{
    struct caps caps = {mischief[*(int *)row].seconds, 64 << 20, 1 << 20};

    sandbox_run(arena, caps, misbehaves, (char *)mischief[*(int *)row].how);
}

TEST_EACH(a_child_that_goes_wrong_is_a_fault_that_says_how, mischief)
{
    struct fault fault;

    ck_assert(!fault_catch(run_mischief, &(int){row}, &fault));
    ASSERT_CONTAINS(fault.message, mischief[row].told);
    ck_assert_int_eq(fault.kind, mischief[row].kind);
}

/* The context is a counter in memory that the parent and its children share. */
static void dies_once(struct arena *own, void *context, struct parcel *parcel)
{
    int *runs = context;

    if (++*runs == 1)
        raise(SIGKILL);
    parcel_add_text(parcel, text_format(own, "run %d", *runs));
}

TEST(a_child_that_is_killed_is_run_again)
{
    int *runs = mmap(NULL, sizeof *runs, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    struct parcel parcel = sandbox_run(arena, (struct caps){60, 64 << 20, 1000}, dies_once, runs);

    ck_assert_str_eq(parcel_take(&parcel, NULL), "run 2");
    munmap(runs, sizeof *runs);
}

static const char form[] =
    "preamble\r\n--b\r\nContent-Disposition: form-data; name=\"slug\"\r\n\r\nmy-game\r\n"
    "--b\r\ncontent-disposition: form-data; filename=\"C:\\a;name=b.db\"; name=file\r\n"
    "Content-Type: x/y\r\n\r\n\xff\r\n--\r\n\r\n--b--\r\n";

static void read_form(void *size)
{
    size_t length = *(size_t *)size;

    multipart_read(arena, "multipart/form-data; boundary=b", text_slice(arena, form, length),
                   length);
}

TEST(a_multipart_form_is_read_whole_or_not_at_all)
{
    struct parts parts = multipart_read(arena, "multipart/form-data; x; Boundary=\"b\"",
                                        text_copy(arena, form), strlen(form));
    struct fault fault;

    ck_assert_int_eq(parts.count, 2);
    ck_assert_str_eq(parts.items[0].bytes, "my-game");
    ck_assert_str_eq(parts.items[1].name, "file");
    ck_assert_str_eq(parts.items[1].filename, "a;name=b.db");
    ck_assert_str_eq(parts.items[1].bytes, "\xff\r\n--\r\n");
    for (size_t size = 0; size < strlen(form) - 2; size++)
        ck_assert(!fault_catch(read_form, &size, &fault) && fault.kind == FAULT_INPUT);
}
