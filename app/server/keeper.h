/* The thread that owns the club. */
#ifndef APP_SERVER_KEEPER_H
#define APP_SERVER_KEEPER_H

#include "server/club.h"

/* Opens the database and starts the lanes. */
void keeper_begin(club *c, const server_options *options);

/* Works until a signal says to stop, and then answers every call that is left. */
void keeper_run(club *c);

/* When no connection is left. */
void keeper_end(club *c);

#endif
