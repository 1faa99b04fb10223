/* plays.url: the file that stands in for plays.db in the folder of a site on PostgreSQL. It holds a
 * connection string. Being in the folder, it leads the workers and every command to one database.
 */
#ifndef STORE_SITE_POSTGRES_URL_H
#define STORE_SITE_POSTGRES_URL_H

#include "base/text.h"

/* Null if there is no such file. Blank lines and those that begin with # are passed over. */
const char *address_read(struct arena *arena, const char *path);

/* Sets errno if it fails. */
bool address_write(struct arena *arena, const char *path, const char *address);

/* A number that changes whenever the file does, or comes or goes. */
uint64_t address_stamp(const char *path);

bool address_is_uri(const char *text);

/* Advice, if this is really a connection string; or else null. Ask before any message quotes a
 * site's folder, as it might be quoting a password. */
const char *address_in_place_of_folder(const char *folder);

#endif
