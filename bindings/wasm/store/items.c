/* Counts, sizes and lists over all kinds of document. A size is that of its text at the last
 * commit.
 */
#include <string.h>

#include "bindings/wasm/store/documents.h"

static bool is_game(const json_t *document)
{
    return strcmp(text_at(document, "kind"), "game") == 0;
}

static bool is_made_by(const json_t *document, client_id client)
{
    return json_is_object(document) && number_at(document, "client") == client;
}

int64_t store_game_count(const store *st)
{
    const char *id;
    json_t *document;
    int64_t count = 0;
    json_object_foreach (st->documents, id, document)
        count += is_game(document);
    return count;
}

int64_t store_size(store *st)
{
    const char *id;
    json_t *document;
    int64_t size = 0;
    json_object_foreach (st->documents, id, document)
        size += number_at(document, "size");
    return size;
}

json_t *store_read_item(store *st, const char *id)
{
    return row_of(read_document(st, id, NULL), "kind client size");
}

json_t *store_next_item(store *st, client_id client, const char *after)
{
    const char *id;
    json_t *document, *lowest = NULL;
    json_object_foreach (st->documents, id, document)
        if (is_made_by(document, client) && strcmp(id, after) > 0 &&
            (!lowest || strcmp(id, text_at(lowest, "id")) < 0))
            lowest = document;
    return row_of(lowest, "id");
}

json_t *store_read_usage(store *st, client_id client)
{
    const char *id;
    json_t *document;
    json_int_t counts[2] = {0}, size = 0;
    json_object_foreach (st->documents, id, document)
        if (is_made_by(document, client)) {
            counts[!is_game(document)]++;
            size += number_at(document, "size");
        }
    return json_made(json_pack("{sI sI sI sI}", "client", (json_int_t)client, "games", counts[0],
                               "others", counts[1], "size", size));
}

static void insert_by_size(json_t *list, json_t *row, int most)
{
    size_t at = 0;
    while (number_at(json_array_get(list, at), "size") > number_at(row, "size"))
        at++;
    if (json_array_insert_new(list, at, row) != 0)
        note_out_of_memory();
    json_array_remove(list, (size_t)most);
}

json_t *store_largest_items(store *st, int most)
{
    const char *id;
    json_t *document, *list = json_made(json_array());
    json_object_foreach (st->documents, id, document)
        if (json_is_object(document) && !is_game(document))
            insert_by_size(list, row_of(document, "kind id title size client"), most);
    return list;
}

json_t *store_largest_clients(store *st, int most)
{
    const char *id;
    json_t *document, *list = json_made(json_array());
    json_object_foreach (st->documents, id, document)
        if (json_is_object(document) && !find_row(list, "client", number_at(document, "client")))
            insert_by_size(list, store_read_usage(st, number_at(document, "client")), most);
    return list;
}
