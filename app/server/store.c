#include "server/store.h"

#include <string.h>

#include "platform/serving.h"

store *store_open(const char *path)
{
    static query read = {"", "SELECT host_key, time, (SELECT count(*) FROM games) AS games"
                             " FROM club"};
    static query begin = {"t", "INSERT INTO club VALUES (?, 0)"};
    store *st = database_open(path);
    json_t *row = database_row(st, &read);
    const char *problem = store_take_read_error(st);
    snprintf(st->host_key, sizeof st->host_key, "%s", text_at(row, "host_key"));
    st->time = number_at(row, "time");
    st->game_count = number_at(row, "games");
    if (!row && !problem) {
        make_token(st->host_key, sizeof st->host_key, random_bytes);
        database_write(st, &begin, st->host_key);
        problem = store_commit(st, 0);
    }
    if (problem)
        die("%s: %s", path, problem);
    json_decref(row);
    return st;
}

tg_milliseconds store_time(const store *st)
{
    return st->time;
}

int64_t store_game_count(const store *st)
{
    return st->game_count + st->games_added;
}

int64_t store_size(store *st)
{
    static query q = {"", "SELECT (page_count - freelist_count) * page_size +"
                          " (SELECT coalesce(sum(bytes), 0) FROM collections) AS size FROM"
                          " pragma_page_count, pragma_freelist_count, pragma_page_size"};
    return take_number(database_row(st, &q), "size");
}

void store_add_item(store *st, const char *kind, const char *id, client_id client, size_t size)
{
    static query q = {"ttnn", "INSERT INTO holdings VALUES (?, ?, ?, ?)"};
    database_write(st, &q, id, kind, client, (int64_t)size);
}

json_t *store_read_item(store *st, const char *id)
{
    static query q = {"t", "SELECT kind, client, size FROM holdings WHERE id = ?"};
    return database_row(st, &q, id);
}

json_t *store_next_item(store *st, client_id client, const char *after)
{
    static query q = {"nt",
                      "SELECT id FROM holdings WHERE client = ? AND id > ? ORDER BY id LIMIT 1"};
    return database_row(st, &q, client, after);
}

void store_delete_item(store *st, const char *id)
{
    static query game = {"t", "DELETE FROM games WHERE id = ?"};
    static query study = {"t", "DELETE FROM studies WHERE id = ?"};
    static query set = {"t", "DELETE FROM sets WHERE id = ?"};
    json_t *item = store_read_item(st, id);
    bool is_game = strcmp(text_at(item, "kind"), "game") == 0;
    bool is_study = strcmp(text_at(item, "kind"), "study") == 0;
    if (strcmp(text_at(item, "kind"), "collection") == 0)
        store_delete_collection(st, id);
    else
        database_write(st, is_game ? &game : is_study ? &study : &set, id);
    st->games_added -= is_game;
    json_decref(item);
}

json_t *store_read_usage(store *st, client_id client)
{
    static query q = {"n", "SELECT games, others, size FROM usage WHERE client = ?"};
    return database_row(st, &q, client);
}

json_t *store_largest_items(store *st, int most)
{
    static query q = {
        "n", "SELECT kind, h.id AS id, coalesce(sets.title, d.title) AS title, size, client"
             " FROM holdings AS h LEFT JOIN sets ON sets.id = h.id"
             " LEFT JOIN study_details AS d ON study = h.id"
             " WHERE kind != 'game' AND kind != 'collection' ORDER BY size DESC LIMIT ?"};
    return database_rows(st, &q, (int64_t)most);
}

/* In their order a game weighs 20 KB, as it does in the usual limits. */
json_t *store_largest_clients(store *st, int most)
{
    static query q = {
        "n",
        "SELECT client, games, others, size FROM usage WHERE client >= 0 AND games + others > 0"
        " ORDER BY size + 20000 * games + 400 * others DESC LIMIT ?"};
    return database_rows(st, &q, (int64_t)most);
}
