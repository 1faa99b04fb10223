/* A request is a list of strings, each after its size. Only this same program reads it. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
#include "web/jobs/job_message.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/sql/disk.h"

#define NULL_STRING SIZE_MAX

int job_memory_file(void)
{
    return memfd_create("lamplight-job", MFD_CLOEXEC);
}

char *job_map_file(int file, size_t *size)
{
    struct stat status;

    *size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;

    void *bytes = mmap(NULL, *size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    return bytes == MAP_FAILED ? NULL : bytes;
}

static bool put_bytes(int file, const char *bytes, size_t size)
{
    size_t stated = bytes ? size : NULL_STRING;

    return disk_write(file, (const char *)&stated, sizeof stated) &&
           (!bytes || (disk_write(file, bytes, size) && disk_write(file, "", 1)));
}

static bool put_text(int file, const char *text)
{
    return put_bytes(file, text, text ? strlen(text) : 0);
}

static bool put_dict(int file, const struct dict *dict)
{
    bool written = true;

    if (dict)
        EACH (entry, dict)
            written = written && put_text(file, entry->key) && put_text(file, entry->value);
    return written && put_text(file, NULL);
}

static const char *take_bytes(const char **at, size_t *size)
{
    size_t stated = 0;

    memcpy(&stated, *at, sizeof stated);
    *at += sizeof stated;
    if (stated == NULL_STRING)
        return NULL;
    if (size)
        *size = stated;
    *at += stated + 1;
    return *at - stated - 1;
}

static struct dict take_dict(struct arena *arena, const char **at)
{
    struct dict dict = {0};

    for (const char *key; (key = take_bytes(at, NULL));)
        dict_put(arena, &dict, key, (char *)take_bytes(at, NULL));
    return dict;
}

/* The address of one of the strings that a struct request begins with. */
static const char **string_of(struct request *request, size_t index)
{
    return (const char **)((char *)request + index * sizeof(const char *));
}

enum { REQUEST_STRINGS = offsetof(struct request, stories) / sizeof(const char *) };

bool job_write_request(int file, const struct request_context *req)
{
    struct request http = *req->http;
    bool written = true;

    for (size_t i = 0; i < REQUEST_STRINGS; i++)
        written = written && put_text(file, *string_of(&http, i));
    return written && put_text(file, http.secure ? "" : NULL) && put_dict(file, http.stories) &&
           put_dict(file, &req->fields) && put_text(file, req->body) &&
           put_text(file, req->upload.path) && put_bytes(file, req->upload.bytes, req->upload.size);
}

struct job_request *job_read_request(struct arena *arena, const char *bytes)
{
    struct job_request *request = NEW(arena, struct job_request);

    for (size_t i = 0; i < REQUEST_STRINGS; i++)
        *string_of(&request->http, i) = take_bytes(&bytes, NULL);
    request->http.secure = take_bytes(&bytes, NULL);
    request->stories = take_dict(arena, &bytes);
    request->http.stories = &request->stories;
    request->fields = take_dict(arena, &bytes);
    request->body = take_bytes(&bytes, NULL);
    request->upload.path = take_bytes(&bytes, NULL);
    request->upload.bytes = take_bytes(&bytes, &request->upload.size);
    return request;
}

bool job_write_response(int file, const struct response *response)
{
    bool written = dprintf(file, "Status: %d %s\r\nContent-Length: %zu\r\n", (int)response->status,
                           http_reason(response->status), response->size) > 0;

    EACH (header, &response->headers)
        written = written && dprintf(file, "%s: %s\r\n", header->name, header->value) > 0;
    if (!written || !disk_write(file, "\r\n", 2))
        return false;

    /* The answer to HEAD may have a size and no body. A hole stands for that, and is never sent. */
    return response->body ? disk_write(file, response->body, response->size)
                          : ftruncate(file, lseek(file, 0, SEEK_CUR) + (off_t)response->size) == 0;
}

void job_copy_log(int file)
{
    size_t size = 0;
    char *lines = job_map_file(file, &size);

    if (!lines)
        return;
    disk_write(STDERR_FILENO, lines, size);
    munmap(lines, size);
}

struct response job_lost_response(void)
{
    static struct header headers[] = {
        {"Content-Type", "application/json"}, {"Cache-Control", "no-store"}, {"Retry-After", "5"}};
    static const char body[] =
        "{\"error\":\"the server was interrupted, and it is not known whether this was done. "
        "Reload to see, before you send it again\"}\n";

    return (struct response){
        .status = HTTP_UNAVAILABLE,
        .headers = {.items = headers, .count = COUNT_OF(headers)},
        .body = body,
        .size = sizeof body - 1,
    };
}

struct response job_read_response(char *bytes, size_t size, struct header headers[JOB_MOST_HEADERS])
{
    char *end = bytes ? memmem(bytes, size, "\r\n\r\n", 4) : NULL;
    struct response response = {.headers.items = headers};
    char *rest = NULL;

    if (!end)
        return job_lost_response();
    *end = '\0';
    response.body = end + 4;
    for (char *line = strtok_r(bytes, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        char *value = strstr(line, ": ");

        if (!value || response.headers.count == JOB_MOST_HEADERS)
            return job_lost_response();
        *value = '\0';
        value += 2;
        if (text_equal(line, "Status"))
            response.status = (enum http_status)strtol(value, NULL, 10);
        else if (text_equal(line, "Content-Length"))
            response.size = strtoull(value, NULL, 10);
        else
            headers[response.headers.count++] = (struct header){line, value};
    }
    return response.size == size - (size_t)(response.body - bytes) ? response : job_lost_response();
}
