/* Linked with lamplight.cgi's own objects, this makes a worker that is sent SIGKILL at a random
 * moment of a turn. A turn is too short for another process to time the signal, so a kernel timer
 * sends it. */
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "web/web.h"

enum { COLD_NANOSECONDS = 3 * 1000 * 1000, COLD_ONE_IN = 5, SECOND = 1000 * 1000 * 1000 };

static int64_t now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

/* A few workers are killed while they open the site. The rest play one turn to warm up, time a
 * second, and are killed at a random moment of a later one. */
static uint32_t choose_delay(int turns_played, uint32_t last_turn)
{
    if (turns_played == 0 && randombytes_uniform(COLD_ONE_IN) == 0)
        return 1 + randombytes_uniform(COLD_NANOSECONDS);
    return turns_played < 2 ? 0 : 1 + randombytes_uniform(last_turn);
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
struct response __real_web_handle(struct web *web, const struct request *request);
struct response __wrap_web_handle(struct web *web, const struct request *request);

struct response __wrap_web_handle(struct web *web, const struct request *request)
{
    static int turns_played;
    static uint32_t last_turn;
    struct sigevent death = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    timer_t timer = {0};

    if (!text_ends(request->target, "/turns"))
        return __real_web_handle(web, request);

    struct itimerspec delay = {.it_value.tv_nsec = choose_delay(turns_played++, last_turn)};
    if (timer_create(CLOCK_MONOTONIC, &death, &timer) || timer_settime(timer, 0, &delay, NULL))
        abort();

    int64_t began = now();
    struct response response = __real_web_handle(web, request);
    last_turn = (uint32_t)((now() - began) % SECOND);
    timer_delete(timer);
    return response;
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
