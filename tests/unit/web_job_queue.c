/* Whose job runs next, and whose is refused. Each open queue stands for one job's process. */
#include <sys/stat.h>

#include "base/limits.h"
#include "site_fixture.h"
#include "web/jobs/job_queue.h"

enum { SLOTS = 3 };

static const char *folder;

/* A capital letter is an author, and a small one is a visitor. */
static struct job job_of(char owner)
{
    return (struct job){.owner = {(unsigned char)owner}, .by_author = owner < 'a'};
}

static struct job_queue *try_add(struct job job, enum job_admission expected)
{
    struct job_queue *queue = NEW(arena, struct job_queue);

    if (!folder) {
        folder = site_fixture_folder();
        mkdir(folder, 0700);
    }
    ck_assert(job_queue_open(queue, folder));
    ck_assert_int_eq(job_queue_add(queue, &job, SLOTS), expected);
    return queue;
}

/* Adds a job for each letter, and ends them one at a time. Returns the owners of those that were
 * running at each step. */
static const char *run_all(const char *owners, bool killed)
{
    struct job_queue *jobs[16] = {0};
    struct buffer steps = {.arena = arena};
    int count = (int)strlen(owners);

    for (int i = 0; i < count; i++)
        jobs[i] = try_add(job_of(owners[i]), JOB_ADMITTED);
    for (int left = count; left; left--) {
        int first = -1;

        for (int i = 0; i < count; i++) {
            if (!jobs[i] || !job_queue_await_turn(jobs[i], 0))
                continue;
            buffer_add_char(&steps, owners[i]);
            first = first < 0 ? i : first;
        }
        ck_assert_int_ge(first, 0);
        buffer_add_char(&steps, ' ');
        if (!killed)
            job_queue_remove(jobs[first]);
        job_queue_close(jobs[first]);
        jobs[first] = NULL;
    }
    return text_trim(arena, buffer_text(&steps));
}

static const struct {
    const char *arrivals, *running;
} orders[] = {
    {"AAA", "A A A"},         {"AAABBBC", "AB BC AC BC AC BC C"}, {"ABCa", "ABa BCa Ca a"},
    {"abcA", "abA bcA cA A"}, {"abAB", "abA bAB AB B"},
};

TEST_EACH(owners_take_turns_and_each_group_leaves_a_slot, orders)
{
    ck_assert_str_eq(run_all(orders[row].arrivals, false), orders[row].running);
    ck_assert_str_eq(run_all(orders[row].arrivals, true), orders[row].running);
}

TEST(a_class_fits_and_shuts_nobody_out)
{
    struct job_queue *last = NULL;

    for (int i = 0; i < LIMIT_VISITOR_JOBS; i++)
        last = try_add(job_of('a'), JOB_ADMITTED);
    ck_assert_int_ge(job_queue_position(last), 299);
    try_add(job_of('a'), JOB_OWNER_FULL);
    ck_assert(job_queue_await_turn(try_add(job_of('b'), JOB_ADMITTED), 0));
    ck_assert(job_queue_await_turn(try_add(job_of('A'), JOB_ADMITTED), 0));
}

TEST(once_connections_run_short_only_newcomers_are_let_in)
{
    struct job job = job_of('a');

    job.connected = true;
    for (int i = 0; i < LIMIT_VISITOR_JOB_CONNECTIONS; i++)
        try_add(job, JOB_ADMITTED);
    for (int i = 0; i < LIMIT_VISITOR_JOB_CONNECTIONS; i++) {
        job.owner[1]++;
        try_add(job, JOB_ADMITTED);
        try_add(job, JOB_SITE_FULL);
    }
    job.owner[1]++;
    try_add(job, JOB_SITE_FULL);
    job.connected = false;
    try_add(job, JOB_ADMITTED);
}

TEST(requests_and_kept_answers_share_a_limit_on_memory)
{
    struct job upload = job_of('A');
    struct job_queue *first = try_add(upload, JOB_ADMITTED);

    upload.bytes = LIMIT_UPLOAD_BYTES;
    for (int i = 0; i < LIMIT_OWNER_JOB_BYTES / LIMIT_UPLOAD_BYTES; i++)
        try_add(upload, JOB_ADMITTED);
    try_add(upload, JOB_OWNER_FULL);
    ck_assert(!job_queue_finish(first, -1, 1 << 20));
    ck_assert(job_queue_finish(first, -1, 1000));
}

TEST(a_change_drops_its_authors_uncollected_pages)
{
    struct job page = job_of('A');

    page.repeatable = true;
    page.key[0] = 1;

    struct job_queue *shown = try_add(page, JOB_ADMITTED);
    struct job_queue *change = try_add(job_of('A'), JOB_ADMITTED);
    job_queue_finish(shown, -1, 0);
    job_queue_finish(change, -1, 0);
    ck_assert_ptr_null(job_queue_lock_and_find(change, page.key));
}
