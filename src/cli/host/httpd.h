/* The built-in server: the site over HTTP on this machine's loopback address, and no other. */
#ifndef CLI_HOST_HTTPD_H
#define CLI_HOST_HTTPD_H

#include "base/dict.h"

/* A socket that is listening on *port; if that is 0, on a free one, which is written back. */
int httpd_listen(int *port);

/* Prints the addresses of the site and of each story's editor, and serves them on that socket until
 * SIGINT or SIGTERM. */
void httpd_serve(int listener, int port, const char *data_folder, const char *base,
                 const struct dict *stories);

#endif
