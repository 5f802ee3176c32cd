/* The checks at the door, before a request costs anything. For the HTTP thread alone. */
#ifndef APP_SERVER_GUARD_H
#define APP_SERVER_GUARD_H

#include "server/address.h"
#include "server/call.h"
#include "server/server.h"

enum {
    RATE_BUCKETS = 8192
};

typedef struct guard {
    const address *address;
    const server_options *options;
    int connections;
    double paid_until[RATE_BUCKETS]; /* by the hash of a client's address, in milliseconds */
} guard;

/* The value of a request's header, or NULL. */
const char *header_of(const call *c, const char *name);

/* Each refuses the call if it must. The first is for every request, the second for the API. */
void guard_server(const guard *g, call *c);
void guard_api(guard *g, call *c);

#endif
