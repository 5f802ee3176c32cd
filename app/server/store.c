#include "server/store.h"

#include <stdlib.h>
#include <string.h>

static const query READ_CLUB = {"",
                                "SELECT host_key, time, (SELECT count(*) FROM games) FROM club"};
static const query FOUND_CLUB = {"t", "INSERT INTO club VALUES (?, 0)"};
static const query WRITE_TIME = {"n", "UPDATE club SET time = ?"};
static const query ADD_GAME = {"tnt", "INSERT INTO games (id, created, terms) VALUES (?, ?, ?)"};
static const query WRITE_SEAT = {"nnttttn", "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)"};
static const query ADD_EVENT = {"nntnnnt", "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"};
static const query DELETE_GAME = {"n", "DELETE FROM games WHERE number = ?"};
static const query READ_GAME = {"t", "SELECT number, created, terms FROM games WHERE id = ?"};
static const query READ_SEATS = {
    "n", "SELECT colour, name, token, invitation, claim, is_computer FROM seats"
         " WHERE game = ?"};
static const query READ_EVENTS = {
    "n", "SELECT kind, colour, point, time, detail FROM events WHERE game = ?"
         " ORDER BY version"};
static const query LIST_GAMES = {
    "nn", "SELECT number, id FROM games WHERE number < ? ORDER BY number DESC"
          " LIMIT ?"};

struct store {
    database *db;
    char host_key[TOKEN_SIZE];
    tg_milliseconds time;
    int64_t game_count, games_added; /* at the last commit, and since */
};

const char *store_commit(store *s, tg_milliseconds time)
{
    database_write(s->db, &WRITE_TIME, time);
    const char *problem = database_commit(s->db);
    if (!problem) {
        s->time = time;
        s->game_count += s->games_added;
    }
    s->games_added = 0;
    return problem;
}

static void read_club(store *s, const char *path)
{
    sqlite3_stmt *row = database_read(s->db, &READ_CLUB);
    int outcome = sqlite3_step(row);
    if (outcome == SQLITE_ROW) {
        snprintf(s->host_key, sizeof s->host_key, "%s", column_text(row, 0));
        s->time = sqlite3_column_int64(row, 1);
        s->game_count = sqlite3_column_int64(row, 2);
    } else if (outcome != SQLITE_DONE) {
        die("%s: %s", path, database_problem(s->db));
    }
    sqlite3_reset(row);
    if (outcome == SQLITE_ROW)
        return;
    make_token(s->host_key, sizeof s->host_key);
    database_write(s->db, &FOUND_CLUB, s->host_key);
    const char *problem = store_commit(s, 0);
    if (problem)
        die("%s: %s", path, problem);
}

store *store_open(const char *path)
{
    store *s = allocate(1, sizeof *s);
    s->db = database_open(path);
    read_club(s, path);
    return s;
}

void store_close(store *s)
{
    database_close(s->db);
    free(s);
}

database *store_database(const store *s)
{
    return s->db;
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

void store_add_game(store *s, room *r)
{
    char *text = terms_text(&r->terms);
    r->number = database_write(s->db, &ADD_GAME, r->id, r->created, text);
    free(text);
    s->games_added++;
    store_seat(s, r, TG_BLACK);
    store_seat(s, r, TG_WHITE);
}

void store_seat(store *s, room *r, tg_colour colour)
{
    const seat *place = seat_of(r, colour);
    database_write(s->db, &WRITE_SEAT, r->number, (int64_t)colour, place->name, place->token,
                   place->invitation, place->claim, (int64_t)place->is_computer);
}

void store_event(store *s, const room *r, const event *e)
{
    database_write(s->db, &ADD_EVENT, r->number, (int64_t)r->version, EVENT_WORDS[e->kind],
                   (int64_t)e->colour, (int64_t)e->point, e->time, e->detail);
}

void store_delete_game(store *s, const room *r)
{
    database_write(s->db, &DELETE_GAME, r->number);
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
    return sqlite3_reset(rows) == SQLITE_OK ? is_well : fail(err, database_problem(s->db));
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
    sqlite3_stmt *row = database_read(s->db, &READ_SEATS, r->number);
    while (sqlite3_step(row) == SQLITE_ROW) {
        seat *place = seat_of(r, (tg_colour)sqlite3_column_int(row, 0));
        snprintf(place->name, sizeof place->name, "%s", column_text(row, 1));
        snprintf(place->token, sizeof place->token, "%s", column_text(row, 2));
        snprintf(place->invitation, sizeof place->invitation, "%s", column_text(row, 3));
        snprintf(place->claim, sizeof place->claim, "%s", column_text(row, 4));
        place->is_computer = sqlite3_column_int(row, 5);
    }
    return finish(s, row, true, err);
}

static bool load_events(store *s, room *r, tg_error *err)
{
    sqlite3_stmt *row = database_read(s->db, &READ_EVENTS, r->number);
    bool is_well = true;
    while (is_well && sqlite3_step(row) == SQLITE_ROW) {
        event e = {EVENT_SEAT, (tg_colour)sqlite3_column_int(row, 1), sqlite3_column_int(row, 2),
                   sqlite3_column_int64(row, 3), column_text(row, 4)};
        while (e.kind < EVENT_KIND_COUNT && strcmp(EVENT_WORDS[e.kind], column_text(row, 0)) != 0)
            e.kind++;
        is_well = e.kind < EVENT_KIND_COUNT ? !room_apply(r, &e, NULL, err)
                                            : fail(err, "it has an event of an unknown kind");
    }
    return finish(s, row, is_well, err);
}

bool store_load(room **out, store *s, const char *id, tg_error *err)
{
    *out = NULL;
    sqlite3_stmt *row = database_read(s->db, &READ_GAME, id);
    if (sqlite3_step(row) != SQLITE_ROW)
        return finish(s, row, true, err);
    room *r = allocate(1, sizeof *r);
    snprintf(r->id, sizeof r->id, "%s", id);
    r->number = sqlite3_column_int64(row, 0);
    r->created = sqlite3_column_int64(row, 1);
    if (finish(s, row, load_terms(r, column_text(row, 2), err), err) && load_seats(s, r, err) &&
        !room_set_table(r, err) && load_events(s, r, err))
        *out = r;
    else
        room_free(r);
    return *out;
}

int store_list(store *s, int64_t *before, char ids[PAGE_OF_GAMES][ID_SIZE])
{
    sqlite3_stmt *row = database_read(s->db, &LIST_GAMES, *before, (int64_t)PAGE_OF_GAMES);
    int count = 0;
    while (sqlite3_step(row) == SQLITE_ROW) {
        *before = sqlite3_column_int64(row, 0);
        snprintf(ids[count++], ID_SIZE, "%s", column_text(row, 1));
    }
    sqlite3_reset(row);
    return count;
}
