/* plays.url, the file that holds the connection string of a site on PostgreSQL. It is in the
 * site's folder so that the workers and every command find the same database. */
#ifndef STORE_SITE_PLAYS_URL_FILE_H
#define STORE_SITE_PLAYS_URL_FILE_H

#include "base/text.h"

/* Null if there is no such file. Blank lines and those that begin with # are passed over. */
const char *postgres_url_read(struct arena *arena, const char *path);

/* Sets errno if it fails. */
bool postgres_url_write(struct arena *arena, const char *path, const char *url);

/* A number that changes whenever the file does, or comes or goes. */
uint64_t postgres_url_stamp(const char *path);

/* If what was given as a site's folder is really a connection string, returns an error message
 * that does not quote it; or else null. Call this before printing the folder, which could
 * otherwise reveal a password. */
const char *postgres_url_as_folder(const char *folder);

#endif
