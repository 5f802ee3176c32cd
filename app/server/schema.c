#include "server/schema.h"

#include "common/report.h"

enum {
    APPLICATION_ID = 0x74656E67 /* "teng" */
};

/* Step N leads from version N to N + 1. Add steps, and never change one that has been released;
 * tests/cli/databases keeps a database of each version, which must go on opening. */
static const char *const STEPS[] = {
    "CREATE TABLE club (host_key TEXT NOT NULL, time INTEGER NOT NULL);"
    "CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    "  created INTEGER NOT NULL, terms TEXT NOT NULL);"
    "CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  colour INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL, invitation TEXT NOT NULL,"
    "  claim TEXT NOT NULL, is_computer INTEGER NOT NULL, PRIMARY KEY (game, colour)) WITHOUT "
    "ROWID;"
    "CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  version INTEGER NOT NULL, kind TEXT NOT NULL, colour INTEGER NOT NULL,"
    "  point INTEGER NOT NULL, time INTEGER NOT NULL, detail TEXT,"
    "  PRIMARY KEY (game, version)) WITHOUT ROWID;",

    "CREATE TABLE studies (id TEXT PRIMARY KEY, token TEXT NOT NULL, stamp INTEGER NOT NULL,"
    "  warnings TEXT NOT NULL, record TEXT NOT NULL);"
    "CREATE TABLE sets (id TEXT PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL);"
    "CREATE TABLE problems (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,"
    "  goal TEXT, hint INTEGER NOT NULL, to_play INTEGER NOT NULL, is_guess INTEGER NOT NULL,"
    "  best TEXT, flaw TEXT, record TEXT NOT NULL);"
    "CREATE INDEX problems_by_set ON problems (set_id);"
    "CREATE TABLE attempts (problem INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,"
    "  pupil TEXT NOT NULL, name TEXT NOT NULL, mistakes INTEGER NOT NULL,"
    "  is_solved INTEGER NOT NULL, PRIMARY KEY (problem, pupil)) WITHOUT ROWID;",
};

static bool run(sqlite3 *db, const char *sql)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool ask(int *out, sqlite3 *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    bool has_row = sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK &&
                   sqlite3_step(statement) == SQLITE_ROW;
    *out = has_row ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    return has_row;
}

static char *last_problem(sqlite3 *db)
{
    return text_of("%s", sqlite3_errcode(db) == SQLITE_BUSY
                             ? "another program has it open: is tengen serve running already?"
                             : sqlite3_errmsg(db));
}

static bool migrate(sqlite3 *db, int version)
{
    char marks[100];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, COUNT_OF(STEPS));
    bool is_well = run(db, "BEGIN EXCLUSIVE");
    for (int step = version; is_well && step < COUNT_OF(STEPS); step++)
        is_well = run(db, STEPS[step]) && run(db, marks);
    return is_well && run(db, "COMMIT");
}

char *schema_prepare(sqlite3 *db)
{
    int id, version, tables;
    if (!run(db, "PRAGMA locking_mode = EXCLUSIVE") || !ask(&id, db, "PRAGMA application_id") ||
        !ask(&version, db, "PRAGMA user_version") ||
        !ask(&tables, db, "SELECT count(*) FROM sqlite_master"))
        return last_problem(db);
    if (version < 0 || (id != APPLICATION_ID && (id || version || tables)))
        return text_of("it is the database of some other program");
    if (version > COUNT_OF(STEPS))
        return text_of("a newer tengen wrote it: its version is %d, and this one knows up to %d",
                       version, COUNT_OF(STEPS));
    if (!run(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON") ||
        !migrate(db, version) || !run(db, "PRAGMA foreign_keys = ON"))
        return last_problem(db);
    return NULL;
}
