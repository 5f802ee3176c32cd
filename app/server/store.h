/* The games in the database, and the club's time. */
#ifndef APP_SERVER_STORE_H
#define APP_SERVER_STORE_H

#include "server/database.h"
#include "server/room.h"

typedef struct store store;

/* Opens or makes the database, or ends the program. */
store *store_open(const char *path);
void store_close(store *s);

database *store_database(const store *s);
const char *store_host_key(const store *s);
int64_t store_game_count(const store *s);

/* The club's time at the last commit. */
tg_milliseconds store_time(const store *s);

/* Gives the room its number. */
void store_add_game(store *s, room *r);
void store_seat(store *s, room *r, tg_colour colour);

/* The event is the room's latest. */
void store_event(store *s, const room *r, const event *e);
void store_delete_game(store *s, const room *r);

/* Returns NULL once all writes and the time are on disk. Otherwise none is, and it says why. */
const char *store_commit(store *s, tg_milliseconds time);

/* Sets *out to NULL if there is no such game. Returns false if there is one that cannot be read. */
bool store_load(room **out, store *s, const char *id, tg_error *err);

/* The ids of the latest games whose numbers are below `before`. Returns how many, and lowers
 * `before` to the last one's. */
int store_list(store *s, int64_t *before, char ids[PAGE_OF_GAMES][ID_SIZE]);

#endif
