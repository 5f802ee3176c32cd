/* A teacher's set of problems: how it is made, shown and deleted. */
#include "service/problems/problems.h"
#include "service/quota.h"
#include "service/requests/handlers.h"

/* The row; or NULL, and the request is refused. */
static json_t *find_set(request *r)
{
    json_t *row = store_read_set(r->service->store, r->id);
    if (!row)
        refuse(&r->io, STATUS_NOT_FOUND, "no-set", "there is no such set of problems here");
    return row;
}

static bool is_teacher(const request *r, const json_t *set)
{
    return token_matches(text_at(set, "token"), r->token) || is_from_host(r);
}

bool may_change_set(request *r)
{
    json_t *set = find_set(r);
    if (set && !is_teacher(r, set))
        refuse(&r->io, STATUS_FORBIDDEN, "not-yours", "only its teacher may change this set");
    json_decref(set);
    return !is_refused(&r->io);
}

void create_set(request *r)
{
    char id[ID_SIZE], token[TOKEN_SIZE], title[NAME_SIZE];
    field_name(&r->io, "title", title);
    if (is_refused(&r->io) || !may_store(r, 0))
        return;
    make_token(id, sizeof id, r->service->options.random_bytes);
    make_token(token, sizeof token, r->service->options.random_bytes);
    json_t *set = json_made(json_pack("{ss ss ss}", "id", id, "token", token, "title", title));
    store_add_set(r->service->store, set, r->task.client);
    json_object_del(set, "title");
    respond(&r->io, STATUS_CREATED, set);
}

static json_t *json_problems(request *r)
{
    json_t *rows = store_list_problems(r->service->store, r->id, field_text(&r->io, "pupil", ""));
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        json_add(list,
                 json_pack("{sI sb so sb so so sb}", "number", (json_int_t)number_at(row, "number"),
                           "checked", *text_at(row, "best") != '\0', "flaw",
                           text_or_null(text_at(row, "flaw")), "solved",
                           number_at(row, "is_solved") != 0, "goal",
                           text_or_null(text_at(row, "goal")), "to_play",
                           json_colour((tg_colour)number_at(row, "to_play")), "guessed",
                           number_at(row, "is_guess") != 0));
    }
    json_decref(rows);
    return list;
}

void show_set(request *r)
{
    json_t *set = find_set(r);
    bool is_yours = set && is_teacher(r, set);
    if (is_yours && gather_next_pupil(r)) {
        retry_request(r);
    } else if (set) {
        json_t *object =
            json_pack("{ss so sb so}", "id", r->id, "title", json_text(text_at(set, "title")),
                      "yours", is_yours, "problems", json_problems(r));
        if (is_yours)
            respond_with_list(&r->io, STATUS_OK, object, "pupils", &r->gathered);
        else
            respond(&r->io, STATUS_OK, object);
    }
    json_decref(set);
}

void delete_from_set(request *r)
{
    int64_t number = field_number(&r->io, "problem", 1, INT64_MAX, 0);
    if (is_refused(&r->io) || !may_change_set(r))
        return;
    if (number)
        store_delete_problem(r->service->store, r->id, number);
    else
        store_delete_item(r->service->store, r->id);
    respond(&r->io, STATUS_OK, json_object());
}
