/* A set in a backup: its problems, and which of them were solved by the pupils whose secrets the
 * client shows. The solver's findings are left out, and are made again when a problem is opened.
 *
 * A merge only adds, so no pupil's results are lost. "ancestors" and "is_known" are as for a study,
 * and keep an old backup from bringing back the problems that were deleted or changed since. */
#include <stdio.h>
#include <string.h>

#include "service/backup/backup.h"
#include "service/games/terms.h"
#include "service/quota.h"

enum {
    MOST_OWN_PUPILS = 50
};

static json_t *numbers_of_problems(store *st, const char *set)
{
    json_t *rows = store_list_problems(st, set, ""), *numbers = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_add(numbers, json_integer(number_at(json_array_get(rows, i), "number")));
    json_decref(rows);
    return numbers;
}

static int64_t integer_at(const json_t *list, size_t index)
{
    return json_integer_value(json_array_get(list, index));
}

/* ---- Reading from the store */

static void list_pupil(request *r, json_t *pupils, const char *secret)
{
    json_t *pupil = store_read_pupil(r->service->store, r->id, secret);
    if (!pupil)
        return;
    json_t *rows = store_list_problems(r->service->store, r->id, secret), *solved = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (number_at(json_array_get(rows, i), "is_solved"))
            json_add(solved, json_integer((json_int_t)i));
    json_add(pupils, json_pack("{so so so}", "pupil", json_text(secret), "name",
                               json_text(text_at(pupil, "name")), "solved", solved));
    json_decref(rows);
    json_decref(pupil);
}

static json_t *read_pupils(request *r)
{
    const char *text = field_text(&r->io, "pupils", "");
    json_t *pupils = json_array();
    for (int count = 0; *text && !is_refused(&r->io); count++) {
        char secret[TOKEN_SIZE];
        size_t length = strcspn(text, ",");
        snprintf(secret, sizeof secret, "%s", text);
        text += length + (text[length] == ',');
        if (length != TOKEN_SIZE - 1 || count == MOST_OWN_PUPILS)
            refuse_as_invalid(&r->io, "pupils must be up to %d secrets with commas between",
                              MOST_OWN_PUPILS);
        else
            list_pupil(r, pupils, secret);
    }
    return pupils;
}

static json_t *read_set(request *r)
{
    store *st = r->service->store;
    json_t *set = store_read_set(st, r->id);
    if (!token_matches(text_at(set, "token"), r->token)) {
        json_decref(set);
        return NULL;
    }
    json_t *numbers = numbers_of_problems(st, r->id), *problems = json_array();
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        json_t *row = store_read_problem(st, r->id, integer_at(numbers, i), true);
        json_add(problems,
                 json_pack("{so so so sI sb}", "record", json_text(text_at(row, "record")),
                           "to_play", json_colour((tg_colour)number_at(row, "to_play")), "goal",
                           json_text(text_at(row, "goal")), "hint",
                           (json_int_t)number_at(row, "hint"), "is_guess",
                           number_at(row, "is_guess") != 0));
        json_decref(row);
    }
    json_t *content =
        json_made(json_pack("{so so so so}", "title", json_text(text_at(set, "title")), "problems",
                            problems, "pupils", read_pupils(r), "stored", numbers));
    json_decref(set);
    return content;
}

static json_t *fingerprint_set(const json_t *content)
{
    return fingerprint_of(json_incref(json_object_get(content, "problems")));
}

/* ---- Checking, in the job */

/* Reads one object of a list into a new row. A refusal names it. */
static json_t *read_member(job *j, json_t *object, const char *noun, size_t index,
                           json_t *(*read)(job *j, exchange *io))
{
    exchange io = {json_incref(object)};
    json_t *row = read(j, &io);
    if (is_refused(&io))
        refuse_as_invalid(&j->io, "%s %zu of the set: %s", noun, index + 1, io.reason);
    exchange_release(&io);
    return row;
}

static json_t *read_problem(job *j, exchange *io)
{
    const char *text = field_text(io, "record", NULL), *goal = field_text(io, "goal", "");
    int to_play = TG_BLACK + field_choice(io, "to_play", "B W", -1);
    int64_t hint = TG_NO_POINT;
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_error err;
    if (strlen(goal) >= TG_GOAL_SIZE || strlen(text) > LARGEST_RECORD)
        refuse_as_invalid(io, "its goal or its record is too long");
    if (!is_refused(io) && !tg_stop_is_raised(j->stop) &&
        succeeds(io, tg_record_parse(&record, text, strlen(text), &err), &err)) {
        const tg_graph *graph = tg_record_graph(record);
        check_board_size(io, graph);
        hint = field_number(io, "hint", TG_NO_POINT < TG_PASS ? TG_NO_POINT : TG_PASS,
                            tg_graph_point_count(graph) - 1, TG_NO_POINT);
    }
    if (record && !is_refused(io) &&
        succeeds(io, tg_record_replay(&replay, record, NULL, NULL, &err), &err) &&
        !tg_position_is_legal(tg_game_position(replay->game)))
        refuse_as_invalid(io, "its position has a chain with no liberty");
    tg_replay_free(replay);
    tg_record_free(record);
    return json_pack("{ss ss si sI sb}", "record", text, "goal", goal, "to_play", to_play, "hint",
                     (json_int_t)hint, "is_guess", field_flag(io, "is_guess", false));
}

static json_t *read_pupil(job *j, exchange *io)
{
    int64_t problems = (int64_t)json_array_size(field(&j->io, "problems"));
    const json_t *solved = field_list(io, "solved", MOST_PROBLEMS);
    char name[NAME_SIZE];
    for (size_t i = 0; i < json_array_size(solved); i++)
        if (!json_is_integer(json_array_get(solved, i)) || integer_at(solved, i) < 0 ||
            integer_at(solved, i) >= problems)
            refuse_as_invalid(io, "solved must list places among the problems, from 0");
    if (!*field_secret(io, "pupil"))
        refuse_as_invalid(io, "pupil is missing");
    return json_pack("{ss ss sO?}", "pupil", field_secret(io, "pupil"), "name",
                     field_name(io, "name", name), "solved", solved);
}

static json_t *read_members(job *j, const char *name, const char *noun, size_t most,
                            json_t *(*read)(job *j, exchange *io))
{
    const json_t *list = field_list(&j->io, name, most);
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(list) && !is_refused(&j->io); i++)
        json_add(rows, read_member(j, json_array_get(list, i), noun, i, read));
    return rows;
}

/* A goal that is "" has yet to be found, and will be the other's. */
static bool is_same_problem(const json_t *a, const json_t *b)
{
    const char *goal = text_at(a, "goal"), *other = text_at(b, "goal");
    return strcmp(text_at(a, "record"), text_at(b, "record")) == 0 &&
           strcmp(text_at(a, "to_play"), text_at(b, "to_play")) == 0 &&
           (!*goal || !*other || strcmp(goal, other) == 0);
}

/* Gives each of the rows that the stored set has already its "number" there. */
static void find_stored(job *j, const json_t *rows)
{
    const json_t *own = json_object_get(j->input, "problems"), *given = field(&j->io, "problems");
    bool is_taken[MOST_PROBLEMS] = {0};
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (size_t k = 0; k < json_array_size(own) && k < MOST_PROBLEMS; k++)
            if (!is_taken[k] && is_same_problem(json_array_get(own, k), json_array_get(given, i))) {
                is_taken[k] = true;
                json_put(json_array_get(rows, i), "number",
                         json_integer(integer_at(json_object_get(j->input, "stored"), k)));
                break;
            }
}

/* The result is {id, token, title, problems, pupils, is_earlier}. */
static void check_set(job *j)
{
    char id[ID_SIZE], token[TOKEN_SIZE], title[NAME_SIZE];
    make_token(id, sizeof id, j->host->random_bytes);
    make_token(token, sizeof token, j->host->random_bytes);
    json_t *set = j->result = json_pack("{ss ss ss}", "id", id, "token", token, "title",
                                        field_name(&j->io, "title", title));
    json_put(set, "problems", read_members(j, "problems", "problem", MOST_PROBLEMS, read_problem));
    json_put(set, "pupils", read_members(j, "pupils", "pupil", MOST_OWN_PUPILS, read_pupil));
    if (!j->input) {
        respond_as_added(j, json_object(), id, token);
    } else if (!is_refused(&j->io)) {
        find_stored(j, json_object_get(set, "problems"));
        json_put(set, "is_earlier",
                 json_boolean(field_flag(&j->io, "is_known", false) && !is_ancestor(j, &SET_KIND)));
        respond_as_present(j, json_object());
    }
}

/* ---- Storing */

static bool is_new(const json_t *set, const json_t *problem)
{
    return !number_at(problem, "number") && !number_at(set, "is_earlier");
}

/* Whether the path's set has room for what is new. If not, the request is refused. */
static bool may_merge(request *r, const json_t *set, size_t problem_count)
{
    store *st = r->service->store;
    const json_t *problems = json_object_get(set, "problems");
    const json_t *pupils = json_object_get(set, "pupils");
    int64_t pupil_count = take_number(store_count_pupils(st, r->id, r->task.client), "total");
    size_t growth = 0;
    for (size_t i = 0; i < json_array_size(problems); i++)
        if (is_new(set, json_array_get(problems, i))) {
            problem_count++;
            growth += strlen(text_at(json_array_get(problems, i), "record"));
        }
    for (size_t i = 0; i < json_array_size(pupils); i++) {
        json_t *row = store_read_pupil(st, r->id, text_at(json_array_get(pupils, i), "pupil"));
        pupil_count += !row;
        json_decref(row);
    }
    if (problem_count <= MOST_PROBLEMS && pupil_count <= MOST_PUPILS)
        return !growth || may_enlarge(r, r->id, growth);
    refuse(&r->io, STATUS_CONFLICT, "too-long", "a set holds at most %d problems and %d pupils",
           MOST_PROBLEMS, MOST_PUPILS);
    return false;
}

/* Numbers only rise, so the new problems are the last of the set, in their order. */
static void add_problems(store *st, const json_t *set, const char *id, size_t present)
{
    const json_t *problems = json_object_get(set, "problems");
    for (size_t i = 0; i < json_array_size(problems); i++)
        if (is_new(set, json_array_get(problems, i)))
            store_add_problem(st, id, json_array_get(problems, i), "");
    json_t *numbers = numbers_of_problems(st, id);
    for (size_t i = 0; i < json_array_size(problems); i++)
        if (is_new(set, json_array_get(problems, i)))
            json_put(json_array_get(problems, i), "number",
                     json_integer(integer_at(numbers, present++)));
    json_decref(numbers);
}

static void add_results(request *r, const json_t *set, const char *id, const json_t *pupil)
{
    store *st = r->service->store;
    const char *secret = text_at(pupil, "pupil");
    const json_t *solved = json_object_get(pupil, "solved");
    json_t *row = store_read_pupil(st, id, secret);
    if (!row)
        store_write_pupil(st, id, secret, text_at(pupil, "name"), r->task.client);
    json_decref(row);
    for (size_t i = 0; i < json_array_size(solved); i++) {
        int64_t number = number_at(
            json_array_get(json_object_get(set, "problems"), (size_t)integer_at(solved, i)),
            "number");
        if (!number) /* the problem has been deleted since */
            continue;
        json_t *old = store_read_attempt(st, number, secret);
        json_t *attempt = json_made(json_pack("{sb sI ss}", "is_solved", true, "mistakes",
                                              (json_int_t)number_at(old, "mistakes"), "wrong_lines",
                                              text_at(old, "wrong_lines")));
        if (!number_at(old, "is_solved"))
            store_write_attempt(st, number, secret, attempt);
        json_decref(attempt);
        json_decref(old);
    }
}

/* Whether the set still exists, with the problems that the job found. */
static bool is_unchanged(service *s, const job *j)
{
    json_t *numbers = numbers_of_problems(s->store, j->request->id);
    json_t *row = store_read_set(s->store, j->request->id);
    bool is_same = row && json_equal(numbers, json_object_get(j->input, "stored"));
    json_decref(numbers);
    json_decref(row);
    return is_same;
}

static void store_set(service *s, job *j)
{
    request *r = j->request;
    const json_t *set = j->result, *pupils = json_object_get(set, "pupils");
    const char *id = j->input ? r->id : text_at(set, "id");
    size_t present = json_array_size(json_object_get(j->input, "stored"));
    int64_t writes = store_write_count(s->store);
    if (j->input && !is_unchanged(s, j)) {
        merge_again(r);
        return;
    }
    if (j->input ? !may_merge(r, set, present) : !may_store(r, r->body.size))
        return;
    if (!j->input)
        store_add_set(s->store, set, r->task.client);
    add_problems(s->store, set, id, present);
    for (size_t i = 0; i < json_array_size(pupils); i++)
        add_results(r, set, id, json_array_get(pupils, i));
    if (j->input && store_write_count(s->store) != writes)
        respond(&r->io, STATUS_OK, json_pack("{ss}", "outcome", "updated"));
}

const item_kind SET_KIND = {"set", read_set, fingerprint_set, check_set, store_set};
