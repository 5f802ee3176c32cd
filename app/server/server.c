#include "server/server.h"

#include <signal.h>
#include <sys/resource.h>
#include <time.h>

#include "platform/signals.h"
#include "server/http.h"
#include "server/keeper.h"

enum {
    OTHER_FILES = 32,
    LAST_WORDS = 50 * 1000 * 1000 /* nanoseconds, for the final replies to leave */
};

/* Returns how many connections the system allows, if that is fewer than are wanted. */
static int make_room_for(int connections)
{
    const rlim_t spare = SPARE_CONNECTIONS + OTHER_FILES, needed = (rlim_t)connections + spare;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return connections;
    struct rlimit raised = {needed < limit.rlim_max ? needed : limit.rlim_max, limit.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    if (allowed == needed)
        return connections;
    int fewer = allowed > 2 * spare ? (int)(allowed - spare) : (int)allowed / 2;
    complain("the system's limit on open files leaves room for %d connections", fewer);
    return fewer;
}

static void announce(const address *a, const club *c)
{
    print_safely(stdout, "tengen is serving at %s\n", a->own_url);
    if (a->shared_url)
        print_safely(stdout, "Share this address:  %s\n", a->shared_url);
    else
        print_safely(
            stdout,
            "Only this machine can reach it. To let friends in: tengen serve --listen :%d\n",
            a->port);
    print_safely(stdout, "The host's page, for you alone:  %s#/host/%s\n",
                 *a->public_host ? a->shared_url : a->own_url, store_host_key(c->store));
    print_safely(stdout, "The games are kept in %s. Ctrl-C stops the server, and loses nothing.\n",
                 c->options->database);
    fflush(stdout);
}

void serve(const server_options *options)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on the size of files is then just a full disk */
    catch_stop_signals();
    json_object_seed(0); /* before there are threads to race for it */
    server_options granted = *options;
    granted.max_connections = make_room_for(options->max_connections);
    address a;
    address_open(&a, options->listen, options->public_url);
    club c = {.shared_url = a.shared_url, .port = a.port};
    keeper_begin(&c, &granted);
    http *h = http_start(&a, &granted, store_host_key(c.store), &c.inbox);
    announce(&a, &c);
    keeper_run(&c);
    nanosleep(&(struct timespec){0, LAST_WORDS}, NULL);
    http_stop(h);
    keeper_end(&c);
    address_release(&a);
}
