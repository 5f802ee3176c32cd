#include "server/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const query READ_CLUB = {"",
                                "SELECT host_key, time, (SELECT count(*) FROM games) FROM club"};
static const query FOUND_CLUB = {"t", "INSERT INTO club VALUES (?, 0)"};
static const query WRITE_TIME = {"n", "UPDATE club SET time = ?"};
static const query ADD_GAME = {"tnt", "INSERT INTO games (id, created, terms) VALUES (?, ?, ?)"};
static const query WRITE_SEAT = {"nnttttn", "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)"};
static const query ADD_EVENT = {"nntnnnt", "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"};
static const query DELETE_GAME = {"t", "DELETE FROM games WHERE id = ?"};
static const query FIND_GAME = {"t", "SELECT 1 FROM games WHERE id = ?"};
static const query READ_GAME = {"t", "SELECT number, created, terms FROM games WHERE id = ?"};
static const query READ_SEATS = {
    "n", "SELECT colour, name, token, invitation, claim, is_computer FROM seats"
         " WHERE game = ?"};
static const query READ_TOKENS = {
    "t", "SELECT token FROM seats JOIN games ON game = number WHERE id = ?"};
static const query READ_EVENTS = {
    "n", "SELECT kind, colour, point, time, detail FROM events WHERE game = ?"
         " ORDER BY version"};
static const query PREVIOUS_GAME = {
    "n", "SELECT number, id FROM games WHERE number < ? ORDER BY number DESC LIMIT 1"};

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

void store_add_game(store *s, room *r, const char *text)
{
    r->number = database_write(s->db, &ADD_GAME, r->id, r->created, text);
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

void store_delete_game(store *s, const char *id)
{
    database_write(s->db, &DELETE_GAME, id);
    s->games_added--;
}

bool store_has_game(store *s, const char *id)
{
    return database_number(s->db, 0, &FIND_GAME, id);
}

bool store_is_seated(store *s, const char *id, const char *token)
{
    bool is_seated = false;
    sqlite3_stmt *row = database_read(s->db, &READ_TOKENS, id);
    while (sqlite3_step(row) == SQLITE_ROW)
        is_seated |= token_matches(column_text(row, 0), token);
    sqlite3_reset(row);
    return is_seated;
}

char *store_terms(store *s, const room *r)
{
    sqlite3_stmt *row = database_read(s->db, &READ_GAME, r->id);
    char *text = text_of("%s", sqlite3_step(row) == SQLITE_ROW ? column_text(row, 2) : "");
    sqlite3_reset(row);
    return text;
}

struct stored_game {
    room *room; /* with its seats */
    char *terms;
    event *events;
    size_t count, capacity;
    char problem[TG_MESSAGE_SIZE]; /* why the rows could not be read, or "" */
};

static void end_reading(store *s, sqlite3_stmt *rows, stored_game *stored)
{
    if (sqlite3_reset(rows) != SQLITE_OK)
        snprintf(stored->problem, sizeof stored->problem, "%s", database_problem(s->db));
}

static void read_seats(store *s, stored_game *stored)
{
    sqlite3_stmt *row = database_read(s->db, &READ_SEATS, stored->room->number);
    while (sqlite3_step(row) == SQLITE_ROW) {
        seat *place = seat_of(stored->room, (tg_colour)sqlite3_column_int(row, 0));
        snprintf(place->name, sizeof place->name, "%s", column_text(row, 1));
        snprintf(place->token, sizeof place->token, "%s", column_text(row, 2));
        snprintf(place->invitation, sizeof place->invitation, "%s", column_text(row, 3));
        snprintf(place->claim, sizeof place->claim, "%s", column_text(row, 4));
        place->is_computer = sqlite3_column_int(row, 5);
    }
    end_reading(s, row, stored);
}

static void read_events(store *s, stored_game *stored)
{
    sqlite3_stmt *row = database_read(s->db, &READ_EVENTS, stored->room->number);
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *kind = column_text(row, 0), *detail = column_text(row, 4);
        event e = {EVENT_SEAT, (tg_colour)sqlite3_column_int(row, 1), sqlite3_column_int(row, 2),
                   sqlite3_column_int64(row, 3), *detail ? present(strdup(detail)) : NULL};
        while (e.kind < EVENT_KIND_COUNT && strcmp(EVENT_WORDS[e.kind], kind) != 0)
            e.kind++;
        if (e.kind == EVENT_KIND_COUNT)
            snprintf(stored->problem, sizeof stored->problem, "it has an event of an unknown kind");
        stored->events = grow(stored->events, &stored->capacity, stored->count + 1, sizeof e);
        stored->events[stored->count++] = e;
    }
    end_reading(s, row, stored);
}

stored_game *store_read_game(store *s, const char *id)
{
    sqlite3_stmt *row = database_read(s->db, &READ_GAME, id);
    if (sqlite3_step(row) == SQLITE_DONE) {
        sqlite3_reset(row);
        return NULL;
    }
    stored_game *stored = allocate(1, sizeof *stored);
    room *r = stored->room = allocate(1, sizeof *r);
    snprintf(r->id, sizeof r->id, "%s", id);
    r->number = sqlite3_column_int64(row, 0);
    r->created = sqlite3_column_int64(row, 1);
    stored->terms = text_of("%s", column_text(row, 2));
    end_reading(s, row, stored);
    read_seats(s, stored);
    read_events(s, stored);
    return stored;
}

void stored_game_free(stored_game *stored)
{
    if (!stored)
        return;
    for (size_t i = 0; i < stored->count; i++)
        free((char *)stored->events[i].detail);
    room_free(stored->room);
    free(stored->events);
    free(stored->terms);
    free(stored);
}

static bool fail(tg_error *err, const char *why)
{
    snprintf(err->message, sizeof err->message, "%s", why);
    return false;
}

static bool load_terms(room *r, const char *text, tg_error *err)
{
    fields f = {json_loads(text, 0, NULL)};
    bool is_well = json_is_object(f.object) ? terms_read(&r->terms, &f) || fail(err, f.fault)
                                            : fail(err, "its terms are damaged");
    json_decref(f.object);
    return is_well;
}

/* New marks replace the old ones and withdraw both acceptances. So until play resumes, whatever of
 * either kind has marks after it left no trace on the table. */
static void find_superseded(stored_game *stored)
{
    bool has_later_marks = false;
    for (size_t i = stored->count; i-- > 0;) {
        event *e = &stored->events[i];
        e->skips_table = has_later_marks && (e->kind == EVENT_MARKS || e->kind == EVENT_ACCEPT);
        has_later_marks = e->kind == EVENT_MARKS || (has_later_marks && e->kind != EVENT_PLAY);
    }
}

room *room_of_stored(stored_game *stored, const tg_stop *stop, tg_error *err)
{
    room *r = stored->room;
    bool is_well = *stored->problem ? fail(err, stored->problem)
                                    : load_terms(r, stored->terms, err) && !room_set_table(r, err);
    find_superseded(stored);
    for (size_t i = 0; is_well && i < stored->count; i++)
        is_well = stop && tg_stop_is_raised(stop) ? fail(err, "the server is shutting down")
                                                  : !room_apply(r, &stored->events[i], NULL, err);
    if (!is_well)
        return NULL;
    stored->room = NULL;
    return r;
}

bool store_previous_game(store *s, int64_t *before, char id[ID_SIZE])
{
    sqlite3_stmt *row = database_read(s->db, &PREVIOUS_GAME, *before);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    if (is_found) {
        *before = sqlite3_column_int64(row, 0);
        snprintf(id, ID_SIZE, "%s", column_text(row, 1));
    }
    sqlite3_reset(row);
    return is_found;
}
