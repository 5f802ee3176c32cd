/* Making a request of the service, in the order of these functions. run_round() answers it. */
#include <stdio.h>

#include "bindings/wasm/service/host.h"

EXPORT(request *, begin_request)(const char *method, const char *path, const char *token)
{
    request *r = memory_new(1, sizeof *r);
    snprintf(r->token, sizeof r->token, "%s", token);
    request_route(r, method, path);
    return r;
}

EXPORT(void, add_query)(request *r, const char *key, const char *value)
{
    if (!is_refused(&r->io) && request_takes_query(r))
        request_add_query(r, key, value);
}

EXPORT(void, send_request)(request *r, const char *body, size_t size)
{
    if (!is_refused(&r->io) && size > request_largest_body(r))
        refuse(&r->io, STATUS_INVALID, "too-large", "that is more than the limit of %zu KB",
               request_largest_body(r) >> 10);
    if (!is_refused(&r->io)) {
        tg_buffer_append(&r->body, body, size);
        request_read_body(r);
    }
    workers_post(NULL, &r->task);
}

/* For a request that is not answered yet. It has no stop before its first turn. */
EXPORT(void, stop_request)(request *r)
{
    if (r->stop)
        tg_stop_raise(r->stop);
    else
        refuse_as_busy(&r->io);
}
