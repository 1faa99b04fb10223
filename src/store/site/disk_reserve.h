/* The room on a site's disk, and the reserve that lets a full site delete things.
 *
 * In SQLite even a deletion needs room, for its log. So a write that adds data is refused while
 * LIMIT_DISK_MARGIN is still left. In case something else fills the disk, the file plays.reserve
 * holds a further LIMIT_DISK_RESERVE, which is given up for a deletion and then taken again.
 *
 * The functions that change plays.reserve need the write lock, and never raise. */
#ifndef STORE_SITE_DISK_RESERVE_H
#define STORE_SITE_DISK_RESERVE_H

#include "store/site/connection.h"

/* The bytes that are free on the disk of the site's folder; INT64_MAX if that cannot be told. */
int64_t reserve_free_bytes(const struct store *store);

/* Call these just after a write has begun, and just before it commits. The second raises FAULT_FULL
 * if the site was full or would be, unless the write has changed nothing or may use the reserve. */
void reserve_begin_write(struct store *store);
void reserve_check_write(struct store *store);

/* Raises FAULT_FULL if a turn could not be stored. It needs no lock. */
void reserve_check_room(struct store *store);

/* Raises FAULT_FULL unless a file of this size may be added to the site's folder. */
void reserve_check_file(struct store *store, int64_t bytes);

/* Removes plays.reserve if the disk has too little free for a write that will log this much. */
void reserve_release(struct store *store, int64_t bytes);

/* Makes plays.reserve again, or as much of it as fits. */
void reserve_refill(struct store *store);

#endif
