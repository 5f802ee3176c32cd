/* HTTP, by libmicrohttpd on a thread of its own. It serves the page, and hands calls to the API
 * to the keeper. */
#ifndef APP_SERVER_HTTP_H
#define APP_SERVER_HTTP_H

#include "server/assets.h"
#include "server/guard.h"

enum {
    SPARE_CONNECTIONS = 256 /* past the limit, so that there is one on which to say so */
};

typedef struct http {
    guard guard;
    queue *inbox;
    asset *assets;
    struct MHD_Daemon *daemon;
} http;

http *http_start(const address *a, const server_options *options, queue *inbox);

/* No connection may be asleep. */
void http_stop(http *h);

#endif
