/* HTTP, by libmicrohttpd on a thread of its own. It serves the page, and hands requests to the API
 * to the game thread. */
#ifndef APP_SERVER_HTTP_H
#define APP_SERVER_HTTP_H

#include "server/admission.h"
#include "server/collections/collections.h"

typedef struct http http;

http *http_start(const address *a, const server_options *options, const char *host_key,
                 collections *kept);

/* No connection may be suspended. */
void http_stop(http *h);

#endif
