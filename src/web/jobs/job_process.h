/* A job's own process. It is this same program, started afresh, because a connection to a database
 * must not cross a fork().
 *
 * It waits for its turn, and then forks a child that answers the request. Meanwhile it looks after
 * the client: it sends the answer on the connection, or it lets a client that can come back go, and
 * keeps the answer until that is collected. */
#ifndef WEB_JOBS_JOB_PROCESS_H
#define WEB_JOBS_JOB_PROCESS_H

#include "web/jobs/job_message.h"
#include "web/jobs/job_queue.h"

struct job_start {
    const struct job_queue *queue; /* to which the job has been added */
    int request_file;              /* from job_write_request() */
    int client;                    /* a socket to answer on, or -1 */
    int log_file;                  /* to be its standard error; or 0 */
    int fastcgi_id;                /* the request's, if that socket speaks FastCGI; or 0 */

    /* From job_write_response(): what tells the client to come back. -1 if it cannot. */
    int come_back_file;
    bool ends_with_parent; /* the server is one process, and nothing is to outlast it */
};

/* Starts the process, and does not wait for it. Returns 0, or an errno. The caller is to close its
 * own copies of the descriptors. */
int job_process_start(const struct job_start *start);

/* If this process is a job's, does the job and never returns. answer() writes its response with
 * job_write_response(). If it is given a `refusal`, it is to answer 503 with that message. */
typedef void job_answer(const struct job_request *request, const char *refusal, int file);
void job_process_main(int argc, char **argv, job_answer *answer);

/* For a transport that passes the answer on by itself: reads `channel` to its end, and closes it.
 * It gives up, with null, if `client` hangs up or `stop` can be read; either may be -1. The result
 * is for job_read_response(), and then free(). This may be called from any thread. */
char *job_process_receive(int channel, int client, int stop, size_t *size);

#endif
