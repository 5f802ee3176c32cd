/* Whom the server answers: only requests that name it, and come from its own pages. */
#include "server/admission.h"

#include <string.h>
#include <strings.h>

static bool is_machine(const char *host, const char *machine)
{
    size_t length = strcspn(machine, ".");
    return *machine && (strcasecmp(host, machine) == 0 ||
                        (strncasecmp(host, machine, length) == 0 &&
                         (!host[length] || strcmp(host + length, ".local") == 0)));
}

/* A stranger's page can reach this server by pointing a name of its own at it, so only known names
 * are answered. A number cannot be pointed anywhere. */
static bool is_own_host(const address *a, const char *host)
{
    return *host &&
           (is_numeric_host(host) || strcmp(host, "localhost") == 0 || strcmp(host, a->host) == 0 ||
            strcmp(host, a->public_host) == 0 || is_machine(host, a->machine));
}

void guard_host(const address *a, http_request *r)
{
    char host[HOST_SIZE];
    split_host(host, header_of(r, "Host") ? header_of(r, "Host") : "");
    if (!is_own_host(a, host))
        refuse(&r->api.io, MHD_HTTP_MISDIRECTED_REQUEST, "host",
               "this server does not answer to the name '%.60s': its host can allow that with "
               "--public-url",
               host);
}

static bool is_own_origin(const address *a, const http_request *r, const char *origin)
{
    const char *host = header_of(r, "Host");
    if (*origin && strcmp(origin, a->public_origin) == 0)
        return true;
    return host && strncmp(origin, "http://", 7) == 0 && strcasecmp(origin + 7, host) == 0;
}

void guard_origin(const address *a, http_request *r)
{
    const char *origin = header_of(r, "Origin");
    if (origin && !is_own_origin(a, r, origin))
        refuse(&r->api.io, MHD_HTTP_FORBIDDEN, "origin",
               "requests from pages at '%.60s' are not taken; behind a proxy, start the server "
               "with --public-url",
               origin);
}
