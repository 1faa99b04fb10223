/* Linked with lamplight's own objects, this makes a server whose sandboxed child can be killed on
 * demand. If the file that LAMPLIGHT_INTERRUPT names exists, each child reads a signal number from
 * it and raises that signal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
int __real_execve(const char *program, char *const *arguments, char *const *environment);
int __wrap_execve(const char *program, char *const *arguments, char *const *environment);

int __wrap_execve(const char *program, char *const *arguments, char *const *environment)
{
    const char *path = getenv("LAMPLIGHT_INTERRUPT");
    FILE *file = path ? fopen(path, "r") : NULL;
    char number[8] = "";

    if (!file)
        return __real_execve(program, arguments, environment);
    if (fgets(number, sizeof number, file))
        raise((int)strtol(number, NULL, 10));
    abort();
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
