#include "server/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "server/schema.h"

typedef struct prepared {
    const query *query;
    sqlite3_stmt *statement;
} prepared;

struct database {
    sqlite3 *sqlite;
    char *path;
    prepared *known;
    size_t known_count, capacity;
    bool has_writes, has_failed;
    char problem[200];
};

static const query BEGIN = {"", "BEGIN IMMEDIATE"}, COMMIT = {"", "COMMIT"},
                   ROLL_BACK = {"", "ROLLBACK"};

static sqlite3_stmt *statement_of(database *db, const query *q)
{
    for (size_t i = 0; i < db->known_count; i++)
        if (db->known[i].query == q)
            return db->known[i].statement;
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(db->sqlite, q->sql, -1, &statement, NULL) != SQLITE_OK)
        die("%s: %s", db->path, sqlite3_errmsg(db->sqlite));
    db->known = grow(db->known, &db->capacity, db->known_count + 1, sizeof *db->known);
    db->known[db->known_count++] = (prepared){q, statement};
    return statement;
}

static sqlite3_stmt *bind_values(database *db, const query *q, va_list values)
{
    sqlite3_stmt *statement = statement_of(db, q);
    for (int i = 0; q->types[i]; i++)
        if (q->types[i] == 't')
            sqlite3_bind_text(statement, i + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, i + 1, va_arg(values, int64_t));
    return statement;
}

sqlite3_stmt *database_read(database *db, const query *q, ...)
{
    va_list values;
    va_start(values, q);
    sqlite3_stmt *statement = bind_values(db, q, values);
    va_end(values);
    return statement;
}

int64_t database_number(database *db, int64_t fallback, const query *q, ...)
{
    va_list values;
    va_start(values, q);
    sqlite3_stmt *row = bind_values(db, q, values);
    va_end(values);
    bool has_value = sqlite3_step(row) == SQLITE_ROW && sqlite3_column_type(row, 0) != SQLITE_NULL;
    int64_t number = has_value ? sqlite3_column_int64(row, 0) : fallback;
    sqlite3_reset(row);
    return number;
}

const char *column_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

json_t *text_or_null(sqlite3_stmt *row, int column)
{
    return json_text(*column_text(row, column) ? column_text(row, column) : NULL);
}

/* After a failure SQLite may have left the transaction, so no later write is tried. */
static void execute(database *db, sqlite3_stmt *statement)
{
    errno = 0;
    if (!db->has_failed && sqlite3_step(statement) != SQLITE_DONE) {
        int code = sqlite3_errcode(db->sqlite), cause = sqlite3_system_errno(db->sqlite);
        bool is_full = code == SQLITE_FULL ||
                       (code == SQLITE_IOERR &&
                        (cause == ENOSPC || cause == EDQUOT || cause == EFBIG || errno == EFBIG));
        snprintf(db->problem, sizeof db->problem, "the server's disk %s%s",
                 is_full ? "is full" : "cannot be written: ", is_full ? "" : database_problem(db));
        db->has_failed = true;
    }
    sqlite3_reset(statement);
}

int64_t database_write(database *db, const query *q, ...)
{
    if (!db->has_writes)
        execute(db, statement_of(db, &BEGIN));
    db->has_writes = true;
    va_list values;
    va_start(values, q);
    execute(db, bind_values(db, q, values));
    va_end(values);
    return sqlite3_last_insert_rowid(db->sqlite);
}

bool database_has_writes(const database *db)
{
    return db->has_writes;
}

const char *database_commit(database *db)
{
    execute(db, statement_of(db, &COMMIT));
    bool has_failed = db->has_failed;
    if (!sqlite3_get_autocommit(db->sqlite)) {
        sqlite3_step(statement_of(db, &ROLL_BACK));
        sqlite3_reset(statement_of(db, &ROLL_BACK));
    }
    db->has_writes = db->has_failed = false;
    return has_failed ? db->problem : NULL;
}

const char *database_problem(database *db)
{
    return sqlite3_errmsg(db->sqlite);
}

int64_t database_size(database *db)
{
    static const query SIZE = {"", "SELECT (page_count - freelist_count) * page_size FROM"
                                   " pragma_page_count, pragma_freelist_count, pragma_page_size"};
    return database_number(db, 0, &SIZE);
}

database *database_open(const char *path)
{
    /* It holds the seats, so it is made for its owner's eyes alone. */
    int file = open(path, O_RDWR | O_CREAT, 0600);
    if (file < 0)
        die("%s: %s", path, strerror(errno));
    close(file);
    database *db = allocate(1, sizeof *db);
    db->path = text_of("%s%s", *path == '/' ? "" : "./", path); /* never ":memory:" or a URI */
    if (sqlite3_open_v2(db->path, &db->sqlite, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        die("%s: %s", path, database_problem(db));
    const char *problem = schema_prepare(db->sqlite);
    if (problem)
        die("%s: %s", path, problem);
    return db;
}

void database_close(database *db)
{
    for (size_t i = 0; i < db->known_count; i++)
        sqlite3_finalize(db->known[i].statement);
    sqlite3_close(db->sqlite);
    free(db->known);
    free(db->path);
    free(db);
}
