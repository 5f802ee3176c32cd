/* A teacher's set of problems: how it is made, filled and shown. A problem is kept as a record of
 * one position, so it has nothing that a pupil could read the answer from. */
#include <stdlib.h>
#include <string.h>

#include "server/study/asking.h"
#include "server/study/desk.h"
#include "server/study/upload.h"
#include "server/view.h"

enum {
    MOST_SKIPPED = 20 /* games that are named */
};

static const query ADD_SET = {"ttt", "INSERT INTO sets VALUES (?, ?, ?)"};
static const query READ_SET = {"t", "SELECT token, title, (SELECT count(*) FROM problems"
                                    " WHERE set_id = id) FROM sets WHERE id = ?"};
static const query DELETE_SET = {"t", "DELETE FROM sets WHERE id = ?"};
static const query ADD_PROBLEM = {"ttnt", "INSERT INTO problems (set_id, goal, hint, record)"
                                          " VALUES (?, ?, ?, ?)"};
static const query DELETE_PROBLEM = {"tn", "DELETE FROM problems WHERE set_id = ? AND number = ?"};
static const query LIST_PROBLEMS = {
    "tt", "SELECT number, best IS NOT NULL, flaw, (SELECT is_solved FROM attempts WHERE"
          " problem = number AND pupil = ?) FROM problems WHERE set_id = ? ORDER BY number"};
static const query LIST_PUPILS = {
    "t", "SELECT name, json_group_array(json_array(problem, is_solved, mistakes)) FROM attempts"
         " JOIN problems ON problem = number WHERE set_id = ? GROUP BY pupil ORDER BY name"};

typedef struct problem_set {
    database *db;
    char title[4 * LONGEST_NAME + 1];
    int count;
    bool is_yours;
} problem_set;

/* Reads the set that the path names, or refuses the call. */
static bool find_set(problem_set *out, club *c, call *asker, bool must_own)
{
    *out = (problem_set){store_database(c->store)};
    sqlite3_stmt *row = database_read(out->db, &READ_SET, asker->id);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    if (is_found) {
        out->is_yours = token_matches(column_text(row, 0), asker->token) ||
                        token_matches(store_host_key(c->store), asker->token);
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
    if (!refuse_faults(v->call) && has_storage(v->club, v->call)) {
        database_write(store_database(v->club->store), &ADD_SET, id, token, title);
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
            list, json_pack("{sI sb so sb}", "number", (json_int_t)sqlite3_column_int64(row, 0),
                            "checked", sqlite3_column_int(row, 1), "flaw",
                            json_text(*column_text(row, 2) ? column_text(row, 2) : NULL), "solved",
                            sqlite3_column_int(row, 3)));
    sqlite3_reset(row);
    return list;
}

static json_t *view_of_pupils(const problem_set *set, const char *id)
{
    json_t *list = json_array();
    sqlite3_stmt *row = database_read(set->db, &LIST_PUPILS, id);
    while (sqlite3_step(row) == SQLITE_ROW)
        json_array_append_new(list,
                              json_pack("{so so}", "name", json_text(column_text(row, 0)),
                                        "attempts", json_loads(column_text(row, 1), 0, NULL)));
    sqlite3_reset(row);
    return list;
}

void show_set(visit *v)
{
    const char *id = v->call->id, *pupil = field_text(v->given, "pupil", "");
    problem_set set;
    if (!find_set(&set, v->club, v->call, false))
        return;
    json_t *object =
        present(json_pack("{ss so sb so}", "id", id, "title", json_text(set.title), "yours",
                          set.is_yours, "problems", view_of_problems(&set, id, pupil)));
    if (set.is_yours)
        json_put(object, "pupils", view_of_pupils(&set, id));
    reply(v->call, MHD_HTTP_OK, object);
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
        database_write(set.db, &DELETE_SET, v->call->id);
    reply(v->call, MHD_HTTP_OK, json_object());
}

/* The position where a replay ends, with the comment there. */
static char *problem_text(const tg_replay *replay, tg_colour to_play)
{
    const tg_graph *graph = tg_game_graph(replay->game);
    tg_record *record;
    tg_error err;
    char name[TG_NAME_SIZE];
    require(tg_record_new(&record, graph, &err), &err);
    const tg_node *root = tg_record_root(record);
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        tg_colour colour = tg_position_colour(tg_game_position(replay->game), p);
        if (colour)
            require(tg_record_add(record, root, colour == TG_BLACK ? "AB" : "AW",
                                  tg_record_spell(record, p, name), &err),
                    &err);
    }
    require(tg_record_set(record, root, "PL", to_play == TG_BLACK ? "B" : "W", &err), &err);
    require(tg_record_set(record, root, "C", tg_node_value(replay->node, "C"), &err), &err);
    char *text = sgf_of(record);
    tg_record_free(record);
    return text;
}

static void keep_problem(desk *d, const tg_replay *replay, tg_colour to_play, const char *goal,
                         tg_point hint)
{
    char *text = problem_text(replay, to_play);
    json_array_append_new(json_object_get(d->found, "problems"),
                          json_pack("[oio]", json_text(goal), hint, json_text(text)));
    free(text);
}

static void store_problems(errand *e, club *c)
{
    const json_t *found = ((desk *)e)->found, *problems = json_object_get(found, "problems");
    size_t count = json_array_size(problems);
    problem_set set;
    if (!find_set(&set, c, e->asker, true) || !has_storage(c, e->asker))
        return;
    if ((size_t)set.count + count > MOST_PROBLEMS) {
        refuse(e->asker, MHD_HTTP_CONFLICT, "too-long", "a set holds at most %d problems",
               MOST_PROBLEMS);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *row = json_array_get(problems, i);
        database_write(set.db, &ADD_PROBLEM, e->asker->id,
                       json_string_value(json_array_get(row, 0)),
                       (int64_t)json_integer_value(json_array_get(row, 1)),
                       json_string_value(json_array_get(row, 2)));
    }
    reply(e->asker, MHD_HTTP_OK,
          json_pack("{si sO}", "added", (int)count, "skipped", json_object_get(found, "skipped")));
}

static void send_problems(visit *v, desk *d)
{
    if (!d)
        return;
    d->found = present(json_pack("{s[] s[]}", "problems", "skipped"));
    d->errand.finish = store_problems;
    send_errand(&v->club->chores, &d->errand);
}

static void take_node(desk *d)
{
    fields *f = &d->errand.asker->given;
    const tg_position *position = tg_game_position(d->replay->game);
    tg_colour to_play = field_colour(f, "to_play", tg_game_to_move(d->replay->game));
    tg_point stones[2];
    bool is_race = read_subject(stones, f, tg_position_graph(position)) == TG_TOPIC_RACE;
    if (*f->fault)
        return;
    tg_colour owner = tg_position_colour(position, stones[0]);
    if (!owner || (is_race && tg_position_colour(position, stones[1]) != tg_opponent(owner)))
        field_fault(f, "a problem is about a stone, or in a race about one of each colour");
    char *goal = goal_about(position, stones, to_play);
    keep_problem(d, d->replay, to_play, goal, TG_NO_POINT);
    free(goal);
}

void add_problem(visit *v)
{
    problem_set set;
    if (find_set(&set, v->club, v->call, true))
        send_problems(v, desk_with(v, field_text(v->given, "study", NULL), take_node));
}

/* Returns NULL, or why the game is no problem. */
static const char *take_opening(desk *d, const tg_record *record, tg_error *err)
{
    const tg_node *start = tg_record_node_after(record, 0);
    tg_replay *replay;
    tg_point hint = TG_NO_POINT;
    if (tg_graph_point_count(tg_record_graph(record)) > LARGEST_PROBLEM)
        return "its board is too large for a problem";
    if (tg_record_replay(&replay, record, start, NULL, err))
        return err->message;
    const tg_position *position = tg_game_position(replay->game);
    const char *flaw =
        !tg_position_count(position, TG_BLACK) || !tg_position_count(position, TG_WHITE)
            ? "it does not set up stones of both colours"
        : !tg_position_is_legal(position) ? "it has a chain with no liberty"
                                          : NULL;
    if (tg_node_child(start))
        tg_record_move(record, tg_node_child(start), &hint);
    if (!flaw)
        keep_problem(d, replay, tg_game_to_move(replay->game), NULL, hint < 0 ? TG_NO_POINT : hint);
    tg_replay_free(replay);
    return flaw;
}

static void take_game(void *context, int number, tg_record *record, const char *problem)
{
    desk *d = context;
    json_t *skipped = json_object_get(d->found, "skipped");
    tg_error err;
    if (record && json_array_size(json_object_get(d->found, "problems")) <= MOST_PROBLEMS)
        problem = take_opening(d, record, &err);
    if (problem && json_array_size(skipped) < MOST_SKIPPED)
        json_array_append_new(skipped,
                              json_pack("{si so}", "game", number, "why", json_text(problem)));
    tg_record_free(record);
}

static void take_file(desk *d)
{
    read_upload(d->errand.asker, take_game, d);
}

void upload_problems(visit *v)
{
    problem_set set;
    if (find_set(&set, v->club, v->call, true))
        send_problems(v, desk_new(v, take_file));
}
