/* Compresses a turn's patch and its account, which is its reply and the rest.
 *
 * The column `compressed` holds the length of each, in three bytes with the least significant
 * first. Then come the two, patch first, as one raw DEFLATE stream that was made with the preset
 * dictionary in turn_compression.c. */
#ifndef STORE_SITE_TURN_COMPRESSION_H
#define STORE_SITE_TURN_COMPRESSION_H

#include "store/site/turn_patch.h"
#include "store/sql/sql.h"

/* What to store in three columns. A turn that would gain too little is stored as it is. */
struct turn_columns {
    struct sql_value patch, account, compressed;
};

struct turn_columns turn_compress(struct arena *arena, struct patch patch, const char *account);

/* These read a query's current row, whose columns must come in the order `account`, `compressed`,
 * `patch`. `column` is the place of the first. The one that is not read may be null or left off.
 * Each raises FAULT_DAMAGED if it cannot read the turn. */
const char *turn_read_account(const struct query *query, struct arena *arena, int column);
struct patch turn_read_patch(const struct query *query, struct arena *arena, int column);

#endif
