#include "server/holdings.h"

#include "platform/system.h"

enum {
    OVERHEAD = 400, /* bytes of rows and indices that even an empty one takes */
    LARGE_WRITE = 128 << 10,
    WRITE_RATE = 2 << 10, /* bytes a millisecond */
    WRITE_BURST = 4000    /* milliseconds' worth */
};

static const query ADD = {"ttnn", "INSERT INTO holdings VALUES (?, ?, ?, ?)"};
static const query RESIZE = {"nt", "UPDATE holdings SET size = ? WHERE id = ?"};
static const query GROW = {"nt", "UPDATE holdings SET size = size + ? WHERE id = ?"};
static const query READ_HOLDER = {"t", "SELECT client FROM holdings WHERE id = ?"};
static const query READ_SIZE = {"t", "SELECT size FROM holdings WHERE id = ?"};
static const query READ_BYTES = {"nn",
                                 "SELECT size + ? * (games + others) FROM usage WHERE client = ?"};
static const query READ_GAMES = {"n", "SELECT games FROM usage WHERE client = ?"};

void holding_add(database *db, const char *kind, const char *id, client_id client, size_t size)
{
    database_write(db, &ADD, id, kind, (int64_t)client, (int64_t)size);
}

void holding_resize(database *db, const char *id, size_t size)
{
    database_write(db, &RESIZE, (int64_t)size, id);
}

void holding_grow(database *db, const char *id, size_t growth)
{
    database_write(db, &GROW, (int64_t)growth, id);
}

client_id holder_of(database *db, const char *id)
{
    return (client_id)database_number(db, CLIENT_UNKNOWN, &READ_HOLDER, id);
}

size_t holding_size(database *db, const char *id)
{
    return (size_t)database_number(db, 0, &READ_SIZE, id);
}

bool may_write_now(club *c, call *asker, size_t size)
{
    if (size < LARGE_WRITE || pay_rate(&c->writes_paid_until[slot_of(asker->task.client)],
                                       steady_now(), (double)size / WRITE_RATE, WRITE_BURST))
        return true;
    club_park(c, asker);
    return false;
}

/* The host may use all that is free, and so may the many who are not known apart. */
static bool has_share(client_id client)
{
    return client != CLIENT_HOST && client != CLIENT_UNKNOWN;
}

bool has_storage(club *c, call *asker, client_id client, size_t growth)
{
    database *db = store_database(c->store);
    int64_t limit = c->options->max_storage, used = database_size(db) + (int64_t)growth;
    int64_t held = database_number(db, 0, &READ_BYTES, (int64_t)OVERHEAD, (int64_t)client);
    if (used >= limit)
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "the server's database is at its limit of %lld MB: its host can raise --max-storage",
               (long long)(limit >> 20));
    else if (has_share(client) && !is_within_share(held, used, limit))
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "this address has its share of the server's storage: delete some studies or games, "
               "or have its host raise --max-storage");
    else
        return true;
    return false;
}

bool has_storage_for(club *c, call *asker, const char *id, size_t growth)
{
    return has_storage(c, asker, holder_of(store_database(c->store), id), growth);
}

bool has_room_for_game(club *c, call *asker)
{
    client_id client = asker->task.client;
    int64_t limit = c->options->max_games, total = store_game_count(c->store);
    int64_t held = database_number(store_database(c->store), 0, &READ_GAMES, (int64_t)client);
    if (total >= limit)
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "the server holds its limit of %lld games: its host can delete some, or raise "
               "--max-games",
               (long long)limit);
    else if (has_share(client) && !is_within_share(held, total, limit))
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "this address has its share of the server's games: delete some under My games, or "
               "have its host raise --max-games");
    else
        return true;
    return false;
}
