/* Each client's share of the connections, the requests and the bytes in transit. These are checked
 * before a request costs anything. For the HTTP thread alone. */
#ifndef APP_SERVER_ADMISSION_H
#define APP_SERVER_ADMISSION_H

#include "server/address.h"
#include "server/http_request.h"
#include "server/server.h"

enum {
    BYTES_IN_TRANSIT = 512 << 20,
    /* Connections past their client's share. Each is kept for one request, which may be the host's,
     * and is otherwise told why it is refused. */
    MOST_SURPLUS = 128,
    SPARE_CONNECTIONS = 2 * MOST_SURPLUS /* with room for those that are closing, and the host's */
};

typedef struct admission admission;

/* Release it with free(). */
admission *admission_new(const address *a, const server_options *options, const char *host_key);

/* For libmicrohttpd to call when a connection starts and ends, with the admission as context. */
void admission_notice(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_ConnectionNotificationCode what);

/* Gives a request that has its token its client, and counts its connection as that client's. */
void identify_client(admission *all, http_request *r);

/* Whether the connection must close after this request. */
bool is_surplus(const http_request *r);

/* Refuses a request to the API, with a body of this size, that is past its client's share. */
void admit_request(admission *all, http_request *r, size_t body_size);

/* The same for the upload of a collection. That is too large to count as requests, or among the
 * other bytes in transit: it would stop its client's games, and others' studies. */
void admit_upload(admission *all, http_request *r, size_t size);

/* Counts bytes as in transit until the request is released. Returns false if the client had its
 * share already. */
bool charge_bytes(admission *all, http_request *r, size_t size);
void release_charge(admission *all, const http_request *r);

/* Each refuses the request if it must. The first is for every request, the second for the API. */
void guard_host(const address *a, http_request *r);
void guard_origin(const address *a, http_request *r);

#endif
