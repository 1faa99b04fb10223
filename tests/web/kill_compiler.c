/* Linked with lamplight's own objects, this makes a server whose sandboxed child can be killed on
 * demand. If the file that LAMPLIGHT_INTERRUPT names exists, each child reads a signal number from
 * it and raises that signal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
pid_t __real_fork(void);
pid_t __wrap_fork(void);

pid_t __wrap_fork(void)
{
    const char *path = getenv("LAMPLIGHT_INTERRUPT");
    pid_t child = __real_fork();
    FILE *file = child == 0 && path ? fopen(path, "r") : NULL;
    char number[8] = "";
    sigset_t none;

    if (!file)
        return child;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (fgets(number, sizeof number, file))
        raise((int)strtol(number, NULL, 10));
    abort();
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
