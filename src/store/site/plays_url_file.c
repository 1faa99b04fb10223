/* Reads and writes plays.url. */
#include "store/site/plays_url_file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/utf8.h"
#include "store/site/store.h"
#include "store/sql/disk.h"
#include "store/sql/postgres.h"

enum { MOST_BYTES = 4000 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static _Noreturn void raise_unread(int error)
{
    fault_raise(FAULT_UNAVAILABLE, STORE_URL_FILE " cannot be read (%s)", strerror(error));
}

static const char *read_text(struct arena *arena, const char *path)
{
    char bytes[MOST_BYTES + 1];
    FILE *file = fopen(path, "rb");

    if (!file && (errno == ENOENT || errno == ENOTDIR))
        return NULL;
    if (!file)
        raise_unread(errno);

    size_t size = fread(bytes, 1, sizeof bytes, file);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error)
        raise_unread(error);
    if (size > MOST_BYTES || utf8_valid_prefix(bytes, size) < size)
        fault_raise(FAULT_INPUT, STORE_URL_FILE " must be text in UTF-8, of up to %d bytes",
                    MOST_BYTES);
    return text_slice(arena, bytes, size);
}

const char *postgres_url_read(struct arena *arena, const char *path)
{
    const char *text = read_text(arena, path);
    struct strings kept = {0};

    if (!text)
        return NULL;
    text += text_starts(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;

    struct strings lines = text_split(arena, text, "\r\n");
    EACH (line, &lines) {
        const char *trimmed = text_trim(arena, *line);
        if (*trimmed && *trimmed != '#')
            PUSH(arena, &kept, trimmed);
    }
    if (!kept.count)
        fault_raise(FAULT_INPUT, STORE_URL_FILE " is empty. It must hold a connection string");
    return text_join(arena, &kept, " ");
}

/* The file may hold a password, so the umask keeps other users out from the moment it is
 * created. */
bool postgres_url_write(struct arena *arena, const char *path, const char *url)
{
    const char *line = text_format(arena, "%s\n", url);
    mode_t mask = umask(S_IWGRP | S_IRWXO);
    bool written = disk_replace(arena, path, line, strlen(line));

    umask(mask);
    return written;
}

uint64_t postgres_url_stamp(const char *path)
{
    struct stat file;

    if (stat(path, &file) != 0)
        return 0;
    return file.st_ino + (uint64_t)file.st_ctim.tv_sec * 1000000000 +
           (uint64_t)file.st_ctim.tv_nsec;
}

const char *postgres_url_as_folder(const char *folder)
{
    if (!text_is_postgres_uri(folder) && !strstr(folder, "password="))
        return NULL;
    return "a site needs a folder even on PostgreSQL. Name one, and put the connection string in a "
           "file there called " STORE_URL_FILE;
}
