/* What only the host may do: see all that is kept and who made it, and delete in bulk. */
#include <stdio.h>
#include <string.h>

#include "service/games/games.h"
#include "service/quota.h"
#include "service/record_files.h"
#include "service/requests/handlers.h"
#include "service/studies/study.h"

enum {
    MOST_LISTED = 200, /* studies and sets */
    MOST_MAKERS = 20,
    MOST_DELETED = 1000 /* by their ids */
};

static json_t *json_maker(client_id client)
{
    return client == CLIENT_UNKNOWN ? json_null() : json_integer(client);
}

static void gather_game(request *r, const json_t *row, bool wants_record)
{
    const char *id = text_at(row, "id");
    json_t *state = game_state(r, id);
    if (r->is_deferred)
        return;
    const hosted_game *g = cached_game(r->service, id);
    json_put(state, "maker", json_maker(item_maker(r->service, id)));
    if (g && wants_record) {
        tg_record *record = game_record(g);
        json_put(state, "sgf", json_sgf(record));
        tg_record_free(record);
    }
    request_gather(r, state);
    r->cursor = number_at(row, "number");
    r->done++;
    retry_request(r);
}

void list_all_games(request *r)
{
    store *st = r->service->store;
    int64_t before = field_number(&r->io, "before", 0, INT64_MAX, INT64_MAX);
    bool wants_records = field_choice(&r->io, "sgf", "no yes", 0),
         is_full = r->done == PAGE_OF_GAMES;
    if (is_refused(&r->io))
        return;
    json_t *row = is_full ? NULL : store_previous_game(st, r->done ? r->cursor : before);
    if (row)
        gather_game(r, row, wants_records);
    else
        respond_with_list(&r->io, STATUS_OK,
                          json_pack("{sI so}", "total", (json_int_t)store_game_count(st), "next",
                                    is_full ? json_integer(r->cursor) : json_null()),
                          "games", &r->gathered);
    json_decref(row);
}

/* The API calls a row's client its maker. */
static client_id rename_client(json_t *row)
{
    client_id client = number_at(row, "client");
    json_object_del(row, "client");
    json_put(row, "maker", json_maker(client));
    return client;
}

void list_kept(request *r)
{
    json_t *rows = store_largest_items(r->service->store, MOST_LISTED);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        rename_client(row);
        json_put(row, "title", text_or_null(text_at(row, "title")));
    }
    respond(&r->io, STATUS_OK, json_pack("{so}", "kept", rows));
}

void list_makers(request *r)
{
    json_t *rows = store_largest_clients(r->service->store, MOST_MAKERS);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        json_put(row, "host", json_boolean(rename_client(row) == CLIENT_HOST));
    }
    respond(&r->io, STATUS_OK, json_pack("{so}", "makers", rows));
}

/* Says whether it did. */
static bool delete_item(service *s, const char *id, bool only_unplayed)
{
    json_t *item = store_read_item(s->store, id);
    bool is_game = strcmp(text_at(item, "kind"), "game") == 0;
    bool is_study = strcmp(text_at(item, "kind"), "study") == 0;
    bool is_wanted = item && (!only_unplayed ||
                              (is_game && !store_has_event(s->store, id, EVENT_NAMES[EVENT_PLAY])));
    json_decref(item);
    if (is_wanted && is_game)
        remove_game(s, id);
    else if (is_wanted && is_study)
        remove_study(s, id);
    else if (is_wanted)
        store_delete_item(s->store, id);
    return is_wanted;
}

/* Moves the request on to the maker's next id, which it has in place of an id from its path. */
static bool go_to_next_item(request *r, client_id maker)
{
    json_t *item = store_next_item(r->service->store, maker, r->id);
    bool is_found = item;
    snprintf(r->id, sizeof r->id, "%s", text_at(item, "id"));
    json_decref(item);
    return is_found;
}

/* The request's cursor counts what has been deleted. */
void delete_many(request *r)
{
    char ids[MOST_DELETED][ID_SIZE];
    int count = field_ids(&r->io, "ids", ids, MOST_DELETED);
    int64_t maker = field_number(&r->io, "maker", 0, CLIENT_HOST, -1);
    bool only_unplayed = field_flag(&r->io, "unplayed", false);
    if (!field(&r->io, "ids") == !field(&r->io, "maker"))
        refuse_as_invalid(&r->io, "give ids or a maker");
    if (is_refused(&r->io))
        return;
    const char *id = r->done < count                           ? ids[r->done]
                     : maker >= 0 && go_to_next_item(r, maker) ? r->id
                                                               : NULL;
    if (!id) {
        respond(&r->io, STATUS_OK, json_pack("{sI}", "deleted", (json_int_t)r->cursor));
        return;
    }
    r->cursor += delete_item(r->service, id, only_unplayed);
    r->done++;
    retry_request(r);
}
