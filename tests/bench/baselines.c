/* The baselines for Lamplight's speed, as FastCGI programs. Each takes POST /PLAY with a command.
 *
 *     baselines peer DFROTZ STORY    restores PLAY.qzl, plays the command, and saves
 *     baselines floor DATABASE       commits one small transaction, and does nothing else
 */
#include <fcgiapp.h>
#include <fcntl.h>
#include <spawn.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

struct exchange {
    long play;
    char command[200];
    char reply[8192];
};

static bool interpret(char **arguments, struct exchange *exchange)
{
    char save[64];
    int in[2];
    int out[2];
    pid_t child = 0;
    size_t size = 0;
    posix_spawn_file_actions_t plumbing;

    snprintf(save, sizeof save, "%ld.qzl", exchange->play);
    if (pipe(in) != 0 || pipe(out) != 0)
        return false;

    bool begun = access(save, F_OK) == 0;
    char *resume[] = {arguments[0], (char *)"-qm", (char *)"-L", save, arguments[1], NULL};
    char *begin[] = {arguments[0], (char *)"-qm", arguments[1], NULL};
    dprintf(in[1], "%s\nsave\n%s\n%squit\ny\n", exchange->command, save, begun ? "y\n" : "");
    close(in[1]);
    posix_spawn_file_actions_init(&plumbing);
    posix_spawn_file_actions_adddup2(&plumbing, in[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&plumbing, out[1], STDOUT_FILENO);
    posix_spawn(&child, arguments[0], &plumbing, NULL, begun ? resume : begin, environ);
    posix_spawn_file_actions_destroy(&plumbing);
    close(in[0]);
    close(out[1]);
    for (ssize_t more;
         (more = read(out[0], exchange->reply + size, sizeof exchange->reply - 1 - size)) > 0;)
        size += (size_t)more;
    close(out[0]);
    waitpid(child, NULL, 0);

    /* These are Inform's replies to a save that worked and to a move that did not. */
    return strstr(exchange->reply, "Ok.") && !strstr(exchange->reply, "can't");
}

/* Uses Lamplight's SQLite settings, and like Lamplight waits on flock(), not in a busy handler. */
static bool commit(char **arguments, struct exchange *exchange)
{
    static sqlite3 *database;
    static sqlite3_stmt *put;
    static int lock;

    if (!database) {
        lock = open(".", O_RDONLY);
        flock(lock, LOCK_EX);
        sqlite3_open(arguments[0], &database);
        sqlite3_busy_timeout(database, 5000);
        sqlite3_exec(database,
                     "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                     "PRAGMA wal_autocheckpoint = 500;"
                     "CREATE TABLE IF NOT EXISTS play (id INTEGER PRIMARY KEY, command)",
                     NULL, NULL, NULL);
        sqlite3_prepare_v2(database, "REPLACE INTO play VALUES (?, ?)", -1, &put, NULL);
    }
    flock(lock, LOCK_EX);
    sqlite3_bind_int64(put, 1, exchange->play);
    sqlite3_bind_text(put, 2, exchange->command, -1, SQLITE_STATIC);

    bool done = sqlite3_step(put) == SQLITE_DONE;
    sqlite3_reset(put);
    flock(lock, LOCK_UN);
    return done;
}

int main(int argc, char **argv)
{
    FCGX_Request request;
    bool peer = argc == 4 && strcmp(argv[1], "peer") == 0;

    if ((!peer && argc != 3) || FCGX_Init() != 0 || FCGX_InitRequest(&request, 0, 0) != 0)
        return 2;
    for (; FCGX_Accept_r(&request) >= 0; FCGX_Finish_r(&request)) {
        const char *address = FCGX_GetParam("REQUEST_URI", request.envp);
        struct exchange exchange = {.play = strtol(strrchr(address, '/') + 1, NULL, 10)};

        FCGX_GetStr(exchange.command, sizeof exchange.command - 1, request.in);
        FCGX_FPrintF(request.out, "Status: %d\r\nContent-Type: text/plain\r\n\r\n",
                     (peer ? interpret : commit)(argv + 2, &exchange) ? 200 : 500);
        FCGX_PutS(exchange.reply, request.out);
    }
    return 0;
}
