#include "server/study/pupils.h"

#include <stdlib.h>
#include <string.h>

#include "server/study/sets.h"

enum {
    LINES_REMEMBERED = 200 /* of a pupil's latest mistakes in one problem */
};

static const query FIND = {"ttt", "SELECT name = ? FROM pupils WHERE set_id = ? AND pupil = ?"};
static const query COUNT_ALL = {"t", "SELECT count(*) FROM pupils WHERE set_id = ?"};
static const query COUNT_OWN = {"tn",
                                "SELECT count(*) FROM pupils WHERE set_id = ? AND client = ?"};
static const query WRITE = {"tttn", "INSERT INTO pupils (set_id, pupil, name, client) VALUES"
                                    " (?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name"};
static const query REMOVE = {"tn", "DELETE FROM pupils WHERE set_id = ? AND number = ?"};
static const query BEGIN_ATTEMPT = {
    "ntn", "INSERT INTO attempts (problem, pupil, mistakes, is_solved) VALUES (?, ?, 0, ?)"
           " ON CONFLICT DO UPDATE SET is_solved = is_solved OR excluded.is_solved"};
static const query ADD_MISTAKE = {
    "tnnt",
    "UPDATE attempts SET mistakes = mistakes + 1, wrong_lines = substr(?1 || wrong_lines, 1,"
    " ?2) WHERE problem = ?3 AND pupil = ?4 AND NOT is_solved AND NOT instr(wrong_lines, ?1)"};
static const query NEXT_ROW = {
    "tn", "SELECT p.number, json_object('number', p.number, 'name', name, 'attempts', json((SELECT"
          " json_group_array(json_array(problem, is_solved, mistakes)) FROM problems AS q JOIN"
          " attempts AS a ON problem = q.number AND a.pupil = p.pupil WHERE q.set_id = p.set_id)))"
          " FROM pupils AS p WHERE number = (SELECT min(number) FROM pupils WHERE set_id = ?"
          " AND number > ?)"};

static bool has_place(club *c, call *asker)
{
    database *db = store_database(c->store);
    int64_t total = database_number(db, 0, &COUNT_ALL, asker->id);
    int64_t held = database_number(db, 0, &COUNT_OWN, asker->id, (int64_t)asker->task.client);
    if (is_within_share(held, total, MOST_PUPILS))
        return true;
    refuse(asker, MHD_HTTP_CONFLICT, "too-long",
           "a set takes at most %d pupils, and half of those from one address: its teacher can "
           "remove some",
           MOST_PUPILS);
    return false;
}

bool enrol_pupil(club *c, call *asker)
{
    database *db = store_database(c->store);
    const char *pupil = field_secret(&asker->given, "pupil");
    char *name = field_name(&asker->given, "name");
    int64_t has_name = database_number(db, -1, &FIND, name, asker->id, pupil); /* -1 for no row */
    bool is_enrolled = has_name >= 0 || has_place(c, asker);
    if (is_enrolled && (has_name < 0 || (!has_name && *name)))
        database_write(db, &WRITE, asker->id, pupil, name, (int64_t)asker->task.client);
    free(name);
    return is_enrolled;
}

void note_answer(database *db, call *asker, int64_t problem, mark given, uint32_t line)
{
    const char *pupil = field_secret(&asker->given, "pupil");
    char word[sizeof "01234567 "];
    snprintf(word, sizeof word, "%08x ", (unsigned)line);
    database_write(db, &BEGIN_ATTEMPT, problem, pupil, (int64_t)(given == MARK_RIGHT));
    if (given == MARK_WRONG)
        database_write(db, &ADD_MISTAKE, word, (int64_t)(LINES_REMEMBERED * strlen(word)), problem,
                       pupil);
}

bool gather_next_pupil(database *db, call *asker)
{
    sqlite3_stmt *row = database_read(db, &NEXT_ROW, asker->id, asker->cursor);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    if (is_found) {
        asker->cursor = sqlite3_column_int64(row, 0);
        gather(asker, column_text(row, 1));
    }
    sqlite3_reset(row);
    return is_found;
}

void remove_pupils(visit *v)
{
    const json_t *numbers = field(v->given, "pupils");
    problem_set set;
    bool is_list = json_is_array(numbers) && json_array_size(numbers) <= MOST_PUPILS;
    for (size_t i = 0; is_list && i < json_array_size(numbers); i++)
        is_list = json_is_integer(json_array_get(numbers, i));
    if (!is_list)
        field_fault(v->given, "pupils must be a list of up to %d pupils' numbers", MOST_PUPILS);
    if (refuse_faults(v->call) || !find_set(&set, v->club, v->call, true))
        return;
    const json_t *next = json_array_get(numbers, (size_t)v->call->done++);
    if (next) {
        database_write(set.db, &REMOVE, v->call->id, (int64_t)json_integer_value(next));
        club_retry(v->club, v->call);
    } else {
        reply(v->call, MHD_HTTP_OK, json_object());
    }
}
