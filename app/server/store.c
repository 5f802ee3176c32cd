#include "server/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/schema.h"

typedef enum query {
    BEGIN,
    COMMIT,
    ROLL_BACK,
    READ_CLUB,
    FOUND_CLUB,
    WRITE_TIME,
    ADD_GAME,
    WRITE_SEAT,
    ADD_EVENT,
    DELETE_GAME,
    READ_GAME,
    READ_SEATS,
    READ_EVENTS,
    LIST_GAMES,
    QUERY_COUNT
} query;

/* The letters give the types of the values: t for a text, and n for an int64_t. */
static const struct {
    const char *types, *sql;
} QUERIES[QUERY_COUNT] = {
    [BEGIN] = {"", "BEGIN IMMEDIATE"},
    [COMMIT] = {"", "COMMIT"},
    [ROLL_BACK] = {"", "ROLLBACK"},
    [READ_CLUB] = {"", "SELECT host_key, time, (SELECT count(*) FROM games) FROM club"},
    [FOUND_CLUB] = {"t", "INSERT INTO club VALUES (?, 0)"},
    [WRITE_TIME] = {"n", "UPDATE club SET time = ?"},
    [ADD_GAME] = {"tnt", "INSERT INTO games (id, created, terms) VALUES (?, ?, ?)"},
    [WRITE_SEAT] = {"nnttttn", "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)"},
    [ADD_EVENT] = {"nntnnnt", "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"},
    [DELETE_GAME] = {"n", "DELETE FROM games WHERE number = ?"},
    [READ_GAME] = {"t", "SELECT number, created, terms FROM games WHERE id = ?"},
    [READ_SEATS] = {"n", "SELECT colour, name, token, invitation, claim, is_computer FROM seats"
                         " WHERE game = ?"},
    [READ_EVENTS] = {"n", "SELECT kind, colour, point, time, detail FROM events WHERE game = ?"
                          " ORDER BY version"},
    [LIST_GAMES] = {"nn", "SELECT number, id FROM games WHERE number < ? ORDER BY number DESC"
                          " LIMIT ?"},
};

struct store {
    sqlite3 *db;
    sqlite3_stmt *statements[QUERY_COUNT];
    char host_key[TOKEN_SIZE];
    tg_milliseconds time;
    int64_t game_count, games_added; /* at the last commit, and since */
    bool has_writes, has_failed;
    char problem[200];
};

static sqlite3_stmt *bind_values(store *s, query q, va_list values)
{
    sqlite3_stmt *statement = s->statements[q];
    for (int i = 0; QUERIES[q].types[i]; i++)
        if (QUERIES[q].types[i] == 't')
            sqlite3_bind_text(statement, i + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, i + 1, va_arg(values, int64_t));
    return statement;
}

/* A statement to step through, and then to reset. */
static sqlite3_stmt *rows_of(store *s, int q, ...)
{
    va_list values;
    va_start(values, q);
    sqlite3_stmt *statement = bind_values(s, (query)q, values);
    va_end(values);
    return statement;
}

/* After a failure SQLite may have left the transaction, so no later write is tried. */
static void execute(store *s, sqlite3_stmt *statement)
{
    errno = 0;
    if (!s->has_failed && sqlite3_step(statement) != SQLITE_DONE) {
        int code = sqlite3_errcode(s->db), cause = sqlite3_system_errno(s->db);
        bool is_full = code == SQLITE_FULL ||
                       (code == SQLITE_IOERR &&
                        (cause == ENOSPC || cause == EDQUOT || cause == EFBIG || errno == EFBIG));
        snprintf(s->problem, sizeof s->problem, "the server's disk %s%s",
                 is_full ? "is full" : "cannot be written: ", is_full ? "" : sqlite3_errmsg(s->db));
        s->has_failed = true;
    }
    sqlite3_reset(statement);
}

static void write_row(store *s, int q, ...)
{
    if (!s->has_writes)
        execute(s, s->statements[BEGIN]);
    s->has_writes = true;
    va_list values;
    va_start(values, q);
    execute(s, bind_values(s, (query)q, values));
    va_end(values);
}

const char *store_commit(store *s, tg_milliseconds time)
{
    write_row(s, WRITE_TIME, time);
    execute(s, s->statements[COMMIT]);
    bool has_failed = s->has_failed;
    if (!sqlite3_get_autocommit(s->db)) {
        sqlite3_step(s->statements[ROLL_BACK]);
        sqlite3_reset(s->statements[ROLL_BACK]);
    }
    if (!has_failed) {
        s->time = time;
        s->game_count += s->games_added;
    }
    s->games_added = 0;
    s->has_writes = s->has_failed = false;
    return has_failed ? s->problem : NULL;
}

static const char *text_in(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

static void read_club(store *s, const char *path)
{
    sqlite3_stmt *row = rows_of(s, READ_CLUB);
    int outcome = sqlite3_step(row);
    if (outcome == SQLITE_ROW) {
        snprintf(s->host_key, sizeof s->host_key, "%s", text_in(row, 0));
        s->time = sqlite3_column_int64(row, 1);
        s->game_count = sqlite3_column_int64(row, 2);
    } else if (outcome != SQLITE_DONE) {
        die("%s: %s", path, sqlite3_errmsg(s->db));
    }
    sqlite3_reset(row);
    if (outcome == SQLITE_ROW)
        return;
    make_token(s->host_key, sizeof s->host_key);
    write_row(s, FOUND_CLUB, s->host_key);
    if (store_commit(s, 0))
        die("%s: %s", path, s->problem);
}

store *store_open(const char *path)
{
    /* It holds the seats, so it is made for its owner's eyes alone. */
    int file = open(path, O_RDWR | O_CREAT, 0600);
    if (file < 0)
        die("%s: %s", path, strerror(errno));
    close(file);
    store *s = allocate(1, sizeof *s);
    char *plain = text_of("%s%s", *path == '/' ? "" : "./", path); /* never ":memory:" or a URI */
    if (sqlite3_open_v2(plain, &s->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        die("%s: %s", path, sqlite3_errmsg(s->db));
    free(plain);
    const char *problem = schema_prepare(s->db);
    if (problem)
        die("%s: %s", path, problem);
    for (int q = 0; q < QUERY_COUNT; q++)
        if (sqlite3_prepare_v2(s->db, QUERIES[q].sql, -1, &s->statements[q], NULL) != SQLITE_OK)
            die("%s: %s", path, sqlite3_errmsg(s->db));
    read_club(s, path);
    return s;
}

void store_close(store *s)
{
    for (int q = 0; q < QUERY_COUNT; q++)
        sqlite3_finalize(s->statements[q]);
    sqlite3_close(s->db);
    free(s);
}

const char *store_host_key(const store *s)
{
    return s->host_key;
}

int64_t store_game_count(const store *s)
{
    return s->game_count + s->games_added;
}

tg_milliseconds store_time(const store *s)
{
    return s->time;
}

bool store_has_writes(const store *s)
{
    return s->has_writes;
}

void store_add_game(store *s, room *r)
{
    char *text = terms_text(&r->terms);
    write_row(s, ADD_GAME, r->id, r->created, text);
    free(text);
    r->number = sqlite3_last_insert_rowid(s->db);
    s->games_added++;
    store_seat(s, r, TG_BLACK);
    store_seat(s, r, TG_WHITE);
}

void store_seat(store *s, room *r, tg_colour colour)
{
    const seat *place = seat_of(r, colour);
    write_row(s, WRITE_SEAT, r->number, (int64_t)colour, place->name, place->token,
              place->invitation, place->claim, (int64_t)place->is_computer);
}

void store_event(store *s, const room *r, const event *e)
{
    write_row(s, ADD_EVENT, r->number, (int64_t)r->version, EVENT_WORDS[e->kind],
              (int64_t)e->colour, (int64_t)e->point, e->time, e->detail);
}

void store_delete_game(store *s, const room *r)
{
    write_row(s, DELETE_GAME, r->number);
    s->games_added--;
}

static bool fail(tg_error *err, const char *why)
{
    snprintf(err->message, sizeof err->message, "%s", why);
    return false;
}

/* Ends a reading, and says whether it went well. */
static bool finish(store *s, sqlite3_stmt *rows, bool is_well, tg_error *err)
{
    return sqlite3_reset(rows) == SQLITE_OK ? is_well : fail(err, sqlite3_errmsg(s->db));
}

static bool load_terms(room *r, const char *text, tg_error *err)
{
    fields f = {json_loads(text, 0, NULL)};
    bool is_well = json_is_object(f.object) ? terms_read(&r->terms, &f) || fail(err, f.fault)
                                            : fail(err, "its terms are damaged");
    json_decref(f.object);
    return is_well;
}

static bool load_seats(store *s, room *r, tg_error *err)
{
    sqlite3_stmt *row = rows_of(s, READ_SEATS, r->number);
    while (sqlite3_step(row) == SQLITE_ROW) {
        seat *place = seat_of(r, (tg_colour)sqlite3_column_int(row, 0));
        snprintf(place->name, sizeof place->name, "%s", text_in(row, 1));
        snprintf(place->token, sizeof place->token, "%s", text_in(row, 2));
        snprintf(place->invitation, sizeof place->invitation, "%s", text_in(row, 3));
        snprintf(place->claim, sizeof place->claim, "%s", text_in(row, 4));
        place->is_computer = sqlite3_column_int(row, 5);
    }
    return finish(s, row, true, err);
}

static bool load_events(store *s, room *r, tg_error *err)
{
    sqlite3_stmt *row = rows_of(s, READ_EVENTS, r->number);
    bool is_well = true;
    while (is_well && sqlite3_step(row) == SQLITE_ROW) {
        event e = {EVENT_SEAT, (tg_colour)sqlite3_column_int(row, 1), sqlite3_column_int(row, 2),
                   sqlite3_column_int64(row, 3), text_in(row, 4)};
        while (e.kind < EVENT_KIND_COUNT && strcmp(EVENT_WORDS[e.kind], text_in(row, 0)) != 0)
            e.kind++;
        is_well = e.kind < EVENT_KIND_COUNT ? !room_apply(r, &e, NULL, err)
                                            : fail(err, "it has an event of an unknown kind");
    }
    return finish(s, row, is_well, err);
}

bool store_load(room **out, store *s, const char *id, tg_error *err)
{
    *out = NULL;
    sqlite3_stmt *row = rows_of(s, READ_GAME, id);
    if (sqlite3_step(row) != SQLITE_ROW)
        return finish(s, row, true, err);
    room *r = allocate(1, sizeof *r);
    snprintf(r->id, sizeof r->id, "%s", id);
    r->number = sqlite3_column_int64(row, 0);
    r->created = sqlite3_column_int64(row, 1);
    if (finish(s, row, load_terms(r, text_in(row, 2), err), err) && load_seats(s, r, err) &&
        !room_set_table(r, err) && load_events(s, r, err))
        *out = r;
    else
        room_free(r);
    return *out;
}

int store_list(store *s, int64_t *before, char ids[PAGE_OF_GAMES][ID_SIZE])
{
    sqlite3_stmt *row = rows_of(s, LIST_GAMES, *before, (int64_t)PAGE_OF_GAMES);
    int count = 0;
    while (sqlite3_step(row) == SQLITE_ROW) {
        *before = sqlite3_column_int64(row, 0);
        snprintf(ids[count++], ID_SIZE, "%s", text_in(row, 1));
    }
    sqlite3_reset(row);
    return count;
}
