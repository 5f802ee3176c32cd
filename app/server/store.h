/* The service's port for storing, in SQLite. store.c has the transactions and the items, and a
 * store_*.c each kind of item. Triggers in schema.c follow deletions, and keep the sums of sizes.
 */
#ifndef APP_SERVER_STORE_H
#define APP_SERVER_STORE_H

#include "server/database.h"
#include "service/ports/store.h"
#include "service/tokens.h"

struct store {
    database *db;
    char host_key[TOKEN_SIZE];
    tg_milliseconds time;
    int64_t game_count, games_added; /* at the last commit, and since */
};

/* Opens or makes the database, or ends the program. */
store *store_open(const char *path);
void store_close(store *st);

/* Counts a new "game", "study" or "set" as a client's. */
void store_add_item(store *st, const char *kind, const char *id, client_id client, size_t size);

#endif
