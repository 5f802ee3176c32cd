/* The service's port for telling of changes. JavaScript knows which tab follows what. */
#include "bindings/wasm/service/host.h"

IMPORT(void, publish)(const char *kind, const char *id, const char *state);
IMPORT(void, give_first_state)(request *r, const char *kind, const char *id, const char *state);
IMPORT(bool, is_followed)(const char *id);

void publisher_subscribe(publisher *all, request *r, const char *kind, const char *id,
                         const char *state)
{
    (void)all;
    host_give_first_state(r, kind, id, state);
}

void publisher_publish(publisher *all, const char *kind, const char *id, const char *state)
{
    (void)all;
    host_publish(kind, id, state);
}

bool publisher_has_subscribers(publisher *all, const char *id)
{
    (void)all;
    return host_is_followed(id);
}
