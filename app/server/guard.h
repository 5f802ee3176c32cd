/* Whom the server answers: only requests that name it, and come from its own pages. */
#ifndef APP_SERVER_GUARD_H
#define APP_SERVER_GUARD_H

#include "server/address.h"
#include "server/call.h"

/* The value of a request's header, or NULL. */
const char *header_of(const call *c, const char *name);

/* Each refuses the call if it must. The first is for every request, the second for the API. */
void guard_host(const address *a, call *c);
void guard_origin(const address *a, call *c);

#endif
