/* The service's port for storing, in SQLite. database.c has the transactions, store.c the items,
 * and a store_*.c each kind of item. Triggers in schema.c follow deletions, and sum the sizes. */
#ifndef APP_SERVER_STORE_H
#define APP_SERVER_STORE_H

#include <sqlite3.h>

#include "base/allocation.h"
#include "service/ports/store.h"
#include "service/tokens.h"

struct store {
    sqlite3 *sqlite;
    char *path;
    int64_t write_count;
    bool has_failed;
    char problem[200];      /* of the first write that failed */
    const char *read_error; /* of the last read that did */

    char host_key[TOKEN_SIZE];
    tg_milliseconds time;
    int64_t game_count, games_added; /* at the last commit, and since */
    LIST_OF(char *) unsettled_collections;
};

/* Opens or makes the database, or ends the program. */
store *store_open(const char *path);
void store_close(store *st);

/* Counts a new "game", "study", "set" or "collection" as a client's. */
void store_add_item(store *st, const char *kind, const char *id, client_id client, size_t size);

/* ---- Collections. They are items too, so their files count as storage, and as their makers'. */

/* Takes {id, name, games, bytes}. */
void store_add_collection(store *st, const json_t *collection, const char *token, client_id client);

/* The same with {token}; and a list of all, the oldest first, with {maker}. */
json_t *store_read_collection(store *st, const char *id);
json_t *store_list_collections(store *st);

/* {total, own} */
json_t *store_count_collections(store *st, client_id client);
void store_delete_collection(store *st, const char *id);

/* A collection is unsettled if it has a file, and only the end of the round tells whether it has a
 * row. Deleting one makes it so. The second returns an id to free, or NULL. */
void store_unsettle_collection(store *st, const char *id);
char *store_take_unsettled_collection(store *st);

/* ---- Queries */

/* It is static, and prepared at its first use. So a process opens only one store. */
typedef struct query {
    const char *types; /* a letter for each value: t for a text or NULL, and n for an int64_t */
    const char *sql;
    sqlite3_stmt *statement;
} query;

/* Opens or makes the file, or ends the program. */
store *database_open(const char *path);

/* The first row as an object, or NULL; and a list of all. A column that is cast to a BLOB becomes a
 * string with no check of its UTF-8, which for a record would keep other people's moves waiting. */
json_t *database_row(store *st, query *q, ...);
json_t *database_rows(store *st, query *q, ...);

/* A statement to step through, and then to end. */
sqlite3_stmt *database_read(store *st, query *q, ...);
void database_end_reading(store *st, sqlite3_stmt *rows);

/* Returns the number of the row that was last added. */
int64_t database_write(store *st, query *q, ...);

/* Takes sole hold of the database and brings it up to date, wholly or not at all. Returns NULL, or
 * what is wrong, to be freed. A file that is someone else's, or newer, is left untouched. */
char *schema_prepare(sqlite3 *db);

#endif
