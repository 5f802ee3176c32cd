/* HTTP, by libmicrohttpd on a thread of its own. It serves the page, and hands calls to the API
 * to the keeper. */
#ifndef APP_SERVER_HTTP_H
#define APP_SERVER_HTTP_H

#include "server/admission.h"
#include "server/assets.h"

typedef struct http {
    const address *address;
    admission *admission;
    queue *inbox;
    asset *assets;
    struct MHD_Daemon *daemon;
} http;

http *http_start(const address *a, const server_options *options, const char *host_key,
                 queue *inbox);

/* No connection may be asleep. */
void http_stop(http *h);

#endif
