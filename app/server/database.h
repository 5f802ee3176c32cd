/* SQLite, as the server uses it. Writes gather in one transaction, so that many moves share one
 * wait for the disk, and a write that fails shows at the commit. For the game thread alone. */
#ifndef APP_SERVER_DATABASE_H
#define APP_SERVER_DATABASE_H

#include <sqlite3.h>

#include "service/json/members.h"

typedef struct database database;

/* It is prepared at its first use and known by its address, so it must be static. */
typedef struct query {
    const char *types; /* a letter for each value: t for a text or NULL, and n for an int64_t */
    const char *sql;
} query;

/* Opens or makes it, or ends the program. */
database *database_open(const char *path);
void database_close(database *db);

/* The first row as an object, or NULL; and a list of all. A column that is cast to a BLOB becomes a
 * string with no check of its UTF-8, which for a record would keep other people's moves waiting. */
json_t *database_row(database *db, const query *q, ...);
json_t *database_rows(database *db, const query *q, ...);

/* A statement to step through, and then to end. */
sqlite3_stmt *database_read(database *db, const query *q, ...);
void database_end_reading(database *db, sqlite3_stmt *rows);

/* Why a read has failed since the last call, or NULL. */
const char *database_take_read_error(database *db);

/* Returns the number of the row that was last added. */
int64_t database_write(database *db, const query *q, ...);
int64_t database_write_count(const database *db); /* since the last commit */

/* Returns NULL once all writes are on disk. Otherwise none is, and it says why. */
const char *database_commit(database *db);
void database_roll_back(database *db);

#endif
