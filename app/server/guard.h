/* Whom the server answers: only requests that name it, and come from its own pages. */
#ifndef APP_SERVER_GUARD_H
#define APP_SERVER_GUARD_H

#include "server/address.h"
#include "server/http_request.h"

/* Each refuses the request if it must. The first is for every request, the second for the API. */
void guard_host(const address *a, http_request *r);
void guard_origin(const address *a, http_request *r);

#endif
