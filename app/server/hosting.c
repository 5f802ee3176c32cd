/* What only the host may do: see all that the server keeps and who made it, and delete in bulk. */
#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"
#include "server/loading.h"
#include "server/routes.h"
#include "server/study/sets.h"
#include "server/study/study_store.h"
#include "server/view.h"

enum {
    MOST_LISTED = 200, /* studies and sets */
    MOST_MAKERS = 20,
    MOST_DELETED = 1000 /* by their ids */
};

static const query LIST_KEPT = {
    "n", "SELECT kind, h.id, coalesce(sets.title, d.title), size, client FROM holdings AS h"
         " LEFT JOIN sets ON sets.id = h.id LEFT JOIN study_details AS d ON study = h.id"
         " WHERE kind != 'game' ORDER BY size DESC LIMIT ?"};
static const query LIST_MAKERS = {
    "n", "SELECT client, games, others, size FROM usage WHERE client >= 0 AND games + others > 0"
         " ORDER BY size + 20000 * games + 400 * others DESC LIMIT ?"};
static const query READ_KIND = {"t", "SELECT kind FROM holdings WHERE id = ?"};
static const query NEXT_OF_MAKER = {
    "nt", "SELECT id FROM holdings WHERE client = ? AND id > ? ORDER BY id LIMIT 1"};
static const query IS_UNPLAYED = {"t", "SELECT NOT EXISTS (SELECT 1 FROM events WHERE game = number"
                                       " AND kind = 'play') FROM games WHERE id = ?"};

static json_t *json_maker(client_id client)
{
    return client == CLIENT_UNKNOWN ? json_null() : json_integer(client);
}

static void gather_game(visit *v, const char *id, const room *r, bool wants_record)
{
    json_t *game = r ? view_of_room(v->club, r) : view_of_gone(id);
    json_put(game, "maker", json_maker(holder_of(store_database(v->club->store), id)));
    if (r && wants_record) {
        tg_record *record = record_of_room(r);
        char *sgf = sgf_of(record);
        json_put(game, "sgf", json_text(sgf));
        free(sgf);
        tg_record_free(record);
    }
    char *text = text_of_json(game);
    gather(v->call, text);
    free(text);
}

void list_all_games(visit *v)
{
    call *asker = v->call;
    int64_t before = field_number(v->given, "before", 0, INT64_MAX, INT64_MAX);
    bool wants_records = field_choice(v->given, "sgf", "no yes", 0);
    char id[ID_SIZE];
    if (refuse_faults(asker))
        return;
    before = asker->done ? asker->cursor : before;
    if (asker->done == PAGE_OF_GAMES || !store_previous_game(v->club->store, &before, id)) {
        reply_with_gathered(
            asker, "games",
            json_pack("{sI so}", "total", (json_int_t)store_game_count(v->club->store), "next",
                      asker->done == PAGE_OF_GAMES ? json_integer(before) : json_null()));
        return;
    }
    const room *r = look_for_room(v->club, id, asker);
    if (asker->is_deferred)
        return;
    gather_game(v, id, r, wants_records);
    asker->cursor = before;
    asker->done++;
    club_retry(v->club, asker);
}

void list_kept(visit *v)
{
    json_t *list = json_array();
    sqlite3_stmt *row =
        database_read(store_database(v->club->store), &LIST_KEPT, (int64_t)MOST_LISTED);
    while (sqlite3_step(row) == SQLITE_ROW)
        json_array_append_new(list, json_pack("{ss ss so sI so}", "kind", column_text(row, 0), "id",
                                              column_text(row, 1), "title", text_or_null(row, 2),
                                              "size", (json_int_t)sqlite3_column_int64(row, 3),
                                              "maker", json_maker(sqlite3_column_int64(row, 4))));
    sqlite3_reset(row);
    reply(v->call, MHD_HTTP_OK, json_pack("{so}", "kept", list));
}

/* In their order a game weighs 20 KB, as it does in the usual limits. */
void list_makers(visit *v)
{
    json_t *list = json_array();
    sqlite3_stmt *row =
        database_read(store_database(v->club->store), &LIST_MAKERS, (int64_t)MOST_MAKERS);
    while (sqlite3_step(row) == SQLITE_ROW)
        json_array_append_new(
            list, json_pack("{so sb si si sI}", "maker", json_maker(sqlite3_column_int64(row, 0)),
                            "host", sqlite3_column_int64(row, 0) == CLIENT_HOST, "games",
                            sqlite3_column_int(row, 1), "others", sqlite3_column_int(row, 2),
                            "size", (json_int_t)sqlite3_column_int64(row, 3)));
    sqlite3_reset(row);
    reply(v->call, MHD_HTTP_OK, json_pack("{so}", "makers", list));
}

/* Says whether there was such a thing. */
static bool delete_held(club *c, const char *id)
{
    database *db = store_database(c->store);
    char kind[8];
    sqlite3_stmt *row = database_read(db, &READ_KIND, id);
    snprintf(kind, sizeof kind, "%s", sqlite3_step(row) == SQLITE_ROW ? column_text(row, 0) : "");
    sqlite3_reset(row);
    if (strcmp(kind, "game") == 0)
        club_delete_game(c, id);
    else if (strcmp(kind, "study") == 0)
        study_delete(c, id);
    else if (*kind)
        set_delete(db, id);
    return *kind;
}

/* Moves the call on to the maker's next id, which it has in place of an id from its path. */
static bool go_to_next_of(database *db, int64_t maker, call *asker)
{
    char last[ID_SIZE];
    memcpy(last, asker->id, sizeof last);
    sqlite3_stmt *row = database_read(db, &NEXT_OF_MAKER, maker, last);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    if (is_found)
        snprintf(asker->id, sizeof asker->id, "%s", column_text(row, 0));
    sqlite3_reset(row);
    return is_found;
}

/* The call's cursor counts what has been deleted. */
void delete_many(visit *v)
{
    call *asker = v->call;
    database *db = store_database(v->club->store);
    char ids[MOST_DELETED][ID_SIZE];
    int count = field_ids(v->given, "ids", ids, MOST_DELETED);
    int64_t maker = field_number(v->given, "maker", 0, CLIENT_HOST, -1);
    bool only_unplayed = field_flag(v->given, "unplayed", false);
    if (!field(v->given, "ids") == !field(v->given, "maker"))
        field_fault(v->given, "give ids or a maker");
    if (refuse_faults(asker))
        return;
    const char *id = asker->done < count                             ? ids[asker->done]
                     : maker >= 0 && go_to_next_of(db, maker, asker) ? asker->id
                                                                     : NULL;
    if (!id) {
        reply(asker, MHD_HTTP_OK, json_pack("{sI}", "deleted", (json_int_t)asker->cursor));
        return;
    }
    if (!only_unplayed || database_number(db, 0, &IS_UNPLAYED, id))
        asker->cursor += delete_held(v->club, id);
    asker->done++;
    club_retry(v->club, asker);
}
