/* Which page answers which address, and what must hold before it may. */
#ifndef WEB_ROUTES_H
#define WEB_ROUTES_H

#include "web/http/request_context.h"

enum guard {
    NEEDS_SITE = 1 << 0,  /* inquiry->site is open */
    READS_BODY = 1 << 1,  /* inquiry->body is there, within the limit */
    READS_FORM = 1 << 2,  /* and inquiry->fields are its fields */
    NEEDS_TOKEN = 1 << 3, /* the form is one that we gave this browser */
    STARTS_PLAY = 1 << 4, /* this client has not started too many lately */
};

#define OUR_FORM (NEEDS_SITE | READS_FORM | NEEDS_TOKEN)

struct route {
    const char *method;
    const char *pattern; /* each of up to two stars stands for one segment of the path */
    void (*page)(struct request_context *req);
    unsigned guards;
};

/* Sets inquiry->key and inquiry->item. Raises a fault if there is no such path, or none with this
 * method. */
const struct route *routes_find(struct request_context *req);

/* The same in two steps, for a table of another kind. The first gathers the methods that the path
 * takes, and the second tells of them if no route would do. */
bool routes_fit(struct request_context *req, const char *method, const char *pattern,
                struct strings *allowed);
_Noreturn void routes_refuse(struct request_context *req, const struct strings *allowed);

#endif
