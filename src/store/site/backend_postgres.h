/* Creating a site on PostgreSQL, for `lamplight move`. All else goes through `struct
 * store_backend`. */
#ifndef STORE_SITE_BACKEND_POSTGRES_H
#define STORE_SITE_BACKEND_POSTGRES_H

#include "store/site/connection.h"

/* In place of store_connect(): makes a site in a database that has no tables, and leaves that write
 * open, so that nobody sees the site until it has been filled. */
void postgres_create_site(struct store *store, const char *url);

#endif
