/* The tables of the database, and the steps from each older version of them. */
#ifndef APP_SERVER_SCHEMA_H
#define APP_SERVER_SCHEMA_H

#include <sqlite3.h>

/* Takes sole hold of the database and brings it up to date, wholly or not at all. Returns NULL, or
 * what is wrong, to be freed. A file that is someone else's, or newer, is left untouched. */
char *schema_prepare(sqlite3 *db);

#endif
