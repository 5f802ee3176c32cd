/* The tables of the database, and the steps from each older version of them. */
#include "server/store.h"

#include "base/allocation.h"

enum {
    APPLICATION_ID = 0x74656E67, /* "teng" */
    OLDEST_VERSION = 2
};

/* The first step makes OLDEST_VERSION from nothing, and each other the next version. Add steps, and
 * never change one that has been released; tests/cli/databases keeps a database of each version,
 * which must go on opening. The one row of `club` is the server's own. */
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
    "  PRIMARY KEY (game, version)) WITHOUT ROWID;"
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

    /* Who made each game, study and set, and its size; and their sums for each client. */
    "CREATE TABLE holdings (id TEXT PRIMARY KEY, kind TEXT NOT NULL, client INTEGER NOT NULL,"
    "  size INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX holdings_by_client ON holdings (client, id);"
    "CREATE INDEX holdings_by_size ON holdings (size) WHERE kind != 'game';"
    "CREATE TABLE usage (client INTEGER PRIMARY KEY, games INTEGER NOT NULL,"
    "  others INTEGER NOT NULL, size INTEGER NOT NULL);"
    "CREATE TRIGGER holding_added AFTER INSERT ON holdings BEGIN"
    "  INSERT INTO usage VALUES (new.client, new.kind = 'game', new.kind != 'game', new.size)"
    "  ON CONFLICT (client) DO UPDATE SET games = games + excluded.games,"
    "  others = others + excluded.others, size = size + excluded.size; END;"
    "CREATE TRIGGER holding_resized AFTER UPDATE ON holdings BEGIN"
    "  UPDATE usage SET size = size + new.size - old.size WHERE client = old.client; END;"
    "CREATE TRIGGER holding_deleted AFTER DELETE ON holdings BEGIN"
    "  UPDATE usage SET games = games - (old.kind = 'game'),"
    " others = others - (old.kind != 'game'),"
    "  size = size - old.size WHERE client = old.client; END;"
    "INSERT INTO holdings SELECT id, 'game', -1, length(CAST(terms AS BLOB)) FROM games;"
    "INSERT INTO holdings SELECT id, 'study', -1, length(CAST(record AS BLOB)) FROM studies;"
    "INSERT INTO holdings SELECT id, 'set', -1, (SELECT coalesce(sum(length(CAST(record AS BLOB))),"
    "  0) FROM problems WHERE set_id = id) FROM sets;"
    "CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN"
    "  DELETE FROM holdings WHERE id = old.id; END;"
    "CREATE TRIGGER study_deleted AFTER DELETE ON studies BEGIN"
    "  DELETE FROM holdings WHERE id = old.id; END;"
    "CREATE TRIGGER set_deleted AFTER DELETE ON sets BEGIN"
    "  DELETE FROM holdings WHERE id = old.id; END;"
    "CREATE TRIGGER problem_added AFTER INSERT ON problems BEGIN UPDATE holdings"
    "  SET size = size + length(CAST(new.record AS BLOB)) WHERE id = new.set_id; END;"
    "CREATE TRIGGER problem_deleted AFTER DELETE ON problems BEGIN UPDATE holdings"
    "  SET size = size - length(CAST(old.record AS BLOB)) WHERE id = old.set_id; END;"
    /* What is small and changes often stands apart from a study's record, which may be large. */
    "CREATE TABLE study_details (study TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,"
    "  title TEXT NOT NULL DEFAULT '', shown INTEGER, next_key INTEGER NOT NULL DEFAULT 0,"
    "  step INTEGER NOT NULL DEFAULT 0, requests TEXT NOT NULL DEFAULT '',"
    "  keys TEXT NOT NULL DEFAULT '');"
    "INSERT INTO study_details (study) SELECT id FROM studies;"
    "CREATE TABLE study_steps (study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,"
    "  step INTEGER NOT NULL, size INTEGER NOT NULL, key_before INTEGER NOT NULL,"
    "  key_after INTEGER NOT NULL, is_comment INTEGER NOT NULL, start INTEGER NOT NULL,"
    "  length INTEGER NOT NULL, keys TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (study, step));"
    "CREATE TABLE pupils (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE, pupil TEXT NOT NULL,"
    "  name TEXT NOT NULL, client INTEGER NOT NULL, UNIQUE (set_id, pupil));"
    /* Those who shared a browser were one pupil, whose row now has all their names. */
    "INSERT INTO pupils (set_id, pupil, name, client) SELECT set_id, pupil,"
    "  coalesce(group_concat(nullif(name, ''), ', '), '') AS names, -1 FROM"
    "  (SELECT DISTINCT set_id, pupil, name FROM attempts JOIN problems ON problem = number ORDER "
    "BY name)"
    "  GROUP BY set_id, pupil ORDER BY names;"
    "CREATE TRIGGER pupil_deleted AFTER DELETE ON pupils BEGIN"
    "  UPDATE holdings SET size = size - 200 WHERE id = old.set_id; DELETE FROM attempts WHERE"
    "  pupil = old.pupil AND problem IN (SELECT number FROM problems WHERE set_id = old.set_id);"
    " END;"
    "CREATE TRIGGER pupil_added AFTER INSERT ON pupils BEGIN"
    "  UPDATE holdings SET size = size + 200 WHERE id = new.set_id; END;"
    "UPDATE holdings SET size = size + 200 * (SELECT count(*) FROM pupils WHERE set_id = id)"
    "  WHERE kind = 'set';"
    "ALTER TABLE attempts DROP COLUMN name;"
    "ALTER TABLE attempts ADD COLUMN wrong_lines TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE problems ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE problems ADD COLUMN request TEXT NOT NULL DEFAULT '';"
    "CREATE INDEX problems_by_request ON problems (set_id, request) WHERE request != '';",

    ("CREATE TABLE study_reviews (study TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,"
     "  size INTEGER NOT NULL, record TEXT NOT NULL, progress TEXT NOT NULL);"),

    /* The games of each are in a file, which is named after its id. */
    ("CREATE TABLE collections (id TEXT PRIMARY KEY, token TEXT NOT NULL, name TEXT NOT NULL,"
     "  games INTEGER NOT NULL, bytes INTEGER NOT NULL);"
     "CREATE TRIGGER collection_deleted AFTER DELETE ON collections BEGIN"
     "  DELETE FROM holdings WHERE id = old.id; END;"),
};

enum {
    LATEST_VERSION = OLDEST_VERSION + COUNT_OF(STEPS) - 1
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
             APPLICATION_ID, LATEST_VERSION);
    bool is_well = run(db, "BEGIN EXCLUSIVE");
    for (int step = version ? version - OLDEST_VERSION + 1 : 0; is_well && step < COUNT_OF(STEPS);
         step++)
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
    if (version > LATEST_VERSION)
        return text_of("a newer tengen wrote it: its version is %d, and this one knows up to %d",
                       version, LATEST_VERSION);
    if (version && version < OLDEST_VERSION)
        return text_of("its version is %d, which no release of tengen wrote", version);
    if (!run(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON") ||
        !migrate(db, version) || !run(db, "PRAGMA foreign_keys = ON"))
        return last_problem(db);
    return NULL;
}
