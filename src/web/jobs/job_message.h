/* What passes between a worker and a job: the request one way, and the response the other. Both are
 * kept in files that are only in memory, so no password or play's text reaches a disk. */
#ifndef WEB_JOBS_JOB_MESSAGE_H
#define WEB_JOBS_JOB_MESSAGE_H

#include "web/http/request_context.h"

/* A request that has passed its guards, with its body as they read it. */
struct job_request {
    struct request http;
    struct dict stories, fields;
    const char *body;
    struct source_file upload;
};

/* A new, empty file in memory; or -1. */
int job_memory_file(void);

/* Maps the whole of a file, and sets *size. Null if it cannot, or the file is empty. */
char *job_map_file(int file, size_t *size);

/* False if it cannot be written. */
bool job_write_request(int file, const struct request_context *req);

/* The result points into `bytes`, which job_write_request() wrote. */
struct job_request *job_read_request(struct arena *arena, const char *bytes);

/* A response is written as a CGI program would write it. False if it cannot be. */
bool job_write_response(int file, const struct response *response);

/* Writes the log that a job has kept in a file to standard error. */
void job_copy_log(int file);

/* The result points into `bytes`, which are changed, and into `headers`. If the bytes are not a
 * whole response, it is job_lost_response(). */
enum { JOB_MOST_HEADERS = 32 };
struct response job_read_response(char *bytes, size_t size,
                                  struct header headers[JOB_MOST_HEADERS]);

/* A 503 for when a job has died, and nobody knows how far it got. */
struct response job_lost_response(void);

#endif
