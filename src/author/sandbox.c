#include "author/sandbox.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/json.h"
#include "base/limits.h"
#include "store/disk.h"

const struct caps sandbox_caps = {LIMIT_BUILD_SECONDS, LIMIT_BUILD_MEMORY, LIMIT_BUILD_OUTPUT};

/* How a child ends. With RAISED, what it sent is a fault. */
enum { FINISHED = 0, RAISED = 70, UNHEARD = 71 };

void parcel_add(struct parcel *parcel, const char *bytes, size_t size)
{
    buffer_add_bytes(&parcel->bytes, (const char *)&size, sizeof size);
    buffer_add_bytes(&parcel->bytes, bytes, size);
    buffer_add_char(&parcel->bytes, '\0');
}

void parcel_add_text(struct parcel *parcel, const char *text)
{
    parcel_add(parcel, text, strlen(text));
}

const char *parcel_take(struct parcel *parcel, size_t *size)
{
    size_t left = parcel->bytes.length - parcel->taken;
    size_t length = 0;

    if (left <= sizeof length)
        return NULL;
    memcpy(&length, parcel->bytes.bytes + parcel->taken, sizeof length);

    const char *run = parcel->bytes.bytes + parcel->taken + sizeof length;
    if (length >= left - sizeof length || run[length])
        return NULL;
    parcel->taken += sizeof length + length + 1;
    if (size)
        *size = length;
    return run;
}

struct job {
    struct arena arena;
    sandbox_work *work;
    void *context;
    struct parcel parcel;
};

static void do_job(void *context)
{
    struct job *job = context;

    json_use(&job->arena);
    job->work(&job->arena, job->context, &job->parcel);
}

static void cap(int resource, size_t most)
{
    setrlimit(resource, &(struct rlimit){most, most});
}

/* The arena's limit gives a clear fault. The system's is for what libraries take by themselves, and
 * would leave AddressSanitizer no room for its own tables. */
static void confine(struct caps caps)
{
    sigset_t none;

    /* A service manager or a terminal signals every process at once. The parent then finishes its
     * request, and must not take our death for a fault in the story. The alarm still ends us. */
    signal(SIGTERM, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    signal(SIGALRM, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    alarm((unsigned)caps.seconds);
    cap(RLIMIT_CORE, 0);
    cap(RLIMIT_NPROC, 0);
#ifndef __SANITIZE_ADDRESS__
    cap(RLIMIT_DATA, 2 * caps.memory);
#endif
}

/* The size goes first. A buffer that had to grow would take four times as much of an arena. */
static _Noreturn void send_and_end(const char *bytes, size_t size, int status)
{
    bool sent = disk_write(STDOUT_FILENO, (const char *)&size, sizeof size) &&
                disk_write(STDOUT_FILENO, bytes, size);

    _exit(sent ? status : UNHEARD);
}

static _Noreturn void be_the_child(int way_back, struct caps caps, struct job job)
{
    struct fault fault = {0};

    dup2(way_back, STDOUT_FILENO);
    close(STDIN_FILENO);
    closefrom(STDERR_FILENO + 1);
    confine(caps);
    job.arena.limit = caps.memory;
    job.parcel.bytes.arena = &job.arena;
    if (fault_catch(do_job, &job, &fault))
        send_and_end(job.parcel.bytes.bytes, job.parcel.bytes.length, FINISHED);
    send_and_end((const char *)&fault, sizeof fault, RAISED);
}

struct hearing {
    int from;
    size_t most;
    struct parcel parcel;
};

/* False if the child stops short. */
static bool receive(int from, char *bytes, size_t size)
{
    for (size_t have = 0; have < size;) {
        ssize_t more = read(from, bytes + have, size - have);
        if (more == 0 || (more < 0 && errno != EINTR))
            return false;
        have += more > 0 ? (size_t)more : 0;
    }
    return true;
}

static void hear(void *context)
{
    struct hearing *hearing = context;
    struct buffer *heard = &hearing->parcel.bytes;
    size_t size = 0;

    if (!receive(hearing->from, (char *)&size, sizeof size))
        return;
    if (size > hearing->most)
        fault_raise(FAULT_TOO_LARGE, "it comes to more than the limit of %zu MB",
                    hearing->most >> 20);
    heard->bytes = NEW_ARRAY(heard->arena, char, size + 1);
    heard->room = size + 1;
    heard->length = receive(hearing->from, heard->bytes, size) ? size : 0;
}

/* Returns only if the child finished its work. */
static void judge(int status, struct caps caps, const struct buffer *sent)
{
    struct fault fault;

    if (WIFEXITED(status) && WEXITSTATUS(status) == FINISHED)
        return;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        fault_raise(FAULT_INTERRUPTED,
                    "the checker did not finish within the limit of %d seconds. The server may be "
                    "busy, so try again",
                    caps.seconds);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != RAISED || sent->length != sizeof fault) {
        fprintf(stderr, "lamplight: error: the checker ended with wait status %d\n", status);
        fault_raise(FAULT_INTERRUPTED,
                    "the checker was stopped before it finished, and the host has been told. Try "
                    "again");
    }
    memcpy(&fault, sent->bytes, sizeof fault);
    fault.message[sizeof fault.message - 1] = '\0';
    if (fault.kind != FAULT_UNAVAILABLE)
        fault_pass_on(&fault);

    /* Only an arena's own limit says something about the input. Any other shortage is the
     * machine's. */
    if (text_ends(fault.message, ARENA_LIMIT_MESSAGE))
        fault_raise(FAULT_TOO_LARGE, "checking it takes more than the limit of %zu MB of memory",
                    caps.memory >> 20);
    fault_raise(FAULT_INTERRUPTED,
                "the checker could not finish (%s). The server may be busy, so try again",
                fault.message);
}

static _Noreturn void raise_not_started(int error)
{
    fault_raise(FAULT_INTERRUPTED,
                "the checker could not be started (%s). The server may be busy, so try again",
                strerror(error));
}

/* Runs one child to its end, and returns its wait status. */
static int run_child(struct caps caps, struct job job, struct hearing *hearing)
{
    int ends[2];
    int status = 0;
    struct fault fault;

    if (pipe(ends) != 0)
        raise_not_started(errno);

    pid_t child = fork();
    int fork_error = errno;
    if (child == 0)
        be_the_child(ends[1], caps, job);
    close(ends[1]);
    hearing->from = ends[0];

    bool heard = fault_catch(hear, hearing, &fault);
    close(ends[0]);
    if (child < 0)
        raise_not_started(fork_error);
    if (!heard)
        kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (!heard)
        fault_pass_on(&fault);
    return status;
}

/* SIGKILL comes from outside, as when the machine is short of memory, so a second child may well
 * finish. One that timed out is not run again here, because the client has waited long enough. */
struct parcel sandbox_run(struct arena *arena, struct caps caps, sandbox_work *work, void *context)
{
    struct job job = {.work = work, .context = context};
    struct hearing hearing = {.most = caps.output, .parcel.bytes.arena = arena};
    int status = run_child(caps, job, &hearing);

    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
        hearing.parcel = (struct parcel){.bytes.arena = arena};
        status = run_child(caps, job, &hearing);
    }
    judge(status, caps, &hearing.parcel.bytes);
    return hearing.parcel;
}
