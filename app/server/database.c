#include "server/database.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/serving.h"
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
    int64_t write_count;
    bool has_failed;
    char problem[200];    /* of the first write that failed */
    char read_error[200]; /* of the last read that did */
    bool has_read_error;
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

void database_end_reading(database *db, sqlite3_stmt *rows)
{
    if (sqlite3_reset(rows) == SQLITE_OK)
        return;
    snprintf(db->read_error, sizeof db->read_error, "%s", sqlite3_errmsg(db->sqlite));
    db->has_read_error = true;
}

const char *database_take_read_error(database *db)
{
    bool has_error = db->has_read_error;
    db->has_read_error = false;
    return has_error ? db->read_error : NULL;
}

static json_t *json_column(sqlite3_stmt *row, int i)
{
    int type = sqlite3_column_type(row, i);
    if (type == SQLITE_INTEGER)
        return json_integer(sqlite3_column_int64(row, i));
    const char *text = (const char *)sqlite3_column_text(row, i);
    if (type == SQLITE_BLOB)
        return json_string_nocheck(text ? text : "");
    return type == SQLITE_NULL ? json_null() : json_text(present((void *)text));
}

/* NULL after the last. */
static json_t *next_row(sqlite3_stmt *rows)
{
    json_t *object = sqlite3_step(rows) == SQLITE_ROW ? json_object() : NULL;
    for (int i = 0; object && i < sqlite3_column_count(rows); i++)
        json_put(object, sqlite3_column_name(rows, i), json_column(rows, i));
    return object;
}

json_t *database_row(database *db, const query *q, ...)
{
    va_list values;
    va_start(values, q);
    sqlite3_stmt *rows = bind_values(db, q, values);
    va_end(values);
    json_t *row = next_row(rows);
    database_end_reading(db, rows);
    return row;
}

json_t *database_rows(database *db, const query *q, ...)
{
    va_list values;
    va_start(values, q);
    sqlite3_stmt *rows = bind_values(db, q, values);
    va_end(values);
    json_t *list = json_array();
    for (json_t *row; (row = next_row(rows));)
        json_add(list, row);
    database_end_reading(db, rows);
    return list;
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
        snprintf(
            db->problem, sizeof db->problem, "the server's disk %s%s",
            is_full ? "is full" : "cannot be written: ", is_full ? "" : sqlite3_errmsg(db->sqlite));
        db->has_failed = true;
    }
    sqlite3_reset(statement);
}

int64_t database_write(database *db, const query *q, ...)
{
    if (db->write_count++ == 0)
        execute(db, statement_of(db, &BEGIN));
    va_list values;
    va_start(values, q);
    execute(db, bind_values(db, q, values));
    va_end(values);
    return sqlite3_last_insert_rowid(db->sqlite);
}

int64_t database_write_count(const database *db)
{
    return db->write_count;
}

void database_roll_back(database *db)
{
    if (!sqlite3_get_autocommit(db->sqlite)) {
        sqlite3_step(statement_of(db, &ROLL_BACK));
        sqlite3_reset(statement_of(db, &ROLL_BACK));
    }
    db->write_count = 0;
    db->has_failed = false;
}

const char *database_commit(database *db)
{
    execute(db, statement_of(db, &COMMIT));
    bool has_failed = db->has_failed;
    database_roll_back(db);
    return has_failed ? db->problem : NULL;
}

database *database_open(const char *path)
{
    const char *problem = touch_private_file(path); /* since it holds the seats */
    if (problem)
        die("%s: %s", path, problem);
    database *db = allocate(1, sizeof *db);
    db->path = text_of("%s%s", *path == '/' ? "" : "./", path); /* never ":memory:" or a URI */
    if (sqlite3_open_v2(db->path, &db->sqlite, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        die("%s: %s", path, sqlite3_errmsg(db->sqlite));
    problem = schema_prepare(db->sqlite);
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
