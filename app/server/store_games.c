/* Games in the database. */
#include <string.h>

#include "server/store.h"

enum {
    EVENT_BYTES = 40 /* without its detail */
};

int64_t store_add_game(store *st, const json_t *game, client_id client)
{
    static query q = {"tnt", "INSERT INTO games (id, created, terms) VALUES (?, ?, ?)"};
    const char *id = text_at(game, "id"), *terms = text_at(game, "terms");
    int64_t number = database_write(st, &q, id, number_at(game, "created"), terms);
    store_add_item(st, "game", id, client, strlen(terms));
    st->games_added++;
    return number;
}

json_t *store_read_game(store *st, const char *id, bool wants_terms)
{
    static query q = {"nt",
                      "SELECT number, created, CASE WHEN ? THEN CAST(terms AS BLOB) END AS terms"
                      " FROM games WHERE id = ?"};
    static query seats = {
        "n",
        "SELECT colour, name, token, invitation, claim, is_computer FROM seats WHERE game = ?"};
    json_t *game = database_row(st, &q, (int64_t)wants_terms, id);
    if (game)
        json_put(game, "seats", database_rows(st, &seats, number_at(game, "number")));
    return game;
}

json_t *store_previous_game(store *st, int64_t before)
{
    static query q = {"n",
                      "SELECT number, id FROM games WHERE number < ? ORDER BY number DESC LIMIT 1"};
    return database_row(st, &q, before);
}

void store_write_seat(store *st, int64_t game, const json_t *seat)
{
    static query q = {"nnttttn", "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)"};
    database_write(st, &q, game, number_at(seat, "colour"), text_at(seat, "name"),
                   text_at(seat, "token"), text_at(seat, "invitation"), text_at(seat, "claim"),
                   number_at(seat, "is_computer"));
}

void store_add_event(store *st, int64_t game, int32_t version, const stored_event *e)
{
    static query q = {"nntnnnt", "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"};
    static query grow = {"nn", "UPDATE holdings SET size = size + ?"
                               " WHERE id = (SELECT id FROM games WHERE number = ?)"};
    database_write(st, &q, game, (int64_t)version, e->kind, (int64_t)e->colour, (int64_t)e->point,
                   e->time, e->detail);
    database_write(st, &grow, (int64_t)(EVENT_BYTES + (e->detail ? strlen(e->detail) : 0)), game);
}

void store_visit_events(store *st, int64_t game, event_visitor *visit, void *context)
{
    static query q = {
        "n",
        "SELECT kind, colour, point, time, detail FROM events WHERE game = ? ORDER BY version"};
    sqlite3_stmt *row = database_read(st, &q, game);
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *kind = (const char *)sqlite3_column_text(row, 0);
        visit(context, &(stored_event){kind ? kind : "", (tg_colour)sqlite3_column_int(row, 1),
                                       sqlite3_column_int(row, 2), sqlite3_column_int64(row, 3),
                                       (const char *)sqlite3_column_text(row, 4)});
    }
    database_end_reading(st, row);
}

bool store_has_event(store *st, const char *id, const char *kind)
{
    static query q = {"tt", "SELECT 1 AS found FROM events JOIN games ON game = number WHERE "
                            "id = ? AND kind = ? LIMIT 1"};
    return take_number(database_row(st, &q, id, kind), "found");
}
