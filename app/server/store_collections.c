/* The rows of the collections that were uploaded. Their games are in files: see collections/. */
#include "server/store.h"

enum {
    DISK_BLOCK = 4096 /* the least that a file takes */
};

void store_add_collection(store *st, const json_t *collection, const char *token, client_id client)
{
    static query q = {"tttnn", "INSERT INTO collections VALUES (?, ?, ?, ?, ?)"};
    const char *id = text_at(collection, "id");
    int64_t size = number_at(collection, "bytes");
    database_write(st, &q, id, token, text_at(collection, "name"), number_at(collection, "games"),
                   size);
    store_add_item(st, "collection", id, client, (size_t)(size < DISK_BLOCK ? DISK_BLOCK : size));
}

json_t *store_read_collection(store *st, const char *id)
{
    static query q = {"t", "SELECT id, name, games, bytes, token FROM collections WHERE id = ?"};
    return database_row(st, &q, id);
}

json_t *store_list_collections(store *st)
{
    static query q = {"", "SELECT id, name, games, bytes, client AS maker FROM collections"
                          " JOIN holdings USING (id) ORDER BY collections.rowid"};
    return database_rows(st, &q);
}

json_t *store_count_collections(store *st, client_id client)
{
    static query q = {"n", "SELECT count(*) AS total, coalesce(sum(client = ?), 0) AS own"
                           " FROM collections CROSS JOIN holdings USING (id)"};
    return database_row(st, &q, client);
}

void store_delete_collection(store *st, const char *id)
{
    static query q = {"t", "DELETE FROM collections WHERE id = ?"};
    database_write(st, &q, id);
    store_unsettle_collection(st, id);
}

void store_unsettle_collection(store *st, const char *id)
{
    *APPEND(st->unsettled_collections) = text_of("%s", id);
}

char *store_take_unsettled_collection(store *st)
{
    return st->unsettled_collections.count
               ? st->unsettled_collections.items[--st->unsettled_collections.count]
               : NULL;
}
