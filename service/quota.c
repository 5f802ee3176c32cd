#include "service/quota.h"

enum {
    ITEM_OVERHEAD = 400, /* bytes of rows and indices that even an empty one takes */
    LARGE_WRITE = 128 << 10,
    WRITE_RATE = 2 << 10, /* bytes a millisecond */
    WRITE_BURST = 4000    /* milliseconds' worth */
};

size_t item_size(service *s, const char *id)
{
    return (size_t)take_number(store_read_item(s->store, id), "size");
}

client_id item_maker(service *s, const char *id)
{
    json_t *item = store_read_item(s->store, id);
    return item ? take_number(item, "client") : CLIENT_UNKNOWN;
}

bool may_write_now(request *r, size_t size)
{
    service *s = r->service;
    double *paid_until = &s->writes_paid_until[slot_of(r->task.client)];
    if (size < LARGE_WRITE ||
        pay_rate(paid_until, s->origin + s->now, (double)size / WRITE_RATE, WRITE_BURST))
        return true;
    park_request(r);
    return false;
}

/* The host may use all that is free, and so may the many who are not known apart. */
static bool has_share(client_id client)
{
    return client != CLIENT_HOST && client != CLIENT_UNKNOWN;
}

typedef enum storage_room {
    HAS_ROOM,
    STORE_IS_FULL,
    SHARE_IS_USED
} storage_room;

static storage_room room_for(service *s, client_id client, size_t growth)
{
    json_t *usage = store_read_usage(s->store, client);
    int64_t limit = s->options.max_storage, used = store_size(s->store) + (int64_t)growth;
    int64_t held = number_at(usage, "size") +
                   ITEM_OVERHEAD * (number_at(usage, "games") + number_at(usage, "others"));
    json_decref(usage);
    if (used >= limit)
        return STORE_IS_FULL;
    return has_share(client) && !is_within_share(held, used, limit) ? SHARE_IS_USED : HAS_ROOM;
}

static bool has_storage(request *r, client_id client, size_t growth)
{
    storage_room room = room_for(r->service, client, growth);
    if (room == STORE_IS_FULL)
        refuse(&r->io, STATUS_UNAVAILABLE, "full",
               "the server's database is at its limit of %lld MB: its host can raise --max-storage",
               (long long)(r->service->options.max_storage >> 20));
    else if (room == SHARE_IS_USED)
        refuse(&r->io, STATUS_UNAVAILABLE, "full",
               "this address has its share of the server's storage: delete some studies or games, "
               "or have its host raise --max-storage");
    return room == HAS_ROOM;
}

bool has_room_to_enlarge(service *s, const char *id)
{
    return room_for(s, item_maker(s, id), 0) == HAS_ROOM;
}

bool may_store(request *r, size_t size)
{
    return has_storage(r, r->task.client, size);
}

bool may_enlarge(request *r, const char *id, size_t growth)
{
    return has_storage(r, item_maker(r->service, id), growth);
}

bool may_add_game(request *r)
{
    service *s = r->service;
    int64_t limit = s->options.max_games, total = store_game_count(s->store);
    int64_t held = take_number(store_read_usage(s->store, r->task.client), "games");
    if (total >= limit)
        refuse(&r->io, STATUS_UNAVAILABLE, "full",
               "the server holds its limit of %lld games: its host can delete some, or raise "
               "--max-games",
               (long long)limit);
    else if (has_share(r->task.client) && !is_within_share(held, total, limit))
        refuse(&r->io, STATUS_UNAVAILABLE, "full",
               "this address has its share of the server's games: delete some under My games, or "
               "have its host raise --max-games");
    else
        return true;
    return false;
}
