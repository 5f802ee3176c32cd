/* Sets of problems in the database, with their pupils. */
#include "server/store.h"

void store_add_set(store *st, const json_t *set, client_id client)
{
    static query q = {"ttt", "INSERT INTO sets VALUES (?, ?, ?)"};
    database_write(st, &q, text_at(set, "id"), text_at(set, "token"), text_at(set, "title"));
    store_add_item(st, "set", text_at(set, "id"), client, 0);
}

json_t *store_read_set(store *st, const char *id)
{
    static query q = {"t", "SELECT token, title, (SELECT count(*) FROM problems"
                           " WHERE set_id = id) AS problem_count FROM sets WHERE id = ?"};
    return database_row(st, &q, id);
}

void store_add_problem(store *st, const char *set, const json_t *problem, const char *request_name)
{
    static query q = {
        "ttnnntt", "INSERT INTO problems (set_id, goal, hint, to_play, is_guess, request, record)"
                   " VALUES (?, ?, ?, ?, ?, ?, ?)"};
    database_write(st, &q, set, text_at(problem, "goal"), number_at(problem, "hint"),
                   number_at(problem, "to_play"), number_at(problem, "is_guess"), request_name,
                   text_at(problem, "record"));
}

bool store_has_problem_from(store *st, const char *set, const char *request_name)
{
    /* The last condition lets SQLite use the partial index. */
    static query q = {
        "tt", "SELECT 1 AS found FROM problems WHERE set_id = ? AND request = ? AND request != ''"};
    return take_number(database_row(st, &q, set, request_name), "found");
}

json_t *store_read_problem(store *st, const char *set, int64_t number, bool wants_record)
{
    static query q = {"ntn", "SELECT number, goal, hint, to_play, is_guess, stamp, best, flaw,"
                             " CASE WHEN ? THEN CAST(record AS BLOB) END AS record"
                             " FROM problems WHERE set_id = ? AND number = ?"};
    return database_row(st, &q, (int64_t)wants_record, set, number);
}

json_t *store_list_problems(store *st, const char *set, const char *pupil)
{
    static query q = {
        "tt", "SELECT number, goal, to_play, is_guess, best, flaw, (SELECT is_solved FROM attempts"
              " WHERE problem = number AND pupil = ?) AS is_solved FROM problems"
              " WHERE set_id = ? ORDER BY number"};
    return database_rows(st, &q, pupil, set);
}

void store_update_problem(store *st, const json_t *problem)
{
    static query q = {"tnnnttn", "UPDATE problems SET goal = ?, to_play = ?, is_guess = ?,"
                                 " stamp = ?, best = ?, flaw = ? WHERE number = ?"};
    database_write(st, &q, text_at(problem, "goal"), number_at(problem, "to_play"),
                   number_at(problem, "is_guess"), number_at(problem, "stamp"),
                   text_at(problem, "best"), text_at(problem, "flaw"),
                   number_at(problem, "number"));
}

void store_delete_problem(store *st, const char *set, int64_t number)
{
    static query q = {"tn", "DELETE FROM problems WHERE set_id = ? AND number = ?"};
    database_write(st, &q, set, number);
}

json_t *store_read_pupil(store *st, const char *set, const char *pupil)
{
    static query q = {"tt", "SELECT name FROM pupils WHERE set_id = ? AND pupil = ?"};
    return database_row(st, &q, set, pupil);
}

void store_write_pupil(store *st, const char *set, const char *pupil, const char *name,
                       client_id client)
{
    static query q = {"tttn", "INSERT INTO pupils (set_id, pupil, name, client) VALUES"
                              " (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name"};
    database_write(st, &q, set, pupil, name, client);
}

void store_delete_pupil(store *st, const char *set, int64_t number)
{
    static query q = {"tn", "DELETE FROM pupils WHERE set_id = ? AND number = ?"};
    database_write(st, &q, set, number);
}

json_t *store_count_pupils(store *st, const char *set, client_id client)
{
    static query q = {
        "nt", "SELECT count(*) AS total, sum(client = ?) AS own FROM pupils WHERE set_id = ?"};
    return database_row(st, &q, client, set);
}

json_t *store_next_pupil(store *st, const char *set, int64_t after)
{
    static query q = {
        "tn", "SELECT p.number AS number, name, (SELECT json_group_array(json_array(problem,"
              " is_solved, mistakes)) FROM problems AS q JOIN attempts AS a ON problem = q.number"
              " AND a.pupil = p.pupil WHERE q.set_id = p.set_id) AS attempts FROM pupils AS p"
              " WHERE number = (SELECT min(number) FROM pupils WHERE set_id = ? AND number > ?)"};
    json_t *row = database_row(st, &q, set, after);
    if (row)
        json_put(row, "attempts", json_loads(text_at(row, "attempts"), 0, NULL));
    return row;
}

json_t *store_read_attempt(store *st, int64_t problem, const char *pupil)
{
    static query q = {
        "nt",
        "SELECT is_solved, mistakes, wrong_lines FROM attempts WHERE problem = ? AND pupil = ?"};
    return database_row(st, &q, problem, pupil);
}

void store_write_attempt(store *st, int64_t problem, const char *pupil, const json_t *attempt)
{
    static query q = {"ntnnt", "REPLACE INTO attempts (problem, pupil, is_solved, mistakes,"
                               " wrong_lines) VALUES (?, ?, ?, ?, ?)"};
    database_write(st, &q, problem, pupil, number_at(attempt, "is_solved"),
                   number_at(attempt, "mistakes"), text_at(attempt, "wrong_lines"));
}

void store_delete_attempts(store *st, int64_t problem)
{
    static query q = {"n", "DELETE FROM attempts WHERE problem = ?"};
    database_write(st, &q, problem);
}
