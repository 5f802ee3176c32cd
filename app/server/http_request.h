/* A request with its connection, which is suspended while the service has the request. */
#ifndef APP_SERVER_HTTP_REQUEST_H
#define APP_SERVER_HTTP_REQUEST_H

#include <microhttpd.h>

#include "base/allocation.h"
#include "service/requests/request.h"

typedef struct event_stream event_stream;

typedef struct http_request {
    request api;
    struct MHD_Connection *connection;
    int watched_socket;   /* or -1 */
    size_t charged;       /* bytes in transit */
    event_stream *stream; /* once it has subscribed to something */

    /* On a route of the collections. */
    struct collections *collections;
    bytes upload;            /* the body, in place of the API's */
    size_t reserved;         /* bytes of the memory for uploads */
    struct upload *indexing; /* for free() */
} http_request;

/* The value of a header, or NULL. */
static inline const char *header_of(const http_request *r, const char *name)
{
    return MHD_lookup_connection_value(r->connection, MHD_HEADER_KIND, name);
}

#endif
