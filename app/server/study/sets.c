#include "server/study/sets.h"

#include <stdlib.h>

#include "server/holdings.h"
#include "server/study/pupils.h"

static const query ADD_SET = {"ttt", "INSERT INTO sets VALUES (?, ?, ?)"};
static const query READ_SET = {"t", "SELECT token, title, (SELECT count(*) FROM problems"
                                    " WHERE set_id = id) FROM sets WHERE id = ?"};
static const query DELETE_SET = {"t", "DELETE FROM sets WHERE id = ?"};
static const query DELETE_PROBLEM = {"tn", "DELETE FROM problems WHERE set_id = ? AND number = ?"};
static const query LIST_PROBLEMS = {
    "tt", "SELECT number, best IS NOT NULL, flaw, (SELECT is_solved FROM attempts WHERE"
          " problem = number AND pupil = ?), goal, to_play, is_guess FROM problems"
          " WHERE set_id = ? ORDER BY number"};

bool find_set(problem_set *out, club *c, call *asker, bool must_own)
{
    *out = (problem_set){store_database(c->store)};
    sqlite3_stmt *row = database_read(out->db, &READ_SET, asker->id);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    if (is_found) {
        out->is_yours =
            token_matches(column_text(row, 0), asker->token) || asker->task.client == CLIENT_HOST;
        snprintf(out->title, sizeof out->title, "%s", column_text(row, 1));
        out->count = sqlite3_column_int(row, 2);
    }
    sqlite3_reset(row);
    if (!is_found)
        refuse(asker, MHD_HTTP_NOT_FOUND, "no-set", "this server has no such set of problems");
    else if (must_own && !out->is_yours)
        refuse(asker, MHD_HTTP_FORBIDDEN, "not-yours", "only its teacher may change this set");
    return is_found && (out->is_yours || !must_own);
}

void create_set(visit *v)
{
    char id[ID_SIZE], token[TOKEN_SIZE], *title = field_name(v->given, "title");
    make_token(id, sizeof id);
    make_token(token, sizeof token);
    if (!refuse_faults(v->call) && has_storage(v->club, v->call, v->call->task.client, 0)) {
        database_write(store_database(v->club->store), &ADD_SET, id, token, title);
        holding_add(store_database(v->club->store), "set", id, v->call->task.client, 0);
        reply(v->call, MHD_HTTP_CREATED, json_pack("{ss ss}", "id", id, "token", token));
    }
    free(title);
}

static json_t *view_of_problems(const problem_set *set, const char *id, const char *pupil)
{
    json_t *list = json_array();
    sqlite3_stmt *row = database_read(set->db, &LIST_PROBLEMS, pupil, id);
    while (sqlite3_step(row) == SQLITE_ROW)
        json_array_append_new(
            list,
            json_pack("{sI sb so sb so so sb}", "number", (json_int_t)sqlite3_column_int64(row, 0),
                      "checked", sqlite3_column_int(row, 1), "flaw", text_or_null(row, 2), "solved",
                      sqlite3_column_int(row, 3), "goal", text_or_null(row, 4), "to_play",
                      json_colour((tg_colour)sqlite3_column_int(row, 5)), "guessed",
                      sqlite3_column_int(row, 6)));
    sqlite3_reset(row);
    return list;
}

void show_set(visit *v)
{
    const char *id = v->call->id, *pupil = field_text(v->given, "pupil", "");
    problem_set set;
    if (!find_set(&set, v->club, v->call, false))
        return;
    if (set.is_yours && gather_next_pupil(set.db, v->call)) {
        club_retry(v->club, v->call);
        return;
    }
    json_t *object =
        present(json_pack("{ss so sb so}", "id", id, "title", json_text(set.title), "yours",
                          set.is_yours, "problems", view_of_problems(&set, id, pupil)));
    if (set.is_yours)
        reply_with_gathered(v->call, "pupils", object);
    else
        reply(v->call, MHD_HTTP_OK, object);
}

void set_delete(database *db, const char *id)
{
    database_write(db, &DELETE_SET, id);
}

void delete_from_set(visit *v)
{
    int64_t number = field_number(v->given, "problem", 1, INT64_MAX, 0);
    problem_set set;
    if (refuse_faults(v->call) || !find_set(&set, v->club, v->call, true))
        return;
    if (number)
        database_write(set.db, &DELETE_PROBLEM, v->call->id, number);
    else
        set_delete(set.db, v->call->id);
    reply(v->call, MHD_HTTP_OK, json_object());
}
