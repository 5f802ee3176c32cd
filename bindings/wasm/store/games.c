/* A game's document: {number, created, terms, seats, events}. */
#include <string.h>

#include "bindings/wasm/store/documents.h"

/* An event is a list of these. Its version is its place among the events. */
enum {
    KIND,
    COLOUR,
    POINT,
    TIME,
    DETAIL
};

static bool has_number(const json_t *document, int64_t number)
{
    return number_at(document, "number") == number;
}

/* The service has a game's number from reading or adding it, so that game is loaded. */
static json_t *part_to_write(store *st, int64_t game, const char *name)
{
    return json_object_get(write_document(st, find_document(st, has_number, game), "game"), name);
}

int64_t store_add_game(store *st, const json_t *game, client_id client)
{
    json_int_t number = take_new_number(st);
    json_t *document = json_made(json_pack("{sI s[] s[]}", "number", number, "seats", "events"));
    copy_members(document, game, "created terms");
    add_document(st, text_at(game, "id"), "game", client, document);
    return number;
}

json_t *store_read_game(store *st, const char *id, bool wants_terms)
{
    return row_of(read_document(st, id, "game"),
                  wants_terms ? "number created seats terms" : "number created seats");
}

json_t *store_previous_game(store *st, int64_t before)
{
    const char *id;
    json_t *document, *latest = NULL;
    json_object_foreach (st->documents, id, document)
        if (number_at(document, "number") < before &&
            number_at(document, "number") > number_at(latest, "number"))
            latest = document;
    return row_of(latest, "number id");
}

void store_write_seat(store *st, int64_t game, const json_t *seat)
{
    replace_row(part_to_write(st, game, "seats"), "colour",
                row_of(seat, "colour name token invitation claim is_computer"));
}

void store_add_event(store *st, int64_t game, int32_t version, const stored_event *e)
{
    (void)version;
    json_add(part_to_write(st, game, "events"),
             json_pack("[siiIs*]", e->kind, e->colour, e->point, (json_int_t)e->time, e->detail));
}

static stored_event event_of(const json_t *list)
{
    const char *kind = json_string_value(json_array_get(list, KIND));
    return (stored_event){kind ? kind : "",
                          (tg_colour)json_integer_value(json_array_get(list, COLOUR)),
                          (tg_point)json_integer_value(json_array_get(list, POINT)),
                          json_integer_value(json_array_get(list, TIME)),
                          json_string_value(json_array_get(list, DETAIL))};
}

void store_visit_events(store *st, int64_t game, event_visitor *visit, void *context)
{
    const json_t *document = read_document(st, find_document(st, has_number, game), "game"), *each;
    FOR_EACH (json_object_get(document, "events"), each) {
        stored_event e = event_of(each);
        visit(context, &e);
    }
}

bool store_has_event(store *st, const char *id, const char *kind)
{
    const json_t *events = json_object_get(read_document(st, id, "game"), "events"), *each;
    FOR_EACH (events, each)
        if (strcmp(event_of(each).kind, kind) == 0)
            break;
    return each;
}
