/* SQLite, as the server uses it. Writes gather in one transaction, so that many moves share one
 * wait for the disk, and a write that fails shows at the commit. For the keeper's thread alone. */
#ifndef APP_SERVER_DATABASE_H
#define APP_SERVER_DATABASE_H

#include <sqlite3.h>

#include "output/json_lines.h"

typedef struct database database;

/* It is prepared at its first use and known by its address, so it must be static. */
typedef struct query {
    const char *types; /* a letter for each value: t for a text or NULL, and n for an int64_t */
    const char *sql;
} query;

/* Opens or makes it, or ends the program. */
database *database_open(const char *path);
void database_close(database *db);

/* A statement to step through, and then to reset. */
sqlite3_stmt *database_read(database *db, const query *q, ...);

/* The first value of a query's first row, or the fallback if there is none or it is NULL. */
int64_t database_number(database *db, int64_t fallback, const query *q, ...);

/* The text in a column; "" for NULL. */
const char *column_text(sqlite3_stmt *row, int column);

/* The same as JSON; null for NULL or "". */
json_t *text_or_null(sqlite3_stmt *row, int column);

/* Returns the number of the row that was last added. */
int64_t database_write(database *db, const query *q, ...);
bool database_has_writes(const database *db);

/* Returns NULL once all writes are on disk. Otherwise none is, and it says why. */
const char *database_commit(database *db);

/* Why the last reading failed. */
const char *database_problem(database *db);

/* The bytes in use. */
int64_t database_size(database *db);

#endif
