/* A set's document: {token, title, problems, pupils}. Each problem has its `attempts` by pupil. */
#include <string.h>

#include "bindings/wasm/store/documents.h"

#define FINDINGS "goal to_play is_guess stamp best flaw"
#define ATTEMPT "is_solved mistakes wrong_lines"

static const json_t *part_to_read(store *st, const char *set, const char *name)
{
    return json_object_get(read_document(st, set, "set"), name);
}

static json_t *part_to_write(store *st, const char *set, const char *name)
{
    return json_object_get(write_document(st, set, "set"), name);
}

static json_t *find_row_with_text(const json_t *list, const char *key, const char *text)
{
    json_t *row;
    FOR_EACH (list, row)
        if (strcmp(text_at(row, key), text) == 0)
            break;
    return row;
}

static bool has_problem(const json_t *document, int64_t number)
{
    return find_row(json_object_get(document, "problems"), "number", number);
}

/* The service has a problem's number from reading it, so its set is loaded. */
static json_t *problem_to_write(store *st, int64_t number)
{
    const char *set = find_document(st, has_problem, number);
    return find_row(part_to_write(st, set, "problems"), "number", number);
}

static const json_t *attempt_at(const json_t *problem, const char *pupil)
{
    return json_object_get(json_object_get(problem, "attempts"), pupil);
}

void store_add_set(store *st, const json_t *set, client_id client)
{
    json_t *document = json_made(json_pack("{s[] s[]}", "problems", "pupils"));
    copy_members(document, set, "token title");
    add_document(st, text_at(set, "id"), "set", client, document);
}

json_t *store_read_set(store *st, const char *id)
{
    json_t *row = row_of(read_document(st, id, "set"), "token title");
    if (row)
        json_put(row, "problem_count",
                 json_integer((json_int_t)json_array_size(part_to_read(st, id, "problems"))));
    return row;
}

void store_add_problem(store *st, const char *set, const json_t *problem, const char *request_name)
{
    json_t *row = json_made(json_pack("{sI si ss s{}}", "number", (json_int_t)take_new_number(st),
                                      "stamp", 0, "request", request_name, "attempts"));
    copy_members(row, problem, "goal hint to_play is_guess record");
    json_add(part_to_write(st, set, "problems"), row);
}

bool store_has_problem_from(store *st, const char *set, const char *request_name)
{
    return *request_name &&
           find_row_with_text(part_to_read(st, set, "problems"), "request", request_name);
}

json_t *store_read_problem(store *st, const char *set, int64_t number, bool wants_record)
{
    return row_of(find_row(part_to_read(st, set, "problems"), "number", number),
                  wants_record ? FINDINGS " number hint record" : FINDINGS " number hint");
}

json_t *store_list_problems(store *st, const char *set, const char *pupil)
{
    const json_t *problems = part_to_read(st, set, "problems"), *problem;
    json_t *list = json_made(json_array());
    FOR_EACH (problems, problem) {
        json_t *row = row_of(problem, FINDINGS " number");
        copy_members(row, attempt_at(problem, pupil), "is_solved");
        json_add(list, row);
    }
    return list;
}

void store_update_problem(store *st, const json_t *problem)
{
    copy_members(problem_to_write(st, number_at(problem, "number")), problem, FINDINGS);
}

void store_delete_problem(store *st, const char *set, int64_t number)
{
    remove_rows(part_to_write(st, set, "problems"), "number", number, number);
}

json_t *store_read_pupil(store *st, const char *set, const char *pupil)
{
    return row_of(find_row_with_text(part_to_read(st, set, "pupils"), "pupil", pupil), "name");
}

void store_write_pupil(store *st, const char *set, const char *pupil, const char *name,
                       client_id client)
{
    json_t *pupils = part_to_write(st, set, "pupils");
    if (!find_row_with_text(pupils, "pupil", pupil))
        json_add(pupils, json_pack("{sI ss sI}", "number", (json_int_t)take_new_number(st), "pupil",
                                   pupil, "client", (json_int_t)client));
    json_put(find_row_with_text(pupils, "pupil", pupil), "name", json_string(name));
}

void store_delete_pupil(store *st, const char *set, int64_t number)
{
    json_t *pupils = part_to_write(st, set, "pupils"), *problem;
    json_t *problems = part_to_write(st, set, "problems");
    const char *pupil = text_at(find_row(pupils, "number", number), "pupil");
    FOR_EACH (problems, problem)
        json_object_del(json_object_get(problem, "attempts"), pupil);
    remove_rows(pupils, "number", number, number);
}

json_t *store_count_pupils(store *st, const char *set, client_id client)
{
    const json_t *pupils = part_to_read(st, set, "pupils"), *row;
    int own = 0;
    FOR_EACH (pupils, row)
        own += number_at(row, "client") == client;
    return json_made(json_pack("{si si}", "total", (int)json_array_size(pupils), "own", own));
}

json_t *store_next_pupil(store *st, const char *set, int64_t after)
{
    const json_t *pupils = part_to_read(st, set, "pupils"), *pupil, *attempt;
    const json_t *problems = part_to_read(st, set, "problems"), *problem;
    FOR_EACH (pupils, pupil)
        if (number_at(pupil, "number") > after)
            break;
    if (!pupil)
        return NULL;
    json_t *row = row_of(pupil, "number name"), *attempts = json_array();
    FOR_EACH (problems, problem)
        if ((attempt = attempt_at(problem, text_at(pupil, "pupil"))))
            json_add(attempts, json_pack("[III]", (json_int_t)number_at(problem, "number"),
                                         (json_int_t)number_at(attempt, "is_solved"),
                                         (json_int_t)number_at(attempt, "mistakes")));
    json_put(row, "attempts", attempts);
    return row;
}

json_t *store_read_attempt(store *st, int64_t problem, const char *pupil)
{
    const json_t *problems = part_to_read(st, find_document(st, has_problem, problem), "problems");
    return row_of(attempt_at(find_row(problems, "number", problem), pupil), ATTEMPT);
}

void store_write_attempt(store *st, int64_t problem, const char *pupil, const json_t *attempt)
{
    json_t *attempts = json_object_get(problem_to_write(st, problem), "attempts");
    if (attempts) /* the problem may have been deleted while the answer was judged */
        json_put(attempts, pupil, row_of(attempt, ATTEMPT));
}

void store_delete_attempts(store *st, int64_t problem)
{
    json_object_clear(json_object_get(problem_to_write(st, problem), "attempts"));
}
