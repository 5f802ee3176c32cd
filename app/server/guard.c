#include "server/guard.h"

#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    BURST = 4000 /* milliseconds' worth of requests that may come at once */
};

const char *header_of(const call *c, const char *name)
{
    return MHD_lookup_connection_value(c->connection, MHD_HEADER_KIND, name);
}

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

void guard_server(const guard *g, call *c)
{
    char host[HOST_SIZE];
    split_host(host, header_of(c, "Host") ? header_of(c, "Host") : "");
    if (g->connections > g->options->max_connections)
        refuse(c, MHD_HTTP_SERVICE_UNAVAILABLE, "crowded",
               "the server has its limit of %d connections: try again soon, or have its host "
               "raise --max-connections",
               g->options->max_connections);
    else if (!is_own_host(g->address, host))
        refuse(c, MHD_HTTP_MISDIRECTED_REQUEST, "host",
               "this server does not answer to the name '%.60s': its host can allow that with "
               "--public-url",
               host);
}

static bool is_own_origin(const guard *g, const call *c, const char *origin)
{
    const char *host = header_of(c, "Host");
    if (*origin && strcmp(origin, g->address->public_origin) == 0)
        return true;
    return host && strncmp(origin, "http://", 7) == 0 && strcasecmp(origin + 7, host) == 0;
}

/* Behind a proxy on this machine, the client is the last that the proxy names. */
static const char *client_of(const guard *g, const call *c, char text[INET6_ADDRSTRLEN])
{
    const struct sockaddr *peer =
        MHD_get_connection_info(c->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    const char *chain = header_of(c, "X-Forwarded-For");
    if (!chain || !*g->address->public_host || !is_loopback(peer))
        return numeric_host(peer, text);
    chain = strrchr(chain, ',') ? strrchr(chain, ',') + 1 : chain;
    return chain + strspn(chain, " ");
}

static bool can_afford(guard *g, const call *c)
{
    char text[INET6_ADDRSTRLEN];
    double *paid_until = &g->paid_until[hash_of(client_of(g, c, text)) % RATE_BUCKETS];
    double now = (double)steady_now();
    if (*paid_until - now >= BURST)
        return false;
    *paid_until = fmax(*paid_until, now) + 1000 / g->options->rate;
    return true;
}

void guard_api(guard *g, call *c)
{
    const char *origin = header_of(c, "Origin");
    if (origin && !is_own_origin(g, c, origin))
        refuse(c, MHD_HTTP_FORBIDDEN, "origin",
               "requests from pages at '%.60s' are not taken; behind a proxy, start the server "
               "with --public-url",
               origin);
    else if (!can_afford(g, c))
        refuse(c, MHD_HTTP_TOO_MANY_REQUESTS, "rate",
               "too many requests: the limit is %g a second from one address", g->options->rate);
}
