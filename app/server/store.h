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

/* With the text of its terms. Gives the room its number. */
void store_add_game(store *s, room *r, const char *text);
void store_seat(store *s, room *r, tg_colour colour);

/* The event is the room's latest. */
void store_event(store *s, const room *r, const event *e);
void store_delete_game(store *s, const char *id);

/* Returns NULL once all writes and the time are on disk. Otherwise none is, and it says why. */
const char *store_commit(store *s, tg_milliseconds time);

bool store_has_game(store *s, const char *id);

/* Whether a token holds a seat in a game. */
bool store_is_seated(store *s, const char *id, const char *token);

/* The text of a game's terms. Free it. */
char *store_terms(store *s, const room *r);

/* A game's rows. Reading them is quick, and any thread can then play them through. */
typedef struct stored_game stored_game;

/* NULL if there is no such game. */
stored_game *store_read_game(store *s, const char *id);
void stored_game_free(stored_game *stored);

/* NULL if the game is damaged, or the stop is raised. The stop may be NULL. */
room *room_of_stored(stored_game *stored, const tg_stop *stop, tg_error *err);

/* Finds the latest game whose number is below `before`, and lowers that to its number. */
bool store_previous_game(store *s, int64_t *before, char id[ID_SIZE]);

#endif
