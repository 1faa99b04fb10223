/* plays.url: the file that stands in for plays.db in the folder of a site on PostgreSQL. It holds a
 * connection string. Being in the folder, it leads the workers and every command to one database.
 */
#ifndef STORE_SITE_POSTGRES_URL_H
#define STORE_SITE_POSTGRES_URL_H

#include "base/text.h"

/* Null if there is no such file. Blank lines and those that begin with # are passed over. */
const char *postgres_url_read(struct arena *arena, const char *path);

/* Sets errno if it fails. */
bool postgres_url_write(struct arena *arena, const char *path, const char *address);

/* A number that changes whenever the file does, or comes or goes. */
uint64_t postgres_url_stamp(const char *path);

bool postgres_is_uri(const char *text);

/* Advice, if this is really a connection string; or else null. Ask before any message quotes a
 * site's folder, as it might be quoting a password. */
const char *postgres_url_as_folder(const char *folder);

#endif
