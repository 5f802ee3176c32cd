/* All there is of the server in a build without its libraries. */
#include "base/messages.h"
#include "server/server.h"

/* The build names those that it looked for in vain. */
#ifndef MISSING
#define MISSING "libmicrohttpd, sqlite3, libqrencode"
#endif

void serve(const server_options *options)
{
    (void)options;
    die("the server needs what this tengen was built without: " MISSING);
}
