/* Bringing rooms into memory. Playing a stored game through can take seconds, so a lane does it,
 * while the calls that need the room wait. */
#ifndef APP_SERVER_LOADING_H
#define APP_SERVER_LOADING_H

#include "server/club.h"

/* Finds a room, and brings its clock up to now. It returns NULL if the call has been deferred, to
 * be run again; and if there is no such game or it cannot be read. */
room *look_for_room(club *c, const char *id, call *asker);

/* The same, but for those last two it refuses the call. */
room *find_room(club *c, const char *id, call *asker);

#endif
